// Fungi, in troops of a few fruit bodies.
import { blob, curve, fill, type Ink, gradient, line, oval, type Pen } from "../brush.js";
import { type Random, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Painter, Subject } from "../subject.js";

const litFrom = (pen: Pen, { height, accent }: Subject): Ink =>
  gradient(pen, [-height / 2, -height], [height / 2, -height / 3], [accent(0.85), accent(0.28)]);

function stem(pen: Pen, { height }: Subject, width: number): void {
  line(pen, RAMPS.white(0.55), height * width, [
    [0, 0],
    [0, -height * 0.6],
  ]);
}

function dome(pen: Pen, fungus: Subject, breadth: number): void {
  const { height } = fungus;
  fill(pen, litFrom(pen, fungus), () => pen.ellipse(0, -height * 0.52, height * breadth, height * 0.48, 0, Math.PI - 0.2, 0.2));
}

function speckle(pen: Pen, random: Random, { height }: Subject, colour: string, breadth: number): void {
  times(5, (_, t) => oval(pen, colour, (t - 0.5) * height * breadth, -height * random.range(0.55, 0.85), height * 0.065));
}

const BODIES: Record<string, Painter> = {
  toadstool(pen, random, fungus) {
    stem(pen, fungus, 0.26);
    dome(pen, fungus, 0.58);
    speckle(pen, random, fungus, RAMPS.white(0.8), 0.7);
  },
  bolete(pen, _random, fungus) {
    stem(pen, fungus, 0.5);
    dome(pen, fungus, 0.62);
  },
  bonnet(pen, _random, fungus) {
    stem(pen, fungus, 0.11);
    dome(pen, fungus, 0.28);
  },
  morel(pen, random, fungus) {
    stem(pen, fungus, 0.3);
    oval(pen, litFrom(pen, fungus), 0, -fungus.height * 0.68, fungus.height * 0.27, fungus.height * 0.42);
    speckle(pen, random, fungus, fungus.accent(0.05), 0.32);
  },
  puffball: (pen, _random, fungus) =>
    oval(pen, litFrom(pen, fungus), 0, -fungus.height * 0.4, fungus.height * 0.5, fungus.height * 0.45),
  cup(pen, _random, { height, accent }) {
    oval(pen, accent(0.8), 0, -height * 0.3, height * 0.55, height * 0.4);
    oval(pen, accent(0.3), 0, -height * 0.42, height * 0.43, height * 0.2);
  },
  coral(pen, random, { height, accent }) {
    times(7, (_, t) => {
      const out = (t - 0.5) * height;
      line(
        pen,
        accent(random.range(0.5, 0.95)),
        height * 0.13,
        curve([0, 0], [out, -height * 0.3], [out, -height * random.range(0.6, 1)], 5),
      );
    });
  },
  bracket(pen, _random, { height, accent }) {
    const half = height * 0.4;
    blob(pen, RAMPS.bark(0.35), [
      [-half, 2],
      [-half, -height * 1.2],
      [half, -height],
      [half, 2],
    ]);
    times(3, (index, t) => {
      const [x, y] = [(index % 2 ? -1 : 1) * height * 0.2, -height * (0.2 + t * 0.55)];
      oval(pen, accent(0.9), x, y + 0.6, height * 0.48, height * 0.19);
      oval(pen, accent(0.45), x, y, height * 0.42, height * 0.15);
    });
  },
};

export function troop(pen: Pen, random: Random, fungus: Subject): void {
  times(fungus.count, (index, t) => {
    pen.save();
    pen.translate(Math.sin(index * 2.4) * fungus.crownWidth * 0.35 + random.spread(1.5), t * 5 - 2);
    pen.rotate(random.spread(0.18));
    BODIES[fungus.kind](pen, random, { ...fungus, height: fungus.height * (index ? random.range(0.5, 0.85) : 1) });
    pen.restore();
  });
}
