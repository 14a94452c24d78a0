// Plain tiles for a Tiled map: a flat one for each kind of ground, and a mark for each kind of object, seen from above.
import type { Planet, ResourceType } from "../../index.js";
import { mix } from "../../math/scalar.js";
import { type Rgb, rgbOf } from "../layers/colours.js";
import { type Canvas, fillBox, fillDisc, pngOf } from "../picture/canvas.js";

export interface Tileset {
  name: string;
  tilePx: number;
  /** Each tile's class, in the order of their ids. They stand in one row. */
  kinds: string[];
  png: Uint8Array;
}

export const GROUND_TILE_PX = 32;
const OBJECT_TILE_PX = 96;

const SURFACES = {
  ocean: "#2f6f9f",
  lake: "#3f88a8",
  river: "#4a96b4",
  pond: "#55a5b0",
  brook: "#68b4c4",
  road: "#a89274",
  trail: "#b08d5c",
  field: "#b9a85a",
  sand: "#e6cf9c",
  rock: "#8f8a84",
};

/** Each mark is a ring of this many lobes: 0 is a plain disc, and 4 is drawn as a square. */
const MARKS: Record<ResourceType | "deadwood" | "stump", [colour: string, lobes: number]> = {
  tree: ["#2f6b3c", 9],
  shrub: ["#4f8a3c", 6],
  grass: ["#a3bf62", 5],
  herb: ["#d9c85e", 5],
  fungus: ["#d9674c", 0],
  fuel: ["#7a5a3a", 2],
  rock: ["#8c8c90", 3],
  ore: ["#a86a4c", 3],
  clay: ["#b9825a", 0],
  sand: ["#e6cf9c", 0],
  water: ["#55a5b0", 0],
  ruin: ["#a8a090", 4],
  building: ["#a8563c", 4],
  earthwork: ["#6e5238", 0],
  deadwood: ["#8a7a64", 2],
  stump: ["#b8925c", 0],
};

const lit = (colour: Rgb, brightness: number): Rgb => colour.map((part) => part * brightness) as Rgb;

function tilesetOf(
  name: string,
  tilePx: number,
  kinds: string[],
  draw: (canvas: Canvas, left: number, tile: number) => void,
): Tileset {
  const width = tilePx * kinds.length;
  const canvas: Canvas = { width, height: tilePx, channels: 4, data: new Uint8ClampedArray(4 * width * tilePx) };
  kinds.forEach((_, tile) => draw(canvas, tile * tilePx, tile));
  return { name, tilePx, kinds, png: pngOf(canvas) };
}

/** The surfaces, and then every biome by its key. */
export function groundTileset({ tables }: Planet): Tileset {
  const swards = tables.biomes.map(({ colours, cover }) => {
    const lush = rgbOf(colours.lush);
    return rgbOf(colours.bare).map((bare, channel) => mix(bare, lush[channel], Math.sqrt(cover.sward))) as Rgb;
  });
  const colours = [...Object.values(SURFACES).map(rgbOf), ...swards];
  const kinds = [...Object.keys(SURFACES), ...tables.biomes.map(({ key }) => key)];
  return tilesetOf("ground", GROUND_TILE_PX, kinds, (canvas, left, tile) => {
    fillBox(canvas, left, 0, GROUND_TILE_PX, GROUND_TILE_PX, colours[tile]);
  });
}

function drawMark(canvas: Canvas, left: number, colour: Rgb, lobes: number): void {
  const middle = OBJECT_TILE_PX / 2;
  for (const [size, brightness] of [
    [0.97, 0.68],
    [0.9, 1],
    [0.5, 1.15],
  ]) {
    const [reach, paint] = [size * middle, lit(colour, brightness)];
    if (lobes === 4) fillBox(canvas, left + middle - reach, middle - reach, 2 * reach, 2 * reach, paint);
    else fillDisc(canvas, left + middle, middle, (lobes === 0 ? 1 : 0.5) * reach, paint);
    for (let lobe = 0; lobe < lobes && lobes !== 4; lobe++) {
      const [angle, radius] = [(2 * Math.PI * lobe) / lobes + 0.5, reach * (lobes === 3 ? 0.62 : 0.38)];
      fillDisc(
        canvas,
        left + middle + (reach - radius) * Math.cos(angle),
        middle + (reach - radius) * Math.sin(angle),
        radius,
        paint,
      );
    }
  }
}

export function objectTileset(): Tileset {
  const marks = Object.values(MARKS);
  return tilesetOf("objects", OBJECT_TILE_PX, Object.keys(MARKS), (canvas, left, tile) => {
    drawMark(canvas, left, rgbOf(marks[tile][0]), marks[tile][1]);
  });
}
