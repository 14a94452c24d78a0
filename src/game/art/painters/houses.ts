// Houses of plaster, logs and mud, and the player's shelter.
import { between, blob, glaze, gradient, leaf, line, oval, type Pen, type Point, polygon, shifted } from "../brush.js";
import { clamp, mix, type Random, times } from "../numbers.js";
import { type Ramp, type RampName, RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { pots } from "./buildings.js";
import { leafClump } from "./foliage.js";
import { stone } from "./rocks.js";
import { bole } from "./timber.js";

/** The variants of a house take these in turn. */
const ROOFS: RampName[] = ["straw", "clay", "slate", "tan", "straw"];
const PAINTS: RampName[] = ["brown", "water", "green", "scarlet"];

/** A flat face by its corners: top left, top right, bottom right, bottom left. */
type Face = [Point, Point, Point, Point];

const onFace = (face: Face, across: number, down: number): Point =>
  between(between(face[0], face[1], across), between(face[3], face[2], across), down);

const partOf = (face: Face, left: number, top: number, right: number, bottom: number): Face => [
  onFace(face, left, top),
  onFace(face, right, top),
  onFace(face, right, bottom),
  onFace(face, left, bottom),
];

const wallOn = (from: Point, to: Point, height: number): Face => [[from[0], from[1] - height], [to[0], to[1] - height], to, from];

/** Courses of straw from the eaves up, each overhanging the last. */
function thatch(pen: Pen, random: Random, roof: Face, straw: Ramp, light: number): void {
  polygon(pen, straw(0.3), roof);
  const [top, bottom] = [onFace(roof, 0.5, 0), onFace(roof, 0.5, 1)];
  const heading = Math.atan2(bottom[1] - top[1], bottom[0] - top[0]);
  const length = Math.hypot(bottom[0] - top[0], bottom[1] - top[1]);
  times(5, (_, up) =>
    times(64, (__, across) => {
      const from = onFace(roof, across, mix(0.76, -0.02, up) + random.spread(0.025));
      leaf(
        pen,
        straw(light - 0.42 + up * 0.22 + random.spread(0.14)),
        ...from,
        heading + random.spread(0.1),
        length * 0.32,
        0.11,
      );
    }),
  );
  line(pen, straw(0.35), 3, [roof[0], roof[1]]);
}

/** Courses of tiles, slates or shingles. */
function tiles(pen: Pen, random: Random, roof: Face, material: Ramp, light: number): void {
  const [courses, across] = [8, 13];
  polygon(pen, material(light - 0.7), roof);
  times(courses, (course) =>
    times(across + 1, (index) => {
      const [left, top] = [(index - (course % 2) / 2) / across, course / courses];
      const tile = partOf(roof, clamp(left + 0.004), top, clamp(left + 0.96 / across), top + random.range(0.8, 0.92) / courses);
      polygon(pen, material(light - 0.3 - top * 0.14 + random.spread(0.08)), tile);
    }),
  );
  line(pen, material(light - 0.1), 2.6, [roof[0], roof[1]]);
}

function snowOn(pen: Pen, random: Random, roof: Face): void {
  const hem = times(12, (_, t) => onFace(roof, mix(1.03, -0.03, t), random.range(0.7, 0.98)));
  const ridge = times(6, (_, t) => onFace(roof, mix(-0.03, 1.03, t), random.range(-0.14, -0.07)));
  blob(pen, RAMPS.snow(0.4), shifted([...ridge, ...hem], 0.5, 2.5));
  blob(pen, gradient(pen, onFace(roof, 0.5, 0), onFace(roof, 0.5, 1), [RAMPS.snow(1), RAMPS.snow(0.7)]), [...ridge, ...hem]);
}

function wall(pen: Pen, random: Random, face: Face, tone: number, house: Subject): void {
  const material = house.kind === "log" ? RAMPS.bark : house.kind === "mud" ? RAMPS.mud : RAMPS.plaster;
  const wash = [material(tone - (house.kind === "mud" ? 0 : 0.4)), material(tone), material(tone - 0.12)];
  polygon(pen, gradient(pen, onFace(face, 0.5, 0), onFace(face, 0.5, 1), wash), face);
  if (house.kind === "log")
    return void times(6, (_, t) =>
      bole(pen, random, onFace(face, 0, mix(0.93, 0.08, t)), onFace(face, 1, mix(0.93, 0.08, t)), 3.2, house),
    );
  times(26, () =>
    leaf(pen, `${material(tone + random.spread(0.25))}70`, ...onFace(face, random() * 0.85, random.range(0.15, 0.95)), 0, 6, 0.3),
  );
  if (house.kind === "mud")
    return void times(6, (_, t) => oval(pen, RAMPS.bark(0.35), ...onFace(face, mix(0.1, 0.9, t), 0.16), 1.5));
  for (const across of house.variant % 3 === 1 ? [] : [0.01, 0.34, 0.66, 0.99])
    line(pen, RAMPS.bark(tone * 0.55), 2.2, [onFace(face, across, 0), onFace(face, across, 1)]);
  times(9, (_, t) =>
    stone(pen, random, onFace(face, mix(0.05, 0.95, t), 1.02), 11, 6, { ...house, bark: RAMPS.stone, snow: false }),
  );
}

function opening(pen: Pen, face: Face, ink: string): void {
  polygon(pen, ink, face);
  line(pen, RAMPS.wood(0.2), 1.4, [...face, face[0]]);
  line(pen, RAMPS.wood(0.1), 0.9, [onFace(face, 0.5, 0), onFace(face, 0.5, 1)]);
}

/** A door between two shuttered windows, with something growing under one. */
function front(pen: Pen, random: Random, side: Face, { snow, variant }: Subject): void {
  const paint = RAMPS[PAINTS[variant % PAINTS.length]];
  opening(pen, partOf(side, 0.42, 0.3, 0.58, 1), paint(0.35));
  for (const left of [0.12, 0.75]) {
    polygon(pen, paint(0.45), partOf(side, left - 0.06, 0.36, left + 0.19, 0.68));
    opening(pen, partOf(side, left, 0.36, left + 0.13, 0.68), RAMPS.yellow(0.65));
  }
  const [x, y] = onFace(side, random.pick([0.14, 0.82]), 0.95);
  times(snow ? 0 : 3, (index) =>
    leafClump(
      pen,
      random,
      { x: x + index * 6 - 6, y: y + index, radius: 6, squash: 0.9, tone: 0.45 },
      { leaves: RAMPS.herb, leafSize: 3.4 },
    ),
  );
}

/** Its two walls that show, with their tones. Every other variant is turned, so that its long side is the shaded one. */
function wallsOf(
  pen: Pen,
  { crownWidth: width, variant }: Subject,
  eaves: number,
): { side: Face; end: Face; lights: [side: number, end: number] } {
  const side = wallOn([-width * 0.46, width * 0.04], [width * 0.16, width * 0.18], eaves);
  if (variant % 2) pen.scale(-1, 1);
  return { side, end: wallOn(side[2], [width * 0.46, -width * 0.02], eaves), lights: variant % 2 ? [0.56, 0.92] : [0.9, 0.36] };
}

/** Where a house's chimney ends, from its foot. */
export const chimneyOf = ({ crownWidth, height }: Pick<Subject, "crownWidth" | "height">, variant: number): Point => [
  crownWidth * (variant % 2 ? 0.185 : -0.185),
  -crownWidth * 0.03 - height * 0.84 - 10,
];

/** A gabled house seen from a corner. */
export function house(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth: width, height, snow, variant, kind } = thing;
  const { side, end, lights } = wallsOf(pen, thing, height * 0.42);
  const peak: Point = [width * 0.31, width * 0.08 - height * 0.84];
  const farPeak: Point = [peak[0] - width * 0.66, peak[1] - width * 0.15];
  const roof: Face = [farPeak, peak, between(peak, side[1], 1.1), between(farPeak, side[0], 1.1)];
  const roofing = kind === "log" ? (["straw", "greyBark", "moss"] as const)[variant % 3] : ROOFS[variant % ROOFS.length];
  polygon(pen, (kind === "log" ? RAMPS.bark : RAMPS.plaster)(lights[1] - 0.2), [end[0], peak, end[1]]);
  wall(pen, random, end, lights[1], thing);
  if (kind === "log") glaze(pen, 0.6 - lights[1] * 0.65, () => polygon(pen, "#282850", [end[3], end[0], peak, end[1], end[2]]));
  opening(pen, partOf(end, 0.36, -0.3, 0.62, 0.06), RAMPS.dusk(0.2));
  wall(pen, random, side, lights[0], thing);
  front(pen, random, side, thing);
  line(pen, RAMPS[roofing](0.25), 4.5, [peak, between(peak, end[1], 1.12)]);
  (["clay", "slate", "greyBark"].includes(roofing) ? tiles : thatch)(pen, random, roof, RAMPS[roofing], mix(lights[0], 0.9, 0.6));
  if (snow) snowOn(pen, random, roof);
  const [x, y] = chimneyOf(thing, 0);
  times(4, (course) => stone(pen, random, [x, y + 18 - course * 4.5], 13, 7, { ...thing, bark: RAMPS.stone }));
}

