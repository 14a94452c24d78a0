// What is drawn over a map's colours: islets, the lines of winds and currents, and roads and settlements.
import { geoPath } from "d3-geo";
import { localFrame, type Place, placeOf, type Planet, RADIUS_M, type RoadTier, type SettlementTier } from "../../index.js";
import { rgbOf } from "../layers/colours.js";
import { type Canvas, fillDisc, INK, PAPER } from "./canvas.js";
import { createPen, widthOfText } from "./lettering.js";
import { drawStrokes, type Stroke } from "./strokes.js";
import type { View } from "./views.js";

const ISLET_COLOUR = rgbOf("#e6d9a8");
const ROAD_COLOUR = rgbOf("#3a2a22");
/** Sizes in pixels on a map 2,048 pixels round. They grow and shrink more slowly than the map. */
const ROAD_WIDTHS: Record<RoadTier, number> = { highway: 1.2, branch: 0.65, rugged: 0.45, trail: 0.3 };
const TOWN_RADII: Record<SettlementTier, number> = { capital: 3.4, city: 2.2, town: 1.3, village: 0.7, hamlet: 0 };
const LEAST_CELLS_FOR_ROADS = 6;
const LABEL_PX = 15;
const FLOW = { apartPx: 26, steps: 7, briskStepPx: 3.2, widestPx: 1.9 };

const sizeOf = ({ pixelRadians }: View): number => Math.min(2, Math.sqrt((2 * Math.PI) / 2048 / pixelRadians));

/** Where a place lies in the picture, or NaN if it is out of sight. */
const pixelOf = ({ projection }: View, { lat, lon }: Place): number[] =>
  geoPath(projection).centroid({ type: "Point", coordinates: [lon, lat] });

export function markIslets(canvas: Canvas, planet: Planet, view: View): void {
  for (const [x, y] of planet.islets.map((islet) => pixelOf(view, islet)))
    fillDisc(canvas, x, y, 0.8 * sizeOf(view), ISLET_COLOUR, 0.9);
}

/** Short lines that thicken downstream, and are longer where the flow is faster. */
export function* flowStrokes(
  view: View,
  flowAt: (place: Place) => { east: number; north: number } | undefined,
): Iterable<Stroke> {
  const points = new Float64Array(3 * view.width);
  const stepM = FLOW.briskStepPx * view.pixelRadians * RADIUS_M;
  for (let row = FLOW.apartPx / 2, line = 0; row < view.height; row += FLOW.apartPx, line++) {
    const reachPx = view.fillRow(row, points);
    for (let column = (1 + (line % 2)) * (FLOW.apartPx / 2); column < view.width; column += FLOW.apartPx) {
      if (Math.abs(column - view.width / 2) >= reachPx) continue;
      let place = placeOf([points[3 * column], points[3 * column + 1], points[3 * column + 2]]);
      for (let step = 1, flow = flowAt(place); flow && step <= FLOW.steps; step++, flow = flowAt(place)) {
        // A flat map is stretched toward the poles, and a line there would cross its neighbours.
        const lengthM =
          (stepM / Math.max(1, Math.hypot(flow.east, flow.north))) * (view.light ? 1 : Math.cos((place.lat * Math.PI) / 180));
        const next = localFrame(place).toPlace({ eastM: flow.east * lengthM, northM: flow.north * lengthM });
        yield { positions: [place, next].map(({ lon, lat }) => [lon, lat]), widthPx: (FLOW.widestPx * step) / FLOW.steps };
        place = next;
      }
    }
  }
}

/** Names the capitals, leaving out any name that would cover another or run off the map. */
function nameCapitals(canvas: Canvas, capitals: { name: string; x: number; y: number }[], sizePx: number): void {
  const write = createPen(canvas);
  const boxes: { left: number; right: number; y: number }[] = [];
  for (const { name, x, y } of capitals) {
    const box = { left: x + 0.4 * sizePx, right: x + 0.4 * sizePx + widthOfText(name, sizePx), y: y + 0.3 * sizePx };
    const isClear = boxes.every(
      ({ left, right, y: other }) => left > box.right || right < box.left || Math.abs(other - box.y) > sizePx,
    );
    if (!(isClear && box.right < canvas.width && box.y > sizePx)) continue;
    boxes.push(box);
    for (const across of [-1, 1]) for (const down of [-1, 1]) write(name, box.left + across, box.y + down, sizePx, 0, PAPER);
    write(name, box.left, box.y, sizePx);
  }
}

export function markPeople(canvas: Canvas, planet: Planet, view: View): void {
  const size = sizeOf(view);
  const roads = planet.roads.map(({ tier, places }) => ({
    positions: places.map(({ lon, lat }) => [lon, lat]),
    widthPx: size * ROAD_WIDTHS[tier],
  }));
  // Between cells a road winds, so on a close view a straight line would mislead.
  if (view.width * view.pixelRadians > LEAST_CELLS_FOR_ROADS * planet.grid.spacing)
    drawStrokes({ canvas }, view, roads, ROAD_COLOUR);
  const towns = planet.settlements.map(({ name, tier, ...place }) => {
    const [x, y] = pixelOf(view, place);
    return { name, tier, x, y };
  });
  for (const { tier, x, y } of towns.toReversed()) {
    if (TOWN_RADII[tier] > 0) fillDisc(canvas, x, y, size * TOWN_RADII[tier], INK);
    if (tier === "capital") fillDisc(canvas, x, y, 0.55 * size * TOWN_RADII[tier], PAPER);
  }
  if (size > 0.7)
    nameCapitals(
      canvas,
      towns.filter(({ tier }) => tier === "capital"),
      size * LABEL_PX,
    );
}
