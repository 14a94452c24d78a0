// Points worth trying in a search: around a place, on a cell's shore, or on the bank of its river.
import { chance, fold, signedChance } from "../math/hash.js";
import { cos, sin } from "../math/portable.js";
import { mix } from "../math/scalar.js";
import { add, pointAt, unit, type Vector } from "../math/vector.js";
import { neighboursOf } from "../sphere/icosphere.js";
import { RADIUS_M } from "../sphere/place.js";
import { tangentsAt } from "../sphere/tiles.js";
import { readLandform } from "./landform.js";
import { aim } from "./probe.js";
import { halfWidthOn, type Reach } from "./reaches.js";
import type { Reader } from "./reader.js";
import { offsetFromChannel } from "./rivers.js";

/** A lead by the water stands between these distances from it. */
const BACK_FROM_WATER_M = [8, 26] as const;
/** Enough halvings to find a metre among the coarsest cells. */
const HALVINGS = 21;

/** A lead needs only the landform. */
type Scout = Pick<Reader, "probe" | "land">;

/** The point so many metres from another, along two tangents. */
export function stepFrom(point: Vector, firstM: number, secondM: number): Vector {
  const [first, second] = tangentsAt(point);
  return unit(add(add(point, first, firstM / RADIUS_M), second, secondM / RADIUS_M));
}

/** A point within `radiusM` of another, more often near than far. */
export function leadAround(centre: Vector, radiusM: number, salt: number): Vector {
  const awayM = radiusM * chance(salt, 0);
  const angle = Math.PI * signedChance(salt, 1);
  return stepFrom(centre, awayM * cos(angle), awayM * sin(angle));
}

/** A share from 0 to 1 at which `isPast` turns true. */
function bisect(isPast: (share: number) => boolean): number {
  let share = 0.5;
  for (let halving = 0, step = 0.25; halving < HALVINGS; halving++, step /= 2) share += isPast(share) ? -step : step;
  return share;
}

/** Follows a path from the land until it comes near a sea or a lake. */
function walkToShore({ probe, land }: Scout, path: (share: number) => Vector, salt: number): Vector {
  const backM = mix(...BACK_FROM_WATER_M, chance(salt, 2));
  return path(
    bisect((share) => {
      aim(probe.point, ...path(share), 0);
      readLandform(probe, land);
      return land.coast.shoreM < backM;
    }),
  );
}

/** A point on the shore between dry land and a point in the water. */
export const leadOnShore = (reader: Scout, dry: Vector, wet: Vector, salt: number): Vector =>
  walkToShore(reader, (share) => unit(add(dry, add(wet, dry, -1), share)), salt);

/** A point on a dry cell's shore with one kind of water. */
export function leadOnCellShore(reader: Scout, cell: number, water: number, salt: number): Vector {
  const { grid, components } = reader.probe.state;
  const waters = neighboursOf(grid, cell).filter((other) => components.Terrain.water[other] === water);
  const wet = unit(pointAt(grid.xyz, waters[Math.floor(waters.length * chance(salt, 3))] ?? cell));
  return leadOnShore(reader, unit(pointAt(grid.xyz, cell)), leadAround(wet, 0.3 * reader.probe.cellSpacingM, salt), salt);
}

function bankOf({ land: { river } }: Scout, reach: Reach, share: number, salt: number): Vector {
  const bankM = (fold(salt, 4) < 0 ? -1 : 1) * (halfWidthOn(reach, share) + mix(...BACK_FROM_WATER_M, chance(salt, 5)));
  const leftM = (across: number): number => (across - 0.5) * reach.lengthM;
  const across = bisect((tried) => offsetFromChannel(river, reach, share, leftM(tried)) > bankM);
  const perM = 1 / (RADIUS_M * RADIUS_M);
  return unit(add(add(reach.start, reach.along, share * reach.lengthM * perM), reach.left, leftM(across) * perM));
}

/** A point on a river's bank: anywhere along the first `upTo` of its length, or at its mouth. */
export function leadOnBank(reader: Scout, reach: Reach, atMouth: boolean, salt: number, upTo = 1): Vector {
  const path = (share: number): Vector => bankOf(reader, reach, share, salt);
  return atMouth ? walkToShore(reader, path, salt) : path(upTo * chance(salt, 6));
}
