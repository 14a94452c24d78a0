// The hypothetical continent of geography books. Many sets of constants suit Earth equally; this favours those that suit it too.
import type { KoppenClass } from "../../src/ecology/koppen.js";
import type { Constants } from "../../src/worldgen/climate/model.js";
import { prepareBench, solveWith, visit } from "./bench.js";
import { borderMisses } from "./loss.js";

const CONTINENT = { halfWidthDeg: 27, reachDeg: 65, heightM: 300, seabedM: -4000 };
const WEIGHT = 4.8;
/** Its zones are only roughly placed, so their borders are softer than the observed ones. */
const SHARPNESS = 0.47;

/** The climates expected in its northern half, as a model-labelled grid of places for each. */
const ZONES: { koppen: KoppenClass; lats: number[]; lons: number[] }[] = [
  { koppen: "Af", lats: [0, 2, 4], lons: [-18, -12, -6, 0, 6, 12, 18, 24] },
  { koppen: "Aw", lats: [11, 14], lons: [-18, -9, 0, 9, 18] },
  { koppen: "BWh", lats: [21, 24, 27], lons: [-25, -21] },
  { koppen: "Csa", lats: [33, 34, 35, 36], lons: [-26, -24, -22] },
  { koppen: "Csb", lats: [39, 40, 41, 42], lons: [-26, -24] },
  { koppen: "Cfb", lats: [47, 50, 53], lons: [-26, -24] },
  { koppen: "Cfa", lats: [27, 30, 33], lons: [20, 25] },
];

function heightM(pixel: number): number {
  const [lat, lon] = [89.5 - Math.floor(pixel / 360), (pixel % 360) - 179.5];
  return Math.abs(lat) < CONTINENT.reachDeg && Math.abs(lon) < CONTINENT.halfWidthDeg ? CONTINENT.heightM : CONTINENT.seabedM;
}

/** Makes the function from constants to errors, weighed for a fit that sees `share` of Earth. */
export async function errorsAgainstTextbook(share: number): Promise<(fit: Constants) => number[]> {
  const bench = await prepareBench({
    width: 360,
    height: 180,
    metres: new Int16Array(360 * 180).map((_, pixel) => heightM(pixel)),
  });
  const squares = ZONES.flatMap(({ koppen, lats, lons }) => lats.flatMap((lat) => lons.map((lon) => ({ koppen, lat, lon }))));
  return (fit) => {
    const place = solveWith(bench, fit);
    return squares.flatMap((square) => {
      visit(bench, place, bench.planet.cellAt(square));
      const misses = borderMisses(square, place.temperatureC, place.precipitationMm, SHARPNESS);
      return misses.map((missed) => WEIGHT * Math.sqrt(share) * missed);
    });
  };
}
