// Colours as text and as numbers, and ramps sampled from d3's schemes.

/** Red, green and blue, from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];

const RAMP_STOPS = 13;

/** The channels of "#rrggbb" or "rgb(r, g, b)". */
export function rgbOf(colour: string): Rgb {
  if (colour.startsWith("#")) return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)) as Rgb;
  return colour.match(/\d+/g)!.map(Number) as Rgb;
}

export const hexOf = (colour: Rgb): string => `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

/** Even stops along a part of a scheme. */
export function stopsOf(scheme: (share: number) => string, from = 0, to = 1): string[] {
  return Array.from({ length: RAMP_STOPS }, (_, stop) => hexOf(rgbOf(scheme(from + ((to - from) * stop) / (RAMP_STOPS - 1)))));
}
