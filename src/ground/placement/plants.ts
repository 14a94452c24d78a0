// Places a patch's trees, shrubs and herbs: stands with lone trees between them, thickets along their edges, and a sward.
import { chance, fold } from "../../math/hash.js";
import { clamp01, mix, smoothstep, square } from "../../math/scalar.js";
import { drawSpecies, type Guild, guildOf } from "./guild.js";
import { acrossOf, addSite, alongOf, blendAt, coverGrid, hectaresASite, isTaken, type Plot, ROLL, takeGround } from "./plot.js";
import { HERBS, type Layer, SHRUBS, TREES } from "./sites.js";
import { gapToRoadM, gapToTrailM, gapToWaterM, gridAt, groundAt, noiseGrid } from "./spot.js";

const COMPOSITION = {
  /** The spacing of thickets, and of the richer and barer parts of a sward. */
  thicketM: 34,
  nodes: 9,
  /** How many times thicker shrubs grow along the edge of a stand. */
  edgeShrubs: 2.4,
  /** The share of the open ground's shrubs and herbs that a closed canopy leaves room for. */
  shrubsInShade: 0.6,
  herbsInShade: 0.5,
  /** The share of a shaded layer's empty sites that hold seed for a clearing. */
  latentShrubs: 0.3,
  latentHerbs: 0.8,
  /** The share of herb sites filled along any shore, however bare the land behind it. */
  watersideSward: 0.6,
  /** How many times thicker trees and shrubs stand by fresh water in the barest land, and how far from it. */
  oasis: 14,
  oasisM: 11,
};

interface PlantLayer {
  layer: Layer;
  /** How far it keeps from a path, and from water unless it wades; how far into water a wader goes. */
  clearanceM: number;
  wadesM: number;
  trunkM: number;
  sizes: readonly [number, number];
  latentShare: number;
  /** The chance that a site is filled. */
  density(across: number, along: number, wooded: number): number;
}

/** How much of a plant's chance is left on a spot of bare rock, loose sand, tillage or a village green. */
function roomAt({ ground }: Plot, across: number, along: number): number {
  const loose = 0.9 * groundAt(ground.sand, across, along) + 0.5 * groundAt(ground.rockiness, across, along);
  return clamp01(1 - loose) * clamp01(1 - 2.5 * groundAt(ground.tilled, across, along));
}

/** How much water thickens the woody plants of a spot. It counts for most where the sward is thinnest. */
function oasisAt({ ground }: Plot, sward: Float32Array, across: number, along: number): number {
  const bareness = square(1 - blendAt(sward, across, along));
  if (bareness < 0.1 || ground.shoreKind === "ocean") return 1;
  return mix(1, COMPOSITION.oasis, bareness * smoothstep(COMPOSITION.oasisM, 2, gapToWaterM(ground, across, along)));
}

function placePlant(plot: Plot, rules: PlantLayer, guild: Guild, index: number): void {
  const { ground } = plot;
  const number = rules.layer.first + index;
  const salt = fold(plot.salt, number);
  const across = acrossOf(rules.layer, index, salt);
  const along = alongOf(rules.layer, index, salt);
  const wooded = groundAt(ground.wooded, across, along);
  const density = rules.density(across, along, wooded);
  const withLatent = density + rules.latentShare * Math.max(0, 1 - density) * smoothstep(0.5, 0.9, wooded);
  const roll = chance(salt, ROLL.stands);
  if (roll >= withLatent || isTaken(plot, across, along)) return;
  const room = roomAt(plot, across, along);
  if (roll >= withLatent * room) return;
  if (Math.min(gapToTrailM(ground, across, along), gapToRoadM(ground, across, along) - 0.5) < rules.clearanceM) return;
  const waterM = gapToWaterM(ground, across, along);
  // Waders crowd the edge, and thin out towards open water.
  if (waterM < -rules.wadesM * square(1 - roll / (withLatent * room))) return;

  const isLatent = roll >= density * room;
  const wetness =
    waterM < rules.clearanceM ? 1.01 : Math.max(Math.min(1, groundAt(ground.wetness, across, along)), 1 - waterM / 5);
  const profile = drawSpecies(guild, across, along, wetness, isLatent ? 0 : wooded, chance(salt, ROLL.species));
  if (profile < 0) return;
  const site = addSite(plot, number, across, along, profile, mix(rules.sizes[0], rules.sizes[1], chance(salt, ROLL.size)));
  plot.sites.columns.latent[site] = isLatent ? 1 : 0;
  if (rules.trunkM > 0) takeGround(plot, across, along, rules.trunkM);
}

