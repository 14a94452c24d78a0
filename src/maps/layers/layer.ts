// What a layer of the map is, and how its values become colours.
import { inSpans, type Place, type Planet, type Steps } from "../../index.js";
import { type Rgb, rgbOf } from "./colours.js";

/** A scale of colour. Both its ticks and its colours are spread evenly along it, so uneven ticks give an uneven scale. */
export interface RampLegend {
  kind: "ramp";
  units: string;
  ticks: readonly number[];
  colours: readonly string[];
}

/** Named classes. A cell's value is an index into them. */
export interface ClassLegend {
  kind: "classes";
  classes: readonly { name: string; colour: string }[];
}

/** What a layer's colours mean. Colours are "#rrggbb". */
export type Legend = RampLegend | ClassLegend;

/** What some layers can be asked for. */
export interface LayerOptions {
  /** From 0 for January. Without it, a monthly layer shows the year. */
  month?: number;
  /** For the layer of a range: any name that `planet.rangeOf` takes. */
  taxon?: string;
}

/** One way of colouring the planet. It is data and pure functions, for a game and a command line alike. */
export interface MapLayer {
  readonly key: string;
  readonly name: string;
  readonly group: "Land" | "Climate" | "Life" | "People";
  /** One sentence on what it shows. */
  readonly about: string;
  /** Whether the sea has values too. */
  readonly coversSea: boolean;
  /** Whether it can show one month. */
  readonly isMonthly?: boolean;
  /** Whether it changes as the world lives. */
  readonly isLive?: boolean;
  legend(planet: Planet, options: LayerOptions): Legend;
  /** Makes the function that gives a cell's value, which is NaN where it has none. */
  reader(planet: Planet, options: LayerOptions): (cell: number) => number;
  /** For a layer of winds or currents: the flow at a place, as a multiple of a brisk one. */
  flow?(planet: Planet, options: LayerOptions, place: Place): { east: number; north: number } | undefined;
}

const RAMP_STEPS = 255;

/** Where a value lies along a ramp, from 0 to 1. */
export function shareOfRamp({ ticks }: RampLegend, value: number): number {
  let above = 1;
  while (above < ticks.length - 1 && value > ticks[above]) above++;
  const past = (value - ticks[above - 1]) / (ticks[above] - ticks[above - 1]);
  return Math.min(1, Math.max(0, (above - 1 + past) / (ticks.length - 1)));
}

export function paletteOf(legend: Legend): Rgb[] {
  if (legend.kind === "classes") return legend.classes.map(({ colour }) => rgbOf(colour));
  const stops = legend.colours.map(rgbOf);
  return Array.from({ length: RAMP_STEPS + 1 }, (_, step) => {
    const position = (step / RAMP_STEPS) * (stops.length - 1);
    const below = Math.min(Math.floor(position), stops.length - 2);
    return stops[below].map((low, channel) => Math.round(low + (stops[below + 1][channel] - low) * (position - below))) as Rgb;
  });
}

/** A layer's value for each cell, in its legend's units or as an index into its classes. */
export function* layerValues(planet: Planet, layer: MapLayer, options: LayerOptions = {}): Steps<Float32Array> {
  const read = layer.reader(planet, options);
  const values = new Float32Array(planet.cellCount + 1).fill(NaN);
  yield* inSpans(planet.cellCount, (first, end) => {
    for (let cell = first; cell < end; cell++) values[cell] = read(cell);
  });
  return values;
}

/** A layer's RGBA bytes for each cell, from index 4 × cell. A cell with no value has four zeros. */
export function* layerColours(planet: Planet, layer: MapLayer, options: LayerOptions = {}): Steps<Uint8Array> {
  const values = yield* layerValues(planet, layer, options);
  const legend = layer.legend(planet, options);
  const palette = new Uint32Array(Uint8Array.from(paletteOf(legend).flatMap((colour) => [...colour, 255])).buffer);
  const colours = new Uint32Array(values.length);
  yield* inSpans(planet.cellCount, (first, end) => {
    for (let cell = first; cell < end; cell++) {
      const value = values[cell];
      if (Number.isNaN(value)) continue;
      colours[cell] = palette[legend.kind === "ramp" ? Math.round(RAMP_STEPS * shareOfRamp(legend, value)) : value];
    }
  });
  return new Uint8Array(colours.buffer);
}

/** A reader that gives no value under seas and lakes. */
export function onLand({ components }: Planet, read: (cell: number) => number): (cell: number) => number {
  return (cell) => (components.Terrain.water[cell] === 0 ? read(cell) : NaN);
}
