// Paints the ground around a point of an Excalibur scene, as tiles that fit without a seam.
import {
  Entity,
  type ExcaliburGraphicsContext,
  Graphic,
  GraphicsComponent,
  ImageFiltering,
  type Scene,
  TransformComponent,
  Vector,
} from "excalibur";
import type { GroundGrid, LocalFrame, Planet } from "../../index.js";

/** A tile's points along each side, and the scene's pixels between two of them. */
const TILE = { points: 32, pixelsAPoint: 8 };
const TILE_PIXELS = TILE.points * TILE.pixelsAPoint;
/** Points beyond each edge, so that shading and filtering read what the next tile shows. */
const BORDER = 2;
const SIDE = TILE.points + 2 * BORDER;
const WATER = { shallow: [104, 168, 170], deep: [38, 92, 128], clearToM: 0.12, darkFromM: 2.5 };
/** How much lighter ground is for each unit of slope that faces the north-west, and the most that it can be. */
const SHADE = { perSlope: 0.45, most: 0.3 };

class GroundTile extends Graphic {
  private readonly canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    super({ width: TILE_PIXELS, height: TILE_PIXELS });
    this.canvas = canvas;
  }

  protected _drawImage(context: ExcaliburGraphicsContext, x: number, y: number): void {
    context.drawImage(this.canvas, BORDER, BORDER, TILE.points, TILE.points, x, y, TILE_PIXELS, TILE_PIXELS);
  }

  clone(): GroundTile {
    return new GroundTile(this.canvas);
  }
}

function paint({ colours, heightM, depthM }: GroundGrid, spacingM: number): HTMLCanvasElement {
  for (let at = SIDE + 1; at < SIDE * SIDE - SIDE - 1; at++) {
    const slope = (heightM[at + SIDE + 1] - heightM[at - SIDE - 1]) / (2 * spacingM);
    const light = 1 + Math.max(-SHADE.most, Math.min(SHADE.most, SHADE.perSlope * slope));
    const [wet, deep] = [Math.min(1, depthM[at] / WATER.clearToM), Math.min(1, depthM[at] / WATER.darkFromM)];
    for (let channel = 0; channel < 3; channel++) {
      const water = WATER.shallow[channel] * (1 - deep) + WATER.deep[channel] * deep;
      colours[4 * at + channel] = colours[4 * at + channel] * light * (1 - wet) + water * wet;
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  canvas.setAttribute("filtering", ImageFiltering.Blended);
  canvas.getContext("2d")!.putImageData(new ImageData(colours, SIDE), 0, 0);
  return canvas;
}

export class Ground {
  private readonly tiles = new Map<string, Entity>();
  private readonly sample: (column: number, row: number) => HTMLCanvasElement;
  private readonly scene: Scene;

  constructor(scene: Scene, planet: Planet, frame: LocalFrame, pixelsPerMetre: number) {
    const spacingM = TILE.pixelsAPoint / pixelsPerMetre;
    const tileM = TILE.points * spacingM;
    this.scene = scene;
    this.sample = (column, row) => {
      const centre = { eastM: column * tileM, northM: -row * tileM };
      return paint(planet.sampleGrid({ frame, centre, spacingM, columns: SIDE, rows: SIDE, palette: "ground" }), spacingM);
    };
  }

  /** Paints the missing tiles of the camera's view and a ring around it, nearest first, until `deadline` and at least one. */
  cover(deadline: number): void {
    const { center, width, height } = this.scene.engine.screen.getWorldBounds();
    const middle = center.scale(1 / TILE_PIXELS);
    const reach = new Vector(width, height).scale(0.5 / TILE_PIXELS).add(Vector.One);
    const wanted = new Map<string, Vector>();
    for (let row = Math.round(middle.y - reach.y); row <= Math.round(middle.y + reach.y); row++) {
      for (let column = Math.round(middle.x - reach.x); column <= Math.round(middle.x + reach.x); column++) {
        wanted.set(`${column} ${row}`, new Vector(column, row));
      }
    }
    this.keepOnly(wanted);
    const missing = [...wanted].filter(([key]) => !this.tiles.has(key));
    for (const [key, tile] of missing.sort(([, first], [, second]) => first.distance(middle) - second.distance(middle))) {
      this.tiles.set(key, this.addTile(tile));
      if (performance.now() > deadline) return;
    }
  }

  clear(): void {
    this.keepOnly(new Map());
  }

  private keepOnly(wanted: ReadonlyMap<string, unknown>): void {
    for (const [key, tile] of this.tiles) {
      if (wanted.has(key) && !tile.isKilled) continue;
      tile.kill();
      this.tiles.delete(key);
    }
  }

  private addTile(tile: Vector): Entity {
    const [transform, graphics] = [new TransformComponent(), new GraphicsComponent()];
    transform.pos = tile.scale(TILE_PIXELS);
    transform.z = Number.MIN_SAFE_INTEGER;
    graphics.use(new GroundTile(this.sample(tile.x, tile.y)));
    const entity = new Entity([transform, graphics], "ground");
    this.scene.world.add(entity);
    return entity;
  }
}
