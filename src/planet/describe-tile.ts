// Describes the kilometre around a place: its blend at three scales, its soil, water, wildlife, people and hardships.
import { BIOME_SLOTS } from "../components/biome.js";
import { stepFrom } from "../ground/leads.js";
import { type Pressures, pressuresOf } from "../ground/pressures.js";
import { homeCell, monthsAt } from "../ground/probe.js";
import { type Reader, readerOf, readGround } from "../ground/reader.js";
import { waterGapM } from "../ground/scenery.js";
import { GROUND_WATERS, type GroundWater, surfaceOf, waterKindOf } from "../ground/water.js";
import { smoothstep } from "../math/scalar.js";
import type { Vector } from "../math/vector.js";
import { type Place, placeOf, pointOf } from "../sphere/place.js";
import { addressOf, locateInPatch, PATCHES_A_TILE, patchKeyOf, patchName, pointInPatch, shapeOf } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import type { BiomeShare, Soil } from "./biomes.js";
import { biotaApi, type Organism } from "./biota.js";
import { sharesOf, soilOf } from "./ground-sample.js";
import type { HumanLayer } from "./human.js";
import { describeTilePeople, type PeopleTally, startPeopleTally, tallyPeople } from "./tile-people.js";

/** One tile, about 1 km square. */
export interface TileDescription {
  /** Its address, with which the ids of its objects are made. */
  name: string;
  centre: Place;
  areaKm2: number;
  /** The cell that most of its life comes from. */
  cell: number;
  /** Of the ground, or of the water where there is some. */
  heightM: { lowest: number; mean: number; highest: number };
  /** The blends of the cells around it, of the 20 km around it, and of the tile itself. Each is heaviest first and sums to 1. */
  biomes: { macro: BiomeShare[]; regional: BiomeShare[]; local: BiomeShare[] };
  /** The share of it in stands of trees. */
  wooded: number;
  /** At its centre. */
  soil: Soil;
  temperatureC: number[];
  precipitationMm: number[];
  /** The share of it under each kind of water. "none" is the dry share. */
  water: Record<GroundWater, number>;
  /** The animals that live in its cell now, or on its islet. */
  wildlife: Organism[];
  human: HumanLayer;
  pressures: Pressures;
}

const SAMPLES = {
  /** Points along each side of the tile, and of its region. */
  tileSide: 32,
  regionSide: 12,
  regionM: 20_000,
  /** Fresh water is at hand within this distance. */
  atHandM: 30,
} as const;

function addWeights(sums: Float64Array, weights: Float64Array): void {
  for (let biome = 0; biome < sums.length; biome++) sums[biome] += weights[biome];
}

function macroBlend({ probe: { state, triangle, lifeWeights } }: Reader): BiomeShare[] {
  const { biomes, weights } = state.components.Biome;
  const sums = new Float64Array(state.tables.biomes.length);
  triangle.cells.forEach((cell, corner) => {
    for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1); slot++)
      sums[biomes[slot]] += lifeWeights[corner] * weights[slot];
  });
  return sharesOf(state, sums);
}

function regionalBlend(reader: Reader, centre: Vector): BiomeShare[] {
  const { regionSide, regionM } = SAMPLES;
  const sums = new Float64Array(reader.habitat.weights.length);
  const offsetM = (step: number): number => regionM * ((step + 0.5) / regionSide - 0.5);
  for (let at = 0; at < regionSide * regionSide; at++) {
    readGround(reader, ...stepFrom(centre, offsetM(at % regionSide), offsetM(Math.floor(at / regionSide))));
    addWeights(sums, reader.habitat.weights);
  }
  return sharesOf(reader.probe.state, sums);
}

type Tally = Pick<TileDescription, "heightM" | "wooded" | "water"> & {
  weights: Float64Array;
  sodden: number;
  byFreshWater: number;
  people: PeopleTally;
};

