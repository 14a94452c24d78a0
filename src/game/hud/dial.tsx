// The clock's face: a ring of the seasons with a bead for today, round a sun or a moon.
import type { JSX } from "preact";
import { bitmapOf, type Drawing, drawPath } from "./bitmaps.js";

/** From December on, in the north. */
export const SEASONS = [
  { name: "Winter", colour: "#bdd0ec" },
  { name: "Spring", colour: "#f0bcbe" },
  { name: "Summer", colour: "#8db75a" },
  { name: "Autumn", colour: "#e28a4c" },
];

const DIAL = { units: 60, ring: 23, rays: 12.5, sun: "#ffe08a" };
const MOON = "M3 -8a8.5 8.5 0 1 0 5.5 11a7 7 0 0 1 -5.5 -11z";

const circle = (radius: number): string =>
  `M0 ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}`;

const faceOf =
  (isDay: boolean): Drawing =>
  (pen) => {
    /** Lengths are shares of the way round, clockwise from the top. */
    function drawDashes(radius: number, line: string, width: number, dashes: number[], from = 0): void {
      pen.setLineDash(dashes.map((share) => share * 2 * Math.PI * radius));
      pen.lineDashOffset = -from * 2 * Math.PI * radius;
      drawPath(pen, circle(radius), { line, width });
    }
    pen.translate(DIAL.units / 2, DIAL.units / 2);
    drawPath(pen, circle(29), { fill: isDay ? "#2f7f96" : "#16264a", line: "#c9a45c", width: 1.5 });
    drawPath(pen, isDay ? circle(7.5) : MOON, { fill: isDay ? DIAL.sun : "#e6edf8" });
    pen.lineCap = "butt";
    if (isDay) drawDashes(DIAL.rays, DIAL.sun, 3.5, [0.3 / 12, 0.7 / 12]);
    SEASONS.forEach(({ colour }, index) => drawDashes(DIAL.ring, colour, 5, [0.24, 0.76], index / 4 + 0.005));
  };

export function Dial({ shareOfYear, isDay }: { shareOfYear: number; isDay: boolean }): JSX.Element {
  const turn = 2 * Math.PI * shareOfYear;
  const percent = (along: number): string => `${(50 + (100 * along * DIAL.ring) / DIAL.units).toFixed(0)}%`;
  return (
    <span class="dial">
      <img alt="" src={bitmapOf(`dial ${isDay}`, DIAL.units, faceOf(isDay))} />
      <i style={{ left: percent(Math.sin(turn)), top: percent(-Math.cos(turn)) }} />
    </span>
  );
}