/** Two walls and a roof within a worn parapet, which is returned. */
function mudRoom(pen: Pen, random: Random, { side, end, lights }: ReturnType<typeof wallsOf>, thing: Subject): Face {
  const top: Face = [[side[0][0] + end[1][0] - end[0][0], side[0][1] + end[1][1] - end[0][1]], end[1], end[0], side[0]];
  wall(pen, random, end, lights[1] * 0.8, thing);
  wall(pen, random, side, lights[0] * 0.8, thing);
  for (const face of [side, end]) {
    const splashed = times(8, (_, t) => onFace(face, t, random.range(0.78, 0.9)));
    polygon(pen, `${RAMPS.clay(0.4)}50`, [...splashed, face[2], face[3]]);
  }
  polygon(pen, RAMPS.mud(0.3), top);
  polygon(pen, RAMPS.mud(0.6), partOf(top, 0.06, 0.16, 0.95, 1));
  const parapet = top.flatMap((corner, index) =>
    times(4, (step): Point => {
      const [x, y] = between(corner, top[(index + 1) % 4], step / 4);
      return [x, y + (step ? random.spread(0.7) : -1.2)];
    }),
  );
  line(pen, RAMPS.mud(0.86), 4, [...parapet, parapet[0]]);
  return top;
}

function awning(pen: Pen, side: Face, cloth: Ramp): void {
  const [left, right] = [onFace(side, 0.22, 0.26), onFace(side, 0.72, 0.26)];
  const hem = shifted([right, left], -11, 15);
  const sheet: Face = [left, right, hem[0], hem[1]];
  polygon(pen, "#28285048", partOf(side, 0.24, 0.26, 0.76, 0.72));
  for (const [x, y] of hem)
    line(pen, RAMPS.bark(0.45), 1.5, [
      [x, y],
      [x, y + (side[3][1] - side[0][1]) * 0.62],
    ]);
  times(7, (stripe) =>
    polygon(pen, stripe % 2 ? RAMPS.plaster(0.85) : cloth(0.5), partOf(sheet, stripe / 7, 0, (stripe + 1) / 7, 1)),
  );
}

