// Prints the climate's patterns on generated planets, at the levels given: npx tsx scripts/climate/worlds.ts 5 6 7 8
import { planetUpTo } from "./bench.js";
import { largestRainforestKm, leeRatios, median, mediterraneanCoasts, shareOf } from "./patterns.js";

const SEEDS = ["1", "2", "3", "4"];

const percent = (flags: boolean[]): number => Math.round(100 * shareOf(flags));

for (const level of process.argv.slice(2).map(Number)) {
  const planets = [];
  for (const seed of SEEDS) planets.push(await planetUpTo("months", { seed, level }));
  const ratios = planets.flatMap(leeRatios);
  console.log(`Level ${level}`, {
    leeOverWindward: median(ratios).toFixed(2),
    drierLeePercent: percent(ratios.map((ratio) => ratio < 1)),
    mediterraneanWestPercent: percent(planets.flatMap((planet) => mediterraneanCoasts(planet, -1))),
    mediterraneanEastPercent: percent(planets.flatMap((planet) => mediterraneanCoasts(planet, 1))),
    rainforestsKm: planets.map(largestRainforestKm).map(({ wide, deep }) => `${wide.toFixed(0)} × ${deep.toFixed(0)}`),
  });
}
