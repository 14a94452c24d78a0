// The map in squares. Each is surveyed once, baked into a slot of the ground's cache, and kept while it is near the screen.
import type { Atlas } from "../art/atlas.js";
import { smooth, times } from "../art/numbers.js";
import { COVER_STEP } from "./cover.js";
import { Decor } from "./decor.js";
import { type Colour, type Land, slopeOf } from "./land.js";
import { type Box, widened } from "./projection.js";

export const CHUNK = 256;
/** A chunk is drawn as this many smaller squares a side. */
export const GROUND_SQUARES = CHUNK / COVER_STEP;
/** The cache has rows of slots, and starts with enough for a small screen. A slot has a gutter of one texel. */
export const CACHE = { columns: 10, firstRows: 4 };
export const SLOT = CHUNK + 2;
/** A survey's grid: its spacing in pixels, its margin in nodes, and its layers of four values. */
export const SURVEY = { step: 16, margin: 2, nodes: CHUNK / 16 + 5, layers: 6 };
/** Ledges follow contours this many metres apart. */
export const LEDGE_M = 2.5;

/** Squares this near the screen are made ahead of need, one a frame. Those on it cannot wait so long. */
const AHEAD = 100;
const MOST_URGENT_A_FRAME = 4;
/** No further one is begun after this long. Until the engine has compiled the survey, each takes ten times the usual. */
const SURVEYING_MS = 12;
/** A canvas with no more than this many pixels to a map pixel shows little more of a full bake, which costs four times as much. */
const HALF_DETAIL_UP_TO = 0.65;
/** Slopes are taken across this many nodes to either side. */
const SLOPE_NODES = 1;
/** Water may show this far from where the survey finds it. */
const WATERSIDE_M = 2.5;
const PAVING = { none: 0, trail: 0, rugged: 0.2, branch: 0.5, highway: 1 };

export interface Chunk {
  left: number;
  top: number;
  slot: number;
  /** The texels to a map pixel with which it is baked: 1, or a half. */
  detail: number;
  /** The grass at its corners by row, each with how far its water is the sea's. */
  corners: { lush: Colour; dormant: Colour; surf: number }[];
  /** For each row of its squares, a bit for each in which water may show. */
  wetSquares: number[];
  decor: Decor;
  /** Whether some of it lay outside the area when it was surveyed. */
  isPartial: boolean;
  seenAt: number;
}

const surfAt = (land: Land): number => {
  const { shoreKind, shoreM } = land.patch.ground;
  return shoreKind === "ocean" ? smooth(12, 4, land.read(shoreM)) : 0;
};

function surveyNode(land: Land, baseM: number, fields: Float32Array, node: number): void {
  const { ground } = land.patch;
  const layer = 4 * SURVEY.nodes * SURVEY.nodes;
  const put = (index: number, first: number, second: number, third: number, fourth: number): void => {
    const at = index * layer + node * 4;
    fields[at] = first;
    fields[at + 1] = second;
    fields[at + 2] = third;
    fields[at + 3] = fourth;
  };
  const openWaterM = Math.min(land.readCurved(ground.shoreM), land.readCurved(ground.pondM), land.poolM());
  // One channel holds surf above 0 and sodden ground below it.
  put(0, openWaterM, land.readCurved(ground.brookOffsetM), land.read(ground.brookHalfWidthM), surfAt(land) - land.share("pools"));
  put(
    1,
    land.readCurved(ground.trailOffsetM),
    land.read(ground.trailHalfWidthM),
    land.read(ground.roadOffsetM),
    land.read(ground.roadHalfWidthM),
  );
  put(2, land.read(ground.wetness), land.read(ground.rockiness), land.read(ground.sand), land.read(ground.tilled));
  put(3, ...land.colour("bare"), land.share("sward"));
  put(4, 0, 0, land.readCurved(ground.heightM) - baseM, PAVING[ground.roadTier]);
  put(5, ...land.colour("stain"), land.share("stained"));
}

/** Fills in the last layer's slopes from its heights. The outermost nodes are never drawn, and keep none. */
function addSlopes(fields: Float32Array): void {
  const { nodes, step } = SURVEY;
  const [start, right, below] = [16 * nodes * nodes, 4 * SLOPE_NODES, 4 * SLOPE_NODES * nodes];
  for (let row = SLOPE_NODES; row < nodes - SLOPE_NODES; row++) {
    for (let column = SLOPE_NODES; column < nodes - SLOPE_NODES; column++) {
      const at = start + 4 * (row * nodes + column);
      const slope = slopeOf(
        fields[at + 2 + right] - fields[at + 2 - right],
        fields[at + 2 + below] - fields[at + 2 - below],
        2 * SLOPE_NODES * step,
      );
      fields[at] = slope.x;
      fields[at + 1] = slope.y;
    }
  }
}

/** Sets the bits of the squares that lie within a step of a node. */
function markSquares(rows: number[], x: number, y: number): void {
  const first = (pixels: number): number => Math.max(0, Math.ceil((pixels - SURVEY.step) / COVER_STEP) - 1);
  const last = (pixels: number): number => Math.min(GROUND_SQUARES - 1, Math.floor((pixels + SURVEY.step) / COVER_STEP));
  for (let row = first(y); row <= last(y); row++)
    for (let column = first(x); column <= last(x); column++) rows[row] |= 1 << column;
}

