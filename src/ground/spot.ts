// The ground underfoot: banks, brooks, trails, ponds, glades, outcrops and dunes, composed on the lie of the land.
import { bump, clamp, clamp01, mix, smoothstep } from "../math/scalar.js";
import { RADIUS_M } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { gradeGround, type LandUse, readLandUse, wilderness } from "./land-use.js";
import { COURSE, LIE, type Lie, SMALLEST_COURSE_M } from "./lie.js";
import { inPatches, noise, NOISE_SPREAD, type NoisePoint, rankOf, shownNoise, shownShare, wave } from "./noise.js";
import { DISTANCE_LIMIT_M } from "./patch-ground.js";
import { distanceToPond, POND, type Pond } from "./ponds.js";

/** Wavelengths of noise, in metres. */
const WAVES = { glades: 96, fringes: 31, outcrops: 67, winding: 54, wandering: 43, hummocks: 24 };

const SPOT = {
  brookHalfWidthM: 0.8,
  fullBrookHalfWidthM: 2,
  trailHalfWidthM: 0.55,
  /** How far brooks, trails and shores wind from their courses. */
  brookWindingM: 12,
  trailWindingM: 5.5,
  shoreWindingM: 4.5,
  /** A bank joins the land behind it over this distance. */
  bankM: 36,
  /** A bed reaches its depth over this many times that depth, and within this distance. */
  bedRun: 7,
  longestBedM: 50,
  /** A brook's vale: its half-width and depth. It is shallow, because a survey only interpolates where a brook starts. */
  valeM: 22,
  valeDepthM: 0.5,
  hummockM: 0.14,
  outcropM: 0.6,
  duneSpacingM: 46,
  duneM: 1.5,
  /** The softness of a stand's edge, as a share of the ground. */
  standEdge: 0.14,
  /** The spread of the noise behind stands, in spreads of one noise. */
  standSpread: 1.12,
  /** The same for outcrops, widened so that stoneless country has few. */
  outcropSpread: 1.35,
  /** Ground is damp this far from fresh water. */
  dampM: 13,
  /** The plough keeps this far from water. */
  headlandM: 8,
  /** Mangroves stand this far out in the water. */
  wadingM: 16,
} as const;

/** The ground at one point. The fields mean what they do in `PatchGround`. */
export interface Spot {
  heightM: number;
  shoreM: number;
  pondM: number;
  /** The nearest pond, if one is within the limit. */
  pond: Pond | null;
  brookOffsetM: number;
  brookHalfWidthM: number;
  trailOffsetM: number;
  trailHalfWidthM: number;
  wooded: number;
  wetness: number;
  rockiness: number;
  sand: number;
  readonly use: LandUse;
  /** Two fine noises that several features share, and the nearness of a brook from 0 to 1. */
  fringe: number;
  hummock: number;
  byBrook: number;
}

export function createSpot(): Spot {
  const courses = { brookOffsetM: NaN, brookHalfWidthM: NaN, trailOffsetM: NaN, trailHalfWidthM: NaN };
  const shares = { wooded: NaN, wetness: NaN, rockiness: NaN, sand: NaN, fringe: NaN, hummock: NaN, byBrook: NaN };
  return { heightM: NaN, shoreM: NaN, pondM: NaN, pond: null, ...courses, ...shares, use: wilderness() };
}

const limited = (distanceM: number): number => clamp(distanceM, -DISTANCE_LIMIT_M, DISTANCE_LIMIT_M);

/** The offset from a course once it winds. Near its middle it is divided by its gradient, so that the width holds in the bends. */
function wind(point: NoisePoint, lie: Lie, course: number, windingM: number, wavelengthM: number): number {
  const straightM = lie[course + COURSE.offsetM];
  const swingM = windingM * shownShare(point, wavelengthM);
  if (swingM === 0 || Math.abs(straightM) > DISTANCE_LIMIT_M + 1.6 * swingM) return limited(straightM);
  const offsetM = straightM + swingM * noise(point, wavelengthM);
  const across = course + COURSE.across;
  const steepness = swingM / wavelengthM;
  const slopeX = lie[across] + steepness * point.slopeX;
  const slopeY = lie[across + 1] + steepness * point.slopeY;
  const slopeZ = lie[across + 2] + steepness * point.slopeZ;
  const gradient = Math.sqrt(0.1 + slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ);
  return limited(offsetM / mix(1, gradient, bump(offsetM / SPOT.valeM)));
}

function findPond(point: NoisePoint, ponds: readonly Pond[], spot: Spot): void {
  spot.pondM = DISTANCE_LIMIT_M;
  spot.pond = null;
  for (const pond of ponds) {
    const distanceM = distanceToPond(point, pond);
    if (distanceM >= spot.pondM) continue;
    spot.pondM = distanceM;
    spot.pond = pond;
  }
}

