// Maps in and out. Nothing here needs a browser.
export { type Heightmap, HEIGHTMAP_LIMITS, type HeightmapOptions, type HeightmapReport } from "./heightmap.js";
export { readHeightmapPng } from "./heightmap-png.js";
export { koppenName } from "./layers/climate.js";
export { type Rgb, rgbOf } from "./layers/colours.js";
export { MAP_LAYERS } from "./layers/index.js";
export {
  type ClassLegend,
  layerColours,
  type LayerOptions,
  layerValues,
  type Legend,
  type MapLayer,
  type RampLegend,
  shareOfRamp,
} from "./layers/layer.js";
export { paintRaster, planRaster, type RasterPlan } from "./resample.js";
