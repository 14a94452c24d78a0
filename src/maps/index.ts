// Maps in and out. Nothing here needs a browser.
export { type Heightmap, HEIGHTMAP_LIMITS, type HeightmapOptions, type HeightmapReport } from "./in/heightmap.js";
export { readHeightmapPng } from "./in/png.js";
export { readHeightmap } from "./in/read.js";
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
export { checkMapOptions, MAP_LIMITS, type MapOptions, pictureLayers, PROJECTIONS, type RegionOptions } from "./options.js";
export { mapPng } from "./picture/map.js";
export { contactSheetPng, SHEET_LIMITS } from "./picture/sheet.js";
export { type Exported, type ExportedFile, exportPlanet } from "./out/export.js";
export { checkExportOptions, type ExportKind, type ExportOptions, EXPORTS, type ExportSubject } from "./out/subjects.js";
