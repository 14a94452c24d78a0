// Prints the shape of Earth beside that of seeds 1 to 20, as a Markdown table: npx tsx scripts/geology/statistics.ts
import { earthRelief } from "../../src/earth.js";
import { barePlanet } from "./planets.js";
import { measureShape } from "./shape.js";

const SEEDS = 20;
const earth = measureShape(await barePlanet({ relief: earthRelief() }));
const shapes: (typeof earth)[] = [];
for (let seed = 1; seed <= SEEDS; seed++) shapes.push(measureShape(await barePlanet({ seed })));

const shown = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 50 ? 1 : 0 });
console.log("| Statistic | Earth | Lowest | Median | Highest |\n|---|---|---|---|---|");
for (const name of Object.keys(earth) as (keyof typeof earth)[]) {
  const values = shapes.map((shape) => shape[name]).sort((first, second) => first - second);
  const median = (values[SEEDS / 2 - 1] + values[SEEDS / 2]) / 2;
  console.log(`| ${name} | ${[earth[name], values[0], median, values[SEEDS - 1]].map(shown).join(" | ")} |`);
}
