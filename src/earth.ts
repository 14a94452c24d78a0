// Earth as a preset. It has an entry point of its own, because its relief weighs ten times as much as the core.
import { decode } from "fast-png";
import asset from "../assets/earth.json" with { type: "json" };

/** Earth's relief at a quarter of a degree, for the `relief` setting. It comes from NOAA's public-domain ETOPO5. */
export function earthRelief(): { width: number; height: number; metres: Int16Array } {
  const { width, height, data } = decode(Uint8Array.from(atob(asset.png), (letter) => letter.charCodeAt(0)));
  const metres = new Int16Array(width * height);
  // Each pixel holds the step from its western neighbour, in signed roots of metres.
  for (let at = 0, steps = 0; at < metres.length; at++) {
    steps = (at % width === 0 ? 0 : steps) + data[at] - asset.zero;
    metres[at] = Math.round((steps * Math.abs(steps)) / (asset.stepsPerRootM * asset.stepsPerRootM));
  }
  return { width, height, metres };
}
