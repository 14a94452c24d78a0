// How much lives in a cell now, and a chart that follows it while the player watches.
import type { Abundance } from "ecosphere";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { spanText } from "../hud/format.js";
import { Meter } from "../hud/parts.js";

/** The lines differ in their dashes as well as their colours. */
const SERIES = [
  { key: "flora", label: "Vegetation", colour: "#3f8150", dashes: "" },
  { key: "herbivores", label: "Herbivores", colour: "#c98a1c", dashes: "7 3" },
  { key: "carnivores", label: "Carnivores", colour: "#a8342a", dashes: "2 3" },
] as const;
const PLOT = { left: 34, width: 280, top: 8, height: 72, mostReadings: 240 };

interface Reading {
  minutes: number;
  living: Abundance;
}

function Trend({ readings }: { readings: Reading[] }): JSX.Element {
  const first = readings[0].minutes;
  const span = readings.at(-1)!.minutes - first;
  const top = Math.max(1, ...readings.flatMap(({ living }) => SERIES.map(({ key }) => living[key])));
  const yOf = (share: number): number => PLOT.top + PLOT.height * (1 - share / top);
  const pointsOf = (key: keyof Abundance): string =>
    readings.map(({ minutes, living }) => `${PLOT.left + (PLOT.width * (minutes - first)) / span},${yOf(living[key])}`).join(" ");
  return (
    <svg class="chart" viewBox="0 0 320 98" role="img" aria-label={`Populations over the last ${spanText(span)}`}>
      {[0, 0.5, 1].map((share) => (
        <g key={share} transform={`translate(${PLOT.left} ${yOf(share)})`}>
          <path class="rule" d={`M0 0h${PLOT.width}`} />
          <text x="-4" y="4" text-anchor="end">
            {100 * share}%
          </text>
        </g>
      ))}
      {SERIES.map(({ key, colour, dashes }) => (
        <polyline key={key} class="line" style={{ stroke: colour }} stroke-dasharray={dashes} points={pointsOf(key)} />
      ))}
      <text x={PLOT.left} y="95">
        {spanText(span)} ago
      </text>
      <text x={PLOT.left + PLOT.width} y="95" text-anchor="end">
        now
      </text>
    </svg>
  );
}

/** Each drawing at a new time adds a reading. */
export function Populations({ cell, ...now }: Reading & { cell: number }): JSX.Element {
  const readings = useMemo<Reading[]>(() => [], [cell]);
  if (readings.at(-1)?.minutes !== now.minutes && readings.push(now) > PLOT.mostReadings) readings.shift();
  return (
    <>
      {SERIES.map(({ key, label, colour }) => (
        <Meter key={key} label={label} share={now.living[key]} colour={colour} />
      ))}
      {readings.length > 2 ? <Trend readings={readings} /> : <p class="hint">Speed time up to chart them as they change.</p>}
    </>
  );
}
