// Heights from the structure of the crust, and from detail noise that it shapes.
import type { Random } from "../../math/random.js";
import { bump, clamp01, mix, smoothstep } from "../../math/scalar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import { onLevel } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { fractalField } from "./noise.js";
import { seaFloorM, trenchedM, zigzag } from "./sea-floor.js";
import type { Structure } from "./structure.js";

const RELIEF = {
  /** How far noise moves the continent's edge, on smooth coasts and on rugged ones. */
  smoothMarginKm: 32,
  ruggedMarginKm: 170,
  /** The troughs that ice sheets cut. */
  gougeM: 560,
  /** Between parallel ranges inside a belt, and between the ranges behind it. */
  foldKm: 420,
  basinAndRangeKm: 800,
  beltM: 5200,
  hinterlandRangeM: 2400,
  wornRangeM: 1100,
  /** Winding lines of hills on rugged uplands. */
  hillsM: 380,
};

const NOISES = {
  /** Uplands and plains. */
  swell: { from: 2, to: 4, gain: 0.7 },
  /** High gives coastal escarpments and seamounts, and low gives drowned margins. */
  province: { from: 2, to: 4, gain: 0.7 },
  /** High gives broken coasts, mature arcs and deep rifts. */
  ruggedness: { from: 2, to: 3, gain: 0.8 },
  /** Three sizes of detail. */
  coarse: { from: 4, to: 5, gain: 0.7 },
  medium: { from: 4, to: 6, gain: 0.8 },
  fine: { from: 6, to: 7, gain: 0.8 },
};

export type ReliefFields = Structure & Record<keyof typeof NOISES, Float32Array>;

/** The continent without its mountains. Broad sags take most of the flooding, so other coasts keep a narrow shelf. */
function platformM(fields: ReliefFields, cell: number, inlandKm: number): number {
  const sagM = 440 * smoothstep(0.2, 1.6, -fields.province[cell]) * smoothstep(1700, 300, inlandKm);
  const upland = smoothstep(-0.4, 1.7, fields.swell[cell]);
  const escarpmentM = 450 * bump((inlandKm - 280) / 400) * smoothstep(0.3, 1.6, fields.province[cell]);
  const rugged = smoothstep(-0.5, 1.5, fields.ruggedness[cell]);
  const textureM = (22 + 65 * rugged + 90 * upland + 0.2 * escarpmentM) * (fields.medium[cell] + 0.4 * fields.fine[cell]);
  const interiorM = (90 + 700 * upland) * smoothstep(-100, 600, inlandKm) + 0.1 * inlandKm;
  const hillsM = RELIEF.hillsM * rugged * upland * bump((fields.coarse[cell] - 0.3) / 0.6);
  return 200 + interiorM + hillsM + escarpmentM + textureM - sagM - 200 * smoothstep(70, -30, inlandKm);
}

function riftM(fields: ReliefFields, cell: number): number {
  if (fields.riftDome[cell] + fields.graben[cell] === 0) return 0;
  const strength = smoothstep(-0.8, 0.8, fields.ruggedness[cell]) * (1 + 0.3 * fields.medium[cell]);
  return strength * (900 * fields.riftDome[cell] - 1100 * fields.graben[cell]);
}

/** Ice sheets gouge troughs through the coasts of high latitudes, which the sea turns into sounds and archipelagos. */
function gougeM(fields: ReliefFields, cell: number, inlandKm: number, sinLatitude: number): number {
  const polar = smoothstep(0.72, 0.88, Math.abs(sinLatitude) + 0.05 * fields.ruggedness[cell]);
  if (polar === 0) return 0;
  return (
    polar * smoothstep(900, 200, inlandKm) * RELIEF.gougeM * (bump((fields.coarse[cell] + 0.25 * fields.fine[cell]) / 0.45) - 0.3)
  );
}

