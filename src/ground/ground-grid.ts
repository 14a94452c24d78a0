// Fills typed arrays with the ground on a square grid of a flat map, at any spacing.
import { dot } from "../math/vector.js";
import type { LocalFrame } from "../sphere/frame.js";
import { pointOf, RADIUS_M } from "../sphere/place.js";
import { derived, type PlanetState } from "../state.js";
import { aimInFrame, createLattice, heaviestBiome, interpolateAt, LATTICE_M, spanLine } from "./lattice.js";
import { blendSwatches, type Colour, createSwatches, paint, type Palette } from "./paint.js";
import { aim } from "./probe.js";
import { finishReading, type Reader, readerOf, readSlowFields } from "./reader.js";
import { bedOf, depthOf, GROUND_WATERS, waterKindOf } from "./water.js";

/** The ground at a grid of points. Index = row × columns + column; rows run from north to south, as in a picture. */
export interface GroundGrid {
  readonly columns: number;
  readonly rows: number;
  /** The ground, or the bed of its water. */
  readonly heightM: Float32Array;
  /** The depth of that water, else 0. Add it to `heightM` for the surface. */
  readonly depthM: Float32Array;
  /** An index into `GROUND_WATERS`. A river or an islet that is narrower than the spacing still marks its nearest points. */
  readonly water: Uint8Array;
  /** The heaviest biome, as an index into `planet.tables.biomes`. */
  readonly biome: Uint8Array;
  /** Four bytes a point, unshaded, as `ImageData` takes them. */
  readonly colours: Uint8ClampedArray<ArrayBuffer>;
}

/** Where a grid lies. Its first point is `firstColumn` spacings east of the frame's origin and `firstRow` spacings south. */
export interface GridLayout {
  frame: LocalFrame;
  spacingM: number;
  firstColumn: number;
  firstRow: number;
  palette: Palette;
}

export function createGroundGrid(columns: number, rows: number): GroundGrid {
  const count = columns * rows;
  const [heightM, depthM] = [new Float32Array(count), new Float32Array(count)];
  const [water, biome] = [new Uint8Array(count), new Uint8Array(count)];
  return { columns, rows, heightM, depthM, water, biome, colours: new Uint8ClampedArray(4 * count) };
}

/** Reads the slow fields where the probe is aimed, gives `colour` the biomes', and returns the heaviest. */
function readBiomes(reader: Reader, swatches: Colour[], colour: Colour): number {
  readSlowFields(reader);
  blendSwatches(reader.habitat.weights, swatches, colour);
  return heaviestBiome(reader);
}

function finishPoint(reader: Reader, palette: Palette, colour: Colour, grid: GroundGrid, at: number): void {
  finishReading(reader);
  paint(reader, palette, colour);
  grid.heightM[at] = bedOf(reader);
  grid.depthM[at] = depthOf(reader);
  grid.water[at] = GROUND_WATERS.indexOf(waterKindOf(reader, reader.probe.point.spacingM / 2));
  for (let channel = 0; channel < 3; channel++) grid.colours[4 * at + channel] = colour[channel];
  grid.colours[4 * at + 3] = 255;
}

/** Fills the rows from `fromRow` up to `toRow`. A point's values depend on the frame, its place and the spacing alone. */
export function fillRows(state: PlanetState, layout: GridLayout, grid: GroundGrid, fromRow: number, toRow: number): void {
  const { frame, spacingM, firstColumn, firstRow, palette } = layout;
  const reader = readerOf(state);
  const swatches = derived(state, createSwatches)[palette];
  const colour = new Float64Array(3);
  const [westM, farEastM] = [firstColumn * spacingM, (firstColumn + grid.columns) * spacingM];
  const lattice = spacingM <= LATTICE_M / 2 ? createLattice({ reader, frame, spacingM, swatches }, westM, farEastM) : undefined;
  for (let row = fromRow; row < toRow; row++) {
    const southM = (firstRow + row) * spacingM;
    if (lattice) spanLine(lattice, southM);
    for (let column = 0, at = row * grid.columns; column < grid.columns; column++, at++) {
      const eastM = (firstColumn + column) * spacingM;
      aimInFrame(reader, frame, eastM, southM, spacingM);
      const biome = lattice ? interpolateAt(lattice, eastM, southM, colour) : -1;
      grid.biome[at] = biome < 0 ? readBiomes(reader, swatches, colour) : biome;
      finishPoint(reader, palette, colour, grid, at);
    }
  }
}

/** Gives each islet that might fall between the points of those rows its nearest point. */
export function markIslets(state: PlanetState, layout: GridLayout, grid: GroundGrid, fromRow: number, toRow: number): void {
  const { frame, spacingM, firstColumn, firstRow, palette } = layout;
  const reader = readerOf(state);
  const colour = new Float64Array(3);
  for (const islet of state.stores.geology.islets) {
    if (islet.radiusM > 2 * spacingM) continue;
    const point = pointOf(islet);
    const toSpacings = RADIUS_M / (spacingM * dot(point, frame.up));
    const column = Math.round(toSpacings * dot(point, frame.east) - firstColumn);
    const row = Math.round(-toSpacings * dot(point, frame.north) - firstRow);
    if (!(toSpacings > 0 && row >= fromRow && row < toRow && column >= 0 && column < grid.columns)) continue;
    aim(reader.probe.point, ...point, 1);
    grid.biome[row * grid.columns + column] = readBiomes(reader, derived(state, createSwatches)[palette], colour);
    finishPoint(reader, palette, colour, grid, row * grid.columns + column);
  }
}
