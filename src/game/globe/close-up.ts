// The ground in view, sampled from the function that the player lands on, as two sheets for the surface's shader.
import {
  type GridRequest,
  GROUND_WATERS,
  type GroundGrid,
  type LocalFrame,
  localFrame,
  type Planet,
  RADIUS_M,
  type Steps,
} from "ecosphere";
import type { Camera } from "./camera.js";
import type { Sheet } from "./renderer.js";
import { rootHeight } from "./sheets.js";

const CLOSE_UP = {
  /** CSS pixels to a sample, in each pass. A later pass is skipped if it would take longer than `mostPassMs`. */
  passesPx: [7, 2.5, 1.25],
  mostPassMs: 3500,
  /** How much more than the screen is sampled, so that a small drag shows no edge. */
  margin: 1.16,
  samplesAStep: 1200,
  mostSamplesASide: 2048,
  /** Nearer than this span single trees show, so stands and glades are sampled too, this many pixels apart. */
  treesFromSpan: 0.0007,
  standPx: 14,
};
const STILL_WATERS = GROUND_WATERS.map((water) => water === "lake" || water === "ocean");

export interface CloseUp {
  frame: LocalFrame;
  /** Its size in radians. */
  width: number;
  height: number;
  relief: Sheet;
  cover: Sheet;
}

/** Shore, root of height, light, and whether a river or pond lies there. */
function shadeRow(
  { columns, rows, heightM, depthM, water }: GroundGrid,
  spacingM: number,
  relief: Float32Array,
  row: number,
): void {
  // Slopes are gentler over longer steps, and are steepened to read alike at every zoom.
  const steepening = (0.8 * (spacingM / 10) ** 0.45) / spacingM;
  const [above, below] = [row > 0 ? -columns : 0, row < rows - 1 ? columns : 0];
  const surfaceM = (at: number): number => heightM[at] + depthM[at];
  const dryness = (at: number): number => (STILL_WATERS[water[at]] ? -1 : 1);
  for (let column = 0, at = row * columns; column < columns; column++, at++) {
    const [left, right] = [at - (column > 0 ? 1 : 0), at + (column < columns - 1 ? 1 : 0)];
    const isDry = dryness(at) > 0;
    const around = dryness(left) + dryness(right) + dryness(at + above) + dryness(at + below);
    relief[4 * at] = 0.52 * dryness(at) + 0.12 * around;
    relief[4 * at + 1] = isDry ? rootHeight(Math.max(0, heightM[at])) : rootHeight(-depthM[at]);
    relief[4 * at + 2] = steepening * (surfaceM(right) - surfaceM(left) + surfaceM(at + below) - surfaceM(at + above));
    relief[4 * at + 3] = isDry && water[at] !== 0 ? 1 : 0;
  }
}

/** The share under trees, out of 255, by shares of the way across and down the close-up. */
type Stands = (across: number, down: number) => number;

function* sampleStands(planet: Planet, frame: LocalFrame, { width, height, pxPerRadian }: Camera): Steps<Stands> {
  const [columns, rows] = [width, height].map((px) => Math.ceil((CLOSE_UP.margin * px) / CLOSE_UP.standPx));
  const spacingM = (CLOSE_UP.standPx / pxPerRadian) * RADIUS_M;
  const wooded = new Uint8Array((columns + 1) * (rows + 1));
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const place = frame.toPlace({ eastM: (column - columns / 2) * spacingM, northM: (rows / 2 - row) * spacingM });
      wooded[at++] = 255 * planet.sample(place).wooded;
    }
    yield;
  }
  return (across, down) => {
    const [right, below] = [(across * columns) % 1, (down * rows) % 1];
    const alongRow = (at: number): number => wooded[at] + (wooded[at + 1] - wooded[at]) * right;
    const corner = Math.floor(down * rows) * (columns + 1) + Math.floor(across * columns);
    return alongRow(corner) * (1 - below) + alongRow(corner + columns + 1) * below;
  };
}

function* samplePass(planet: Planet, request: GridRequest, stands: Stands | undefined): Steps<CloseUp> {
  const { frame, spacingM, columns, rows } = request;
  const rowsAStep = Math.ceil(CLOSE_UP.samplesAStep / columns);
  let grid: GroundGrid | undefined;
  for (let fromRow = 0; fromRow < rows; fromRow += rowsAStep) {
    grid = planet.sampleGrid({ ...request, fromRow, toRow: fromRow + rowsAStep }, grid);
    yield;
  }
  const { colours, biome, water } = grid!;
  const wooded = planet.tables.biomes.map(({ cover }) => 255 * cover.wooded);
  const relief = new Float32Array(4 * columns * rows);
  for (let row = 0; row < rows; row++) {
    shadeRow(grid!, spacingM, relief, row);
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      colours[4 * at + 3] = water[at] === 0 ? (stands?.(column / columns, row / rows) ?? wooded[biome[at]]) : 0;
    }
    if (row % 16 === 0) yield;
  }
  return {
    frame,
    width: (columns * spacingM) / RADIUS_M,
    height: (rows * spacingM) / RADIUS_M,
    relief: { width: columns, height: rows, pixels: relief },
    cover: { width: columns, height: rows, pixels: new Uint8Array(colours.buffer) },
  };
}

/** Samples what a camera sees, coarsely and then finely, and hands each pass over. */
export function* sampleCloseUp(planet: Planet, camera: Camera, show: (closeUp: CloseUp) => void): Steps {
  const { width, height, pxPerRadian } = camera;
  const frame = localFrame(camera.placeAt({ x: width / 2, y: height / 2 }) ?? camera.place);
  const stands = camera.span < CLOSE_UP.treesFromSpan ? yield* sampleStands(planet, frame, camera) : undefined;
  let msASample = 0;
  for (const wantedPx of CLOSE_UP.passesPx) {
    const samplePx = Math.max(wantedPx, (CLOSE_UP.margin * Math.max(width, height)) / CLOSE_UP.mostSamplesASide);
    const [columns, rows] = [width, height].map((px) => Math.floor((CLOSE_UP.margin * px) / samplePx) || 1);
    if (msASample * columns * rows > CLOSE_UP.mostPassMs && wantedPx === CLOSE_UP.passesPx.at(-1)) return;
    const startedAt = performance.now();
    show(yield* samplePass(planet, { frame, spacingM: (samplePx / pxPerRadian) * RADIUS_M, columns, rows }, stands));
    msASample = (performance.now() - startedAt) / (columns * rows);
  }
}

/** The matrix from a normal in the camera's axes to a point of the close-up. It is worked out here, in doubles, to stay exact. */
export function toCloseUp({ frame, width, height }: Omit<CloseUp, "relief" | "cover">, view: LocalFrame): number[] {
  return [view.east, view.north, view.up].flatMap((axis) => {
    const [east, north, up] = [frame.east, frame.north, frame.up].map(([x, y, z]) => x * axis[0] + y * axis[1] + z * axis[2]);
    return [east / width, -north / height, up];
  });
}
