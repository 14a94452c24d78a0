// Directions on the sphere, and the turning of plates about their Euler poles.
import type { Random } from "../../math/random.js";
import { add, cross, dot, scale, unit, type Vector } from "../../math/vector.js";
import { RADIUS_KM } from "../../sphere/place.js";

export function randomDirection(random: Random): Vector {
  for (;;) {
    const point: Vector = [2 * random() - 1, 2 * random() - 1, 2 * random() - 1];
    if (dot(point, point) < 1) return unit(point);
  }
}

export const randomTangent = (random: Random, point: Vector): Vector => unit(cross(point, randomDirection(random)));
export const randomSign = (random: Random): number => (random() < 0.5 ? -1 : 1);
export const randomItem = <Item>(random: Random, items: readonly Item[]): Item => items[Math.floor(random() * items.length)];

/** The direction along the ground at `point` that leads away from `origin`. */
export const awayFrom = (origin: Vector, point: Vector): Vector => unit(cross(cross(origin, point), point));

/** The angular velocity, in radians per Myr, that moves `point` along `heading`. More `spin` brings the pole nearer. */
export function eulerVector(point: Vector, heading: Vector, kmPerMyr: number, spin: number): Vector {
  return scale(add(unit(cross(point, heading)), point, spin), kmPerMyr / RADIUS_KM);
}

/** The rows of the matrix of a small turn. It comes from a normalised quaternion, and so needs no trigonometry. */
export function rotationRows(euler: Vector, myr: number): [Vector, Vector, Vector] {
  const [x, y, z] = scale(euler, myr / 2);
  const twice = 2 / (1 + x * x + y * y + z * z);
  return [
    [1 - twice * (y * y + z * z), twice * (x * y - z), twice * (x * z + y)],
    [twice * (x * y + z), 1 - twice * (x * x + z * z), twice * (y * z - x)],
    [twice * (x * z - y), twice * (y * z + x), 1 - twice * (x * x + y * y)],
  ];
}

export const turned = ([first, second, third]: [Vector, Vector, Vector], point: Vector): Vector => [
  dot(first, point),
  dot(second, point),
  dot(third, point),
];

/** The first of the items with the highest score. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Mitchell's best candidate: random places that keep apart. More tries space them more evenly. */
export function scatter(draw: () => Vector, count: number, tries: number): Vector[] {
  const places: Vector[] = [];
  const room = (point: Vector): number => -Math.max(-1, ...places.map((place) => dot(place, point)));
  while (places.length < count) places.push(highest(Array.from({ length: tries }, draw), room));
  return places;
}