/** A brook ends in the water that it meets and passes under a road. A trail ends on a bank, and a field short of any water. */
function runCourses(point: NoisePoint, lie: Lie, spot: Spot): void {
  spot.brookOffsetM = wind(point, lie, LIE.brook, SPOT.brookWindingM, WAVES.winding);
  const flow = lie[LIE.brook + COURSE.strength];
  const runs = smoothstep(-0.3, 0.1, flow) * smoothstep(-9, -3, Math.min(spot.shoreM, spot.pondM)) * spot.use.offRoad;
  spot.brookHalfWidthM = mix(-1, mix(SPOT.brookHalfWidthM, SPOT.fullBrookHalfWidthM, smoothstep(0.1, 1.1, flow)), runs);
  spot.byBrook = smoothstep(-0.9, 0.3, flow) * bump(spot.brookOffsetM / SPOT.valeM);
  const waterM = Math.min(
    spot.shoreM - Math.max(0, lie[LIE.beachM]),
    spot.pondM,
    Math.abs(spot.brookOffsetM) + 2 * SPOT.headlandM * (1 - smoothstep(-0.6, -0.3, flow)),
  );
  spot.use.tilled *= smoothstep(SPOT.headlandM - 4, SPOT.headlandM + 4, waterM);
  spot.trailOffsetM = wind(point, lie, LIE.trail, SPOT.trailWindingM, WAVES.wandering);
  const unused = (1 - spot.use.tilled) * (1 - spot.use.built) * spot.use.offRoad;
  const firm = unused * smoothstep(-5, 1, Math.min(spot.pondM, spot.shoreM - Math.max(0, lie[LIE.beachM])));
  spot.trailHalfWidthM = mix(-0.5, SPOT.trailHalfWidthM, firm * smoothstep(-0.3, 0.1, lie[LIE.trail + COURSE.strength]));
}

function spreadSandAndRock(point: NoisePoint, lie: Lie, spot: Spot): void {
  const outcrop = shownNoise(point, WAVES.outcrops) + 0.35 * spot.hummock;
  const rocky = clamp01(lie[LIE.rocky]);
  const patchy = inPatches(rocky, rankOf(-outcrop, SPOT.outcropSpread * NOISE_SPREAD), 0.06 + 0.4 * rocky);
  const inshore = smoothstep(-100, -40, spot.shoreM);
  spot.rockiness = inshore * mix(rocky, patchy, shownShare(point, WAVES.outcrops)) * (1 - spot.use.tilled) * spot.use.offRoad;
  const beachM = lie[LIE.beachM] * (1 + 0.3 * spot.fringe) * smoothstep(0.7, 0.3, lie[LIE.tidal]);
  const beach = smoothstep(3, -3, spot.shoreM - beachM) * smoothstep(0, 3, beachM) * smoothstep(-300, -100, spot.shoreM);
  const dunes = clamp01(lie[LIE.dunes]);
  spot.rockiness *= 1 - 0.6 * dunes;
  spot.sand = Math.max(beach, dunes) * (1 - spot.rockiness) * spot.use.offRoad;
}

/** Trees follow water in open country, and draw back from ponds and trails in a forest. */
function partStands(point: NoisePoint, lie: Lie, spot: Spot): void {
  const byShore = smoothstep(DISTANCE_LIMIT_M, 0, spot.shoreM) * (1 - lie[LIE.still]);
  const cover = clamp01(lie[LIE.wooded]);
  const share = cover + 1.2 * Math.max(spot.byBrook, byShore) * cover * Math.max(0, 0.6 - cover);
  const byTrail = clamp01(2 * spot.trailHalfWidthM) * bump(spot.trailOffsetM / 14);
  const opening = 0.3 * byTrail + 0.75 * smoothstep(26, 2, spot.pondM) * smoothstep(-0.5, 0.3, spot.fringe + lie[LIE.stands]);
  const field = lie[LIE.stands] + 0.88 * shownNoise(point, WAVES.glades) + 0.3 * spot.fringe + opening;
  const edge = mix(1, SPOT.standEdge, shownShare(point, WAVES.glades));
  const inStand = inPatches(share, rankOf(field, SPOT.standSpread * NOISE_SPREAD), edge);
  const dry = smoothstep(0, 3, Math.min(spot.shoreM + SPOT.wadingM * smoothstep(0.3, 0.7, lie[LIE.tidal]), spot.pondM));
  const { tilled, offRoad, hedge, built } = spot.use;
  const grown = Math.max(inStand * (1 - built), hedge * smoothstep(0.3, 0.5, lie[LIE.wetness]));
  spot.wooded = grown * dry * (1 - spot.sand) * (1 - 0.7 * spot.rockiness) * (1 - tilled) * offRoad;
}

