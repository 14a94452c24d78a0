// Reads the whole ground at a point: its landform, habitat, lie and spot, in that order.
import type { Vector } from "../math/vector.js";
import { locateInPatch } from "../sphere/tiles.js";
import { derived, type PlanetState } from "../state.js";
import { createHabitat, type Habitat, readHabitat } from "./habitat.js";
import { createLandform, type Landform, readLandform } from "./landform.js";
import { LIE, type Lie, LIE_FIELDS, NEAR_SHORE_M, readLie, SMALLEST_COURSE_M } from "./lie.js";
import { shownShare } from "./noise.js";
import { createPondFinder, type Pond, type PondFinder } from "./ponds.js";
import { aim, createProbe, type Probe } from "./probe.js";
import { createSpot, readSpot, type Spot } from "./spot.js";

/** Holds what was last read. A planet has one, so copy what must outlast the next reading. */
export interface Reader {
  readonly probe: Probe;
  readonly land: Landform;
  readonly habitat: Habitat;
  readonly lie: Lie;
  readonly spot: Spot;
  readonly ponds: PondFinder;
}

const NO_PONDS: readonly Pond[] = [];

function createReader(state: PlanetState): Reader {
  const probe = createProbe(state);
  return {
    probe,
    land: createLandform(probe),
    habitat: createHabitat(probe),
    lie: new Float64Array(LIE_FIELDS),
    spot: createSpot(),
    ponds: createPondFinder(state),
  };
}

export const readerOf = (state: PlanetState): Reader => derived(state, createReader);

/** Reads all but the spot, where the probe is aimed. */
export function readSlowFields({ probe, land, habitat, lie }: Reader): void {
  readLandform(probe, land);
  readHabitat(probe, land, habitat);
  readLie(probe, land, habitat, lie);
}

function pondsInReach({ probe: { point }, lie, ponds }: Reader, isLone: boolean): readonly Pond[] {
  const hasPonds = lie[LIE.shoreM] > -NEAR_SHORE_M && shownShare(point, SMALLEST_COURSE_M) > 0;
  if (!hasPonds) return NO_PONDS;
  const here: Vector = [point.x, point.y, point.z];
  return isLone ? ponds.at(here) : ponds.around(locateInPatch(here).key);
}

/** Reads the spot where the probe is aimed, on the lie that the reader holds. `isLone` says that no other point nearby will be read. */
export function finishReading(reader: Reader, isLone = false): void {
  const { probe, lie, spot } = reader;
  readSpot(probe.state, probe.point, lie, pondsInReach(reader, isLone), spot);
}

/** Reads everything where a vector of any length points. */
export function readGround(reader: Reader, x: number, y: number, z: number): void {
  aim(reader.probe.point, x, y, z, 0);
  readSlowFields(reader);
  finishReading(reader);
}
