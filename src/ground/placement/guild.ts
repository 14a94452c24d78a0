// The species that compete for one layer of a patch. Each gathers in drifts of its own noise, so nothing is an even scatter.
import type { Fungus, Plant } from "../../catalogue/species.js";
import type { ResourceType } from "../../components/organism.js";
import { communityAt } from "../../ecology/community.js";
import { foldText } from "../../math/hash.js";
import { clamp01, square } from "../../math/scalar.js";
import { profilesOf, type Traits } from "../objects/traits.js";
import { blendAt, blendGrid, type Plot } from "./plot.js";
import { gridAt, noiseGrid } from "./spot.js";

const DRIFTS = {
  /** The spacing of one species' drifts, and the nodes along a patch's edge that resolve it. */
  tree: { spacingM: 70, nodes: 5 },
  shrub: { spacingM: 42, nodes: 5 },
  herb: { spacingM: 24, nodes: 9 },
};
/** How much of the ground a species of each rarity claims, beside a common one. */
const CLAIM = { Common: 1, Uncommon: 0.6, Rare: 0.12, "Very rare": 0.04, Unique: 0.01 };
/** Grass is the fabric of a sward, and other herbs are set in it. */
const GRASS_CLAIM = 2.5;
/** A plant of the community can hold on in a biome that it has no liking for, unless it needs the seashore. */
const LEAST_AFFINITY = 0.02;
const SEASHORES = ["beach", "mangrove"];
/** Plants that need at least this much water may stand in it. */
const WADES_FROM = 0.8;

export interface Guild {
  readonly profiles: number[];
  readonly traits: Traits[];
  /** For each species, a grid of its claim to the ground. */
  readonly claims: Float32Array[];
  readonly nodes: number;
  readonly running: Float64Array;
}

/** Each plant and fungus of the cells around, with its abundance. The weights fade, so no cell's border shows. */
export function communityOf({ state, ground }: Plot): Map<number, number> {
  const abundance = new Map<number, number>();
  ground.cells.forEach((cell, slot) => {
    for (const taxon of communityAt(state, cell, ground.islet)) {
      if (state.tables.species[taxon].kind !== "fauna")
        abundance.set(taxon, (abundance.get(taxon) ?? 0) + ground.cellWeights[slot]);
    }
  });
  return abundance;
}

function claimGrid(plot: Plot, species: Plant | Fungus, weight: number, layer: keyof typeof DRIFTS): Float32Array {
  const { spacingM, nodes } = DRIFTS[layer];
  const least = SEASHORES.some((shore) => species.biomes[shore] >= 0.8) ? 0 : LEAST_AFFINITY;
  const affinity = blendGrid(plot.ground, (biome) => species.biomes[plot.state.tables.biomes[biome].key] ?? least);
  const grid = noiseGrid(plot.noise, plot.shape, nodes, spacingM, foldText(0, species.key) & 1023);
  for (let node = 0; node < grid.length; node++) {
    const drift = square(square(1 + 0.85 * grid[node])) * (layer === "herb" ? square(1 + 0.85 * grid[node]) : 1);
    grid[node] = weight * drift * blendAt(affinity, (node % nodes) / (nodes - 1), Math.floor(node / nodes) / (nodes - 1));
  }
  return grid;
}

export function guildOf(plot: Plot, community: Map<number, number>, layer: keyof typeof DRIFTS, types: ResourceType[]): Guild {
  const all = profilesOf(plot.state).traits;
  const profiles = [...community.keys()].filter((taxon) => types.includes(all[taxon].type)).sort((a, b) => a - b);
  const claims = profiles.map((taxon) => {
    const species = plot.state.tables.species[taxon] as Plant | Fungus;
    const weight = community.get(taxon)! * CLAIM[species.rarity] * (all[taxon].type === "grass" ? GRASS_CLAIM : 1);
    return claimGrid(plot, species, weight, layer);
  });
  const traits = profiles.map((taxon) => all[taxon]);
  return { profiles, traits, claims, nodes: DRIFTS[layer].nodes, running: new Float64Array(profiles.length) };
}

/** From 0 to 1: how well a plant bears a spot's shade, and its wetness, which passes 1 in standing water. */
function fitOf({ waterNeed, shadeTolerance }: Traits, wetness: number, shade: number): number {
  if (wetness > 1 && waterNeed < WADES_FROM) return 0;
  const tooDry =
    waterNeed >= WADES_FROM ? clamp01((waterNeed - wetness) / 0.3) : 0.85 * clamp01((waterNeed - wetness - 0.2) / 0.5);
  const tooWet = 0.85 * clamp01((wetness - waterNeed - 0.25) / 0.5);
  const inShade = 0.04 + shadeTolerance * shadeTolerance;
  const inSun = 1.04 - 0.8 * shadeTolerance;
  return (1 - tooDry) * (1 - tooWet) * (inSun + (inShade - inSun) * shade);
}

/** The profile that takes a spot, or −1. Where every claim is feeble the spot often stays empty. */
export function drawSpecies(guild: Guild, across: number, along: number, wetness: number, shade: number, roll: number): number {
  const { claims, traits, running, nodes } = guild;
  let total = 0;
  for (let member = 0; member < claims.length; member++) {
    running[member] = total += gridAt(claims[member], 0, nodes, across, along) * fitOf(traits[member], wetness, shade);
  }
  const drawn = roll * (total + 0.002);
  for (let member = 0; member < claims.length; member++) if (drawn < running[member]) return guild.profiles[member];
  return -1;
}
