// A planet's coasts, lakes, rivers, biomes, roads and settlements as GeoJSON. Each collection holds one type of geometry.
import type { Feature, FeatureCollection, Geometry, Position } from "geojson";
import { BIOME_SLOTS, type Planet, WATERS } from "../../index.js";
import { add, pointAt, scale } from "../../math/vector.js";
import { positionOf } from "../positions.js";
import { flatArea, flatLine, rounded } from "./flatten.js";
import { type Outline, outlinesOf } from "./outlines.js";

const [DRY, LAKE, OCEAN] = (["none", "lake", "ocean"] as const).map((water) => WATERS.indexOf(water));
/** The least flow of an exported river, unless another is asked for. */
const USUAL_LEAST_M3S = 300;
/** A river runs this share of the way to a cell of water, which takes it just past the shore. */
const PAST_SHORE = 0.65;

const feature = (geometry: Geometry, properties: object): Feature => ({ type: "Feature", properties, geometry });

function areas({ grid }: Planet, kindOf: (cell: number) => number, describe: (outline: Outline) => object): Feature[] {
  const kinds = Int32Array.from({ length: grid.count + 1 }, (_, cell) => kindOf(cell));
  return outlinesOf(grid, kinds).map((outline) =>
    feature(flatArea(outline.rings), { ...describe(outline), areaKm2: Math.round(outline.areaKm2) }),
  );
}

function coasts(planet: Planet): Feature[] {
  const { water, elevationM } = planet.components.Terrain;
  const describe = ({ cells }: Outline): object => ({
    highestM: cells.reduce((most, cell) => Math.max(most, elevationM[cell]), -Infinity),
  });
  return areas(planet, (cell) => (water[cell] === OCEAN ? -1 : 0), describe);
}

function lakes(planet: Planet): Feature[] {
  const { water, elevationM, surfaceM, downstream } = planet.components.Terrain;
  const describe = ({ cells }: Outline): object => ({
    surfaceM: surfaceM[cells[0]],
    depthM: cells.reduce((most, cell) => Math.max(most, surfaceM[cell] - elevationM[cell]), 0),
    isSalt: cells.some((cell) => downstream[cell] === 0),
  });
  // Two lakes that touch have different levels.
  return areas(planet, (cell) => (water[cell] === LAKE ? surfaceM[cell] + 2 ** 15 : -1), describe);
}

function biomes(planet: Planet): Feature[] {
  function describe({ kind }: Outline): object {
    const { key, name, realm, colours } = planet.tables.biomes[kind];
    return { biome: key, name, realm, fill: colours.map };
  }
  return areas(planet, (cell) => planet.components.Biome.biomes[BIOME_SLOTS * cell], describe);
}

/** One line from each source, lake or junction to the next. */
function rivers({ grid, components }: Planet, leastM3s: number): Feature[] {
  const { water, downstream, dischargeM3s } = components.Terrain;
  const flows = (cell: number): boolean =>
    downstream[cell] !== 0 && dischargeM3s[cell] >= leastM3s && (water[cell] === DRY || water[downstream[cell]] === DRY);
  const feeders = new Uint8Array(grid.count + 1);
  for (let cell = 1; cell <= grid.count; cell++) if (flows(cell)) feeders[downstream[cell]]++;
  const isOnTheWay = (cell: number): boolean => feeders[cell] === 1 && water[cell] === DRY && flows(cell);
  function positionIn(cell: number, beside: number): Position {
    const share = water[cell] === DRY ? 1 : PAST_SHORE;
    return positionOf(add(scale(pointAt(grid.xyz, cell), share), pointAt(grid.xyz, beside), 1 - share));
  }
  const features: Feature[] = [];
  for (let start = 1; start <= grid.count; start++) {
    if (!flows(start) || isOnTheWay(start)) continue;
    const cells = [start, downstream[start]];
    while (isOnTheWay(cells.at(-1)!)) cells.push(downstream[cells.at(-1)!]);
    const line = flatLine(cells.map((cell, at) => positionIn(cell, cells[at === 0 ? 1 : at - 1])));
    const end = cells.at(-1)!;
    const endsIn = water[end] !== DRY ? WATERS[water[end]] : flows(end) ? "river" : "land";
    features.push(feature(line, { dischargeM3s: Math.round(dischargeM3s[cells.at(-2)!]), endsIn }));
  }
  return features;
}

const roads = (planet: Planet): Feature[] =>
  planet.roads.map(({ tier, places }) => feature(flatLine(places.map(({ lon, lat }) => [lon, lat])), { tier }));

const settlements = (planet: Planet): Feature[] =>
  planet.settlements.map(({ lon, lat, ...rest }) => feature({ type: "Point", coordinates: rounded([lon, lat]) }, rest));

const islets = (planet: Planet): Feature[] =>
  planet.islets.map(({ lon, lat, areaKm2, crestM }) =>
    feature({ type: "Point", coordinates: rounded([lon, lat]) }, { areaKm2, crestM }),
  );

export const FEATURES = { coasts, islets, lakes, rivers, biomes, roads, settlements };

export function geoJsonOf(planet: Planet, subject: keyof typeof FEATURES, leastM3s = USUAL_LEAST_M3S): FeatureCollection {
  return { type: "FeatureCollection", features: FEATURES[subject](planet, leastM3s) };
}
