// Where the cells' settlements and roads stand on the ground. Each is worked out when first asked for.
import { DRY, LAKE, OCEAN } from "../../components/water.js";
import { fold, saltOf, signedChance } from "../../math/hash.js";
import { add, cross, length, pointAt, scale, unit, type Vector } from "../../math/vector.js";
import { neighboursOf } from "../../sphere/icosphere.js";
import { derived, type PlanetState } from "../../state.js";
import { createLandform, type Landform, readLandform, steepnessOf } from "../landform.js";
import { leadAround, leadOnBank, leadOnCellShore, stepFrom } from "../leads.js";
import { memoised } from "../memo.js";
import { aim, createProbe, type Probe } from "../probe.js";

const SITING = {
  /** The radius of each tier of settlement. */
  radiiM: [800, 520, 280, 140, 75],
  /** A river draws a settlement from this flow up. */
  leastRiverM3s: 20,
  /** Spots are tried around the water's edge, or else around the cell's centre, within this share of the distance between cells. */
  spots: 6,
  inland: 0.2,
  /** A town's middle stands at least this far from water, and a great town's farther. */
  dryM: 45,
  /** How far a road may leave a cell's centre to run straighter: inland, and beside water. These are shares too. */
  straightening: [0.33, 0.12],
} as const;

/** A settlement on the ground. */
export interface Town {
  /** Its place in the store. */
  index: number;
  centre: Vector;
  /** The directions of its streets. */
  axes: [Vector, Vector];
  radiusM: number;
  beside: "none" | "coast" | "lake" | "river";
  salt: number;
}

/** One step of a road, to a neighbouring cell. */
export interface Link {
  to: number;
  /** The road's place in the store, and whether it runs this way. */
  road: number;
  isOnward: boolean;
  /** An index into `ROAD_TIERS`. */
  tier: number;
}

export interface Network {
  /** For reading the bare land while another reading is under way. */
  readonly scout: { probe: Probe; land: Landform };
  /** The steps of road that leave each cell that has any. */
  readonly links: Map<number, Link[]>;
  townIn(cell: number): Town | null;
  /** Where a cell's roads meet. */
  junctionOf(cell: number): Vector;
}

/** The bare land at a point. */
export function scoutAt({ probe, land }: Network["scout"], point: Vector, spacingM = 0): Landform {
  aim(probe.point, point[0], point[1], point[2], spacingM);
  readLandform(probe, land);
  return land;
}

function listLinks({ stores }: PlanetState): Map<number, Link[]> {
  const { roadStarts, roadCells, roadTiers } = stores.human;
  const links = new Map<number, Link[]>();
  const link = (from: number, step: Link): unknown => links.set(from, [...(links.get(from) ?? []), step]);
  roadTiers.forEach((tier, road) => {
    for (let at = roadStarts[road] + 1; at < roadStarts[road + 1]; at++) {
      link(roadCells[at - 1], { to: roadCells[at], road, isOnward: true, tier });
      link(roadCells[at], { to: roadCells[at - 1], road, isOnward: false, tier });
    }
  });
  return links;
}

/** The water that a settlement would stand by, and a point on its edge. */
function waterfrontOf(scout: Network["scout"], cell: number, salt: number): [Town["beside"], Vector] | undefined {
  const { grid, components } = scout.probe.state;
  const waters = neighboursOf(grid, cell).map((other) => components.Terrain.water[other]);
  if (waters.includes(OCEAN)) return ["coast", leadOnCellShore(scout, cell, OCEAN, salt)];
  if (waters.includes(LAKE)) return ["lake", leadOnCellShore(scout, cell, LAKE, salt)];
  const reach = components.Terrain.dischargeM3s[cell] >= SITING.leastRiverM3s && scout.land.river.reaches.from(cell);
  return reach ? ["river", leadOnBank(scout, reach, false, salt, 0.3)] : undefined;
}

/** The driest and most level of some points, if any is dry. */
function bestSpot(scout: Network["scout"], spots: Vector[], roomM: number): Vector | undefined {
  let [best, bestMerit]: [Vector | undefined, number] = [undefined, -Infinity];
  for (const spot of spots) {
    const land = scoutAt(scout, spot);
    const merit = Math.min(1, land.shoreM / roomM) - 4 * steepnessOf(land);
    if (land.shoreM > SITING.dryM && merit > bestMerit) [best, bestMerit] = [spot, merit];
  }
  return best;
}

function siteTown(scout: Network["scout"], index: number, salt: number): Town {
  const { grid, stores } = scout.probe.state;
  const cell = stores.human.settlementCells[index];
  const radiusM = SITING.radiiM[stores.human.settlementTiers[index] ?? 0];
  const roomM = SITING.dryM + 0.4 * radiusM;
  const townAt = (centre: Vector, beside: Town["beside"]): Town => {
    const axis = unit(cross(centre, [signedChance(salt, 7), signedChance(salt, 8), signedChance(salt, 9)]));
    return { index, centre, axes: [axis, cross(centre, axis)], radiusM, beside, salt };
  };
  const front = waterfrontOf(scout, cell, salt);
  if (front) {
    const around = [1, -1].flatMap((way) => [stepFrom(front[1], way * roomM, 0), stepFrom(front[1], 0, way * roomM)]);
    const centre = bestSpot(scout, around, roomM);
    if (centre) return townAt(centre, front[0]);
  }
  const middle = unit(pointAt(grid.xyz, cell));
  const spots = Array.from({ length: SITING.spots }, (_, spot) =>
    leadAround(middle, SITING.inland * scout.probe.cellSpacingM, fold(salt, spot)),
  );
  return townAt(bestSpot(scout, spots, roomM) ?? middle, "none");
}

/** Away from towns, a junction moves toward the cells that it joins, which takes the grid's zigzags out of a road. */
function straightened({ grid, components }: PlanetState, cell: number, links: Link[]): Vector {
  const middle = pointAt(grid.xyz, cell);
  const pull = links.reduce<Vector>(
    (sum, { to }) => add(sum, add(pointAt(grid.xyz, to), middle, -1), 0.5 / links.length),
    [0, 0, 0],
  );
  const isInland = neighboursOf(grid, cell).every((other) => components.Terrain.water[other] === DRY);
  const most = grid.spacing * SITING.straightening[isInland ? 0 : 1];
  return unit(add(middle, scale(pull, Math.min(1, most / length(pull)))));
}

function createNetwork(state: PlanetState): Network {
  const probe = createProbe(state);
  const scout = { probe, land: createLandform(probe) };
  const salt = saltOf(state.settings.seed, "towns");
  const links = listLinks(state);
  const indices = new Map(Array.from(state.stores.human.settlementCells, (cell, index) => [cell, index]));
  const sited = memoised(Infinity, (cell) => siteTown(scout, indices.get(cell)!, fold(salt, cell)));
  const townIn = (cell: number): Town | null => (indices.has(cell) ? sited(cell) : null);
  return { scout, links, townIn, junctionOf: (cell) => townIn(cell)?.centre ?? straightened(state, cell, links.get(cell) ?? []) };
}

export const networkOf = (state: PlanetState): Network => derived(state, createNetwork);