function dampen(lie: Lie, spot: Spot): void {
  const brookM = Math.abs(spot.brookOffsetM) - spot.brookHalfWidthM + 2 * SPOT.dampM * clamp01(0.5 - spot.brookHalfWidthM);
  const shoreM = spot.shoreM > 0 ? spot.shoreM * (1 + 3 * spot.sand) : 0;
  const dry = clamp01(Math.min(brookM, spot.pondM, shoreM) / (SPOT.dampM * (1 + 0.5 * spot.fringe)));
  const upland = lie[LIE.wetness] * (1 - 0.2 * spot.hummock - 0.15 * spot.fringe) * (1 - 0.5 * spot.sand - 0.4 * spot.rockiness);
  spot.wetness = mix(1, clamp01(upland), dry * (2 - dry));
}

/** Dunes lie across one direction in space, with a long back and a short face. */
function duneHeightM(point: NoisePoint, lie: Lie, spot: Spot): number {
  const dunes = clamp01(lie[LIE.dunes]) * shownShare(point, SMALLEST_COURSE_M);
  if (dunes === 0) return 0;
  const turns =
    ((0.3 * point.x + 0.2 * point.y + point.z) * RADIUS_M) / SPOT.duneSpacingM + lie[LIE.duneShift] + 0.1 * spot.fringe;
  return dunes * SPOT.duneM * (1 + 0.6 * lie[LIE.duneShift]) * wave(turns + 0.13 * wave(turns));
}

/** From 0 at the water's edge to 1 where its bed levels out. */
function bedShare(insideM: number, runM: number): number {
  const share = clamp01(insideM / runM);
  return share * (2 - share);
}

function levelPond({ levelM, depthM, radiusM }: Pond, spot: Spot): void {
  if (spot.pondM < 0) spot.heightM = levelM - depthM * bedShare(-spot.pondM, (1 - POND.wobble - POND.stretch) * radiusM);
  else {
    const rimM = levelM + POND.freeboardM * bedShare(spot.pondM, POND.rimM);
    spot.heightM = mix(rimM, spot.heightM, smoothstep(POND.rimM, POND.apronM, spot.pondM));
  }
}

function shapeGround(point: NoisePoint, lie: Lie, ponds: readonly Pond[], spot: Spot): void {
  const [levelM, depthM] = [lie[LIE.levelM], lie[LIE.depthM]];
  if (spot.shoreM < 0) {
    spot.heightM = levelM - depthM * bedShare(-spot.shoreM, Math.min(SPOT.bedRun * depthM, SPOT.longestBedM));
    return;
  }
  const roughM = SPOT.hummockM * spot.hummock + SPOT.outcropM * spot.rockiness + duneHeightM(point, lie, spot);
  const bank = bedShare(spot.shoreM, SPOT.bankM);
  const behindBank = smoothstep(0, SPOT.bankM + 12, spot.shoreM);
  spot.heightM =
    (bank < 1 ? mix(levelM, lie[LIE.heightM], bank) : lie[LIE.heightM]) + behindBank * (roughM - SPOT.valeDepthM * spot.byBrook);
  if (spot.pondM >= POND.apronM) return;
  // Aprons may meet between two ponds, though none reaches another's rim.
  const nearestM = spot.pondM;
  for (const pond of ponds) {
    spot.pondM = distanceToPond(point, pond);
    if (spot.pondM < POND.apronM) levelPond(pond, spot);
  }
  spot.pondM = nearestM;
}

export function readSpot(state: PlanetState, point: NoisePoint, lie: Lie, ponds: readonly Pond[], spot: Spot): void {
  spot.fringe = shownNoise(point, WAVES.fringes);
  spot.hummock = shownNoise(point, WAVES.hummocks);
  spot.shoreM = lie[LIE.shoreM] + SPOT.shoreWindingM * spot.fringe * mix(0.4, 0.7, lie[LIE.still]);
  readLandUse(state, point, lie, spot.use);
  spot.shoreM = Math.max(spot.shoreM, spot.use.causewayM);
  findPond(point, ponds, spot);
  runCourses(point, lie, spot);
  spreadSandAndRock(point, lie, spot);
  partStands(point, lie, spot);
  dampen(lie, spot);
  shapeGround(point, lie, ponds, spot);
  spot.heightM = gradeGround(spot.use, spot.heightM, Math.min(spot.shoreM, spot.pondM));
}
