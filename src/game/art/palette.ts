// Colour ramps. Each runs from a cool, dark shadow to a warm, pale light: the hue turns as the value rises.
import stopLists from "../../../assets/art/palette.json" with { type: "json" };
import { clamp, mix, times } from "./numbers.js";

/** From a tone between 0 and 1 to a CSS colour. */
export type Ramp = (tone: number) => string;
export type RampName = keyof typeof stopLists;

const STEPS = 64;

/** Red, green and blue from 0 to 255, of "#rrggbb". */
export const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function blendColours(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((value, channel) => Math.round(mix(value, target[channel], share)));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function rampOf(stopList: string): Ramp {
  const stops = stopList.split(" ");
  const colours = times(STEPS + 1, (_, tone) => {
    const at = tone * (stops.length - 1);
    const index = Math.min(Math.floor(at), stops.length - 2);
    return blendColours(stops[index], stops[index + 1], at - index);
  });
  return (tone) => colours[Math.round(clamp(tone) * STEPS)];
}

export const RAMPS = Object.fromEntries(Object.entries(stopLists).map(([name, stops]) => [name, rampOf(stops)])) as Record<
  RampName,
  Ramp
>;

/** A ramp part of the way from one to another. */
export function blendRamps(from: Ramp, to: Ramp, share: number): Ramp {
  return rampOf(times(9, (_, tone) => blendColours(from(tone), to(tone), share)).join(" "));
}
