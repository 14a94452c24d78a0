// The heights of oceanic crust: cooling floor, fracture zones, seamounts, island arcs and trenches.
import { signedChance } from "../../math/hash.js";
import { bump, clamp, mix, smoothstep } from "../../math/scalar.js";
import type { ReliefFields } from "./relief.js";

const FLOOR = {
  ridgeM: 2200,
  /** Subsidence for each root of a Myr, and the age by which it has levelled off. */
  coolingM: 340,
  plateMyr: 130,
  /** Fracture zones lie about 600 km apart. */
  lanesPerRadian: 11,
  /** The most that a ridge segment is shifted along its lane. */
  transformKm: 380,
  fractureM: 620,
  /** Below the floor beside it. */
  trenchM: 2300,
  trenchHalfWidthKm: 95,
  /** From the trench to the volcanoes. */
  arcKm: 210,
};

/** Half-space cooling that levels off like a plate, after Parsons and Sclater (1977). */
export const floorDepthM = (ageMyr: number): number =>
  FLOOR.ridgeM + FLOOR.coolingM * Math.sqrt(ageMyr / (1 + ageMyr / FLOOR.plateMyr));

/** The inverse of `floorDepthM`, held to the ages that Earth's floor has. */
export function floorAgeMyr(depthM: number): number {
  const root = Math.max(0, depthM - FLOOR.ridgeM) / FLOOR.coolingM;
  return Math.min(180, (root * root) / Math.max(0.01, 1 - (root * root) / FLOOR.plateMyr));
}

/** A triangle wave from 0 to 1. */
export const zigzag = (phase: number): number => Math.abs(2 * (phase - Math.floor(phase)) - 1);

/** 1 along a trench's axis, at a signed distance from the plates' border. */
export const trenchProfile = (trenchKm: number): number => bump((trenchKm + 30) / FLOOR.trenchHalfWidthKm);

/** 1 along the line of volcanoes behind a trench. */
export const arcProfile = (trenchKm: number, halfWidthKm: number): number => bump((trenchKm - FLOOR.arcKm) / halfWidthKm);

/** The fracture zone along the nearest edge of a segment. Near the ridge's pole, where they would curl, they fade. */
function scarM(fields: ReliefFields, cell: number, segment: number): number {
  const edge = Math.round(segment);
  const across = bump((segment - edge) / 0.15);
  if (across === 0) return 0;
  const strength = smoothstep(-0.9, 1.3, signedChance(1, edge) + 0.5 * fields.coarse[cell]);
  return FLOOR.fractureM * across * strength * fields.grain[cell] * smoothstep(0.85, 0.6, Math.abs(fields.lane[cell]));
}

/** Shifting the signed age of each segment moves its piece of ridge, which makes the staircase of transform faults. */
function cooledFloorM(fields: ReliefFields, cell: number): number {
  const lanes = fields.lane[cell] * FLOOR.lanesPerRadian;
  // The whole part numbers the ridge segment. The zigzag makes segments unequal.
  const segment = lanes + 0.8 * zigzag(0.185 * lanes);
  const shiftMyr = FLOOR.transformKm * fields.myrPerKm[cell] * signedChance(2, Math.floor(segment));
  const ageMyr = mix(fields.ageMyr[cell], Math.abs(fields.flankMyr[cell] + shiftMyr), fields.grain[cell]);
  const hillsM = fields.fine[cell] * (80 + 1500 / (12 + ageMyr)) + 130 * fields.medium[cell] + 220 * fields.swell[cell];
  return hillsM - floorDepthM(ageMyr) - scarM(fields, cell, segment);
}

/** What lies on the floor: the continents' aprons of sediment, seamounts, lava plateaus and the swells of hotspots. */
function burdenM(fields: ReliefFields, cell: number): number {
  const nearShore = smoothstep(-800, 100, fields.inlandKm[cell]);
  const apronM = 1100 * nearShore * nearShore * (1 - fields.subduction[cell]);
  const seamountM = 1700 * clamp(fields.fine[cell] + 0.5 * fields.province[cell] - 1.75, 0, 1.5);
  const plateau = fields.coarse[cell] + 0.6 * fields.ruggedness[cell] + 0.25 * fields.medium[cell] + 0.12 * fields.fine[cell];
  return apronM + seamountM + 1900 * smoothstep(1.9, 3, plateau) + 650 * fields.plumeSwell[cell];
}

/** A string of volcanoes on a young arc, and long islands on a mature one. Straits break both. */
function arcM(fields: ReliefFields, cell: number, floorM: number): number {
  const active = smoothstep(0, 0.6, fields.subduction[cell]);
  const maturity = fields.arc[cell] * smoothstep(-1, 1, fields.ruggedness[cell]);
  const swell = 0.45 * Math.max(fields.arc[cell] * (1 - active), active * arcProfile(fields.trenchKm[cell], 300));
  const crestM = mix(-900, 600, maturity) + 1100 * fields.medium[cell] + mix(800, 400, maturity) * fields.fine[cell];
  const front = active * smoothstep(0, 0.85, arcProfile(fields.trenchKm[cell], mix(120, 280, maturity)));
  return mix(mix(floorM, -800, swell), crestM, front);
}

export function seaFloorM(fields: ReliefFields, cell: number): number {
  const floorM = cooledFloorM(fields, cell) + burdenM(fields, cell);
  const liftedM = fields.subduction[cell] + fields.arc[cell] > 0 ? arcM(fields, cell, floorM) : floorM;
  return mix(liftedM, Math.max(liftedM, 300 + 500 * fields.fine[cell]), Math.min(1.2, fields.plume[cell]));
}

/** The ground with the trench cut into it. Sediment half fills some stretches. */
export function trenchedM(fields: ReliefFields, cell: number, groundM: number, oceanic: number): number {
  const share = oceanic * fields.subduction[cell] * trenchProfile(fields.trenchKm[cell]);
  if (share === 0) return groundM;
  const starved = mix(0.25, 1, smoothstep(-1, 1.2, fields.province[cell]));
  return mix(groundM, Math.min(groundM, -3700) - starved * FLOOR.trenchM, share);
}
