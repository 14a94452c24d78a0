// Parcels farmland out. Estates are the cells of a Voronoi diagram in space, each ruled into rows of fields at an angle of its own.
import { chance, fold, saltOf, signedChance } from "../../math/hash.js";
import { clamp01, mix, smoothstep, square } from "../../math/scalar.js";
import { add, cross, scale, unit, type Vector } from "../../math/vector.js";
import { RADIUS_M } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";
import { createHabitat, readHabitat } from "../habitat.js";
import { createLandform, readLandform } from "../landform.js";
import { memoised } from "../memo.js";
import type { NoisePoint } from "../noise.js";
import { aim, createProbe } from "../probe.js";

export const FIELDS = {
  estateM: 620,
  /** The least and the most that an estate's fields measure each way. */
  widthsM: [38, 85],
  lengthsM: [75, 170],
  /** The share of farmland under the plough, and the share of fields with a hedge. The rest is pasture. */
  tilled: 0.62,
  hedged: 0.45,
  /** The plough stops this far from a field's border. Its edge is a ramp this long, which a patch's grid can hold. */
  marginM: 3.6,
  rampM: 5,
} as const;

/** Enough to number the cubes of space along each axis. */
const CUBES = 32_768;

/** What lies at a point of farmland, from 0 to 1. */
export interface Tillage {
  tilled: number;
  /** A number that is the same all over one field. */
  crop: number;
  hedge: number;
}

interface Estate {
  salt: number;
  /** In metres from the planet's centre. It lies over or under the ground. */
  seed: Vector;
  /** The dot product of a unit vector with these counts fields across the rows, and along them. */
  across: Vector;
  along: Vector;
  widthM: number;
  lengthM: number;
  /** Whether each field that has been seen is ploughed. */
  ploughed: Map<number, boolean>;
}

function createEstate(planetSalt: number, cube: number): Estate {
  const corner = [Math.floor(cube / (CUBES * CUBES)), Math.floor(cube / CUBES) % CUBES, cube % CUBES];
  const salt = corner.reduce(fold, planetSalt);
  const seed = corner.map((step, axis) => FIELDS.estateM * (step - CUBES / 2 + mix(0.1, 0.9, chance(salt, axis)))) as Vector;
  const across = unit(cross(seed, [signedChance(salt, 3), signedChance(salt, 4), signedChance(salt, 5)]));
  const [widthM, lengthM] = [mix(...FIELDS.widthsM, chance(salt, 6)), mix(...FIELDS.lengthsM, chance(salt, 7))];
  const along = scale(cross(unit(seed), across), RADIUS_M / lengthM);
  return { salt, seed, across: scale(across, RADIUS_M / widthM), along, widthM, lengthM, ploughed: new Map() };
}

const squaredGap = ({ seed }: Estate, { x, y, z }: NoisePoint): number =>
  square(RADIUS_M * x - seed[0]) + square(RADIUS_M * y - seed[1]) + square(RADIUS_M * z - seed[2]);

/** The distance over the ground from a point in one estate to its border with another. */
function borderM(own: Estate, other: Estate, point: NoisePoint): number {
  const [x, y, z] = [other.seed[0] - own.seed[0], other.seed[1] - own.seed[1], other.seed[2] - own.seed[2]];
  const apartM = Math.sqrt(x * x + y * y + z * z - square(x * point.x + y * point.y + z * point.z));
  return (squaredGap(other, point) - squaredGap(own, point)) / (2 * apartM);
}

/** Makes the function that reads the fields at a point. Each field is judged once, at its middle, so it is ploughed whole or not at all. */
export function createFieldReader(state: PlanetState): (point: NoisePoint, tillage: Tillage) => void {
  const probe = createProbe(state);
  const [land, habitat] = [createLandform(probe), createHabitat(probe)];
  const planetSalt = saltOf(state.settings.seed, "fields");
  const estateIn = memoised(8192, (cube) => createEstate(planetSalt, cube));
  const estatesAround = memoised(1024, (cube) =>
    [CUBES * CUBES, CUBES, 1]
      .reduce((cubes, stride) => cubes.flatMap((each) => [each - stride, each, each + stride]), [cube])
      .map(estateIn),
  );
  const cubeOf = (coordinate: number): number => Math.floor((coordinate * RADIUS_M) / FIELDS.estateM) + CUBES / 2;

  function isPloughed({ seed, across, along, widthM, lengthM }: Estate, row: number, turn: number, salt: number): boolean {
    aim(
      probe.point,
      ...add(add(unit(seed), across, row * square(widthM / RADIUS_M)), along, turn * square(lengthM / RADIUS_M)),
      0,
    );
    readLandform(probe, land);
    readHabitat(probe, land, habitat);
    return chance(salt, 0) < FIELDS.tilled * smoothstep(0.2, 0.8, habitat.country.farmed);
  }

  return (point, tillage) => {
    const { x, y, z } = point;
    const estates = estatesAround((cubeOf(x) * CUBES + cubeOf(y)) * CUBES + cubeOf(z));
    let [estate, next, least, nextLeast] = [estates[0], estates[0], Infinity, Infinity];
    for (const other of estates) {
      const gap = squaredGap(other, point);
      if (gap < least) [next, nextLeast, estate, least] = [estate, least, other, gap];
      else if (gap < nextLeast) [next, nextLeast] = [other, gap];
    }
    const { across, along, ploughed } = estate;
    const rows = x * across[0] + y * across[1] + z * across[2];
    const row = Math.round(rows);
    const stagger = chance(estate.salt, 64 + row);
    const turns = x * along[0] + y * along[1] + z * along[2] + stagger;
    const turn = Math.round(turns);
    const salt = fold(fold(estate.salt, row), turn);
    if (!ploughed.has(salt)) ploughed.set(salt, isPloughed(estate, row, turn - stagger, salt));
    const edgeM = Math.min(estate.widthM * (0.5 - Math.abs(rows - row)), estate.lengthM * (0.5 - Math.abs(turns - turn)));
    const inside = clamp01(0.5 + (Math.min(edgeM, borderM(estate, next, point)) - FIELDS.marginM) / FIELDS.rampM);
    tillage.tilled = ploughed.get(salt) ? inside : 0;
    tillage.crop = chance(salt, 1);
    tillage.hedge = ploughed.get(salt) && chance(salt, 2) < FIELDS.hedged ? 0.8 * (1 - inside) : 0;
  };
}
