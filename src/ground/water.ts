// The water at the point that was last read: what it is, how deep, and how it flows.
import { bump, clamp, square } from "../math/scalar.js";
import { add, cross, dot, scale, unit, type Vector } from "../math/vector.js";
import { brookOffsetAt } from "./lie.js";
import type { Reader } from "./reader.js";

/** What can cover the ground, in the order that a raster counts them. The first three are a cell's. */
export const GROUND_WATERS = ["none", "lake", "ocean", "river", "pond", "brook"] as const;
/** One of `GROUND_WATERS`. */
export type GroundWater = (typeof GROUND_WATERS)[number];

const FLOW = {
  /** Manning's roughness of a river's bed. */
  roughness: 0.035,
  riverSpeedsMs: [0.2, 3],
  brookSpeedsMs: [0.15, 1.5],
  /** The square of a brook's speed for each unit of slope. */
  brookFall: 12,
  /** A brook's depth for each metre of half-width. */
  brookDepth: 0.22,
} as const;

/** With `slackM`, a river or a brook counts this far beyond its bank, so that a coarse map can show it. */
export function waterKindOf({ land, spot }: Reader, slackM = 0): GroundWater {
  if (spot.shoreM < 0) return land.shoreKind;
  if (spot.pondM < 0) return "pond";
  if (slackM > 0 && land.river.reach !== null && land.river.shoreM + land.river.halfWidthM < slackM) return "river";
  return spot.brookHalfWidthM > 0 && Math.abs(spot.brookOffsetM) < Math.max(spot.brookHalfWidthM, slackM) ? "brook" : "none";
}

/** The level of the water, else of the ground. A brook is too narrow for the ground's grid, and lies level with its banks. */
export function surfaceOf({ land, spot }: Reader): number {
  if (spot.shoreM < 0) return land.levelM;
  return spot.pond !== null && spot.pondM < 0 ? spot.pond.levelM : spot.heightM;
}

export function depthOf(reader: Reader): number {
  const { heightM, brookOffsetM, brookHalfWidthM } = reader.spot;
  if (waterKindOf(reader) !== "brook") return surfaceOf(reader) - heightM;
  return FLOW.brookDepth * brookHalfWidthM * Math.sqrt(bump(brookOffsetM / brookHalfWidthM));
}

/** The ground, or the bed of its water. */
export const bedOf = (reader: Reader): number => surfaceOf(reader) - depthOf(reader);

function riverVelocity({ land: { river } }: Reader): Vector {
  if (river.reach === null) return [0, 0, 0];
  const { along, left, startLevelM, endLevelM, lengthM } = river.reach;
  const gradient = Math.max(0, startLevelM - endLevelM) / lengthM;
  const speedMs = (Math.sqrt(river.depthM * gradient) * Math.sqrt(Math.sqrt(river.depthM))) / FLOW.roughness;
  return scale(unit(add(along, left, river.heading)), clamp(speedMs, ...FLOW.riverSpeedsMs));
}

function brookVelocity({ probe: { point }, land }: Reader): Vector {
  brookOffsetAt(point);
  const course = unit(cross([point.slopeX, point.slopeY, point.slopeZ], [point.x, point.y, point.z]));
  const rise = dot(course, [land.slopeX, land.slopeY, land.slopeZ]);
  const speedMs = Math.sqrt(square(FLOW.brookSpeedsMs[0]) + FLOW.brookFall * Math.abs(rise));
  return scale(course, (rise > 0 ? -1 : 1) * Math.min(speedMs, FLOW.brookSpeedsMs[1]));
}

/** The velocity of the water, in metres a second. */
export function velocityOf(reader: Reader): Vector {
  const kind = waterKindOf(reader);
  if (kind === "river") return riverVelocity(reader);
  return kind === "brook" ? brookVelocity(reader) : [0, 0, 0];
}
