// Scores the climate against observations of Earth: as shipped, upside down, and on the land that two half fits did not see.
import { readFileSync } from "node:fs";
import { KOPPEN_CLASSES, koppenOf } from "../../src/ecology/koppen.js";
import { wrap } from "../../src/math/scalar.js";
import type { Place } from "../../src/sphere/place.js";
import { type Constants, FITTED } from "../../src/worldgen/climate/model.js";
import { type Bench, isOcean, prepareBench, solveWith, visit } from "./bench.js";
import { areaOf, type LandSquare, type Observations, readObservations, REGIONS } from "./observed.js";

/** The turned Earth is also moved this far east, so that its coasts fall differently on every grid. */
const TURN_DEG = 137;

/** Twelve months in tenths, as a planet stores them, or undefined where it has sea. */
type Model = (place: Place) => { deciC: Int16Array; deciMm: Uint16Array } | undefined;

function modelOf(bench: Bench, fit: Constants, monthShift = 0): Model {
  const solved = solveWith(bench, fit);
  const inTenths = (months: Float64Array) => (_: number, month: number) => Math.round(10 * months[(month + monthShift) % 12]);
  return (place) => {
    const cell = bench.planet.cellAt(place);
    if (isOcean(bench.planet, cell)) return undefined;
    visit(bench, solved, cell);
    return {
      deciC: new Int16Array(12).map(inTenths(solved.temperatureC)),
      deciMm: new Uint16Array(12).map(inTenths(solved.precipitationMm)),
    };
  };
}

async function upsideDown({ width, height, metres }: Observations["relief"]): Promise<Model> {
  const shift = (TURN_DEG * width) / 360;
  const turned = metres.map((_, at) => metres[(height - 1 - Math.floor(at / width)) * width + wrap(at - shift, width)]);
  const model = modelOf(await prepareBench({ width, height, metres: turned }), FITTED, 6);
  return ({ lat, lon }) => model({ lat: -lat, lon: lon + TURN_DEG });
}

function score(land: LandSquare[], model: Model): Record<string, number> {
  const total = { area: 0, group: 0, exact: 0, measured: 0, heat: 0, rain: 0 };
  for (const square of land) {
    const made = model(square);
    if (!made) continue;
    const [area, koppen] = [areaOf(square), KOPPEN_CLASSES[koppenOf(made.deciC, made.deciMm, 0, square.lat >= 0)]];
    total.area += area;
    if (koppen[0] === square.koppen[0]) total.group += area;
    if (koppen === square.koppen) total.exact += area;
    if (!square.months) continue;
    total.measured += area;
    total.heat +=
      (area * square.months.temperatureC.reduce((sum, seen, month) => sum + (seen - made.deciC[month] / 10) ** 2, 0)) / 12;
    total.rain += area * square.months.precipitationMm.reduce((sum, seen, month) => sum + seen - made.deciMm[month] / 10, 0) ** 2;
  }
  return {
    "groups, %": Number(((100 * total.group) / total.area).toFixed(1)),
    "classes, %": Number(((100 * total.exact) / total.area).toFixed(1)),
    "monthly RMS, °C": Number(Math.sqrt(total.heat / total.measured).toFixed(2)),
    "yearly RMS, mm": Math.round(Math.sqrt(total.rain / total.measured)),
  };
}

const [folder, ...halves] = process.argv.slice(2);
if (!folder || (halves.length !== 0 && halves.length !== 2)) {
  console.error("Usage: npx tsx scripts/climate/score.ts <folder of observations> [<even.json> <odd.json>]");
  process.exit(2);
}

const { relief, land } = readObservations(folder);
const bench = await prepareBench(relief);
const models: Record<string, Model> = { "All land": modelOf(bench, FITTED), "Upside down": await upsideDown(relief) };
if (halves.length > 0) {
  const [even, odd] = halves.map((file) => modelOf(bench, { ...FITTED, ...JSON.parse(readFileSync(file, "utf8")) }));
  models["Unseen land"] = (place) => (REGIONS.even(place) ? odd : even)(place);
}
console.table(Object.fromEntries(Object.entries(models).map(([name, model]) => [name, score(land, model)])));
