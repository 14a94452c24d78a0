// Retakes the figures of docs/live-world.md: `npx tsx scripts/live-figures.ts cascade` draws the chart, and `stability` prints the table.
import { writeFileSync } from "node:fs";
import { generatePlanet, type Planet } from "../src/index.js";
import { livelyEarth, measureStability } from "../tests/support/living.js";

const CASCADE = { region: { lat: 50, lon: 30, radiusKm: 1500 }, coreKm: 600, years: 60, culledFrom: 10, returnedIn: 35 };
const STABILITY = {
  seeds: ["tern", "heron", "ibis", "crane", "stork", "egret", "plover", "rail", "skua", "petrel"],
  level: 5,
  years: 500,
};
/** Each series has a panel of its own, and all have one scale. */
const PLOT = { left: 50, top: 34, width: 550, height: 110, gap: 22, most: 0.8 };
const SERIES = [
  { key: "flora", label: "Vegetation", colour: "#3f8150" },
  { key: "herbivores", label: "Herbivores", colour: "#b57a12" },
  { key: "carnivores", label: "Carnivores", colour: "#a8342a" },
] as const;

/** Each series' mean over some cells and the next year. */
function liveYear(planet: Planet, cells: number[]): number[] {
  const means = SERIES.map(() => 0);
  for (let month = 0; month < 12; month++) {
    planet.advance({ years: 1 / 12 });
    for (const cell of cells)
      SERIES.forEach(({ key }, at) => (means[at] += planet.describe(cell).living[key] / (12 * cells.length)));
  }
  return means;
}

async function runCascade(isCulled: boolean): Promise<number[][]> {
  const planet = await livelyEarth();
  const core = planet.spawnOrganisms({ ...CASCADE.region, radiusKm: CASCADE.coreKm });
  const { Resident, Taxonomy } = planet.components;
  const hunters = core.entities.filter((entity) => planet.tables.species[Taxonomy.profile[entity]].role === "Carnivore");
  const cells = [...new Set(hunters.map((entity) => Resident.cell[entity]))];
  return Array.from({ length: CASCADE.years }, (_, year) => {
    if (isCulled && year >= CASCADE.culledFrom && year < CASCADE.returnedIn) planet.cull("Carnivore", CASCADE.region);
    if (isCulled && year === CASCADE.returnedIn) {
      for (const entity of hunters)
        planet.introduce(planet.tables.species[Taxonomy.profile[entity]].key, [Resident.cell[entity]], 0.05);
    }
    return liveYear(planet, cells);
  });
}

async function drawCascade(): Promise<void> {
  const [culled, wild] = [await runCascade(true), await runCascade(false)];
  const xOf = (year: number): number => Math.round(PLOT.left + (PLOT.width * year) / CASCADE.years);
  const yOf = (panel: number, share: number): number =>
    Math.round(10 * (PLOT.top + panel * (PLOT.height + PLOT.gap) + PLOT.height * (1 - share / PLOT.most))) / 10;
  const text = (x: number, y: number, words: string, anchor: string, fill = "#444"): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${fill}">${words}</text>`;
  function line(years: number[][], panel: number, style: string): string {
    const points = years.map((means, year) => `${xOf(year + 0.5)},${yOf(panel, means[panel])}`);
    return `<polyline fill="none" stroke="${SERIES[panel].colour}" ${style} points="${points.join(" ")}"/>`;
  }
  const rule = (y: number, share: number): string =>
    `<path d="M${PLOT.left} ${y}h${PLOT.width}" stroke="#ddd"/>${text(PLOT.left - 6, y + 4, `${share}`, "end")}`;
  const [from, to, bottom] = [xOf(CASCADE.culledFrom), xOf(CASCADE.returnedIn), yOf(SERIES.length - 1, 0)];
  const parts = [
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<rect x="${from}" y="${PLOT.top}" width="${to - from}" height="${bottom - PLOT.top}" fill="#f3efe6"/>`,
    text((from + to) / 2, PLOT.top - 8, "Carnivores culled", "middle"),
    text(to + 6, PLOT.top - 8, "Set free again", "start"),
    ...[0, 10, 20, 30, 40, 50, 60].map((year) => text(xOf(year), bottom + 18, `${year}`, "middle")),
    text(xOf(CASCADE.years / 2), bottom + 38, "Years. Dotted lines are the same land left alone.", "middle"),
    ...SERIES.flatMap(({ label, colour }, panel) => [
      ...[0, PLOT.most / 2, PLOT.most].map((share) => rule(yOf(panel, share), share)),
      line(wild, panel, 'stroke-dasharray="2 3" stroke-width="1.4"'),
      line(culled, panel, 'stroke-width="2.2"'),
      text(xOf(CASCADE.years) + 6, yOf(panel, culled.at(-1)![panel]) + 4, label, "start", colour),
    ]),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="700" height="${bottom + 48}" font-family="sans-serif" font-size="13">\n${parts.join("\n")}\n</svg>\n`;
  writeFileSync(new URL("../docs/images/cascade.svg", import.meta.url), svg);
}

async function printStability(): Promise<void> {
  console.log("| Seed | Flora | Herbivores | Carnivores | Funga | Taxa that survive |\n| --- | --- | --- | --- | --- | --- |");
  for (const seed of STABILITY.seeds) {
    const { drift, survival } = measureStability(await generatePlanet({ seed, level: STABILITY.level }), STABILITY.years);
    console.log(
      `| ${[seed, ...[...Object.values(drift), survival].map((share) => `${(100 * share).toFixed(1)}%`)].join(" | ")} |`,
    );
    if (Math.max(...Object.values(drift)) > 0.25 || survival < 0.95) process.exitCode = 1;
  }
}

const wanted = process.argv.slice(2);
if (wanted.length === 0 || wanted.includes("cascade")) await drawCascade();
if (wanted.length === 0 || wanted.includes("stability")) await printStability();
