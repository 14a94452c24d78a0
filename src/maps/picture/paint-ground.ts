// Paints a region from the ground's own function, so that it shows what a player would land on.
import { GROUND_WATERS, type GroundGrid, localFrame, type Place, type Planet, RADIUS_M } from "../../index.js";
import { type Rgb, rgbOf } from "../layers/colours.js";
import { type Legend, paletteOf, type RampLegend, shareOfRamp } from "../layers/layer.js";
import { ATLAS } from "../options.js";
import { TriangleWalker } from "../walker.js";
import { type Canvas, createCanvas } from "./canvas.js";
import { type Inks, packed, tintHeightM } from "./inks.js";
import { colourAt, setPixel } from "./paint-cells.js";
import { shadeOf } from "./shading.js";
import type { View } from "./views.js";

const DRY = GROUND_WATERS.indexOf("none");
const STREAM = packed(rgbOf("#5fa6c4"));
/** Slopes are steepened by the root of the spacing over this, since a coarser grid sees gentler ones. */
const TRUE_SLOPE_SPACING_M = 45;
/** The colours from orbit are dark for a printed map. */
const ATLAS_BRIGHTNESS = 1.1;

function shadeAt({ heightM, depthM, columns }: GroundGrid, pixel: number, spacingM: number): number {
  const isInside = pixel > columns && pixel % columns > 0;
  const [near, far] = isInside ? [pixel, pixel - columns - 1] : [pixel, pixel];
  const dropM = heightM[near] + depthM[near] - heightM[far] - depthM[far];
  return shadeOf((dropM / spacingM) * Math.max(1.5, Math.sqrt(spacingM / TRUE_SLOPE_SPACING_M)));
}

function biomesIn({ tables }: Planet, ground: GroundGrid, look: "map" | "orbit", brightness: number): Legend {
  const present = new Set(ground.biome);
  const colourOf = (hex: string): string =>
    `rgb(${rgbOf(hex)
      .map((part) => Math.min(255, Math.round(part * brightness)))
      .join(", ")})`;
  const classes = tables.biomes.flatMap(({ name, colours }, biome) =>
    present.has(biome) ? { name, colour: colourOf(colours[look]) } : [],
  );
  return { kind: "classes", classes };
}

export function paintGround(
  planet: Planet,
  view: View,
  middle: Place,
  layer: string,
  inks: Inks,
): { canvas: Canvas; legend: Legend } {
  const { width } = view;
  const spacingM = Math.max(0.1, view.pixelRadians * RADIUS_M);
  const ground = planet.sampleGrid({ frame: localFrame(middle), spacingM, columns: width, rows: width });
  const palette = layer === "biomes" ? planet.tables.biomes.map(({ colours }) => rgbOf(colours.map)) : paletteOf(inks.legend);
  const [canvas, walker, points] = [createCanvas(width, width), new TriangleWalker(planet.grid), new Float64Array(3 * width)];

  function colourOf(pixel: number): number {
    const isDry = ground.water[pixel] === DRY;
    if (layer === ATLAS) return packed([...ground.colours.subarray(4 * pixel, 4 * pixel + 3)] as Rgb);
    if (!isDry && layer !== "relief" && layer !== "currents") return STREAM;
    if (layer === "biomes") return packed(palette[ground.biome[pixel]]);
    if (layer === "relief") {
      const share = shareOfRamp(inks.legend as RampLegend, tintHeightM(ground.heightM[pixel], isDry));
      return packed(palette[Math.round(share * (palette.length - 1))]);
    }
    walker.moveTo(points, 3 * (pixel % width));
    return colourAt(walker, isDry ? inks.land : inks.water, inks.isCrisp);
  }

  const brightness = layer === ATLAS ? ATLAS_BRIGHTNESS : 1;
  for (let pixel = 0; pixel < width * width; pixel++) {
    if (pixel % width === 0) view.fillRow(pixel / width, points);
    setPixel(canvas, pixel, colourOf(pixel), brightness * (1 + inks.relief * shadeAt(ground, pixel, spacingM)));
  }
  const isOfBiomes = layer === ATLAS || layer === "biomes";
  return { canvas, legend: isOfBiomes ? biomesIn(planet, ground, layer === ATLAS ? "orbit" : "map", brightness) : inks.legend };
}
