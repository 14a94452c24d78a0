// How each kind of animal gets about, and when it is awake.
import type { Animal } from "../../catalogue/species.js";
import { OCEAN } from "../../components/water.js";
import { flies } from "../../ecology/populations/kinds.js";
import type { Sun } from "../../ecology/weather/sun-position.js";
import { readerOf, readGround } from "../../ground/reader.js";
import { depthOf, type GroundWater, waterKindOf } from "../../ground/water.js";
import { cbrt, cos, pow, TAU } from "../../math/portable.js";
import { clamp } from "../../math/scalar.js";
import type { Vector } from "../../math/vector.js";
import type { PlanetState } from "../../state.js";
import { pondLevel } from "../ledger/pond-level.js";

const GAITS = {
  /** Speeds and the distance of flight are those of a kilogram, and grow with this power of the mass. */
  power: 0.17,
  walkMs: 0.5,
  runMs: 2.7,
  waryM: 5,
  flyMs: 4,
  /** A kilogram wades this deep, and nothing wades deeper than the second. */
  wadesM: [0.08, 0.6],
  swimsM: 3,
  /** A kilogram keeps this far from its fellows, and the gap grows with the length of the body. */
  roomM: 0.45,
  /** A fish needs this much water. */
  fishM: 0.2,
} as const;

/** What these bodies make of their mass's speed, and how high they fly. */
const SLUGGISH: Record<string, number> = { snail: 0.05, turtle: 0.15, snake: 0.4, crocodile: 0.4, beetle: 0.6, flier: 0.4 };
const FLIGHT_M: Record<string, number> = { flier: 1, songbird: 3, bat: 4, duck: 4, wader: 4, raptor: 8 };
const SWIMMERS: readonly string[] = ["duck", "crocodile", "frog"];

/** The heights of the sun between which each sort is up. */
const AWAKE_DEG = { day: [-6, 90], twilight: [-16, 40], night: [-90, 4] } as const;

export interface Habits {
  readonly animal: Animal;
  readonly walkMs: number;
  readonly runMs: number;
  readonly flyMs: number;
  /** How high it flies, or 0. */
  readonly flightM: number;
  /** Whether it stays on the wing for as long as it is awake. */
  readonly hovers: boolean;
  readonly waryM: number;
  readonly roomM: number;
  /** The shallowest and the deepest water that it can be in. */
  readonly depthsM: readonly [number, number];
  readonly swims: boolean;
}

export function habitsOf(animal: Animal): Habits {
  const { massKg, terrain, look } = animal;
  const size = Math.max(0.4, pow(massKg, GAITS.power));
  const vigour = SLUGGISH[look.body] ?? 1;
  const isAquatic = terrain === "water";
  const swims = isAquatic || SWIMMERS.includes(look.body) || (terrain === "waterside" && !flies(animal));
  const wadesM = look.body === "wader" ? GAITS.wadesM[1] / 2 : Math.min(GAITS.wadesM[1], GAITS.wadesM[0] * cbrt(massKg));
  return {
    animal,
    walkMs: GAITS.walkMs * size * vigour,
    runMs: GAITS.runMs * clamp(size, 0, 2.4) * vigour,
    flyMs: GAITS.flyMs * vigour,
    flightM: FLIGHT_M[look.body] ?? 0,
    hovers: look.body === "bat" || look.body === "flier",
    waryM: GAITS.waryM * size * Math.sqrt(vigour),
    roomM: GAITS.roomM * cbrt(massKg),
    depthsM: isAquatic ? [GAITS.fishM, Infinity] : [0, swims ? GAITS.swimsM : wadesM],
    swims,
  };
}

/** Where the sun hardly rises or sets, animals keep to the clock. */
export function isAwake({ active }: Animal, { heightDeg, dayLengthHours, localHour }: Sun): boolean {
  const height = Math.abs(dayLengthHours - 12) > 8 ? -50 * cos((TAU * localHour) / 24) : heightDeg;
  return height >= AWAKE_DEG[active][0] && height <= AWAKE_DEG[active][1];
}

export interface Footing {
  water: GroundWater;
  depthM: number;
  /** To the edge of a sea, lake, river or pond. */
  shoreM: number;
  /** To the edge of the sea alone. */
  coastM: number;
  /** From 0 to 1 among houses. */
  built: number;
}

/** A pond that is no fuller than this is mud. */
const DRY_POND = 0.1;

/** The water at a point today. Afterwards the ground's reader may hold another point. */
export function footingAt(state: PlanetState, point: Vector): Footing {
  const reader = readerOf(state);
  readGround(reader, ...point);
  const { shoreM, pondM, pond, use } = reader.spot;
  const footing: Footing = {
    water: waterKindOf(reader),
    depthM: Math.max(0, depthOf(reader)),
    shoreM: Math.abs(shoreM),
    coastM: Math.abs(reader.land.coast.water === OCEAN ? reader.land.coast.shoreM : Infinity),
    built: use.built,
  };
  if (pond === null || shoreM < pondM) return footing;
  const level = pondLevel(state, pond.home);
  if (level > DRY_POND) footing.shoreM = Math.abs(pondM);
  if (footing.water !== "pond") return footing;
  // In a bowl, the depth goes as the root of the volume.
  const depthM = level > DRY_POND ? Math.max(0, footing.depthM - pond.depthM * (1 - Math.sqrt(level))) : 0;
  return { ...footing, depthM, water: depthM > 0 ? "pond" : "none" };
}

export function bears({ depthsM }: Habits, { water, depthM }: Footing): boolean {
  return depthM >= depthsM[0] && depthM <= depthsM[1] && (depthsM[0] === 0 || water !== "ocean");
}
