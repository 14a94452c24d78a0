// Brings each month's spells to the land: drought, wet years, frost and storms.
import { type Ecosystem, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { count, remember } from "../../ecology/populations/history.js";
import { overLands } from "../../ecology/populations/lands.js";
import { type Regions, regionsOf } from "../../ecology/populations/regions.js";
import { droughtOf, dryness, spellsOf, storminess, warmth } from "../../ecology/weather/spells.js";
import { monthsUpTo } from "../../math/calendar.js";
import { linearStep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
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

/** Three for each node: its dryness, its cold and its storminess. */
function spellsIn(state: PlanetState, { middle }: Regions, month: number): Float32Array {
  const spells = spellsOf(state);
  const anomalies = new Float32Array(3 * middle.length);
  for (let node = 1; node < middle.length; node++) {
    anomalies[3 * node] = dryness(spells, node, month);
    anomalies[3 * node + 1] = -warmth(spells, node, month);
    anomalies[3 * node + 2] = storminess(spells, node, month);
  }
  return anomalies;
}

function strike(
  state: PlanetState,
  { lands, favour }: Ecosystem,
  anomalies: Float32Array,
  month: number,
  first: number,
  end: number,
): void {
  const { nodes, weights } = regionsOf(state);
  const { drought, battering } = state.components.Life;
  const { temperatureDeciC } = state.components.Climate;
  for (let land = first; land < end; land++) {
    let dry = 0;
    let cold = 0;
    let wind = 0;
    for (let corner = 3 * land; corner < 3 * land + 3; corner++) {
      const at = 3 * nodes[corner];
      dry += weights[corner] * anomalies[at];
      cold += weights[corner] * anomalies[at + 1];
      wind += weights[corner] * anomalies[at + 2];
    }
    const cell = lands.cells[land];
    let harm = wind > WEATHER.storm[0] ? linearStep(WEATHER.storm[0], WEATHER.storm[1], wind) : 0;
    if (cold > WEATHER.frost[0]) {
      const tender = linearStep(0, 255 * WEATHER.tenderGrowth, lands.growth[month * lands.count + land]);
      const frosty = linearStep(WEATHER.frostyC[0], WEATHER.frostyC[1], temperatureDeciC[12 * cell + month] / 10);
      harm = Math.max(harm, tender * frosty * linearStep(WEATHER.frost[0], WEATHER.frost[1], cold));
    }
    drought[cell] = 255 * droughtOf(dry);
    battering[cell] = 255 * harm;
    favour[land] = 1 - WEATHER.favour * dry;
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
    yield;
    const anomalies = spellsIn(state, regionsOf(state), month);
    noteDroughts(state, regionsOf(state), anomalies, month);
    yield* overLands(ecosystem.lands, (first, end) => strike(state, ecosystem, anomalies, month % 12, first, end));
  },
};
