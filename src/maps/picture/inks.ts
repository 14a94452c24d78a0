// The colours that a map gives to each cell, on either side of the shore.
import { BIOME_SLOTS, finish, type Planet, WATERS } from "../../index.js";
import { clamp01, mix, smoothstep } from "../../math/scalar.js";
import { hexOf, type Rgb, rgbOf } from "../layers/colours.js";
import { layerColours, type LayerOptions, type Legend, type MapLayer, paletteOf } from "../layers/layer.js";

/** Colours are packed as 0xBBGGRR, one for each cell. */
export interface Inks {
  land: Int32Array;
  water: Int32Array;
  /** Whether the colours are classes, which are never mixed. */
  isCrisp: boolean;
  legend: Legend;
  /** How strongly the land's relief, the seabed's and the coastline show, from 0 to 1. Full relief is crumpled too. */
  relief: number;
  seabed: number;
  coastline: number;
}

const OCEAN = WATERS.indexOf("ocean");
const BLANK = { land: rgbOf("#e6e0d0"), water: rgbOf("#c3d6e0") };
const SEA: Legend = {
  kind: "ramp",
  units: "",
  ticks: [],
  colours: ["#86c3d0", "#5fa6c4", "#4388b4", "#326fa0", "#275a8c", "#1d4472"],
};
const ATLAS = {
  deepestM: 8000,
  /** The share of a biome's colour that is its colour from orbit. The rest is its colour on a map of biomes. */
  realism: 0.62,
  brightness: 1.12,
  /** High ground fades toward bare rock between these heights. */
  rockFromM: 1200,
  rockToM: 6500,
  rock: rgbOf("#c2b29c"),
  lake: rgbOf("#5fa6c4"),
};
/** Layers of the whole planet that nonetheless change at the water's edge. */
const BREAKS_AT_SHORE = ["relief", "biomes", "currents"];

export const packed = ([red, green, blue]: Rgb): number => red | (green << 8) | (blue << 16);
const mixed = (from: Rgb, to: Rgb, share: number): Rgb => from.map((part, at) => mix(part, to[at], share)) as Rgb;

/** Gives each cell on the far side of a shore a neighbour's colour, so that land and water never stain each other. */
function carriedOverShore({ grid, components }: Planet, colours: Int32Array, isForWater: boolean): Int32Array {
  const { water } = components.Terrain;
  const carried = colours.slice();
  for (let cell = 1; cell <= grid.count; cell++) {
    if ((water[cell] !== 0) === isForWater) continue;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      if ((water[grid.neighbours[slot]] !== 0) === isForWater) carried[cell] = colours[grid.neighbours[slot]];
    }
  }
  return carried;
}

function partedAtShore(planet: Planet, colours: Int32Array): Pick<Inks, "land" | "water"> {
  return { land: carriedOverShore(planet, colours, false), water: carriedOverShore(planet, colours, true) };
}

/** The ramp of relief turns from blue to green just under 0, so water and land are each held to their own side of that. */
export const tintHeightM = (heightM: number, isDry: boolean): number => (isDry ? Math.max(0, heightM) : Math.min(-55, heightM));

function reliefReader({ components: { Terrain } }: Planet): (cell: number) => number {
  return (cell) => tintHeightM(Terrain.elevationM[cell], Terrain.water[cell] === 0);
}

export function layerInks(planet: Planet, given: MapLayer, options: LayerOptions): Inks {
  const layer = given.key === "relief" ? { ...given, reader: reliefReader } : given;
  const colours = new Int32Array(finish(layerColours(planet, layer, options)).buffer);
  const { water } = planet.components.Terrain;
  for (let cell = 1; cell < colours.length; cell++) colours[cell] ||= packed(water[cell] === 0 ? BLANK.land : BLANK.water);
  const legend = layer.legend(planet, options);
  const isParted = !layer.coversSea || BREAKS_AT_SHORE.includes(layer.key);
  const sides = isParted ? partedAtShore(planet, colours) : { land: colours, water: colours };
  const strengths =
    layer.key === "relief" ? { relief: 1, seabed: 0.3, coastline: 0.25 } : { relief: 0.4, seabed: 0, coastline: 0.55 };
  if (legend.kind === "ramp") return { ...sides, ...strengths, isCrisp: false, legend };
  const used = new Set(colours.map((colour) => colour & 0xffffff));
  const classes = legend.classes.filter(({ colour }) => used.has(packed(rgbOf(colour))));
  return { ...sides, ...strengths, isCrisp: true, legend: { kind: "classes", classes } };
}

export function atlasInks(planet: Planet): Inks {
  const { Terrain, Biome } = planet.components;
  const { biomes } = planet.tables;
  const depths = paletteOf(SEA);
  const swatches = biomes.map(({ colours }) => {
    const blend = mixed(rgbOf(colours.map), rgbOf(colours.orbit), ATLAS.realism);
    return blend.map((part) => Math.min(250, Math.round(part * ATLAS.brightness))) as Rgb;
  });
  const isIce = biomes.map(({ envelopes }) => envelopes.some(({ where }) => where.ice));
  const colours = new Int32Array(planet.cellCount + 1);
  const shown = new Set<number>();
  for (let cell = 1; cell <= planet.cellCount; cell++) {
    const [heightM, water] = [Terrain.elevationM[cell], Terrain.water[cell]];
    const deep = depths[Math.round((depths.length - 1) * Math.sqrt(clamp01(-heightM / ATLAS.deepestM)))];
    const own = water === 0 ? ATLAS.rock : water === OCEAN ? deep : ATLAS.lake;
    const ownShare = water === 0 ? 0.7 * smoothstep(ATLAS.rockFromM, ATLAS.rockToM, heightM) : 1;
    const colour: Rgb = [0, 0, 0];
    for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1) && Biome.weights[slot] > 0; slot++) {
      const biome = Biome.biomes[slot];
      const share = isIce[biome] ? Number(water !== 0) * 0.22 : ownShare;
      for (let at = 0; at < 3; at++) colour[at] += (mix(swatches[biome][at], own[at], share) * Biome.weights[slot]) / 255;
    }
    colours[cell] = packed(colour);
    if (water === 0) shown.add(Biome.biomes[BIOME_SLOTS * cell]);
  }
  const classes = biomes.flatMap(({ name }, biome) => (shown.has(biome) ? { name, colour: hexOf(swatches[biome]) } : []));
  const strengths = { relief: 1, seabed: 0.3, coastline: 0.22 };
  return { ...partedAtShore(planet, colours), ...strengths, isCrisp: false, legend: { kind: "classes", classes } };
}
