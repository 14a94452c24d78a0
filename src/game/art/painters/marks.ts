// Small shapes for the air and for effects. Most are white, and take their colour from a tint.
import { blade, blob, glow, gradient, leaf, line, type Pen } from "../brush.js";
import { type Random, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Painter, Subject } from "../subject.js";

const MARKS: Record<string, Painter> = {
  glow: (pen, _random, { crownWidth }) => glow(pen, "#ffffff", [0, 0], crownWidth / 2),
  leaf: (pen, _random, { crownWidth }) => leaf(pen, "#ffffff", -crownWidth / 2, 0, 0, crownWidth, 0.55),
  streak: (pen, _random, { height }) =>
    line(pen, gradient(pen, [0, -height], [0, 0], ["#ffffff00", "#ffffff"]), 1, [
      [0, -height],
      [0, 0],
    ]),
  ring(pen, _random, { crownWidth }) {
    line(
      pen,
      "#ffffff",
      1.3,
      times(33, (_, t) => [Math.cos(t * TAU) * crownWidth * 0.5, Math.sin(t * TAU) * crownWidth * 0.27]),
    );
  },
  flame(pen, random, { height }) {
    [RAMPS.red(0.65), RAMPS.yellow(0.5), RAMPS.yellow(1)].forEach((colour, layer) =>
      times(3, (index) => {
        const tall = height * (index === 1 ? 1 : 0.65) * random.range(0.8, 1.1) - layer * 4;
        blade(pen, colour, (index - 1) * (3 - layer), 1, random.spread(4), tall, 7 - layer * 1.7);
      }),
    );
  },
  // A low heap of snow or sand that fades out at its base.
  lip(pen, random, { crownWidth }) {
    const half = crownWidth / 2;
    const wash = gradient(pen, [0, -6], [0, 3], ["#8c8a88", "#828282", "#80808000"]);
    blob(pen, wash, [
      [-half * 1.3, 2],
      [-half * 0.4, -random.range(3, 7)],
      [half * 0.3, -random.range(3, 7)],
      [half * 1.3, 2],
      [0, 4],
    ]);
  },
};

export function mark(pen: Pen, random: Random, subject: Subject): void {
  MARKS[subject.kind](pen, random, subject);
}
