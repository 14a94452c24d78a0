// What a planet tells of its geology.
import { addComponent, addEntity } from "bitecs";
import { createIslet, CRUSTS, type Landform, LANDFORMS, type Ore, ORES, type Rock, ROCKS } from "../components/crust.js";
import { isletAreaKm2 } from "../ecology/islets.js";
import { atan2, DEGREES } from "../math/portable.js";
import { wrap } from "../math/scalar.js";
import { cross, dot, length, pointAt, unit, type Vector } from "../math/vector.js";
import { type Place, placeOf, RADIUS_KM } from "../sphere/place.js";
import { derived, type PlanetState } from "../state.js";

/** How the crust is moving at a place. */
export interface PlateMotion {
  speedCmPerYear: number;
  /** Degrees clockwise from north. */
  headingDeg: number;
}

/** A tectonic plate, with its motion at its middle. */
export interface Plate extends PlateMotion {
  /** What `Terrain.plate` holds for its cells. */
  index: number;
  middle: Place;
  areaKm2: number;
  /** The share of it that is continental crust. */
  continentalShare: number;
  /** It turns anticlockwise about this Euler pole. */
  pole: Place;
  degreesPerMyr: number;
}

/** A speck of land in the open sea, far smaller than a cell. Its place is its highest point. */
export interface Islet extends Place {
  /** Its entity, which has the `Islet` component. */
  entity: number;
  /** The ocean cell that it rises from. */
  cell: number;
  areaKm2: number;
  /** The radius of a disc of that area. */
  radiusM: number;
  crestM: number;
}

/** A great impact crater. */
export interface Crater extends Place {
  /** From its middle to the crest of its rim. */
  radiusKm: number;
}

/** The plates, islets and craters of a planet. */
export interface GeologyApi {
  readonly plates: readonly Plate[];
  readonly islets: readonly Islet[];
  readonly craters: readonly Crater[];
}

/** The crust of one cell, and its motion. */
export interface CellGeology extends PlateMotion {
  /** An index into `planet.plates`. */
  plate: number;
  crust: (typeof CRUSTS)[number];
  thicknessKm: number;
  /** The time since the crust was made or last reworked. */
  ageMyr: number;
  /** Negative where the rock is sinking. */
  upliftMmPerYear: number;
  landform: Landform;
  rock: Rock;
  /** Those that are likely here. */
  ores: Ore[];
  sedimentM: number;
}

function motionAt(euler: Vector, point: Vector): PlateMotion {
  const velocity = cross(euler, point);
  const east = cross([0, 0, 1], point);
  const heading = atan2(dot(velocity, east), dot(velocity, cross(point, east)));
  // A kilometre in a million years is a millimetre a year.
  return { speedCmPerYear: (RADIUS_KM * length(velocity)) / 10, headingDeg: wrap(heading * DEGREES, 360) };
}

function measurePlates({ grid, components: { Terrain }, stores }: PlanetState): Plate[] {
  const sums = stores.geology.plates.map(() => ({ areaKm2: 0, continentKm2: 0, middle: [0, 0, 0] as Vector }));
  for (let cell = 1; cell <= grid.count; cell++) {
    const sum = sums[Terrain.plate[cell]];
    if (!sum) continue;
    sum.areaKm2 += grid.areaKm2[cell];
    sum.continentKm2 += grid.areaKm2[cell] * Terrain.crust[cell];
    for (let axis = 0; axis < 3; axis++) sum.middle[axis] += grid.areaKm2[cell] * grid.xyz[3 * cell + axis];
  }
  return stores.geology.plates.map(({ euler }, index) => {
    const { areaKm2, continentKm2, middle } = sums[index];
    return {
      index,
      middle: placeOf(middle),
      areaKm2,
      continentalShare: continentKm2 / (areaKm2 || 1),
      pole: placeOf(euler),
      degreesPerMyr: length(euler) * DEGREES,
      ...motionAt(euler, unit(middle)),
    };
  });
}

/** Entities are not saved, so a fresh planet and a loaded one both make them here. */
function spawnIslets({ world, components, stores }: PlanetState): Islet[] {
  const islets = stores.geology.islets.map((record) => ({ ...record, areaKm2: isletAreaKm2(record), entity: addEntity(world) }));
  const columns = Object.assign(components.Islet, createIslet(Math.max(0, ...islets.map(({ entity }) => entity + 1))));
  for (const islet of islets) {
    for (const name of ["lat", "lon", "cell", "radiusM", "crestM"] as const) columns[name][islet.entity] = islet[name];
    addComponent(world, islet.entity, columns);
  }
  return islets;
}

export function geologyApi(state: PlanetState): GeologyApi {
  return {
    get plates() {
      return derived(state, measurePlates);
    },
    islets: derived(state, spawnIslets),
    craters: state.stores.geology.craters.map((crater) => ({ ...crater })),
  };
}

export function describeGeology({ grid, components: { Terrain }, stores }: PlanetState, cell: number): CellGeology {
  const plate = Terrain.plate[cell];
  const { speedCmPerYear, headingDeg } = motionAt(stores.geology.plates[plate]?.euler ?? [0, 0, 0], pointAt(grid.xyz, cell));
  return {
    plate,
    speedCmPerYear,
    headingDeg,
    crust: CRUSTS[Terrain.crust[cell]],
    thicknessKm: Terrain.crustKm[cell],
    ageMyr: Terrain.crustAgeMyr[cell],
    upliftMmPerYear: Terrain.upliftDeciMm[cell] / 10,
    landform: LANDFORMS[Terrain.landform[cell]],
    rock: ROCKS[Terrain.rock[cell]],
    ores: ORES.filter((_, bit) => (Terrain.ores[cell] >> bit) & 1),
    sedimentM: Terrain.sedimentM[cell],
  };
}