/** A young belt, folded along its strike. Where the crust has reached its limit, the folds drown in a plateau. */
function beltM(fields: ReliefFields, cell: number, young: number): number {
  if (young === 0) return 0;
  const folds = zigzag(fields.strikeKm[cell] / RELIEF.foldKm + 0.2 * fields.coarse[cell]);
  const texture = 0.3 * (folds - 0.5) + 0.035 * fields.fine[cell];
  return RELIEF.beltM * young * mix(0.68 + texture, 0.9 + 0.25 * texture, smoothstep(0.7, 0.98, fields.young[cell]));
}

/** Ranges and basins behind a belt. */
function hinterlandM(fields: ReliefFields, cell: number): number {
  if (fields.hinterland[cell] === 0) return 0;
  const blocks = zigzag(
    fields.strikeKm[cell] / RELIEF.basinAndRangeKm + 0.17 * fields.coarse[cell] + 0.45 * fields.ruggedness[cell],
  );
  const ranges = smoothstep(0.2, 1, blocks) * smoothstep(-0.8, 1.4, fields.coarse[cell]) * (1 + 0.15 * fields.fine[cell]);
  return fields.hinterland[cell] * (550 + 200 * fields.medium[cell] + RELIEF.hinterlandRangeM * ranges);
}

function mountainsM(fields: ReliefFields, cell: number): number {
  const young = clamp01(fields.young[cell] * (1 + 0.14 * fields.medium[cell]));
  const wornM = RELIEF.wornRangeM * fields.worn[cell] * (0.9 + 0.3 * fields.medium[cell] + 0.15 * fields.fine[cell]);
  const domeM = fields.plumeSwell[cell] * (700 + 250 * fields.medium[cell]);
  return beltM(fields, cell, young) + (1 - young) * (hinterlandM(fields, cell) + wornM) + domeM;
}

function continentM(fields: ReliefFields, cell: number, inlandKm: number, sinLatitude: number): number {
  const lowlandM = platformM(fields, cell, inlandKm) + riftM(fields, cell) - gougeM(fields, cell, inlandKm, sinLatitude);
  return lowlandM + mountainsM(fields, cell) * smoothstep(-80, 160, inlandKm);
}

function drawHeights(fields: ReliefFields, { xyz }: Mesh, elevationM: Float32Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    const roughKm = mix(RELIEF.smoothMarginKm, RELIEF.ruggedMarginKm, smoothstep(-0.4, 1.6, fields.ruggedness[cell]));
    const wander = (1 - 0.8 * fields.subduction[cell]) * (fields.medium[cell] + 0.3 * fields.fine[cell]);
    const inlandKm = fields.inlandKm[cell] + roughKm * wander;
    const continental = smoothstep(-170, 10, inlandKm);
    const seaM = continental < 1 ? seaFloorM(fields, cell) : 0;
    const landM = continental > 0 ? continentM(fields, cell, inlandKm, xyz[3 * cell + 2]) : 0;
    elevationM[cell] = trenchedM(fields, cell, mix(seaM, landM, continental), 1 - continental);
  }
}

/** Heights on a mesh of level 6 or 7, before the sea's level is known. */
export function* drawRelief(meshes: readonly Mesh[], level: number, structure: Structure, random: Random): Steps<Float32Array> {
  const noise = (name: keyof typeof NOISES): Float32Array => fractalField(meshes, level, random, NOISES[name]);
  const [swell, province, ruggedness] = [noise("swell"), noise("province"), noise("ruggedness")];
  yield;
  const fields: ReliefFields = {
    ...structure,
    swell,
    province,
    ruggedness,
    coarse: noise("coarse"),
    medium: noise("medium"),
    fine: noise("fine"),
  };
  for (const name of Object.keys(structure) as (keyof Structure)[]) {
    yield;
    fields[name] = onLevel(meshes, structure[name], level);
  }
  const elevationM = new Float32Array(meshes[level].count + 1);
  yield* inSpans(meshes[level].count, (first, end) => drawHeights(fields, meshes[level], elevationM, first, end));
  return elevationM;
}
