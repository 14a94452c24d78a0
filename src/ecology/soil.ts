// Soil from rock, climate, slope and sediment, after Jenny's factors of soil formation.
import { SOILS } from "../components/biome.js";
import { bump, clamp01, linearStep, mix } from "../math/scalar.js";
import { type Conditions, EVEN_WETNESS } from "./conditions.js";
import { humidityOf, swampOf } from "./factors.js";

const SOIL = {
  /** The depth on level bedrock where nothing weathers, and what a hot, wet climate adds. */
  leastCm: 25,
  weatheredCm: 190,
  /** The slope that halves the depth. */
  strippingSlope: 0.3,
  /** This much sediment hides the bedrock, and gives this depth and richness. */
  buryingM: 30,
  sedimentCm: 200,
  sedimentRichness: 0.85,
  /** A river's floods spread fresh silt this far. */
  floodplainM: 300,
  /** The share of the nutrients that the heaviest rain washes out. */
  leaching: 0.7,
  /** The mean temperatures between which permafrost comes to seal the subsoil. */
  thawedC: -2,
  frozenC: -9,
};

const KIND = Object.fromEntries(SOILS.map((name, index) => [name, index])) as Record<(typeof SOILS)[number], number>;

/** How far the soil is made of what rivers brought, from 0 to 1. */
function siltOf({ sedimentM, riverM, slope }: Conditions): number {
  const laid = Math.max(clamp01(sedimentM / SOIL.buryingM), linearStep(SOIL.floodplainM, 0, riverM));
  return laid * linearStep(0.2, 0.03, slope);
}

/** Works out `soilDepthCm`, `fertility` and `drainage` from the other conditions. */
export function settleSoil(here: Conditions): void {
  const humidity = humidityOf(here);
  const warmth = linearStep(-8, 26, here.meanC);
  const silt = siltOf(here);
  const gathered = here.wetness - EVEN_WETNESS;
  const permafrost = linearStep(SOIL.thawedC, SOIL.frozenC, here.meanC);
  const steepness = here.slope / SOIL.strippingSlope;

  const weatheredCm = (SOIL.leastCm + SOIL.weatheredCm * warmth * Math.min(1, humidity)) / (1 + steepness * steepness);
  const depthCm = mix(weatheredCm, SOIL.sedimentCm, silt) * (1 + 0.6 * gathered) * (1 - 0.6 * permafrost);
  here.soilDepthCm = Math.min(255, depthCm * (1 - here.ice));

  // Humus is richest under cool grassland, where there is rain enough to grow roots and too little to wash them out.
  const humus = linearStep(0.05, 0.5, humidity) * linearStep(2, 16, here.warmestC);
  const blackEarth = bump((humidity - 0.7) / 0.5) * bump((here.meanC - 8) / 14);
  const leached =
    SOIL.leaching * linearStep(0.7, 1.8, humidity) * mix(0.55, 1, linearStep(12, 24, here.meanC)) * (1 - 0.7 * silt);
  const minerals = 0.4 + 0.55 * mix(here.rockRichness, SOIL.sedimentRichness, silt);
  const rooting = mix(0.4, 1, linearStep(0, 60, depthCm));
  here.fertility = clamp01(
    (minerals * mix(0.25, 1, humus) * (1 - leached) + 0.3 * blackEarth) * rooting * (1 - here.salt) * (1 - here.ice),
  );

  const shedding = 0.42 + 0.3 * mix(here.rockPorosity, 0.3, silt) + 0.3 * linearStep(0, 0.25, here.slope);
  const soaking = 0.2 * linearStep(0.4, 2, humidity) + 0.2 * permafrost + 0.5 * gathered;
  here.drainage = clamp01(shedding - soaking + 0.15 * linearStep(0.5, 0, humidity)) * (1 - 0.9 * swampOf(here));
}

/** The kind of a settled soil, as an index into `SOILS`. */
export function soilKindOf(here: Conditions): number {
  if (here.ocean + here.lake > 0.5 || here.ice > 0.5) return KIND.none;
  const humidity = humidityOf(here);
  if (here.salt > 0.3) return KIND.saline;
  if (swampOf(here) > 0.4) return here.meanC < 8 ? KIND.peat : KIND.gley;
  if (here.meanC < (SOIL.thawedC + SOIL.frozenC) / 2) return KIND.frozen;
  if (here.soilDepthCm < 25 && here.slope > 0.15) return KIND.stony;
  if (siltOf(here) > 0.6) return KIND.alluvial;
  if (humidity < 0.25) return KIND.desert;
  if (here.drainage < 0.25) return KIND.gley;
  if (here.rockRichness > 0.9) return KIND.volcanic;
  if (here.meanC > 17) return humidity > 1.1 ? KIND.laterite : KIND["red-earth"];
  if (humidity < 0.85 && here.meanC > 0) return KIND["black-earth"];
  return here.meanC < 4 || (humidity > 1.3 && here.rockRichness < 0.3) ? KIND.podzol : KIND["brown-earth"];
}
