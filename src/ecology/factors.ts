// Turns the conditions of a place into what its plants feel: the factors that biomes' envelopes ask about.
import { BIOME_FACTORS, type BiomeFactor } from "../catalogue/biomes.js";
import { clamp, linearStep, smoothstep } from "../math/scalar.js";
import { heatFitOf } from "./capacity.js";
import { type Conditions, EVEN_WETNESS } from "./conditions.js";

const FEEL = {
  lapseCPerM: 0.006,
  /** The warmth that a steep slope gains by facing the sun squarely, and the share of its moisture that it loses. */
  sunnyC: 3,
  sunnyDrying: 0.3,
  /** The share of moisture that a steep slope gains by facing a strong wind. */
  windwardWetting: 0.2,
  strongWindMs: 6,
  /** What each m/s of wind takes from the growing season. */
  windChillC: 0.12,
  /** A wide swing means a short summer: each degree of it takes this much from the growing season. */
  shortSummer: 0.09,
  /** The share of moisture that is gained from a crest to a hollow, and from the thinnest soil to a deep one. */
  gathering: 0.7,
  storing: 0.15,
  /** The moisture that fog brings to a shore beside the coldest current, and how far inland it drifts. */
  fog: 0.05,
  fogKm: 120,
  /** How far from its edge a wetland keeps the ground sodden. */
  seepM: 60,
  /** Even in the cold, plants lose this much in a year. */
  leastDemandMm: 150,
};

/** Where each factor lies in the array that `measureFactors` fills. */
export const FACTOR = Object.fromEntries(BIOME_FACTORS.map((name, index) => [name, index])) as Record<BiomeFactor, number>;

/** Rain over demand: under 0.2 is arid, and over 1 leaves a surplus. */
export const humidityOf = ({ rainMm, demandMm }: Conditions): number => rainMm / Math.max(FEEL.leastDemandMm, demandMm);

/** The share of the ground that is sodden. A wetland keeps to the flats and hollows of its region. */
export function swampOf(here: Conditions): number {
  const regional = Math.min(1, here.wetland * (here.wetness / EVEN_WETNESS));
  const hollow = smoothstep(0.8, 1, here.wetness) * linearStep(0.4, 1, humidityOf(here));
  return Math.max(regional, Math.max(hollow, linearStep(FEEL.seepM, 0, here.wetlandM)) * linearStep(0.2, 0.05, here.slope));
}

const tiltOf = ({ slope }: Conditions): number => Math.min(1, 2 * slope);

/** From −1 on a steep slope that faces the pole to 1 on one that faces the sun. Aspect matters little in the tropics. */
export const sunninessOf = (here: Conditions): number => -here.facingNorth * tiltOf(here) * clamp(here.latitudeDeg / 40, -1, 1);

/** From −1 on a steep slope in the lee of a strong wind to 1 on one that faces it. */
export function windwardnessOf(here: Conditions): number {
  const againstMs = -(here.facingEast * here.windEastMs + here.facingNorth * here.windNorthMs);
  return tiltOf(here) * clamp(againstMs / FEEL.strongWindMs, -1, 1);
}

/** The humidity that roots find, after the lie of the land, the soil and fog. Scorching heat parches plants in any rain. */
function moistureOf(here: Conditions, sunniness: number): number {
  const aspect = 1 - FEEL.sunnyDrying * sunniness + FEEL.windwardWetting * windwardnessOf(here);
  const ground = 1 + FEEL.gathering * (here.wetness - EVEN_WETNESS) - FEEL.storing * linearStep(60, 0, here.soilDepthCm);
  const fog = FEEL.fog * linearStep(0, -5, here.currentC) * linearStep(FEEL.fogKm, 0, here.oceanKm);
  return (humidityOf(here) * aspect * ground + fog) * heatFitOf(here.warmestC);
}

export function measureFactors(here: Conditions, factors: Float64Array): void {
  const sunniness = sunninessOf(here);
  const aboveM = (here.elevationM - here.climateElevationM) * (1 - here.ocean - here.lake);
  const warmingC = FEEL.sunnyC * sunniness - FEEL.lapseCPerM * aboveM;
  const swingC = here.warmestC - here.coldestC;
  const windMs = Math.sqrt(here.windEastMs * here.windEastMs + here.windNorthMs * here.windNorthMs);
  factors[FACTOR.latitudeDeg] = Math.abs(here.latitudeDeg);
  factors[FACTOR.elevationM] = here.elevationM;
  factors[FACTOR.slope] = here.slope;
  factors[FACTOR.meanC] = here.meanC + warmingC;
  factors[FACTOR.coldestC] = here.coldestC + warmingC;
  factors[FACTOR.growingC] = here.warmestC + warmingC - FEEL.shortSummer * swingC - FEEL.windChillC * windMs;
  factors[FACTOR.swingC] = swingC;
  factors[FACTOR.rainMm] = here.rainMm;
  factors[FACTOR.moisture] = moistureOf(here, sunniness);
  factors[FACTOR.dryMonths] = here.dryMonths;
  factors[FACTOR.summerRain] = here.summerRain;
  factors[FACTOR.ice] = here.ice;
  factors[FACTOR.oceanKm] = here.oceanKm;
  factors[FACTOR.windMs] = windMs;
  factors[FACTOR.currentC] = here.currentC;
  factors[FACTOR.shadow] = here.shadow;
  factors[FACTOR.soilDepthCm] = here.soilDepthCm;
  factors[FACTOR.fertility] = here.fertility;
  factors[FACTOR.drainage] = here.drainage;
  factors[FACTOR.salt] = here.salt;
  factors[FACTOR.swamp] = swampOf(here);
  factors[FACTOR.riverM] = here.riverM;
  factors[FACTOR.lakeM] = here.lakeM;
  factors[FACTOR.coastM] = here.coastM;
  factors[FACTOR.landUse] = here.landUse;
}
