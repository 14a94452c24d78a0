// A town's streets: a bent grid, with a square in the middle and gardens behind the houses.
import { chance, fold, signedChance } from "../../math/hash.js";
import { clamp01, mix, smoothstep } from "../../math/scalar.js";
import { RADIUS_M } from "../../sphere/place.js";
import type { LandUse } from "../land-use.js";
import { type NoisePoint, wave } from "../noise.js";
import type { Town } from "./network.js";

const STREETS = {
  /** The sides of a block. */
  blockM: [84, 56],
  halfWidthM: 1.6,
  /** How far streets bend, and over what length. */
  bendM: 17,
  bendLengthM: 530,
  /** The square's reach, as a share of the root of the town's radius. */
  square: 0.8,
  /** A garden starts this far from the middle of any street, and this share of blocks has one. */
  gardenM: 19,
  gardens: 0.6,
  /** A town's outline is dented by up to this share of its radius. */
  dents: 0.3,
} as const;

/** The offset from the nearest of some parallel lines. Its sign alternates, so that it is continuous. */
function offsetFromLines(positionM: number, apartM: number): number {
  const line = Math.round(positionM / apartM);
  return (positionM - line * apartM) * (line & 1 ? -1 : 1);
}

/** One offset that is 0 along both of two lines. A grid can interpolate it where they cross, because its sign is their product's. */
function crossing(firstM: number, secondM: number): number {
  const [first, second] = [firstM * firstM, secondM * secondM];
  return (firstM * secondM) / Math.sqrt(Math.sqrt(first * first + second * second) + 1e-9);
}

/** Adds a town's streets and gardens to the road in `use`. The point lies `awayM` from its middle and `shoreM` from water. */
export function layStreets({ axes, radiusM, salt }: Town, point: NoisePoint, awayM: number, shoreM: number, use: LandUse): void {
  const [firstM, secondM] = axes.map((axis) => RADIUS_M * (point.x * axis[0] + point.y * axis[1] + point.z * axis[2]));
  const dent = wave((1.1 * firstM) / radiusM + chance(salt, 10)) * wave((0.9 * secondM) / radiusM + chance(salt, 11));
  const insideM = Math.min(radiusM * (1 - STREETS.dents * (0.5 + 0.5 * dent)) - awayM, 3 * (shoreM - 8));
  use.built = smoothstep(-10, 25, insideM);
  use.tilled *= smoothstep(0, -12, insideM);
  use.hedge *= 1 - use.built;
  use.roofs = use.built;
  if (insideM < -20 || point.spacingM > STREETS.blockM[1] / 4) return;
  const bend = (alongM: number, roll: number): number =>
    STREETS.bendM * (wave(alongM / STREETS.bendLengthM + signedChance(salt, roll)) - wave(signedChance(salt, roll)));
  const [acrossM, alongM] = [firstM + bend(secondM + 0.4 * firstM, 12), secondM + bend(0.7 * firstM - 0.3 * secondM, 13)];
  const streetM = crossing(offsetFromLines(acrossM, STREETS.blockM[0]), offsetFromLines(alongM, STREETS.blockM[1]));
  const squareM = STREETS.square * Math.sqrt(radiusM);
  const halfWidthM =
    mix(-1, STREETS.halfWidthM, smoothstep(-12, 0, insideM)) + 0.5 * squareM * smoothstep(1.6 * squareM, 0.6 * squareM, awayM);
  const onRoad = smoothstep(use.roadHalfWidthM + 6, use.roadHalfWidthM + 2, Math.abs(use.roadOffsetM));
  use.roadHalfWidthM = mix(halfWidthM, Math.max(halfWidthM, use.roadHalfWidthM), onRoad);
  use.roadOffsetM = crossing(use.roadOffsetM, streetM);
  use.roofs *= smoothstep(22, 10, Math.abs(use.roadOffsetM) - point.spacingM);
  const block = fold(fold(salt, Math.floor(acrossM / STREETS.blockM[0])), Math.floor(alongM / STREETS.blockM[1]));
  if (chance(block, 0) >= STREETS.gardens || insideM <= 0) return;
  use.tilled = clamp01(0.5 + (Math.abs(use.roadOffsetM) - STREETS.gardenM) / 5) * smoothstep(0, 8, insideM);
  use.crop = chance(block, 1);
}
