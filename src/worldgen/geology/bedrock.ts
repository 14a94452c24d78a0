// Gives each cell its landform, crust, rock and likely ores, from the tectonic setting that it lies in.
import { type Landform, LANDFORMS, type Ore, ORES, type Rock, ROCKS } from "../../components/crust.js";
import type { Terrain } from "../../components/terrain.js";
import { DRY } from "../../components/water.js";
import { chance, fold } from "../../math/hash.js";
import type { Random } from "../../math/random.js";
import { clamp, clamp01, mix, squash } from "../../math/scalar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { EARTH_AGE_GYR } from "./character.js";
import { fractalField, randomSalt } from "./noise.js";

/** The tectonic setting of each cell of a mesh. Fields without a unit in their name run from 0 to about 1. */
export interface Provinces {
  level: number;
  plate: Uint8Array;
  /** Negative over oceanic crust. */
  inlandKm: Float32Array;
  floorAgeMyr: Float32Array;
  trench: Float32Array;
  volcanic: Float32Array;
  plume: Float32Array;
  rift: Float32Array;
  young: Float32Array;
  worn: Float32Array;
}

interface Makeup {
  /** They lie in belts, in this order. One that is named twice is twice as common. */
  rocks: Rock[];
  /** The chance that a district holds each ore. */
  ores: Partial<Record<Ore, number>>;
  /** The range of ages of continental crust, on a planet as old as Earth. */
  ageMyr: [number, number];
  upliftDeciMm: number;
}

const oceanic = (ores: Makeup["ores"], upliftDeciMm = 0): Makeup => ({
  rocks: ["basalt"],
  ores,
  ageMyr: [100, 300],
  upliftDeciMm,
});

/** Model-labelled, from the usual geology of each setting. Craters, floodplains and deltas are laid over these later. */
const MAKEUPS: Partial<Record<Landform, Makeup>> = {
  "abyssal plain": oceanic({}),
  ridge: oceanic({ copper: 0.3 }, -1),
  trench: oceanic({}, -30),
  hotspot: oceanic({ iron: 0.3, gems: 0.15 }, 3),
  "volcanic arc": {
    rocks: ["basalt", "andesite", "andesite", "andesite", "granite"],
    ores: { copper: 0.65, gold: 0.35, silver: 0.45, tin: 0.2, iron: 0.1 },
    ageMyr: [5, 120],
    upliftDeciMm: 6,
  },
  shelf: { rocks: ["sandstone", "shale", "limestone", "limestone"], ores: { salt: 0.2 }, ageMyr: [150, 700], upliftDeciMm: -1 },
  platform: {
    rocks: ["sandstone", "sandstone", "shale", "limestone", "limestone"],
    ores: { coal: 0.3, salt: 0.18, iron: 0.12 },
    ageMyr: [600, 2000],
    upliftDeciMm: 0,
  },
  shield: {
    rocks: ["granite", "granite", "gneiss", "gneiss", "schist"],
    ores: { iron: 0.5, gold: 0.28, gems: 0.2, copper: 0.12, silver: 0.08 },
    ageMyr: [1800, 3600],
    upliftDeciMm: 0,
  },
  "old range": {
    rocks: ["sandstone", "schist", "schist", "granite", "gneiss"],
    ores: { tin: 0.4, coal: 0.35, iron: 0.3, silver: 0.25, gold: 0.15, copper: 0.15 },
    ageMyr: [200, 600],
    upliftDeciMm: 1,
  },
  "young range": {
    rocks: ["shale", "limestone", "schist", "gneiss", "granite"],
    ores: { gems: 0.25, gold: 0.22, silver: 0.22, tin: 0.18, copper: 0.18, salt: 0.08 },
    ageMyr: [10, 90],
    upliftDeciMm: 2,
  },
  rift: {
    rocks: ["basalt", "basalt", "sandstone"],
    ores: { salt: 0.5, copper: 0.3, gems: 0.15 },
    ageMyr: [5, 40],
    upliftDeciMm: -5,
  },
};