function placeLayer(plot: Plot, guild: Guild, rules: PlantLayer): void {
  if (guild.profiles.length === 0) return;
  for (let index = 0; index < rules.layer.side * rules.layer.side; index++) placePlant(plot, rules, guild, index);
}

export function placeTrees(plot: Plot, community: Map<number, number>): void {
  const [inStands, lone, sward] = [coverGrid(plot, "trees"), coverGrid(plot, "loneTrees"), coverGrid(plot, "sward")];
  const hectares = hectaresASite(plot, TREES) * (1 - 0.8 * plot.ground.settled);
  placeLayer(plot, guildOf(plot, community, "tree", ["tree"]), {
    layer: TREES,
    clearanceM: 1,
    wadesM: 12,
    trunkM: 0.3,
    sizes: [0.8, 1.15],
    latentShare: 0,
    density: (across, along, wooded) =>
      hectares *
      mix(blendAt(lone, across, along) * oasisAt(plot, sward, across, along), blendAt(inStands, across, along), wooded),
  });
}

export function placeUndergrowth(plot: Plot, community: Map<number, number>): void {
  const { nodes } = COMPOSITION;
  const thickets = noiseGrid(plot.noise, plot.shape, nodes, COMPOSITION.thicketM, -2);
  const [shrubs, sward] = [coverGrid(plot, "shrubs"), coverGrid(plot, "sward")];
  const hectares = hectaresASite(plot, SHRUBS) * (1 - 0.8 * plot.ground.settled);
  placeLayer(plot, guildOf(plot, community, "shrub", ["shrub"]), {
    layer: SHRUBS,
    clearanceM: 0.8,
    wadesM: 2,
    trunkM: 0,
    sizes: [0.7, 1.25],
    latentShare: COMPOSITION.latentShrubs,
    density(across, along, wooded) {
      const thicket = 0.12 + 2.8 * smoothstep(0, 0.55, gridAt(thickets, 0, nodes, across, along));
      const light = mix(1, COMPOSITION.shrubsInShade, wooded) + 4 * (COMPOSITION.edgeShrubs - 1) * wooded * (1 - wooded);
      return hectares * blendAt(shrubs, across, along) * thicket * light * Math.sqrt(oasisAt(plot, sward, across, along));
    },
  });
  // A full sward is one clump to every five square metres.
  const fullSward = 2000 * hectaresASite(plot, HERBS);
  placeLayer(plot, guildOf(plot, community, "herb", ["grass", "herb"]), {
    layer: HERBS,
    clearanceM: 0.25,
    wadesM: 3.5,
    trunkM: 0,
    sizes: [0.75, 1.2],
    latentShare: COMPOSITION.latentHerbs,
    density(across, along, wooded) {
      const cover = blendAt(sward, across, along);
      // A thin sward huddles in patches; a thick one has few gaps to show.
      const huddled = cover * (1 + 1.6 * (1 - cover) * gridAt(thickets, 0, nodes, across, along));
      const waterside = COMPOSITION.watersideSward * smoothstep(0.75, 1, groundAt(plot.ground.wetness, across, along));
      return fullSward * Math.max(huddled, waterside) * mix(1, COMPOSITION.herbsInShade, wooded);
    },
  });
}
