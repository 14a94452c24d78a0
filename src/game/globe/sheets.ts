// Four bytes for each cell, for each of the sheets that the globe's shaders read. surface.frag says what they mean.
import {
  BIOME_SLOTS,
  inSpans,
  type Mesh,
  type Place,
  placeOf,
  type PlanetState,
  RADIUS_M,
  type Steps,
  type Vector,
  WATERS,
} from "ecosphere";
import { rgbOf } from "ecosphere/maps";
import { clamp } from "../art/numbers.js";

const LAKE = WATERS.indexOf("lake");
const CELLS_AT_LEVEL_3 = 642;
const TALLEST_M = 9000;
/** A rise of this much from one cell to the next is shaded half as strongly as a cliff. */
const HALF_SHADE_M = 750;
const LAKE_SHOWN_DEPTH_M = 260;

/** Heights for the cells of a mesh. Without `water`, whatever lies below 0 is sea. */
export interface Relief {
  mesh: Mesh;
  elevationM: ArrayLike<number>;
  water?: Uint8Array;
}

type Fill = (cell: number, bytes: Uint8ClampedArray) => void;

function* cellBytes({ count }: Mesh, fill: Fill): Steps<Uint8Array> {
  const bytes = new Uint8ClampedArray(4 * (count + 1));
  yield* inSpans(count, (first, end) => {
    for (let cell = first; cell < end; cell++) fill(cell, bytes);
  });
  return new Uint8Array(bytes.buffer);
}

/** A height as the shaders take it, from −1 to 1. */
export const rootHeight = (metres: number): number => Math.sign(metres) * Math.sqrt(Math.min(1, Math.abs(metres) / TALLEST_M));

const signedByte = (value: number): number => 127.5 + 127.5 * value;

export function reliefBytes({ mesh, elevationM, water }: Relief): Steps<Uint8Array> {
  const { xyz, neighbours, spacing } = mesh;
  const isWet = (cell: number): boolean => (water ? water[cell] !== 0 : elevationM[cell] < 0);
  // Wide cells average the hills away, and what is left must be shaded more strongly to read the same.
  const halfShadeM = HALF_SHADE_M * Math.sqrt((spacing * RADIUS_M) / 60_000);
  return cellBytes(mesh, (cell, bytes) => {
    const wet = isWet(cell);
    const x = xyz[3 * cell];
    const y = xyz[3 * cell + 1];
    const toSlope = 1 / (3 * spacing * halfShadeM * (Math.sqrt(x * x + y * y) || 1));
    let alike = 0;
    let riseEast = 0;
    let riseNorth = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const other = neighbours[slot];
      const isAlike = isWet(other) === wet;
      const rise = (isAlike ? elevationM[other] - elevationM[cell] : wet ? 0 : -Math.max(0, elevationM[cell])) * toSlope;
      if (isAlike) alike++;
      riseEast += rise * (x * xyz[3 * other + 1] - y * xyz[3 * other]);
      riseNorth += rise * (xyz[3 * other + 2] - xyz[3 * cell + 2]);
    }
    const heightM =
      water?.[cell] === LAKE ? -LAKE_SHOWN_DEPTH_M : wet ? Math.min(-1, elevationM[cell]) : Math.max(1, elevationM[cell]);
    const firmness = alike === 6 ? 1 : 0.34 + 0.07 * alike + 0.3 * Math.abs(rootHeight(heightM));
    const easing = 1 / (1 + Math.sqrt(riseEast * riseEast + riseNorth * riseNorth));
    bytes[4 * cell] = signedByte(wet ? -firmness : firmness);
    bytes[4 * cell + 1] = signedByte(rootHeight(heightM));
    bytes[4 * cell + 2] = signedByte(riseEast * easing);
    bytes[4 * cell + 3] = signedByte(riseNorth * easing);
  });
}

/** A wet cell stands in for a dry neighbour, so that the land's colours reach right to a coast that noise has moved. */
export function shoreCell({ grid, components }: PlanetState, cell: number): number {
  const { water } = components.Terrain;
  if (water[cell] === 0) return cell;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) if (water[grid.neighbours[slot]] === 0) return grid.neighbours[slot];
  return cell;
}

/** For each biome, its colour from orbit and its share under trees. */
export const biomeCovers = ({ tables }: PlanetState): number[][] =>
  tables.biomes.map(({ colours, cover, realm }) => [...rgbOf(realm === "land" ? colours.orbit : "#8fa763"), 255 * cover.wooded]);

export function coverBytes(state: PlanetState): Steps<Uint8Array> {
  const { biomes, weights } = state.components.Biome;
  const covers = biomeCovers(state).flat();
  return cellBytes(state.grid, (cell, bytes) => {
    const first = BIOME_SLOTS * shoreCell(state, cell);
    for (let channel = 0; channel < 4; channel++) {
      let sum = 0;
      for (let slot = first; slot < first + BIOME_SLOTS; slot++) sum += weights[slot] * covers[4 * biomes[slot] + channel];
      bytes[4 * cell + channel] = sum / 255;
    }
  });
}

export function seasonBytes({ grid, components }: PlanetState): Steps<Uint8Array> {
  const { temperatureDeciC, yearlyRainMm, ice } = components.Climate;
  return cellBytes(grid, (cell, bytes) => {
    const januaryC = temperatureDeciC[12 * cell] / 10;
    const julyC = temperatureDeciC[12 * cell + 6] / 10;
    const betweenC = (temperatureDeciC[12 * cell + 3] + temperatureDeciC[12 * cell + 9]) / 10;
    bytes[4 * cell] = ((januaryC + julyC + betweenC) / 4 + 60) * 2.55;
    bytes[4 * cell + 1] = signedByte((julyC - januaryC) / 64);
    bytes[4 * cell + 2] = ice[cell];
    bytes[4 * cell + 3] = 255 * clamp(0.35 + yearlyRainMm[cell] / 350, 0, 1);
  });
}

/** The prevailing wind. */
export function windBytes({ grid, components }: PlanetState): Steps<Uint8Array> {
  const { windEastDeciMs, windNorthDeciMs } = components.Climate;
  return cellBytes(grid, (cell, bytes) => {
    bytes[4 * cell] = signedByte(windEastDeciMs[cell] / 100);
    bytes[4 * cell + 1] = signedByte(windNorthDeciMs[cell] / 100);
  });
}

/** The glow along the plates' edges. */
export function magmaBytes(mesh: Mesh, plate: Uint8Array): Steps<Uint8Array> {
  return cellBytes(mesh, (cell, bytes) => {
    let foreign = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) if (plate[mesh.neighbours[slot]] !== plate[cell]) foreign++;
    bytes[4 * cell] = 85 * foreign;
  });
}

/** The place from which the most land is seen. A mesh's first cells are spread evenly, so they serve as a sample of it. */
export function landwardOf({ mesh: { xyz }, elevationM }: Relief): Place {
  const land: Vector = [0, 0, 0];
  for (let cell = 1; cell <= CELLS_AT_LEVEL_3; cell++) {
    if (elevationM[cell] > 0) for (let axis = 0; axis < 3; axis++) land[axis] += xyz[3 * cell + axis];
  }
  return placeOf(land);
}