function ladder(pen: Pen, end: Face): void {
  const rails = [0.4, 0.62].map((across): Point[] => [onFace(end, across, -0.16), ...shifted([onFace(end, across, 1)], 8, 3)]);
  for (const rail of rails) line(pen, RAMPS.bark(0.75), 1.6, rail);
  times(6, (_, t) =>
    line(
      pen,
      RAMPS.bark(0.85),
      1.2,
      rails.map(([top, foot]) => between(top, foot, mix(0.12, 0.88, t))),
    ),
  );
}

/** A flat-roofed house of dry lands, with beams through its walls. Some have a room on the roof, and some an awning. */
export function mudHouse(pen: Pen, random: Random, thing: Subject): void {
  const { variant, height } = thing;
  const walls = wallsOf(pen, thing, height * random.range(0.56, 0.72));
  const { side, end, lights } = walls;
  const paint = RAMPS[PAINTS[variant % PAINTS.length]];
  const roof = mudRoom(pen, random, walls, thing);
  if (variant % 3 === 0) {
    const [, far, corner, near] = partOf(roof, 0.06, 0.14, 0.52, 0.8);
    const upper = { side: wallOn(near, corner, height * 0.36), end: wallOn(corner, far, height * 0.36), lights };
    mudRoom(pen, random, upper, thing);
    polygon(pen, RAMPS.dusk(0.15), partOf(upper.end, 0.32, 0.34, 0.68, 1));
  } else if (variant % 3 === 1) thatch(pen, random, partOf(roof, 0.12, 0.2, 0.5, 0.75), RAMPS.straw, 0.8);
  opening(pen, partOf(side, 0.4, 0.36, 0.58, 1), paint(0.35));
  for (const left of [0.12, 0.76]) opening(pen, partOf(side, left, 0.38, left + 0.11, 0.6), RAMPS.amber(0.45));
  if (variant % 3 === 2 || variant % 4 === 1) awning(pen, side, RAMPS[variant % 2 ? "water" : "scarlet"]);
  else ladder(pen, end);
  pen.translate(...onFace(side, 0.86, 1.1));
  pots(pen, random, { ...thing, bark: RAMPS.clay, height: 12 });
}

/** A ridge of poles under thatch, open at one end. */
export function shelter(pen: Pen, random: Random, { accent, snow }: Subject): void {
  const [peak, ridge]: Point[] = [
    [14, -36],
    [-24, -46],
  ];
  polygon(pen, accent(0.25), [peak, [-8, 11], [37, 2]]);
  polygon(pen, RAMPS.dusk(0.05), [
    [14, -29],
    [0, 9],
    [29, 3],
  ]);
  oval(pen, accent(0.45), 14, 3, 11, 3.4, -0.15);
  thatch(pen, random, [ridge, peak, [-8, 11], [-44, -3]], accent, 0.9);
  if (snow) snowOn(pen, random, [ridge, peak, [-8, 11], [-44, -3]]);
  for (const foot of [
    [-7, 12],
    [37, 3],
  ] as Point[])
    line(pen, RAMPS.bark(0.7), 2.4, [foot, between(foot, peak, 1.17)]);
}