const CRUST = {
  oceanicKm: 7,
  /** Land farther out than this from the continental crust is a volcano on the ocean floor. */
  outermostLandKm: -150,
  /** Floor shallower than this has been thickened by lava. */
  thickenedM: -2100,
  /** At sea level. By Airy's isostasy each kilometre of height has a root beneath it. */
  continentalKm: 34,
  kmPerKmOfHeight: 6.6,
  /** What a range at its most active adds to the uplift. */
  fastestDeciMm: 40,
  /** Ore districts are the cells of this level, about 240 km across. */
  districtLevel: 5,
};

const KINDS = LANDFORMS.map((name) => {
  const { rocks, ores, ageMyr, upliftDeciMm } = MAKEUPS[name] ?? oceanic({});
  return {
    rocks: rocks.map((rock) => ROCKS.indexOf(rock)),
    oreChances: Float64Array.from(ORES, (ore) => ores[ore] ?? 0),
    ageMyr,
    upliftDeciMm,
  };
});
export const LANDFORM = Object.fromEntries(LANDFORMS.map((name, index) => [name, index])) as Record<Landform, number>;

interface Survey {
  provinces: Provinces;
  mesh: Mesh;
  /** Noise that bares the shields, and noise that lays the rocks in belts. */
  exposure: Float32Array;
  belts: Float32Array;
  firstOfFinerCells: number;
  salt: number;
  ageFactor: number;
}

function landformOf({ provinces, exposure }: Survey, cell: number, elevationM: number, isSea: boolean): number {
  if (provinces.trench[cell] > 0.3 && elevationM < -3000) return LANDFORM.trench;
  if (provinces.volcanic[cell] > 0.35) return LANDFORM["volcanic arc"];
  if (provinces.plume[cell] > 0.35) return LANDFORM.hotspot;
  if (isSea) {
    if (provinces.inlandKm[cell] > 0) return LANDFORM.shelf;
    return provinces.floorAgeMyr[cell] < 10 ? LANDFORM.ridge : LANDFORM["abyssal plain"];
  }
  if (provinces.young[cell] > 0.3) return LANDFORM["young range"];
  if (provinces.inlandKm[cell] < CRUST.outermostLandKm) return LANDFORM.hotspot;
  if (provinces.rift[cell] > 0.3) return LANDFORM.rift;
  if (provinces.worn[cell] > 0.4) return LANDFORM["old range"];
  return exposure[cell] + Math.min(elevationM, 900) / 600 > 1.3 ? LANDFORM.shield : LANDFORM.platform;
}

function oresOf({ mesh, firstOfFinerCells, salt }: Survey, cell: number, oreChances: Float64Array): number {
  const parent = mesh.neighbours[6 * cell + 3 * (fold(salt, cell) & 1)];
  const district = cell < firstOfFinerCells ? cell : parent;
  let ores = 0;
  for (let ore = 0; ore < oreChances.length; ore++) {
    if (oreChances[ore] > 0 && chance(salt + ore, district) < oreChances[ore]) ores |= 1 << ore;
  }
  return ores;
}

