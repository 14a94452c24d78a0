// Interpolates conditions between cells.
import type { Conditions } from "./conditions.js";

/**
 * Sets `into` to a weighted sum of three records, whose shares should sum to 1.
 * The fields are spelled out because this runs for every point of the ground, and a loop over names is many times slower.
 */
export function mixConditions(
  into: Conditions,
  a: Conditions,
  b: Conditions,
  c: Conditions,
  ofA: number,
  ofB: number,
  ofC: number,
): Conditions {
  into.ocean = ofA * a.ocean + ofB * b.ocean + ofC * c.ocean;
  into.lake = ofA * a.lake + ofB * b.lake + ofC * c.lake;
  into.latitudeDeg = ofA * a.latitudeDeg + ofB * b.latitudeDeg + ofC * c.latitudeDeg;
  into.elevationM = ofA * a.elevationM + ofB * b.elevationM + ofC * c.elevationM;
  into.climateElevationM = ofA * a.climateElevationM + ofB * b.climateElevationM + ofC * c.climateElevationM;
  into.slope = ofA * a.slope + ofB * b.slope + ofC * c.slope;
  into.facingEast = ofA * a.facingEast + ofB * b.facingEast + ofC * c.facingEast;
  into.facingNorth = ofA * a.facingNorth + ofB * b.facingNorth + ofC * c.facingNorth;
  into.meanC = ofA * a.meanC + ofB * b.meanC + ofC * c.meanC;
  into.warmestC = ofA * a.warmestC + ofB * b.warmestC + ofC * c.warmestC;
  into.coldestC = ofA * a.coldestC + ofB * b.coldestC + ofC * c.coldestC;
  into.rainMm = ofA * a.rainMm + ofB * b.rainMm + ofC * c.rainMm;
  into.demandMm = ofA * a.demandMm + ofB * b.demandMm + ofC * c.demandMm;
  into.dryMonths = ofA * a.dryMonths + ofB * b.dryMonths + ofC * c.dryMonths;
  into.summerRain = ofA * a.summerRain + ofB * b.summerRain + ofC * c.summerRain;
  into.ice = ofA * a.ice + ofB * b.ice + ofC * c.ice;
  into.oceanKm = ofA * a.oceanKm + ofB * b.oceanKm + ofC * c.oceanKm;
  into.windEastMs = ofA * a.windEastMs + ofB * b.windEastMs + ofC * c.windEastMs;
  into.windNorthMs = ofA * a.windNorthMs + ofB * b.windNorthMs + ofC * c.windNorthMs;
  into.currentC = ofA * a.currentC + ofB * b.currentC + ofC * c.currentC;
  into.shadow = ofA * a.shadow + ofB * b.shadow + ofC * c.shadow;
  into.rangeM = ofA * a.rangeM + ofB * b.rangeM + ofC * c.rangeM;
  into.rockRichness = ofA * a.rockRichness + ofB * b.rockRichness + ofC * c.rockRichness;
  into.rockPorosity = ofA * a.rockPorosity + ofB * b.rockPorosity + ofC * c.rockPorosity;
  into.sedimentM = ofA * a.sedimentM + ofB * b.sedimentM + ofC * c.sedimentM;
  into.soilDepthCm = ofA * a.soilDepthCm + ofB * b.soilDepthCm + ofC * c.soilDepthCm;
  into.fertility = ofA * a.fertility + ofB * b.fertility + ofC * c.fertility;
  into.drainage = ofA * a.drainage + ofB * b.drainage + ofC * c.drainage;
  into.salt = ofA * a.salt + ofB * b.salt + ofC * c.salt;
  into.wetland = ofA * a.wetland + ofB * b.wetland + ofC * c.wetland;
  into.wetness = ofA * a.wetness + ofB * b.wetness + ofC * c.wetness;
  into.riverM = ofA * a.riverM + ofB * b.riverM + ofC * c.riverM;
  into.lakeM = ofA * a.lakeM + ofB * b.lakeM + ofC * c.lakeM;
  into.wetlandM = ofA * a.wetlandM + ofB * b.wetlandM + ofC * c.wetlandM;
  into.coastM = ofA * a.coastM + ofB * b.coastM + ofC * c.coastM;
  into.landUse = ofA * a.landUse + ofB * b.landUse + ofC * c.landUse;
  return into;
}
