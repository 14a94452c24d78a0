// Wetlands: flat ground that gets more water than it can shed, from the rain or from a river.
import { DRY } from "../../components/water.js";
import { linearStep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import type { Land } from "./land.js";

const WETLAND = {
  /** The mean steps between cells 60 km apart on a dead flat plain, and on ground that sheds its water. */
  flatM: 4,
  rollingM: 32,
  /** Rain over demand, from where bogs begin to where they are widest, and their share of a flat cell there. */
  humidities: [0.85, 1.6],
  rainFed: 0.45,
  /** The area that a river floods along each kilometre of a flat course, for each root of its flow in m³/s. */
  floodedKm: 0.45,
  most: 0.85,
};

export function soakFlats(land: Land, { Terrain, Climate }: PlanetState["components"], order: Int32Array): void {
  // Relief grows as the root of the distance over which it is measured.
  const toUsualSpacing = Math.sqrt(60 / land.spacingKm);
  const [fromHumidity, toHumidity] = WETLAND.humidities;
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    const flatness = linearStep(WETLAND.rollingM, WETLAND.flatM, land.roughnessM[cell] * toUsualSpacing);
    if (flatness === 0 || Terrain.water[cell] !== DRY) continue;
    const humidity = Climate.yearlyRainMm[cell] / (Climate.yearlyDemandMm[cell] + 1);
    const rainFed = WETLAND.rainFed * flatness * linearStep(fromHumidity, toHumidity, humidity);
    const riverFed = (WETLAND.floodedKm * Math.sqrt(Terrain.dischargeM3s[cell])) / land.spacingKm;
    const share = Math.min(WETLAND.most, flatness * (rainFed + riverFed));
    Terrain.wetland[cell] = Math.round(share * (255 - Math.max(Climate.ice[cell], Terrain.saltPan[cell])));
  }
}
