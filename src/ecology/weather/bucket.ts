// A month's water on the land: snow gathers and melts by degree-days, and the soil fills, dries and overflows like a bucket.
import { clamp, linearStep } from "../../math/scalar.js";

const BUCKET = {
  soilMm: 110,
  /** The share of the soil's water that roots can reach in a month. */
  reach: 0.6,
  /** A month's precipitation is all snow below the first mean temperature, and all rain above the second. */
  snowC: [-4, 3],
  /** Some days thaw in any month above this mean, and each degree more melts this much. */
  thawC: -2,
  meltMmPerC: 55,
  /** The share of rain and melt that runs straight off. */
  quickFlow: 0.12,
  /** The share of the way that rivers move toward a month's runoff. */
  riverResponse: 0.65,
} as const;

export interface Bucket {
  /** As water. */
  snowMm: number;
  soilMm: number;
  riverMm: number;
  /** The share of the month's demand that was met. */
  moisture: number;
}

export const createBucket = (): Bucket => ({ snowMm: 0, soilMm: BUCKET.soilMm / 2, riverMm: 0, moisture: 0.5 });

export function passMonth(bucket: Bucket, temperatureC: number, precipitationMm: number, demandMm: number): void {
  const snowfallMm = precipitationMm * linearStep(BUCKET.snowC[1], BUCKET.snowC[0], temperatureC);
  const meltMm = clamp(BUCKET.meltMmPerC * (temperatureC - BUCKET.thawC), 0, bucket.snowMm + snowfallMm);
  const waterMm = precipitationMm - snowfallMm + meltMm;
  const soakedMm = (1 - BUCKET.quickFlow) * waterMm;
  const usedMm = Math.min(demandMm, soakedMm + BUCKET.reach * bucket.soilMm);
  const heldMm = bucket.soilMm + soakedMm - usedMm;
  bucket.snowMm += snowfallMm - meltMm;
  bucket.soilMm = Math.min(heldMm, BUCKET.soilMm);
  bucket.riverMm += BUCKET.riverResponse * (waterMm - soakedMm + heldMm - bucket.soilMm - bucket.riverMm);
  bucket.moisture = demandMm > 1 ? usedMm / demandMm : 1;
}

/** From 0, parched, to 1, soaked. */
export const soilShareOf = ({ soilMm }: Bucket): number => soilMm / BUCKET.soilMm;
