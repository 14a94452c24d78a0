// A shaded map of the ground around a point, sampled a few rows at a time so that no frame waits for it.
import type { GroundGrid, LocalFrame, Offset, Planet } from "ecosphere";
import { clamp } from "../art/numbers.js";
import { gapM } from "./offsets.js";

/** How much a slope that faces the north-west is lightened, and the most that shading changes a colour. */
const SHADING = { perSlope: 1.1, most: 0.3 };

export class Chart {
  readonly canvas = document.createElement("canvas");
  /** The middle of what the canvas shows, once it shows anything. */
  centre: Offset | undefined;
  private next: Offset | undefined;
  private grid: GroundGrid | undefined;
  private row = 0;

  constructor(
    private readonly planet: Planet,
    private readonly frame: LocalFrame,
    private readonly side: number,
    readonly widthM: number,
  ) {
    this.canvas.width = this.canvas.height = side;
  }

  /** Works for about `budgetMs`, if a point has strayed more than `slackM` from its middle. */
  follow(point: Offset, slackM: number, budgetMs: number): void {
    if (!this.next && this.centre && gapM(point, this.centre) <= slackM) return;
    const { planet, frame, side } = this;
    const spacingM = this.widthM / side;
    // On whole samples, so that nothing shifts when one picture replaces another.
    const snapped = (metres: number): number => Math.round(metres / spacingM) * spacingM;
    const centre = (this.next ??= { eastM: snapped(point.eastM), northM: snapped(point.northM) });
    const deadline = performance.now() + budgetMs;
    do {
      this.grid = planet.sampleGrid(
        { frame, centre, spacingM, columns: side, rows: side, fromRow: this.row, toRow: this.row + 1 },
        this.grid,
      );
      this.shade(this.grid, this.row++, spacingM);
    } while (this.row < side && performance.now() < deadline);
    // The first picture is shown as it comes, and any later one only when it is whole.
    this.centre ??= centre;
    if (this.row < side && this.centre !== centre) return;
    this.canvas.getContext("2d")!.putImageData(new ImageData(this.grid.colours, side, side), 0, 0);
    if (this.row === side) [this.centre, this.next, this.row] = [centre, undefined, 0];
  }

  private shade({ colours, heightM, depthM }: GroundGrid, row: number, spacingM: number): void {
    const { side } = this;
    for (let at = row * side + 1; row > 0 && at < (row + 1) * side; at++) {
      const slope = depthM[at] > 0 ? 0 : (heightM[at] - heightM[at - side - 1] - depthM[at - side - 1]) / spacingM;
      const light = 1 + clamp(slope * SHADING.perSlope, -SHADING.most, SHADING.most);
      for (let channel = 4 * at; channel < 4 * at + 3; channel++) colours[channel] *= light;
    }
  }
}