/** Reads a tile at a grid of points. `corner` is its first patch. */
function tallyTile(reader: Reader, corner: number): Tally {
  const { tileSide } = SAMPLES;
  const each = 1 / (tileSide * tileSide);
  const water = Object.fromEntries(GROUND_WATERS.map((kind) => [kind, 0])) as Tally["water"];
  const heightM = { lowest: Infinity, mean: 0, highest: -Infinity };
  const tally = {
    heightM,
    water,
    weights: new Float64Array(reader.habitat.weights.length),
    wooded: 0,
    sodden: 0,
    byFreshWater: 0,
    people: startPeopleTally(),
  };
  const patches = (step: number): number => (PATCHES_A_TILE * (step + 0.5)) / tileSide;
  for (let at = 0; at < tileSide * tileSide; at++) {
    readGround(reader, ...pointInPatch(corner, patches(at % tileSide), patches(Math.floor(at / tileSide))));
    const { spot, land, habitat } = reader;
    heightM.lowest = Math.min(heightM.lowest, surfaceOf(reader));
    heightM.highest = Math.max(heightM.highest, surfaceOf(reader));
    heightM.mean += each * surfaceOf(reader);
    water[waterKindOf(reader)] += each;
    addWeights(tally.weights, habitat.weights);
    tally.wooded += each * spot.wooded;
    tallyPeople(reader, each, tally.people);
    const isSalt = land.shoreKind === "ocean" && spot.shoreM < SAMPLES.atHandM;
    if (!isSalt && waterGapM(reader) < SAMPLES.atHandM) tally.byFreshWater += each;
    if (!isSalt) tally.sodden += each * smoothstep(0.65, 0.9, spot.wetness);
  }
  return tally;
}

/** From 0 to 1: how much of a blend can feed a person, by its plants or its fishing. */
function larderOf({ tables }: PlanetState, weights: Float64Array): number {
  const foods = tables.biomes.map(
    ({ realm, cover }, biome) => weights[biome] * (realm === "land" ? Math.max(cover.sward, cover.wooded) : 0.55),
  );
  const total = (shares: Iterable<number>): number => [...shares].reduce((sum, share) => sum + share);
  return Math.min(1, (1.15 * total(foods)) / total(weights));
}

export function describeTile(state: PlanetState, place: Place): TileDescription {
  const reader = readerOf(state);
  const { face, row, column } = addressOf(locateInPatch(pointOf(place)).key);
  const corner = patchKeyOf(face, row - (row % PATCHES_A_TILE), column - (column % PATCHES_A_TILE));
  const centre = pointInPatch(corner, PATCHES_A_TILE / 2, PATCHES_A_TILE / 2);
  const { heightM, wooded, water, weights, sodden, byFreshWater, people } = tallyTile(reader, corner);
  const regional = regionalBlend(reader, centre);
  readGround(reader, ...centre);
  const { Climate } = state.components;
  const cell = homeCell(reader.probe);
  const islet = water.none > 0 ? reader.land.islet : -1;
  const organisms = islet < 0 ? biotaApi(state).organismsIn(cell) : biotaApi(state).organismsOnIslet(islet);
  const temperatureC = monthsAt(reader.probe, Climate.temperatureDeciC, reader.habitat.warmerC);
  const precipitationMm = monthsAt(reader.probe, Climate.precipitationDeciMm);
  return {
    name: patchName(corner).split("/")[0],
    centre: placeOf(centre),
    areaKm2: (shapeOf(locateInPatch(centre).key).areaM2 * PATCHES_A_TILE * PATCHES_A_TILE) / 1e6,
    cell,
    heightM,
    biomes: { macro: macroBlend(reader), regional, local: sharesOf(state, weights) },
    wooded,
    soil: soilOf(reader),
    temperatureC,
    precipitationMm,
    water,
    wildlife: organisms.filter(({ kind }) => kind === "fauna"),
    human: describeTilePeople(reader, people),
    pressures: pressuresOf({
      temperatureC,
      precipitationMm,
      freshWater: Math.min(1, Math.sqrt(6 * byFreshWater)),
      sodden,
      green: larderOf(state, weights),
    }),
  };
}
