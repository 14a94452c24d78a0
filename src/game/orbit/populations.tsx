// How much lives in a cell now, a chart that follows it while the player watches, and one of the whole planet's past.
import type { Abundance, Planet } from "ecosphere";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percentText, spanText } from "../hud/format.js";
import { Meter } from "../hud/parts.js";

/** The lines differ in their dashes as well as their colours. */
const SERIES = [
  { key: "flora", label: "Vegetation", colour: "#3f8150", dashes: "" },
  { key: "herbivores", label: "Herbivores", colour: "#c98a1c", dashes: "7 3" },
  { key: "carnivores", label: "Carnivores", colour: "#a8342a", dashes: "2 3" },
] as const;
const PLOT = { left: 34, width: 280, top: 8, height: 72, mostReadings: 240 };
const YEARS_OF_MONTHS = 10;

interface Reading {
  minutes: number;
  living: Abundance;
}

function Trend({ readings, subject }: { readings: Reading[]; subject: string }): JSX.Element {
  const first = readings[0].minutes;
  const span = readings.at(-1)!.minutes - first;
  const highest = Math.max(0.1, ...readings.flatMap(({ living }) => SERIES.map(({ key }) => living[key])));
  const top = Math.ceil(10 * highest) / 10;
  const yOf = (share: number): number => PLOT.top + PLOT.height * (1 - share / top);
  const pointsOf = (key: keyof Abundance): string =>
    readings.map(({ minutes, living }) => `${PLOT.left + (PLOT.width * (minutes - first)) / span},${yOf(living[key])}`).join(" ");
  return (
    <svg class="chart" viewBox="0 0 320 98" role="img" aria-label={`Populations ${subject} over the last ${spanText(span)}`}>
      {[0, top / 2, top].map((share) => (
        <g key={share} transform={`translate(${PLOT.left} ${yOf(share)})`}>
          <path class="rule" d={`M0 0h${PLOT.width}`} />
          <text x="-4" y="4" text-anchor="end">
            {percentText(share)}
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

/** The months that the planet remembers, and its years once they reach farther back. */
function pastOf(planet: Planet): Reading[] {
  const { months, years } = planet.history();
  return (years.length > YEARS_OF_MONTHS ? years : months).map((living) => ({ minutes: living.minutes, living }));
}

/** Each drawing at a new time adds a reading. */
export function Populations({ planet, cell, ...now }: Reading & { planet: Planet; cell: number }): JSX.Element {
  const readings = useMemo<Reading[]>(() => [], [cell]);
  const past = useMemo(() => pastOf(planet), [planet, now.minutes]);
  if (readings.at(-1)?.minutes !== now.minutes && readings.push(now) > PLOT.mostReadings) readings.shift();
  return (
    <>
      {SERIES.map(({ key, label, colour }) => (
        <Meter key={key} label={label} share={now.living[key]} colour={colour} />
      ))}
      {readings.length > 2 ? (
        <Trend readings={readings} subject="here" />
      ) : (
        <p class="hint">Speed time up to chart them as they change.</p>
      )}
      {past.length > 2 && (
        <>
          <h3>Life on all land</h3>
          <Trend readings={past} subject="on all land" />
        </>
      )}
    </>
  );
}
