// The colour of the ground that was last read, from its biomes and what lies on it.
import type { BiomeRecord } from "../catalogue/biomes.js";
import { clamp01, mix, smoothstep, squash } from "../math/scalar.js";
import type { PlanetState } from "../state.js";
import { LIE } from "./lie.js";
import type { Reader } from "./reader.js";
import { depthOf } from "./water.js";

/** From above, with woods and water; the ground alone, for a game that draws those itself; or the colours of a map of biomes. */
export const PALETTES = ["natural", "ground", "biomes"] as const;
/** How ground is coloured: as seen from above, without its canopy and water, or as a map of biomes. */
export type Palette = (typeof PALETTES)[number];

/** Red, green and blue, from 0 to 255. */
export type Colour = Float64Array;

const colourOf = (hex: string): Colour => Float64Array.from([1, 3, 5], (at) => parseInt(hex.slice(at, at + 2), 16));

const PAINTS = {
  /** For a planet with no biomes. */
  barren: colourOf("#8d8272"),
  sand: colourOf("#e6cf9c"),
  rock: colourOf("#8f8a84"),
  path: colourOf("#b08d5c"),
  road: colourOf("#cfb68e"),
  /** A field lies between these, by its crop. */
  ploughed: colourOf("#8f6f47"),
  ripe: colourOf("#cdb95e"),
  roofs: colourOf("#a8775a"),
  shallows: colourOf("#5fb7b4"),
  fresh: colourOf("#2f7896"),
  deep: colourOf("#173f6b"),
  canopy: colourOf("#2a4a28"),
  /** How much lighter a glade is than a stand. */
  glade: colourOf("#3a4014"),
} as const;

function groundColourOf({ colours, cover }: BiomeRecord): Colour {
  const lush = colourOf(colours.lush);
  return colourOf(colours.bare).map((bare, channel) => mix(bare, lush[channel], Math.sqrt(cover.sward)));
}

/** Each biome's colour in each palette. */
export function createSwatches({ tables: { biomes } }: PlanetState): Record<Palette, Colour[]> {
  return {
    natural: biomes.map(({ colours }) => colourOf(colours.orbit)),
    ground: biomes.map(groundColourOf),
    biomes: biomes.map(({ colours }) => colourOf(colours.map)),
  };
}

function tint(colour: Colour, paint: Colour, share: number): void {
  if (share <= 0) return;
  for (let channel = 0; channel < 3; channel++) colour[channel] += (paint[channel] - colour[channel]) * share;
}

export function blendSwatches(weights: Float64Array, swatches: Colour[], colour: Colour): void {
  colour.set(PAINTS.barren);
  let total = 0;
  for (let biome = 0; biome < weights.length; biome++) {
    if (weights[biome] > 0) tint(colour, swatches[biome], weights[biome] / (total += weights[biome]));
  }
}

/** The share of a sample that a line covers. */
function coverage(offsetM: number, halfWidthM: number, spacingM: number): number {
  const overlapM = Math.min(offsetM + spacingM / 2, halfWidthM) - Math.max(offsetM - spacingM / 2, -halfWidthM);
  return clamp01(overlapM / spacingM);
}

function paintCover({ probe: { point }, spot, habitat }: Reader, colour: Colour): void {
  const bared = 1 - habitat.here.ice;
  tint(colour, PAINTS.sand, 0.8 * spot.sand * bared);
  tint(colour, PAINTS.rock, 0.7 * spot.rockiness * (1 - spot.wooded) * mix(0.5, 1, bared));
  tint(colour, PAINTS.ploughed, 0.8 * spot.use.tilled * (1 - spot.use.crop));
  tint(colour, PAINTS.ripe, 0.8 * spot.use.tilled * spot.use.crop);
  tint(colour, PAINTS.path, coverage(spot.trailOffsetM, spot.trailHalfWidthM, point.spacingM));
  // A road narrower than the spacing is drawn as a line, bolder for its width.
  const { roadOffsetM, roadHalfWidthM } = spot.use;
  const boldness = clamp01(0.3 + 0.2 * roadHalfWidthM + roadHalfWidthM / point.spacingM);
  if (roadHalfWidthM > 0)
    tint(colour, PAINTS.road, boldness * coverage(roadOffsetM, Math.max(roadHalfWidthM, point.spacingM / 2), point.spacingM));
}

function paintWater(reader: Reader, colour: Colour): void {
  const { probe, spot, land, habitat } = reader;
  const { spacingM } = probe.point;
  const liquid = 1 - smoothstep(0.3, 0.7, habitat.here.ice);
  const edge = smoothstep(spacingM / 2, -spacingM / 2, Math.min(spot.shoreM, spot.pondM));
  const depthM = edge > 0 ? depthOf(reader) : 0;
  const isCoarseShore = spacingM > 30 && spot.shoreM > 0;
  tint(colour, PAINTS.shallows, isCoarseShore ? 0 : edge * liquid);
  tint(colour, PAINTS.fresh, liquid * squash(depthM / (spot.shoreM < 0 ? mix(1, 7, land.still) : 1)));
  tint(colour, PAINTS.deep, liquid * squash(depthM / 250));
  tint(colour, PAINTS.fresh, 0.85 * (1 - edge) * Math.sqrt(coverage(spot.brookOffsetM, spot.brookHalfWidthM, spacingM)));
  // A river narrower than the spacing is drawn as a line, bolder for its width.
  const { shoreM, halfWidthM } = land.river;
  if (spot.shoreM < 0 || land.river.reach === null || halfWidthM > spacingM) return;
  const boldness = Math.min(1, 0.45 + Math.sqrt((8 * halfWidthM) / spacingM));
  tint(colour, PAINTS.fresh, liquid * boldness * smoothstep(0.95 * spacingM, 0.2 * spacingM, shoreM + halfWidthM));
}

/** Paints the spot over the colour of its biomes. */
export function paint(reader: Reader, palette: Palette, colour: Colour): void {
  const { spot, lie } = reader;
  if (palette === "natural") {
    const opener = lie[LIE.wooded] - spot.wooded;
    for (let channel = 0; channel < 3; channel++) colour[channel] += Math.max(0, opener) * PAINTS.glade[channel];
    tint(colour, PAINTS.canopy, -0.85 * opener);
    tint(colour, PAINTS.roofs, 0.75 * spot.use.roofs);
  }
  if (palette !== "biomes") paintCover(reader, colour);
  if (palette === "ground") tint(colour, PAINTS.sand, 0.6 * smoothstep(1, -1, Math.min(spot.shoreM, spot.pondM)));
  else paintWater(reader, colour);
}