function surveyCells(survey: Survey, terrain: Terrain, first: number, end: number): void {
  const { provinces, belts, exposure } = survey;
  for (let cell = first; cell < end; cell++) {
    const elevationM = terrain.elevationM[cell];
    const isSea = terrain.water[cell] !== DRY;
    const landform = landformOf(survey, cell, elevationM, isSea);
    const { rocks, oreChances, ageMyr, upliftDeciMm } = KINDS[landform];
    const isContinental = landform !== LANDFORM.trench && provinces.inlandKm[cell] > (isSea ? 0 : CRUST.outermostLandKm);
    const antiquity = clamp01(0.5 + 0.25 * exposure[cell]);
    // Whole tens keep a save small.
    const continentMyr = 10 * Math.ceil((survey.ageFactor * mix(ageMyr[0], ageMyr[1], antiquity)) / 10);
    const rootKm = (CRUST.kmPerKmOfHeight * elevationM) / 1000;
    terrain.plate[cell] = provinces.plate[cell];
    terrain.landform[cell] = landform;
    terrain.crust[cell] = isContinental ? 1 : 0;
    terrain.crustKm[cell] = isContinental
      ? clamp(CRUST.continentalKm + rootKm, 12, 90)
      : CRUST.oceanicKm + clamp((CRUST.kmPerKmOfHeight * (elevationM - CRUST.thickenedM)) / 1000, 0, 20);
    terrain.crustAgeMyr[cell] = isContinental ? continentMyr : Math.round(provinces.floorAgeMyr[cell]);
    terrain.upliftDeciMm[cell] = upliftDeciMm + (isContinental ? CRUST.fastestDeciMm * provinces.young[cell] : 0);
    terrain.rock[cell] = rocks[Math.floor(rocks.length * (0.5 + 0.5 * squash(belts[cell])))];
    terrain.ores[cell] = oresOf(survey, cell, oreChances);
  }
}

/** Each new cell of a level takes after the parent that is nearer to it in height, so that borders follow the lie of the land. */
function inherit({ neighbours }: Mesh, terrain: Terrain, first: number, end: number): void {
  const { elevationM, water } = terrain;
  for (let cell = first; cell < end; cell++) {
    const left = neighbours[6 * cell];
    const right = neighbours[6 * cell + 3];

    const isLeftNearer = Math.abs(elevationM[left] - elevationM[cell]) < Math.abs(elevationM[right] - elevationM[cell]);
    const parent = (water[left] === water[right] ? isLeftNearer : water[left] === water[cell]) ? left : right;
    const landform = terrain.landform[parent];
    terrain.plate[cell] = terrain.plate[parent];
    terrain.landform[cell] = water[parent] === water[cell] ? landform : acrossShore(landform);
    terrain.crust[cell] = terrain.crust[parent];
    terrain.crustKm[cell] = terrain.crustKm[parent];
    terrain.crustAgeMyr[cell] = terrain.crustAgeMyr[parent];
    terrain.upliftDeciMm[cell] = terrain.upliftDeciMm[parent];
    terrain.rock[cell] = terrain.rock[parent];
    terrain.ores[cell] = terrain.ores[parent];
  }
}

/** The landform of an island in a parent's sea, or of an inlet in a parent's land. */
function acrossShore(landform: number): number {
  if (landform === LANDFORM["volcanic arc"] || landform === LANDFORM.hotspot) return landform;
  if (landform === LANDFORM.shelf) return LANDFORM.platform;
  return landform < LANDFORM.shelf ? LANDFORM.hotspot : LANDFORM.shelf;
}

/** Fills the crust's columns of a terrain whose heights and seas are set. `meshes` ends with the terrain's own, or goes beyond it. */
export function* layBedrock(
  meshes: readonly Mesh[],
  terrain: Terrain,
  provinces: Provinces,
  ageGyr: number,
  random: Random,
): Steps {
  const count = terrain.elevationM.length - 1;
  const mesh = meshes[provinces.level];
  const survey = {
    provinces,
    mesh,
    exposure: fractalField(meshes, mesh.level, random, { from: 2, to: 5, gain: 0.65 }),
    belts: fractalField(meshes, mesh.level, random, { from: 3, to: 5, gain: 0.5 }),
    firstOfFinerCells: meshes[CRUST.districtLevel].count + 1,
    salt: randomSalt(random),
    ageFactor: ageGyr / EARTH_AGE_GYR,
  };
  yield;
  yield* inSpans(Math.min(count, mesh.count), (first, end) => surveyCells(survey, terrain, first, end));
  for (const finer of meshes.filter(({ level, count: cells }) => level > mesh.level && cells <= count)) {
    const known = meshes[finer.level - 1].count;
    yield* inSpans(finer.count - known, (first, end) => inherit(finer, terrain, known + first, known + end));
  }
}
