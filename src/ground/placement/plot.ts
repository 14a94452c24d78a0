// A patch while its sites are being placed: what each layer reads, and how a site is added.
import type { BiomeRecord } from "../../catalogue/biomes.js";
import { FIRE_ZONES } from "../../components/living.js";
import { chance, fold, saltOf } from "../../math/hash.js";
import { createNoise3D, type NoiseFunction3D, randomStream } from "../../math/random.js";
import { clamp, wrap } from "../../math/scalar.js";
import { type PatchKey, PATCHES_AN_EDGE, type PatchShape } from "../../sphere/tiles.js";
import { derived, type PlanetState } from "../../state.js";
import { addRow } from "../objects/table.js";
import { BLEND_NODES, type PatchGround } from "../patch-ground.js";
import { createSites, FULL_SIZE, type Layer, REFUGE, type Sites, STEPS_A_PATCH } from "./sites.js";
import { gridAt, noiseGrid } from "./spot.js";

const FIRE = {
  /** The breadth of one zone's scars. */
  scarM: 2600,
  /** The share of trees and shrubs that every fire spares. */
  refugeShare: 0.08,
};
/** Squares along each edge of the map of ground that is already taken. */
const TAKEN_SIDE = 48;

/** The purposes that a site's chances serve. */
export const ROLL = { across: 0, along: 1, stands: 2, species: 3, size: 4, zone: 5, refuge: 6, kind: 7 } as const;

export interface Plot {
  readonly state: PlanetState;
  readonly ground: PatchGround;
  readonly shape: PatchShape;
  readonly salt: number;
  readonly noise: NoiseFunction3D;
  readonly sites: Sites;
  readonly scars: Float32Array;
  readonly taken: Uint8Array;
}

const createPlacementNoise = ({ settings }: PlanetState): NoiseFunction3D =>
  createNoise3D(randomStream(settings.seed, "placement"));

/** The root of every chance in a patch. */
export function patchSalt({ settings }: PlanetState, key: PatchKey): number {
  return fold(fold(saltOf(settings.seed, "patch"), Math.floor(key / PATCHES_AN_EDGE)), key % PATCHES_AN_EDGE);
}

export function scarsOf(state: PlanetState, shape: PatchShape): Float32Array {
  return noiseGrid(derived(state, createPlacementNoise), shape, 2, FIRE.scarM, -1);
}

export function createPlot(state: PlanetState, ground: PatchGround, shape: PatchShape, salt: number): Plot {
  const noise = derived(state, createPlacementNoise);
  const taken = new Uint8Array(TAKEN_SIDE * TAKEN_SIDE);
  return { state, ground, shape, salt, noise, sites: createSites(1100), scars: scarsOf(state, shape), taken };
}

/** One figure of the biomes' `cover`, blended at each blend node. */
export function coverGrid({ state, ground }: Plot, name: keyof BiomeRecord["cover"]): Float32Array {
  return blendGrid(ground, (biome) => state.tables.biomes[biome].cover[name]);
}

export function blendGrid({ biomes, biomeWeights }: PatchGround, valueOf: (biome: number) => number): Float32Array {
  const grid = new Float32Array(BLEND_NODES * BLEND_NODES);
  for (let slot = 0; slot < biomes.length; slot++) {
    const value = valueOf(biomes[slot]);
    for (let node = 0; node < grid.length; node++) grid[node] += value * biomeWeights[slot * grid.length + node];
  }
  return grid;
}

export const blendAt = (grid: Float32Array, across: number, along: number): number => gridAt(grid, 0, BLEND_NODES, across, along);

/** The hectares that each site of a layer stands for. Patches differ in size, and densities must not. */
export const hectaresASite = ({ shape }: Plot, { side }: Layer): number => shape.areaM2 / (10000 * side * side);

export const acrossOf = ({ side }: Layer, index: number, salt: number): number =>
  ((index % side) + 0.05 + 0.9 * chance(salt, ROLL.across)) / side;
export const alongOf = ({ side }: Layer, index: number, salt: number): number =>
  (Math.floor(index / side) + 0.05 + 0.9 * chance(salt, ROLL.along)) / side;

export function isTaken({ taken }: Plot, across: number, along: number): boolean {
  return taken[((along * TAKEN_SIDE) | 0) * TAKEN_SIDE + ((across * TAKEN_SIDE) | 0)] === 1;
}

/** Keeps later sites off a disc of ground. */
export function takeGround({ taken, shape }: Plot, across: number, along: number, radiusM: number): void {
  const reach = (radiusM / Math.min(shape.acrossM, shape.alongM)) * TAKEN_SIDE;
  const [x, y] = [across * TAKEN_SIDE, along * TAKEN_SIDE];
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(TAKEN_SIDE, y + reach); row++) {
    for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(TAKEN_SIDE, x + reach); column++) {
      const [right, up] = [column + 0.5 - x, row + 0.5 - y];
      if (right * right + up * up <= reach * reach + 0.5) taken[row * TAKEN_SIDE + column] = 1;
    }
  }
}

/** The fire zone of a point. Chance frays the edges, both of a scar and between the cells that it is charged to. */
export function zoneAt(
  { cells, cellWeights }: PatchGround,
  scars: Float32Array,
  across: number,
  along: number,
  salt: number,
): number {
  if (chance(salt, ROLL.refuge) < FIRE.refugeShare) return REFUGE;
  const fray = chance(salt, ROLL.zone);
  const zone = wrap(Math.floor(FIRE_ZONES * gridAt(scars, 0, 2, across, along) + 0.08 * fray), FIRE_ZONES);
  let best = 0;
  let bestClaim = 0;
  for (let slot = 0; slot < cells.length; slot++) {
    const claim = cellWeights[slot] * (0.5 + chance(zone, cells[slot]) + 0.03 * chance(salt, cells[slot]));
    if (claim <= bestClaim) continue;
    best = slot;
    bestClaim = claim;
  }
  return FIRE_ZONES * best + zone;
}

/** Adds a site, and returns its row. */
export function addSite(plot: Plot, number: number, across: number, along: number, profile: number, size: number): number {
  const site = addRow(plot.sites);
  const { columns } = plot.sites;
  columns.number[site] = number;
  columns.across[site] = across * STEPS_A_PATCH;
  columns.along[site] = along * STEPS_A_PATCH;
  columns.profile[site] = profile;
  columns.size[site] = clamp(Math.round(size * FULL_SIZE), 1, 255);
  columns.zone[site] = zoneAt(plot.ground, plot.scars, across, along, fold(plot.salt, number));
  return site;
}
