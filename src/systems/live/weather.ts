// Brings each month's spells to the land: drought, wet years, frost and storms.
import { type Ecosystem, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { count, remember } from "../../ecology/populations/history.js";
import { overLands } from "../../ecology/populations/lands.js";
import { findRegions, type Regions } from "../../ecology/populations/regions.js";
import { droughtOf, dryness, spellsOf, storminess, warmth } from "../../ecology/weather/spells.js";
import { monthsUpTo } from "../../math/calendar.js";
import { linearStep } from "../../math/scalar.js";
import { derived, type PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const WEATHER = {
  /** What growth gains for each standard deviation of the last months' rain. */
  favour: 0.05,
  /** Cold and wind start to do harm, and do their worst, at these standard deviations. */
  frost: [1.4, 3],
  storm: [1.8, 3.2],
  /** A cold spell brings frost in full under the second normal, and none over the first. */
  frostyC: [18, 10],
  /** Frost harms plants in full from this share of their best growth, and not at all when they are dormant. */
  tenderGrowth: 0.3,
  /** A drought is notable from this shortfall, in a region with this much land, unless it had one in the last year. */
  notable: 2.4,
  notableKm2: 100_000,
} as const;

/** The steps into which the tables below cut one standard deviation, and the step of 0. No blend of spells reaches their ends. */
const STEPS = 64;
const MIDDLE = 32 * STEPS;

const tabulate = (curve: (anomaly: number) => number): Uint8Array =>
  Uint8Array.from({ length: 2 * MIDDLE }, (_, step) => 255 * curve((step + 0.5 - MIDDLE) / STEPS));

const createCurves = (): Record<"droughts" | "frosts" | "storms", Uint8Array> => ({
  droughts: tabulate(droughtOf),
  frosts: tabulate((cold) => linearStep(...WEATHER.frost, cold)),
  storms: tabulate((wind) => linearStep(...WEATHER.storm, wind)),
});

/** Three for each node near land: its dryness, its cold and its storminess. */
function spellsIn(state: PlanetState, { middle, used }: Regions, month: number): Float32Array {
  const spells = spellsOf(state);
  const anomalies = new Float32Array(3 * middle.length);
  for (const node of used) {
    anomalies[3 * node] = dryness(spells, node, month);
    anomalies[3 * node + 1] = -warmth(spells, node, month);
    anomalies[3 * node + 2] = storminess(spells, node, month);
  }
  return anomalies;
}

/** How far a cold spell harms a land with some growth, out of 255, and some normal, in tenths of a degree. */
const tendernessOf = (growth: number, normalDeciC: number): number =>
  linearStep(0, 255 * WEATHER.tenderGrowth, growth) * linearStep(WEATHER.frostyC[0], WEATHER.frostyC[1], normalDeciC / 10);

interface Month {
  ecosystem: Ecosystem;
  regions: Regions;
  anomalies: Float32Array;
  /** From 0 for January. */
  month: number;
}

function strike(state: PlanetState, { ecosystem, regions, anomalies, month }: Month, first: number, end: number): void {
  const { lands, favour } = ecosystem;
  const { nodes, weights } = regions;
  const { droughts, frosts, storms } = derived(state, createCurves);
  const { drought, battering } = state.components.Life;
  const { temperatureDeciC } = state.components.Climate;
  const { cells, growth, count: landCount } = lands;
  for (let land = first, at = 3 * first; land < end; land++, at += 3) {
    const a = 3 * nodes[at];
    const b = 3 * nodes[at + 1];
    const c = 3 * nodes[at + 2];
    const ofA = weights[at];
    const ofB = weights[at + 1];
    const ofC = weights[at + 2];
    const dry = ofA * anomalies[a] + ofB * anomalies[b] + ofC * anomalies[c];
    const cold = ofA * anomalies[a + 1] + ofB * anomalies[b + 1] + ofC * anomalies[c + 1];
    const wind = ofA * anomalies[a + 2] + ofB * anomalies[b + 2] + ofC * anomalies[c + 2];
    const cell = cells[land];
    const frost = frosts[(STEPS * cold + MIDDLE) | 0];
    const storm = storms[(STEPS * wind + MIDDLE) | 0];
    drought[cell] = droughts[(STEPS * dry + MIDDLE) | 0];
    battering[cell] = storm;
    favour[land] = 1 - WEATHER.favour * dry;
    if (frost > storm)
      battering[cell] = Math.max(
        storm,
        frost * tendernessOf(growth[month * landCount + land], temperatureDeciC[12 * cell + month]),
      );
  }
}

function noteDroughts(state: PlanetState, { areaKm2, middle }: Regions, anomalies: Float32Array, month: number): void {
  for (let node = 1; node < middle.length; node++) {
    if (anomalies[3 * node] < WEATHER.notable || areaKm2[node] < WEATHER.notableKm2) continue;
    let back = 1;
    while (back <= 12 && dryness(spellsOf(state), node, month - back) < WEATHER.notable) back++;
    if (back <= 12) continue;
    count(state, "droughts", 1);
    remember(state, "drought", middle[node], areaKm2[node]);
  }
}

export const bringWeather: LiveSystem = {
  name: "weather",
  every: "month",
  *run(state, day) {
    const [ecosystem, month] = [liveEcosystem(state), monthsUpTo(day)];
    const regions = yield* findRegions(state);
    const anomalies = spellsIn(state, regions, month);
    noteDroughts(state, regions, anomalies, month);
    yield* overLands(ecosystem.lands, (first, end) =>
      strike(state, { ecosystem, regions, anomalies, month: month % 12 }, first, end),
    );
  },
};
