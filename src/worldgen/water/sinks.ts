// Fills each closed basin until evaporation balances its inflow, and rings the water with salt pans.
import FlatQueue from "flatqueue";
import { linearStep } from "../../math/scalar.js";
import { neighboursOf } from "../../sphere/icosphere.js";
import type { Streams } from "./drain.js";
import type { Land } from "./land.js";

const SINK = {
  /** A river this large ends in a lake, even where the lake is smaller than a cell. */
  riverM3s: 100,
  /** Wet years flood this many times the lake's own area, and this much besides, and leave salt there. */
  panSpread: 1.5,
  leastPanKm2: 1200,
  /** They rise no further than this over the usual level. */
  floodM: 25,
  /** Rain rinses all the salt away where the ground's runoff is this share of what open water would lose besides. */
  rinsing: 0.3,
};

/** The cells of a basin, lowest first. */
class Basin {
  private readonly shore = new FlatQueue<number>();
  private readonly land: Land;
  private readonly streams: Streams;

  constructor(land: Land, streams: Streams, sink: number) {
    this.land = land;
    this.streams = streams;
    this.shore.push(sink, streams.levelM[sink]);
  }

  /** The lowest cell that is left, or 0. */
  get lowest(): number {
    return this.shore.peek() ?? 0;
  }

  take(): number {
    const cell = this.shore.pop()!;
    for (const next of neighboursOf(this.land.grid, cell)) {
      if (this.streams.drainage.receiver[next] === cell) this.shore.push(next, this.streams.levelM[next]);
    }
    return cell;
  }
}

function raiseLake(
  land: Land,
  { levelM, bedM }: Streams,
  basin: Basin,
  inflowM3s: number,
): { surfaceM: number; areaKm2: number } {
  const cells: number[] = [];
  let leftM3s = inflowM3s;
  let areaKm2 = 0;
  for (let cell = basin.lowest; cell !== 0; cell = basin.lowest) {
    // A lake that spills into this one has already paid for its own surface.
    const thirstM3s = levelM[cell] > bedM[cell] ? 0 : land.thirstM3s[cell];
    if (leftM3s < thirstM3s / 2 && (cells.length > 0 || inflowM3s < SINK.riverM3s)) break;
    leftM3s -= thirstM3s;
    areaKm2 += land.grid.areaKm2[cell];
    cells.push(basin.take());
  }
  const shoreM = levelM[basin.lowest || cells[cells.length - 1]];
  const surfaceM = cells.length === 0 ? shoreM : Math.ceil((levelM[cells[cells.length - 1]] + shoreM) / 2);
  for (const cell of cells) {
    levelM[cell] = surfaceM;
    bedM[cell] = Math.min(bedM[cell], surfaceM - 1);
  }
  return { surfaceM, areaKm2 };
}

function spreadSalt(
  { grid }: Land,
  { levelM, bedM }: Streams,
  basin: Basin,
  highWaterM: number,
  panKm2: number,
  saltPan: Uint8Array,
): void {
  for (let leftKm2 = panKm2; leftKm2 > 0 && basin.lowest !== 0 && levelM[basin.lowest] <= highWaterM;) {
    const cell = basin.take();
    if (levelM[cell] === bedM[cell]) saltPan[cell] = Math.round(255 * Math.min(1, leftKm2 / grid.areaKm2[cell]));
    leftKm2 -= grid.areaKm2[cell];
  }
}

/** Raises `streams.levelM` over the lake of one sink, if it has one, and writes its pans. */
export function fillSink(land: Land, streams: Streams, sink: number, inflowM3s: number, saltPan: Uint8Array): void {
  const basin = new Basin(land, streams, sink);
  const { surfaceM, areaKm2 } = raiseLake(land, streams, basin, inflowM3s);
  const wetKm2 = areaKm2 || land.grid.areaKm2[sink] * Math.min(1, inflowM3s / land.thirstM3s[sink]);
  const dryness = linearStep(SINK.rinsing, 0, land.runoffM3s[sink] / land.thirstM3s[sink]);
  spreadSalt(land, streams, basin, surfaceM + SINK.floodM, dryness * (SINK.leastPanKm2 + SINK.panSpread * wetKm2), saltPan);
}
