// The homes that are not sea, packed together, each with its usual year. The live ticks run over these and no others.
import type { Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { cellOfHome, homeCountOf, isletOfHome, listHomes } from "../community.js";
import { findGrowingYear } from "../growing-year.js";
import { isletAreaKm2 } from "../islets.js";
import { grazed, grown, packed } from "./levels.js";

/** Every column is indexed by land, from 0, in the order of the homes. */
export interface Lands {
  readonly count: number;
  readonly homes: Int32Array;
  readonly cells: Int32Array;
  /** By home: its land, or −1 at sea. */
  readonly ofHome: Int32Array;
  /** Twelve whole columns, January's first: growth beside that of the land's best month, out of 255. */
  readonly growth: Uint8Array;
  /** One over the usual year's mean crop, so that a crop times this is the forage beside the usual. */
  readonly perUsualCrop: Float32Array;
  /** The packed crop in a usual January. */
  readonly januaryCrop: Uint16Array;
}

const LANDS_A_STEP = 25_000;
const SURVEYED_A_STEP = 4000;

/** Runs the crop twice round the year, so that it forgets its start. */
function settleCrop(lands: Lands, land: number): void {
  let crop = 0.6;
  let sum = 0;
  for (let step = 1; step <= 24; step++) {
    crop = grown(crop, lands.growth[(step % 12) * lands.count + land] / 255, 1);
    if (step > 12) sum += crop;
    crop = grazed(crop, 1);
  }
  lands.perUsualCrop[land] = 12 / sum;
  lands.januaryCrop[land] = packed(crop);
}

function surveyYears(state: PlanetState, lands: Lands, first: number, end: number): void {
  const { temperatureDeciC, precipitationDeciMm } = state.components.Climate;
  const [temperatureC, precipitationMm, moisture, growth] = [0, 1, 2, 3].map(() => new Float64Array(12));
  for (let land = first; land < end; land++) {
    lands.ofHome[lands.homes[land]] = land;
    for (let month = 0, at = 12 * lands.cells[land]; month < 12; month++, at++) {
      temperatureC[month] = temperatureDeciC[at] / 10;
      precipitationMm[month] = precipitationDeciMm[at] / 10;
    }
    findGrowingYear(temperatureC, precipitationMm, moisture, growth);
    for (let month = 0; month < 12; month++) lands.growth[month * lands.count + land] = 255 * growth[month] + 0.5;
    settleCrop(lands, land);
  }
}

export function* surveyLands(state: PlanetState): Steps<Lands> {
  const homes = listHomes(state, "all");
  const count = homes.length;
  const lands: Lands = {
    count,
    homes,
    cells: homes.map((home) => cellOfHome(state, home)),
    ofHome: new Int32Array(homeCountOf(state) + 1).fill(-1),
    growth: new Uint8Array(12 * count),
    perUsualCrop: new Float32Array(count),
    januaryCrop: new Uint16Array(count),
  };
  yield* overLands(lands, (first, end) => surveyYears(state, lands, first, end), SURVEYED_A_STEP);
  return lands;
}

export function areaOfHomeKm2(state: PlanetState, home: number): number {
  const islet = isletOfHome(state, home);
  return islet < 0 ? state.grid.areaKm2[home] : isletAreaKm2(state.stores.geology.islets[islet]);
}

/** Runs a kernel over all lands in spans, pausing after each. */
export function* overLands({ count }: Lands, kernel: (first: number, end: number) => void, span = LANDS_A_STEP): Steps {
  for (let first = 0; first < count; first += span) {
    kernel(first, Math.min(first + span, count));
    yield;
  }
}
