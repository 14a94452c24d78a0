// A short cut for fine grids: away from shores, the slow fields are read on a coarser lattice and interpolated.
import { RADIUS_M } from "../sphere/place.js";
import type { LocalFrame } from "../sphere/frame.js";
import { LIE, LIE_FIELDS, NEAR_SHORE_M } from "./lie.js";
import { blendSwatches, type Colour } from "./paint.js";
import { aim } from "./probe.js";
import { type Reader, readSlowFields } from "./reader.js";

/** The distance between the lattice's nodes. It is fixed to the frame, so that separate grids agree. */
export const LATTICE_M = 10;

/** After its lie, a node holds its colour, its share of ice and its heaviest biome. */
const COLOUR = LIE_FIELDS;
const ICE = COLOUR + 3;
const BIOME = ICE + 1;
const NODE_FIELDS = BIOME + 1;

export interface Lattice {
  readonly reader: Reader;
  readonly frame: LocalFrame;
  readonly spacingM: number;
  readonly swatches: Colour[];
  readonly firstColumn: number;
  /** The nodes of lattice row `row`, and of the one south of it. */
  row: number;
  upper: Float64Array;
  lower: Float64Array;
  /** The last point interpolated. */
  readonly blend: Float64Array;
}

/** A lattice that spans from `westM` to `eastM`. */
export function createLattice(
  parts: Pick<Lattice, "reader" | "frame" | "spacingM" | "swatches">,
  westM: number,
  eastM: number,
): Lattice {
  const firstColumn = Math.floor(westM / LATTICE_M);
  const [upper, lower] = [0, 1].map(() => new Float64Array(NODE_FIELDS * (Math.floor(eastM / LATTICE_M) + 2 - firstColumn)));
  return { ...parts, firstColumn, row: NaN, upper, lower, blend: new Float64Array(NODE_FIELDS) };
}

/** Moves a reader to a point of a frame. */
export function aimInFrame(
  { probe }: Reader,
  { up, east, north }: LocalFrame,
  eastM: number,
  southM: number,
  spacingM: number,
): void {
  const x = up[0] + (eastM * east[0] - southM * north[0]) / RADIUS_M;
  const y = up[1] + (eastM * east[1] - southM * north[1]) / RADIUS_M;
  aim(probe.point, x, y, up[2] + (eastM * east[2] - southM * north[2]) / RADIUS_M, spacingM);
}

/** The index of the heaviest biome at the point last read. */
export function heaviestBiome({ habitat: { weights } }: Reader): number {
  let heaviest = 0;
  for (let biome = 1; biome < weights.length; biome++) if (weights[biome] > weights[heaviest]) heaviest = biome;
  return heaviest;
}

function readRow({ reader, frame, spacingM, swatches, firstColumn }: Lattice, row: number, nodes: Float64Array): void {
  for (let at = 0; at < nodes.length; at += NODE_FIELDS) {
    aimInFrame(reader, frame, (firstColumn + at / NODE_FIELDS) * LATTICE_M, row * LATTICE_M, spacingM);
    readSlowFields(reader);
    nodes.set(reader.lie, at);
    blendSwatches(reader.habitat.weights, swatches, nodes.subarray(at + COLOUR, at + ICE));
    nodes[at + ICE] = reader.habitat.here.ice;
    nodes[at + BIOME] = heaviestBiome(reader);
  }
}

/** Reads the two rows of nodes on either side of a line. */
export function spanLine(lattice: Lattice, southM: number): void {
  const row = Math.floor(southM / LATTICE_M);
  if (row === lattice.row) return;
  if (row === lattice.row + 1) [lattice.upper, lattice.lower] = [lattice.lower, lattice.upper];
  else readRow(lattice, row, lattice.upper);
  readRow(lattice, row + 1, lattice.lower);
  lattice.row = row;
}

/** Gives the reader its lie and `colour` the biomes' at a point on the spanned line, and returns its biome, or −1 near a shore. */
export function interpolateAt(lattice: Lattice, eastM: number, southM: number, colour: Colour): number {
  const { upper, lower, blend, reader } = lattice;
  const column = Math.floor(eastM / LATTICE_M);
  const across = eastM / LATTICE_M - column;
  const down = southM / LATTICE_M - lattice.row;
  const west = (column - lattice.firstColumn) * NODE_FIELDS;
  if (upper[west + LIE.shoreM] < NEAR_SHORE_M + LATTICE_M) return -1;
  for (let field = 0, at = west; field < BIOME; field++, at++) {
    const north = upper[at] + (upper[at + NODE_FIELDS] - upper[at]) * across;
    blend[field] = north + (lower[at] + (lower[at + NODE_FIELDS] - lower[at]) * across - north) * down;
  }
  for (let field = 0; field < LIE_FIELDS; field++) reader.lie[field] = blend[field];
  for (let channel = 0; channel < 3; channel++) colour[channel] = blend[COLOUR + channel];
  reader.habitat.here.ice = blend[ICE];
  reader.land.river.reach = null;
  return (down < 0.5 ? upper : lower)[west + (across < 0.5 ? 0 : NODE_FIELDS) + BIOME];
}
