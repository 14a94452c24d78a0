// Wildfire, which needs drought, warmth and fuel. Each fire kills the stand on one zone of a cell.
import { FIRE_ZONES } from "../../components/living.js";
import { type Ecosystem, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { count, remember } from "../../ecology/populations/history.js";
import { packed, PER_UNIT } from "../../ecology/populations/levels.js";
import { findRegions } from "../../ecology/populations/regions.js";
import { monthsUpTo } from "../../math/calendar.js";
import { chance, fold, saltOf } from "../../math/hash.js";
import { linearStep, mix, square } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const FIRE = {
  /** A cell's chance in a month of the worst drought, warmth and fuel. */
  worstChance: 0.12,
  /** For speed, one land in this many is tried each month, at as many times the chance. */
  stride: 4,
  /** Nothing burns in a month under the first normal, and the danger is full from the second. */
  warmthC: [5, 16],
  /** The capacity for flora from which there is any fuel, and enough. */
  fuel: [0.1, 0.5],
  /** Over this span of the month's normal rain, the danger falls to `dampDanger` of itself. */
  dampMm: [60, 220],
  dampDanger: 0.1,
  /** A zone cannot burn again for this long. */
  restMonths: 180,
  /** The shares of a burnt zone's green crop, litter and herbivores that are lost. */
  lost: { vegetation: 1, litter: 0.9, grazers: 0.3 },
  /** The month's worst region is remembered if this much of it burnt. */
  notableKm2: 15_000,
} as const;

function dangerIn(
  { components: { Life, Climate } }: PlanetState,
  { lands, store }: Ecosystem,
  land: number,
  month: number,
): number {
  const cell = lands.cells[land];
  const at = 12 * cell + (month % 12);
  const fuel =
    linearStep(FIRE.fuel[0], FIRE.fuel[1], Life.floraCapacity[cell] / 255) * Math.min(1, store.litter[land] * PER_UNIT);
  const warmth = linearStep(FIRE.warmthC[0], FIRE.warmthC[1], Climate.temperatureDeciC[at] / 10);
  const dryness = mix(1, FIRE.dampDanger, linearStep(FIRE.dampMm[0], FIRE.dampMm[1], Climate.precipitationDeciMm[at] / 10));
  return fuel * warmth * dryness;
}

/** Returns whether the zone had grown back enough to burn. */
function burn(state: PlanetState, { lands, store }: Ecosystem, land: number, zone: number, month: number): boolean {
  const { burntMonth } = state.components.Life;
  const at = 2 * (FIRE_ZONES * lands.cells[land] + zone);
  if (burntMonth[at] !== 0 && month + 1 - burntMonth[at] < FIRE.restMonths) return false;
  burntMonth[at + 1] = burntMonth[at];
  burntMonth[at] = month + 1;
  for (const name of ["vegetation", "litter", "grazers"] as const) {
    store[name][land] = packed(store[name][land] * PER_UNIT * (1 - FIRE.lost[name] / FIRE_ZONES));
  }
  return true;
}

function spreadFires(state: PlanetState, month: number): number[] {
  const ecosystem = liveEcosystem(state);
  const { count: landCount, cells } = ecosystem.lands;
  const { drought } = state.components.Life;
  const salt = fold(saltOf(state.settings.seed, "fire"), month);
  const worstChance = FIRE.stride * FIRE.worstChance * state.settings.wildfire;
  const burnt: number[] = [];
  for (let land = Math.floor(FIRE.stride * chance(salt, 0)); land < landCount; land += FIRE.stride) {
    const cell = cells[land];
    if (drought[cell] === 0) continue;
    const roll = chance(salt, cell);
    const dryChance = worstChance * square(drought[cell] / 255);
    if (roll >= dryChance || roll >= dryChance * dangerIn(state, ecosystem, land, month)) continue;
    if (burn(state, ecosystem, land, Math.floor(FIRE_ZONES * chance(~salt, cell)), month)) burnt.push(land);
  }
  return burnt;
}

export const kindleFires: LiveSystem = {
  name: "fire",
  every: "month",
  *run(state, day) {
    const [{ cells }, { nodes }] = [liveEcosystem(state).lands, yield* findRegions(state)];
    const byRegion = new Map<number, number>();
    let worst = { cell: 0, areaKm2: 0 };
    for (const land of spreadFires(state, monthsUpTo(day))) {
      const [cell, region] = [cells[land], nodes[3 * land]];
      const zoneKm2 = state.grid.areaKm2[cell] / FIRE_ZONES;
      const areaKm2 = zoneKm2 + (byRegion.get(region) ?? 0);
      byRegion.set(region, areaKm2);
      count(state, "burntKm2", Math.round(zoneKm2));
      if (areaKm2 > worst.areaKm2) worst = { cell, areaKm2 };
    }
    if (worst.areaKm2 >= FIRE.notableKm2) remember(state, "fire", worst.cell, worst.areaKm2);
  },
};
