// A climograph: bars of rain under a line of temperature, month by month.
import { type CellDescription, MONTH_NAMES } from "ecosphere";
import type { JSX } from "preact";
import { numberText } from "../hud/format.js";

const PLOT = { left: 34, width: 252, top: 16, height: 88, rules: 4 };
const MONTH_WIDTH = PLOT.width / 12;

/** The least of some round steps with which the rules reach from a multiple of it at or under `low`, up to `high`. */
function axisFor(low: number, high: number, steps: number[]): { start: number; step: number } {
  const startAt = (step: number): number => step * Math.floor(low / step);
  const step = steps.find((each) => startAt(each) + PLOT.rules * each >= high) ?? Math.ceil((high - low) / (PLOT.rules - 1));
  return { start: startAt(step), step };
}

export function ClimateChart({
  cell: { temperatureC, precipitationMm },
  month,
}: {
  cell: CellDescription;
  month: number;
}): JSX.Element {
  const heat = axisFor(Math.min(0, ...temperatureC), Math.max(...temperatureC), [5, 10, 20, 30]);
  const rain = axisFor(0, Math.max(...precipitationMm), [25, 50, 100, 200, 400]);
  const yOf = (value: number, { start, step }: typeof heat): number =>
    PLOT.top + PLOT.height * (1 - (value - start) / (PLOT.rules * step));
  const xOf = (each: number): number => PLOT.left + (each + 0.5) * MONTH_WIDTH;
  const foot = PLOT.top + PLOT.height;
  const spoken = MONTH_NAMES.map(
    (name, each) => `${name} ${numberText(temperatureC[each])} °C, ${numberText(precipitationMm[each])} mm`,
  );
  return (
    <svg class="chart" viewBox="0 0 320 122" role="img" aria-label={`Climate: ${spoken.join("; ")}`}>
      <rect
        class="now"
        x={PLOT.left + month * MONTH_WIDTH}
        y={PLOT.top - 4}
        width={MONTH_WIDTH}
        height={PLOT.height + 21}
        rx="5"
      />
      {Array.from({ length: PLOT.rules + 1 }, (_, rule) => (
        <g key={rule} transform={`translate(0 ${foot - (rule * PLOT.height) / PLOT.rules})`}>
          <path class="rule" d={`M${PLOT.left} 0h${PLOT.width}`} />
          <text class="heat" x={PLOT.left - 5} y="4" text-anchor="end">
            {numberText(heat.start + rule * heat.step)}°
          </text>
          <text class="rain" x={PLOT.left + PLOT.width + 5} y="4">
            {numberText(rule * rain.step)}
          </text>
        </g>
      ))}
      <text class="rain" x={PLOT.left + PLOT.width + 5} y="120">
        mm
      </text>
      {precipitationMm.map((mm, each) => (
        <g key={each}>
          <title>{spoken[each]}</title>
          <rect class="bar" x={xOf(each) - 7} y={yOf(mm, rain)} width="14" height={foot - yOf(mm, rain)} rx="2" />
          <circle class="heat" cx={xOf(each)} cy={yOf(temperatureC[each], heat)} r="2.8" />
          <text x={xOf(each)} y="118" text-anchor="middle">
            {MONTH_NAMES[each][0]}
          </text>
        </g>
      ))}
      <polyline class="line" points={temperatureC.map((degrees, each) => `${xOf(each)},${yOf(degrees, heat)}`).join(" ")} />
    </svg>
  );
}
