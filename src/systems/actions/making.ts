// Puts new objects on the ground: aftermath, plantings, earthworks and buildings.
import { decayPace } from "../../ground/objects/lives.js";
import { squaredGap } from "../../ground/objects/patch.js";
import { addObject, MADE } from "../../ground/objects/rows.js";
import { thingIndex } from "../../ground/objects/traits.js";
import { blendAt, blendGrid, scarsOf, zoneAt } from "../../ground/placement/plot.js";
import { FULL_SIZE, STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { gapToRoadM, gapToWaterM, groundAt } from "../../ground/placement/spot.js";
import { dayOf } from "../../math/calendar.js";
import { fold } from "../../math/hash.js";
import { square } from "../../math/scalar.js";
import type { Vector } from "../../math/vector.js";
import { RADIUS_M } from "../../sphere/place.js";
import { locateInPatch, patchesNear } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { appearanceOf, type PatchView, traitsOf, viewOf } from "../ledger/entities.js";
import { type Neighbour, objectsNear } from "../ledger/nearby.js";
import { patchAt, pin, strikeOut, touch } from "../ledger/patches.js";
import type { Found } from "../ledger/records.js";
import { type Refusal, refuse } from "./outcome.js";

/** Made objects take the site numbers after the natural ones. When those run out, the generation rises. */
const FIRST_MADE_SITE = 2048;
const MADE_SITES = 60000;
/** Some ten to the square metre, which no play reaches and 16-bit row numbers allow. */
const MOST_ROWS = 40000;
/** The widest thing that can be in the way. */
const WIDEST_M = 4;

/** A position in a patch, in its steps. */
export interface Position {
  view: PatchView;
  across: number;
  along: number;
}

export function positionAt(state: PlanetState, point: Vector): Position {
  const { key, across, along } = locateInPatch(point);
  return {
    view: viewOf(state, patchAt(state, key)),
    across: Math.floor(across * STEPS_A_PATCH),
    along: Math.floor(along * STEPS_A_PATCH),
  };
}

/** The position some metres from an object. */
export function positionBeside({ view, row }: Found, acrossM = 0, alongM = 0): Position {
  const { rows, shape } = view.patch;
  const across = rows.columns.across[row] + (acrossM * STEPS_A_PATCH) / shape.acrossM;
  return { view, across, along: rows.columns.along[row] + (alongM * STEPS_A_PATCH) / shape.alongM };
}

/** Adds an object on no natural site, born today, and returns its row. */
export function addMade({ view, across, along }: Position, profile: number, origin: number, size = 1): number {
  const { state, patch, today } = view;
  pin(state, patch);
  const number = patch.added++;
  const row = addObject(patch.rows, FIRST_MADE_SITE + (number % MADE_SITES), Math.floor(number / MADE_SITES), profile, today.day);
  const { columns } = patch.rows;
  const { isPlant, lifespanDays, type } = view.traits[profile];
  columns.across[row] = across;
  columns.along[row] = along;
  columns.size[row] = Math.max(1, Math.round(size * FULL_SIZE));
  columns.origin[row] = origin;
  const scars = scarsOf(state, patch.shape);
  columns.zone[row] = zoneAt(
    patch.ground,
    scars,
    across / STEPS_A_PATCH,
    along / STEPS_A_PATCH,
    fold(patch.salt, columns.site[row]),
  );
  if (!isPlant && lifespanDays > 0) {
    columns.diesDay[row] = columns.goneDay[row] =
      today.day + Math.ceil(lifespanDays / (type === "fuel" ? decayPace(patch.season) : 1));
  }
  return row;
}

/** Adds a lifeless thing, and enters it in the ledger. */
export function makeThing(position: Position, key: string, size = 1): Found {
  const { view } = position;
  const row = addMade(position, thingIndex(view.state, key), MADE, size);
  touch(view, row);
  return { view, row };
}

/** Refuses water, a road, a field or a patch that is full. A thing may stand `wadesM` out from a shore. */
export function checkGround({ view, across, along }: Position, radiusM: number, wadesM = -radiusM): Refusal | undefined {
  const { ground, rows } = view.patch;
  const [x, y] = [across / STEPS_A_PATCH, along / STEPS_A_PATCH];
  if (gapToWaterM(ground, x, y) < -wadesM) return refuse("wrong-ground", "There is water here.");
  if (gapToRoadM(ground, x, y) < radiusM) return refuse("wrong-ground", "A road runs here.");
  if (groundAt(ground.tilled, x, y) > 0.5) return refuse("wrong-ground", "This is someone's field.");
  return rows.count < MOST_ROWS ? undefined : refuse("crowded", "This ground can hold nothing more.");
}

/** Refuses an ice sheet, in which there is nothing to dig or to plant. */
export function checkSoil({ view: { state, patch }, across, along }: Position): Refusal | undefined {
  const ice = blendGrid(patch.ground, (biome) => (state.tables.biomes[biome].key === "ice-sheet" ? 1 : 0));
  return blendAt(ice, across / STEPS_A_PATCH, along / STEPS_A_PATCH) > 0.5
    ? refuse("wrong-ground", "There is only ice here.")
    : undefined;
}

/** Whether a spade or a builder simply clears it away. */
function isSlight({ view, row }: Found): boolean {
  const { type, key } = traitsOf(view, row);
  return type === "grass" || type === "herb" || type === "fungus" || key === "disturbed-ground";
}

/** The objects that a disc of ground touches. A pond is judged by its shore instead. */
export function objectsUnder(state: PlanetState, point: Vector, radiusM: number): Neighbour[] {
  return objectsNear(state, point, radiusM + WIDEST_M).filter(({ view, row, gapM }) => {
    const traits = traitsOf(view, row);
    const reachM = traits.isPlant && !traits.isWoody ? 0 : traits.radiusM * appearanceOf(view, row).scale;
    return traits.key !== "pond" && gapM < radiusM + reachM;
  });
}

export function checkRoom(under: readonly Found[]): Refusal | undefined {
  const obstacle = under.find((found) => !isSlight(found));
  return obstacle && refuse("crowded", `Something is in the way: ${traitsOf(obstacle.view, obstacle.row).plain}.`);
}

export function clearAway(found: readonly Found[]): void {
  for (const { view, row } of found) {
    pin(view.state, view.patch);
    strikeOut(view.patch, row, view.today.day);
  }
}

/** Keeps seed off the sites under a building, with a `change` of 1, or lets it back with −1. */
export function blockSites(state: PlanetState, point: Vector, radiusM: number, change: 1 | -1): void {
  // A seedling strays from its site, so the block reaches a little farther than the walls.
  const reachM = radiusM + 1;
  const day = dayOf(state.minutes);
  for (const key of patchesNear(point, reachM)) {
    const patch = patchAt(state, key);
    const { sites, rows, shape } = patch;
    const isUnder = ({ across, along }: typeof sites.columns | typeof rows.columns, at: number): boolean =>
      squaredGap(shape, across[at], along[at], point) <= square(reachM / RADIUS_M);
    pin(state, patch);
    for (let site = 0; site < sites.count; site++) if (isUnder(sites.columns, site)) sites.columns.blockers[site] += change;
    for (let row = 0; row < rows.count; row++)
      if (rows.columns.bornDay[row] > day && isUnder(rows.columns, row)) strikeOut(patch, row, day);
  }
}
