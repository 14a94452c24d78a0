// A shaded map of the ground around a point. It is sampled in small squares from the middle outward, and keeps them as it slides.
import type { GroundGrid, LocalFrame, Offset, Planet } from "ecosphere";
import { clamp, times } from "../art/numbers.js";
import { penOf } from "../gpu/pen.js";
import { gapM } from "./offsets.js";

/** Samples along the side of a square. One more row and column, to the north and west, give the slopes at its edge. */
const SQUARE = 16;
const SAMPLED = SQUARE + 1;
/** How much a slope that faces the north-west is lightened, and the most that shading changes a colour. */
const SHADING = { perSlope: 1.1, most: 0.3 };

/** Counted from the canvas's north-west corner. */
type Square = [column: number, row: number];

function shade({ colours, heightM, depthM }: GroundGrid, spacingM: number): void {
  for (let at = SAMPLED + 1; at < SAMPLED * SAMPLED; at++) {
    const slope = depthM[at] > 0 ? 0 : (heightM[at] - heightM[at - SAMPLED - 1] - depthM[at - SAMPLED - 1]) / spacingM;
    const light = 1 + clamp(slope * SHADING.perSlope, -SHADING.most, SHADING.most);
    for (let channel = 4 * at; channel < 4 * at + 3; channel++) colours[channel] *= light;
  }
}

export class Chart {
  readonly canvas = document.createElement("canvas");
  /** The middle of what the canvas shows, once it shows anything. */
  centre: Offset | undefined;
  private readonly pen = penOf(this.canvas);
  private readonly squareM: number;
  /** The nearest is last. */
  private missing: Square[] = [];
  private grid: GroundGrid | undefined;

  constructor(
    private readonly planet: Planet,
    private readonly frame: LocalFrame,
    private readonly squares: number,
    widthM: number,
  ) {
    this.canvas.width = this.canvas.height = squares * SQUARE;
    this.squareM = widthM / squares;
  }

  /** Keeps a point near its middle, and samples what it lacks for about `budgetMs`. */
  follow(point: Offset, budgetMs: number): void {
    if (!this.centre || gapM(point, this.centre) > this.squareM) this.slideTo(point);
    const deadline = performance.now() + budgetMs;
    while (this.missing.length > 0 && performance.now() <= deadline) this.paint(this.missing.pop()!);
  }

  private slideTo(point: Offset): void {
    const { squares, squareM, pen, canvas, centre: before } = this;
    const snapped = (metres: number): number => Math.round(metres / squareM) * squareM;
    const centre = { eastM: snapped(point.eastM), northM: snapped(point.northM) };
    const right = before ? Math.round((centre.eastM - before.eastM) / squareM) : squares;
    const down = before ? Math.round((before.northM - centre.northM) / squareM) : 0;
    const wasMissing = new Set(this.missing.map(String));
    const isKept = (column: number, row: number): boolean =>
      Math.min(column, row) >= 0 && Math.max(column, row) < squares && !wasMissing.has(String([column, row]));
    const remoteness = ([column, row]: Square): number => Math.hypot(2 * column + 1 - squares, 2 * row + 1 - squares);
    this.missing = times(squares * squares, (index): Square => [index % squares, Math.floor(index / squares)])
      .filter(([column, row]) => !isKept(column + right, row + down))
      .sort((a, b) => remoteness(b) - remoteness(a));
    this.centre = centre;
    pen.globalCompositeOperation = "copy";
    pen.drawImage(canvas, -right * SQUARE, -down * SQUARE);
  }

  private paint([column, row]: Square): void {
    const { planet, frame, squares, squareM } = this;
    const spacingM = squareM / SQUARE;
    const offsetM = (index: number): number => (index + 0.5 - squares / 2) * squareM - spacingM / 2;
    const centre = { eastM: this.centre!.eastM + offsetM(column), northM: this.centre!.northM - offsetM(row) };
    this.grid = planet.sampleGrid({ frame, centre, spacingM, columns: SAMPLED, rows: SAMPLED }, this.grid);
    shade(this.grid, spacingM);
    this.pen.putImageData(new ImageData(this.grid.colours, SAMPLED), column * SQUARE - 1, row * SQUARE - 1, 1, 1, SQUARE, SQUARE);
  }
}
