// What maps and exports can be asked for, and the checks that refuse the rest before any work starts.
import * as v from "valibot";
import { checked, flag, integerIn, numberIn, oneOf, record, text } from "../catalogue/check.js";
import { EcosphereError, type Place } from "../index.js";
import { MAP_LAYERS } from "./layers/index.js";
import type { LayerOptions } from "./layers/layer.js";

/** The ways to flatten a whole planet. "equal-earth" keeps areas true. */
export const PROJECTIONS = ["equirectangular", "equal-earth", "globe"] as const;

/** The most that a map or an export may be asked for. */
export const MAP_LIMITS = { width: 8192, regionWidth: 4096, spanKm: 6000, tiles: 512, tiledSpanKm: 1 } as const;

/** The default picture: the land in the colours of its cover, with shaded relief and rivers. */
export const ATLAS = "atlas";

/** The key of every layer that `mapPng` can draw. */
export const pictureLayers = (): string[] => [ATLAS, ...MAP_LAYERS.map(({ key }) => key)];

/** A part of the planet. */
export interface RegionOptions {
  /** The middle of the region, or of a map of the whole planet. */
  at?: Place;
  /** The side of a square region. Its middle is the planet's landfall unless `at` is given. */
  spanKm?: number;
}

/** How to draw a map. */
export interface MapOptions extends LayerOptions, RegionOptions {
  /** "atlas", the default, or the key of one of `MAP_LAYERS`. */
  layer?: string;
  /** For the whole planet. The default is "equirectangular". */
  projection?: (typeof PROJECTIONS)[number];
  /** In pixels. The default is 2,048, or 1,024 for a globe or a region. */
  width?: number;
  /** Whether a title and a key stand under the map. The default is true. */
  legend?: boolean;
}

export const REGION_FIELDS = {
  at: v.optional(v.object({ lat: numberIn(-90, 90), lon: numberIn(-360, 360) }, "a place, with lat and lon")),
  spanKm: v.optional(numberIn(0.01, MAP_LIMITS.spanKm)),
};

export function refuse(message: string): never {
  throw new EcosphereError("invalid-argument", message);
}

export function checkRegionWidth({ spanKm, width = 0 }: { spanKm?: number; width?: number }): void {
  if (spanKm === undefined) return;
  if (width > MAP_LIMITS.regionWidth) refuse(`A region's width may be at most ${MAP_LIMITS.regionWidth}, not ${width}.`);
  if (width > 10_000 * spanKm) refuse(`The ground has no detail under 0.1 m: lower the width, or widen the span.`);
}

/** Refuses options that `mapPng` would refuse, without needing a planet, and fills in the defaults. */
export function checkMapOptions(given: MapOptions): MapOptions & { layer: string; width: number } {
  const schema = record({
    ...REGION_FIELDS,
    layer: v.optional(oneOf(pictureLayers()), given?.taxon === undefined ? ATLAS : "range"),
    projection: v.optional(oneOf(PROJECTIONS)),
    width: v.optional(integerIn(64, MAP_LIMITS.width)),
    legend: v.optional(flag()),
    month: v.optional(integerIn(0, 11)),
    taxon: v.optional(text()),
  });
  const options = checked(schema, given, "The map", "invalid-argument");
  const { layer, month, taxon, spanKm, projection } = options;
  const monthly = MAP_LAYERS.filter(({ isMonthly }) => isMonthly).map(({ key }) => key);
  if (month !== undefined && !monthly.includes(layer)) refuse(`Only these layers show a month: ${monthly.join(", ")}.`);
  if ((layer === "range") !== (taxon !== undefined)) refuse('The layer "range" needs a taxon, and no other layer takes one.');
  if (spanKm !== undefined && projection) refuse("A region is drawn on its own flat map, so it takes no projection.");
  const width = options.width ?? (projection === "globe" || spanKm !== undefined ? 1024 : 2048);
  checkRegionWidth({ spanKm, width });
  return { ...options, width };
}
