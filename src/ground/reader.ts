// Reads the whole ground at a point: its landform, habitat, lie and spot, in that order.
import { locateInPatch, type PatchKey } from "../sphere/tiles.js";
import { derived, type PlanetState } from "../state.js";
import { createHabitat, type Habitat, readHabitat } from "./habitat.js";
import { createLandform, type Landform, readLandform } from "./landform.js";
import { type Lie, LIE_FIELDS, readLie, SMALLEST_COURSE_M } from "./lie.js";
import { shownShare } from "./noise.js";
import { createPondFinder, type Pond } from "./ponds.js";
import { aim, createProbe, type Probe } from "./probe.js";
import { createSpot, readSpot, type Spot } from "./spot.js";

/** Holds what was last read. A planet has one, so copy what must outlast the next reading. */
export interface Reader {
  readonly probe: Probe;
  readonly land: Landform;
  readonly habitat: Habitat;
  readonly lie: Lie;
  readonly spot: Spot;
  readonly pondsAround: (key: PatchKey) => Pond[];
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
    pondsAround: createPondFinder(state),
  };
}

export const readerOf = (state: PlanetState): Reader => derived(state, createReader);

/** Reads all but the spot, where a vector of any length points. */
export function readSlowFields({ probe, land, habitat, lie }: Reader, x: number, y: number, z: number, spacingM: number): void {
  aim(probe.point, x, y, z, spacingM);
  readLandform(probe, land);
  readHabitat(probe, land, habitat);
  readLie(probe, land, habitat, lie);
}

/** Reads everything, dropping detail finer than `spacingM`. */
export function readGround(reader: Reader, x: number, y: number, z: number, spacingM = 0): void {
  const { state, point } = reader.probe;
  readSlowFields(reader, x, y, z, spacingM);
  const hasPonds = reader.land.shoreM > 0 && shownShare(point, SMALLEST_COURSE_M) > 0;
  const ponds = hasPonds ? reader.pondsAround(locateInPatch([x, y, z]).key) : NO_PONDS;
  readSpot(state, point, reader.lie, ponds, reader.spot);
}
