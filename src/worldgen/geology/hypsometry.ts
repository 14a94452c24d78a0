// Sets the sea's level, and moves heights by rank toward a curve like Earth's. Order is kept, so coasts and slopes stay put.
import { rankField, rankOf, type Ranks, valueAtRank } from "../../math/ranks.js";
import { clamp, linearStep, mix, square } from "../../math/scalar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { Stature } from "./character.js";
import { scaled } from "./pointwise.js";

const RANGE_M = 16000;
/** How far heights move toward the curve. 1 would give every planet of one stature the same heights. */
const PULL = { land: 0.85, sea: 0.8 };

interface Curve {
  ranks: number[];
  metres: number[];
}

// Earth's, rounded from NOAA ETOPO 2022.
const EARTH_LAND: Curve = {
  ranks: [0, 0.05, 0.15, 0.25, 0.4, 0.5, 0.62, 0.75, 0.85, 0.9, 0.95, 0.98, 0.995, 0.9995, 1],
  metres: [1, 35, 105, 177, 310, 421, 630, 1022, 1510, 2080, 2992, 3800, 4950, 5500, 6100],
};
const EARTH_SEA: Curve = {
  ranks: [0, 0.001, 0.008, 0.05, 0.25, 0.5, 0.75, 0.85, 0.9, 0.93, 0.95, 1],
  metres: [-9000, -7000, -6100, -5583, -4864, -4095, -3053, -1870, -710, -260, -102, -1],
};

function onCurve({ ranks, metres }: Curve, rank: number): number {
  let upper = 1;
  while (upper < ranks.length - 1 && ranks[upper] < rank) upper++;
  return mix(metres[upper - 1], metres[upper], linearStep(ranks[upper - 1], ranks[upper], rank));
}

/** Heights over the level that leaves `landFraction` of the cells dry. */
export function overSeaLevel(elevationM: Float32Array, landFraction: number): Float32Array {
  const seaLevelM = valueAtRank(rankField(elevationM, -RANGE_M, RANGE_M), 1 - landFraction);
  return scaled(elevationM, 1, -seaLevelM);
}

interface Survey {
  ranks: Ranks;
  seaLevelM: number;
  landFraction: number;
  stature: Stature;
}

function landM({ landFraction, stature }: Survey, metres: number, rank: number): number {
  const onLand = linearStep(1 - landFraction, 1, rank);
  const factor = mix(
    mix(stature.lowland, stature.highland, linearStep(0.5, 0.93, onLand)),
    stature.summit,
    square(linearStep(0.98, 1, onLand)),
  );
  const earthM = onCurve(EARTH_LAND, onLand);
  // With little or no sea, sea level lies kilometres under the plains, and that gap must not lift them.
  return Math.max(1, factor * mix(Math.min(metres, 2.5 * earthM), earthM, PULL.land));
}

function seaM({ landFraction, stature }: Survey, metres: number, rank: number): number {
  // Where there is little sea, much of it is flooded continent, which must stay shallow.
  const earthM = Math.max(3 * metres - 60, onCurve(EARTH_SEA, rank / (1 - landFraction)));
  return Math.min(-1, stature.depth * mix(metres, earthM, PULL.sea));
}

function pulledM(survey: Survey, metres: number): number {
  const rank = rankOf(survey.ranks, survey.seaLevelM + metres);
  const isLand = survey.landFraction === 1 || (survey.landFraction > 0 && metres > 0);
  return Math.round(isLand ? landM(survey, metres, rank) : seaM(survey, metres, rank));
}

/** `known` keeps the result for each whole metre, which is never 0. */
function pullCells(
  survey: Survey,
  known: Int16Array,
  rawM: Float32Array,
  elevationM: Int16Array,
  first: number,
  end: number,
): void {
  for (let cell = first; cell < end; cell++) {
    const metres = Math.floor(clamp(rawM[cell] - survey.seaLevelM, -2 * RANGE_M, 2 * RANGE_M));
    elevationM[cell] = known[metres + 2 * RANGE_M] ||= pulledM(survey, metres + 0.5);
  }
}

/** Writes the heights that leave `landFraction` of the cells dry, at a planet's own stature. */
export function* settleHeights(rawM: Float32Array, landFraction: number, stature: Stature, elevationM: Int16Array): Steps {
  const ranks = rankField(rawM, -RANGE_M, RANGE_M);
  const survey = { ranks, seaLevelM: valueAtRank(ranks, 1 - landFraction), landFraction, stature };
  const known = new Int16Array(4 * RANGE_M + 1);
  yield* inSpans(rawM.length - 1, (first, end) => pullCells(survey, known, rawM, elevationM, first, end));
}
