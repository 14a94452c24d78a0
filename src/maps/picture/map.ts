// Draws a layer of a planet as a PNG.
import { MONTH_NAMES, type Place, type Planet } from "../../index.js";
import { dotAt, pointAt } from "../../math/vector.js";
import { rgbOf } from "../layers/colours.js";
import { MAP_LAYERS } from "../layers/index.js";
import { ATLAS, checkMapOptions, type MapOptions } from "../options.js";
import { type Canvas, PAPER, pngOf } from "./canvas.js";
import { createGrain } from "./grain.js";
import { atlasInks, type Inks, layerInks } from "./inks.js";
import { withLegend } from "./legend.js";
import { flowStrokes, markIslets, markPeople } from "./marks.js";
import { paintCells } from "./paint-cells.js";
import { paintGround } from "./paint-ground.js";
import { riverStrokes } from "./rivers.js";
import { drawStrokes } from "./strokes.js";
import { planetView, regionView, type View } from "./views.js";

const WITH_RIVERS = [ATLAS, "relief", "rivers", "biomes"];
const RIVER_COLOUR = rgbOf("#3d84b8");
const PROJECTION_NAMES = { equirectangular: "Equirectangular", "equal-earth": "Equal Earth projection" };

/** The first cells of any grid are an even, coarse one. */
const GLOBE = { middles: 162, samples: 642, steepestDeg: 40 };

/** The place from which the most land is in plain view. */
function middleOfLand({ grid, components }: Planet): Place {
  let best = { cell: 1, land: -1 };
  for (let cell = 1; cell <= GLOBE.middles; cell++) {
    if (Math.abs(grid.lat[cell]) > GLOBE.steepestDeg) continue;
    let land = 0;
    for (let other = 1; other <= GLOBE.samples; other++) {
      if (components.Terrain.water[other] === 0) land += Math.max(0, dotAt(grid.xyz, other, ...pointAt(grid.xyz, cell))) ** 3;
    }
    if (land > best.land) best = { cell, land };
  }
  return { lat: grid.lat[best.cell], lon: grid.lon[best.cell] };
}

function paintPlanet(planet: Planet, view: View, layer: string, inks: Inks): Canvas {
  const grain = createGrain(planet, view.pixelRadians);
  const painting = paintCells(planet, view, inks, grain);
  if (WITH_RIVERS.includes(layer)) drawStrokes(painting, view, riverStrokes(planet, view, grain), RIVER_COLOUR);
  if (layer === ATLAS) markIslets(painting.canvas, planet, view);
  return painting.canvas;
}

function placeText({ lat, lon }: Place, digits: number): string {
  return `${Math.abs(lat).toFixed(digits)}° ${lat < 0 ? "S" : "N"}, ${Math.abs(lon).toFixed(digits)}° ${lon < 0 ? "W" : "E"}`;
}

export function drawMap(planet: Planet, given: MapOptions): Canvas {
  const { layer: shown, width, at, spanKm, month, taxon, projection = "equirectangular", legend = true } = checkMapOptions(given);
  const layer = MAP_LAYERS.find((each) => each.key === shown);
  const inks = layer ? layerInks(planet, layer, { month, taxon }) : atlasInks(planet);
  const name = taxon ? `Range of ${taxon}` : (layer?.name ?? "Land cover and relief");
  const title = month === undefined ? name : `${name} in ${MONTH_NAMES[month]}`;
  const world = `Seed ${planet.settings.seed} · level ${planet.settings.level}${layer?.isLive ? ` · year ${planet.date.year + 1}` : ""}`;
  const isRegion = spanKm !== undefined;
  const middle = at ?? (isRegion ? planet.findLandfall() : projection === "globe" ? middleOfLand(planet) : { lat: 0, lon: 0 });
  const view = isRegion ? regionView(middle, width, spanKm) : planetView(projection, width, middle);
  const { canvas, legend: key } = isRegion
    ? paintGround(planet, view, middle, shown, inks)
    : { canvas: paintPlanet(planet, view, shown, inks), legend: inks.legend };
  if (layer?.flow)
    drawStrokes(
      { canvas },
      view,
      flowStrokes(view, (place) => layer.flow!(planet, { month }, place)),
      PAPER,
    );
  if (shown === "people") markPeople(canvas, planet, view);
  if (!legend) return canvas;
  const whole = projection === "globe" ? `Globe over ${placeText(middle, 0)}` : PROJECTION_NAMES[projection];
  const details = [
    world,
    isRegion ? `${spanKm} km across at ${placeText(middle, 3)}` : whole,
    ...(layer?.flow ? ["Lines thicken as they go"] : []),
  ];
  return withLegend(canvas, { title, detail: details.join(" · "), legend: key });
}

/** A map of the planet, or of a region, as the bytes of a PNG. */
export const mapPng = (planet: Planet, options: MapOptions = {}): Uint8Array => pngOf(drawMap(planet, options));
