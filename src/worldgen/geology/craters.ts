// Great impact craters: a flat floor, a raised rim and an apron of ejecta, with a peak in the middle.
import { type CraterRecord, ORES } from "../../components/crust.js";
import type { Terrain } from "../../components/terrain.js";
import { signedChance } from "../../math/hash.js";
import { between, type Random } from "../../math/random.js";
import { bump, mix, smoothstep, square } from "../../math/scalar.js";
import { squaredDistanceAt } from "../../math/vector.js";
import { cellsAround } from "../../sphere/fields.js";
import { type Grid, nearestCell } from "../../sphere/grid.js";
import { placeOf, pointOf, RADIUS_KM } from "../../sphere/place.js";
import { LANDFORM } from "./bedrock.js";
import { randomDirection } from "./motion.js";

const CRATERS = {
  smallestKm: 90,
  largestKm: 450,
  /** Depth and rim height for each root of a kilometre of radius. */
  depthM: 60,
  rimM: 55,
  /** The ejecta end this many radii out. */
  apron: 1.8,
  /** How much of its first relief a crater keeps. */
  freshness: [0.55, 1],
  /** Waves plane a rim that rises from the sea to this height, so that a crater on a coast opens as a bay. */
  planedM: -40,
} as const;
const SHOCK_ORES = (1 << ORES.indexOf("iron")) | (1 << ORES.indexOf("copper")) | (1 << ORES.indexOf("gems"));

export interface Impact {
  crater: CraterRecord;
  freshness: number;
}

/** The number of craters over a size falls with its square. */
export function drawImpact(random: Random): Impact {
  const radiusKm = CRATERS.smallestKm / Math.sqrt(between(random, [square(CRATERS.smallestKm / CRATERS.largestKm), 1]));
  const crater = { ...placeOf(randomDirection(random)), radiusKm: Math.round(radiusKm) };
  return { crater, freshness: between(random, CRATERS.freshness) };
}

/** The cells out to some radii from a crater's middle, each with its distance in radii. */
function cellsOf(grid: Grid, crater: CraterRecord, radii: number): { cell: number; out: number }[] {
  const [x, y, z] = pointOf(crater);
  return cellsAround(grid, nearestCell(grid, x, y, z), radii * crater.radiusKm + grid.spacing * RADIUS_KM)
    .map((cell) => ({ cell, out: (RADIUS_KM * Math.sqrt(squaredDistanceAt(grid.xyz, cell, x, y, z))) / crater.radiusKm }))
    .filter(({ out }) => out < radii);
}

/** Digs a crater into heights over sea level. */
export function strike(grid: Grid, elevationM: Float32Array, { crater, freshness }: Impact): void {
  const cells = cellsOf(grid, crater, CRATERS.apron);
  const size = freshness * Math.sqrt(crater.radiusKm);
  const bowl = cells.filter(({ out }) => out < 1).map(({ cell }) => elevationM[cell]);
  const meanM = bowl.reduce((sum, metres) => sum + metres, 0) / Math.max(1, bowl.length);
  const isCoastal = bowl.some((metres) => metres <= 0);
  // Inland, sediment keeps the floor dry. Where the sea can get in, it floods all of the floor.
  const floorM = isCoastal
    ? Math.min(meanM, 0) - CRATERS.depthM * size * 0.5
    : Math.max(0.2 * meanM, meanM - CRATERS.depthM * size);
  for (const { cell, out } of cells) {
    const groundM = elevationM[cell];
    const crest = out < 1 ? smoothstep(0.65, 1, out) : square((CRATERS.apron - out) / (CRATERS.apron - 1));
    const peakM = 0.5 * CRATERS.rimM * size * bump(out / 0.22);
    const rimM = CRATERS.rimM * size * crest * (1 + 0.25 * signedChance(crater.radiusKm, cell));
    const struckM = mix(floorM + peakM, groundM, smoothstep(0.6, 0.95, out)) + rimM;
    elevationM[cell] = groundM > 0 ? struckM : Math.min(struckM, Math.max(groundM, CRATERS.planedM));
  }
}

/** Notes a crater in the cells inside its rim, with the ores that shock and melt leave. */
export function markCrater(grid: Grid, { landform, ores }: Terrain, crater: CraterRecord): void {
  for (const { cell } of cellsOf(grid, crater, 1.1)) {
    landform[cell] = LANDFORM.crater;
    ores[cell] |= SHOCK_ORES;
  }
}