/** What a frame asks of the squares. */
export interface Demand {
  /** The canvas's pixels to a map pixel. */
  resolution: number;
  /** Whether only a few may be made. */
  isHurried: boolean;
  /** Whether those just off the screen are wanted yet. */
  looksAhead: boolean;
}

export class Chunks {
  /** Those on the screen or just off it. */
  near: Chunk[] = [];
  /** Whether the screen is wholly covered. */
  isComplete = false;
  private readonly made = new Map<string, Chunk>();
  private readonly fields = new Float32Array(4 * SURVEY.layers * SURVEY.nodes * SURVEY.nodes);
  private frame = 0;
  /** The rows that the cache needs. They are never given back. */
  cacheRows = CACHE.firstRows;

  constructor(
    private readonly land: Land,
    private readonly atlas: Atlas,
  ) {}

  /** Finds the squares around a view, and makes those that are missing or too coarse. `bake` is given each with its survey. */
  cover(view: Box, { resolution, isHurried, looksAhead }: Demand, bake: (chunk: Chunk, fields: Float32Array) => void): void {
    this.frame++;
    const squares = squaresIn(widened(view, AHEAD));
    this.cacheRows = Math.max(this.cacheRows, Math.ceil(squares.length / CACHE.columns));
    const onScreen = new Set(squaresIn(view).map(({ key }) => key));
    for (const { key } of squares) if (this.made.has(key)) this.made.get(key)!.seenAt = this.frame;
    const detail = resolution > HALF_DETAIL_UP_TO ? 1 : 0.5;
    const missing = squares.filter(({ key, left, top }) => {
      const chunk = this.made.get(key);
      return !chunk || chunk.detail < detail || (chunk.isPartial && this.isLaid(left, top));
    });
    const urgent = missing.filter(({ key }) => onScreen.has(key));
    // The first frame has everything else to set up.
    const most = this.frame === 1 ? 0 : MOST_URGENT_A_FRAME;
    const inTime = urgent.length > 0 ? urgent.slice(0, most) : missing.slice(0, looksAhead ? 1 : 0);
    const deadline = isHurried ? performance.now() + SURVEYING_MS : Infinity;
    let madeCount = 0;
    for (const { key, left, top } of isHurried ? inTime : missing) {
      const chunk = this.survey(left, top, this.made.get(key)?.slot ?? this.freeSlot(), detail);
      this.made.set(key, chunk);
      bake(chunk, this.fields);
      madeCount++;
      if (performance.now() > deadline) break;
    }
    this.near = squares.flatMap(({ key }) => this.made.get(key) ?? []);
    this.isComplete = madeCount >= urgent.length;
  }

  private isLaid(left: number, top: number): boolean {
    const [margin, span] = [SURVEY.margin * SURVEY.step, (SURVEY.nodes - 1) * SURVEY.step];
    return times(9, (index) => index).every((index) =>
      this.land.moveTo(left - margin + ((index % 3) * span) / 2, top - margin + (Math.floor(index / 3) * span) / 2),
    );
  }

  private freeSlot(): number {
    if (this.made.size < CACHE.columns * this.cacheRows) return this.made.size;
    const [key, { slot }] = [...this.made].reduce((oldest, entry) => (entry[1].seenAt < oldest[1].seenAt ? entry : oldest));
    this.made.delete(key);
    return slot;
  }

  private survey(left: number, top: number, slot: number, detail: number): Chunk {
    const { land, fields } = this;
    const { nodes, step, margin } = SURVEY;
    const corners = times(4, (corner) => {
      land.moveTo(left + (corner & 1) * CHUNK, top + (corner >> 1) * CHUNK);
      return { lush: land.colour("lush"), dormant: land.colour("dormant"), surf: surfAt(land) };
    });
    // The survey is in half floats, so its heights count from a contour nearby.
    const baseM = LEDGE_M * Math.round(land.read(land.patch.ground.heightM) / LEDGE_M);
    const wetSquares = new Array<number>(GROUND_SQUARES).fill(0);
    for (let node = 0; node < nodes * nodes; node++) {
      const [x, y] = [((node % nodes) - margin) * step, (Math.floor(node / nodes) - margin) * step];
      land.moveTo(left + x, top + y);
      surveyNode(land, baseM, fields, node);
      if (land.waterM() < WATERSIDE_M) markSquares(wetSquares, x, y);
    }
    addSlopes(fields);
    const decor = new Decor(land, this.atlas, { left, top, width: CHUNK, height: CHUNK });
    return {
      left,
      top,
      slot,
      detail,
      corners,
      wetSquares,
      decor,
      isPartial: !this.isLaid(left, top),
      seenAt: this.frame,
    };
  }
}

function squaresIn({ left, top, width, height }: Box): { key: string; left: number; top: number }[] {
  const squares = [];
  for (let row = Math.floor(top / CHUNK); row * CHUNK < top + height; row++) {
    for (let column = Math.floor(left / CHUNK); column * CHUNK < left + width; column++) {
      squares.push({ key: `${column} ${row}`, left: column * CHUNK, top: row * CHUNK });
    }
  }
  return squares;
}
