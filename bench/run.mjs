// Prints the benchmark as Markdown tables: `npm run bench`, or `npm run bench -- growth` for the parts named.
// Every case runs alone in a fresh process, on a seed that has never been used before.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { inFreshProcess, median } from "./measure.mjs";

const freshSeed = () => `bench-${Math.random().toString(36).slice(2, 8)}`;
const figure = (value) =>
  value < 0.1 ? value.toFixed(3) : value < 1 ? value.toFixed(2) : value < 100 ? value.toFixed(1) : value.toFixed(0);
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printHead(cells) {
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}

/** The median yardsticks of each time over several runs, and the median peak. */
function measure(runs, file, name, ...values) {
  const results = Array.from({ length: runs }, () => inFreshProcess(file, name, freshSeed(), ...values));
  const yardsticksOf = (work) => median(results.map(({ ms, yardstickMs }) => ms[work] / yardstickMs));
  const yardsticks = Object.fromEntries(Object.keys(results[0].ms).map((work) => [work, yardsticksOf(work)]));
  return { yardsticks, peakMb: median(results.map(({ peakMb }) => peakMb)) };
}

function printLevels(levels, runs) {
  const columns = levels.map((level) => measure(runs, "genesis.mjs", "firstPlanet", level));
  printHead(["Stage, in yardsticks", ...levels.map((level) => `Level ${level}`)]);
  for (const stage of Object.keys(columns[0].yardsticks))
    printRow([stage, ...columns.map(({ yardsticks }) => figure(yardsticks[stage]))]);
  printRow(["peak memory, MB", ...columns.map(({ peakMb }) => peakMb.toFixed(0))]);
}

function printCases(cases) {
  printHead(["Work", "Yardsticks", "Peak of its process, MB"]);
  for (const oneCase of cases) {
    const { yardsticks, peakMb } = measure(...oneCase);
    for (const [work, value] of Object.entries(yardsticks)) printRow([work, figure(value), peakMb.toFixed(0)]);
  }
}

const PARTS = {
  genesis() {
    printLevels([5, 6, 7, 8], 5);
    printCases([[3, "genesis.mjs", "inWorker", 7]]);
  },
  living: () =>
    printCases([
      [3, "living.mjs", "reading"],
      [3, "living.mjs", "century", 10_000, 100],
      [1, "living.mjs", "travel", 2, 10],
    ]),
  saves: () => execFileSync(process.execPath, [fileURLToPath(new URL("saves.mjs", import.meta.url))], { stdio: "inherit" }),
  maps: () =>
    printCases([
      ...["atlas", "rain", "biomes"].map((layer) => [3, "maps.mjs", "firstMap", layer]),
      [1, "maps.mjs", "exporting"],
      [1, "maps.mjs", "command"],
    ]),
  opening: () => printCases([true, false].map((isDrawn) => [5, "opening.mjs", "opening", isDrawn])),
  game: () => printCases([[1, "game.mjs", "walking"]]),
  frames: () => printCases([[1, "frames.mjs", "walkInForest"]]),
  growth() {
    printLevels([9], 1);
    printCases([
      [1, "living.mjs", "century", 100_000, 100],
      [1, "living.mjs", "century", 10_000, 1000],
      [1, "living.mjs", "travel", 20, 100],
      [1, "living.mjs", "hourOfPlay"],
    ]);
  },
};

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(PARTS).filter((name) => name !== "growth")) PARTS[part]();
