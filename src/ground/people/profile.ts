// The height of a road along its line: one smooth grade, cut through rises and filled over hollows.
import { hypot } from "../../math/portable.js";
import { clamp, mix, smoothstep } from "../../math/scalar.js";
import { BUILDS, landAt, type Leg, lineAt } from "./legs.js";

const GRADING = {
  /** Heights are taken this many times in each span of the line's last pass. */
  stations: 4,
  /** A road meets its junction's height over this many stations. */
  easing: 10,
  /** A wider water is crossed by ferry. */
  longestCausewayM: 700,
} as const;

/** The highest line under some heights, or with a `side` of −1 the lowest over them, that nowhere rises more than it may. */
function envelope(groundM: Float32Array, risesM: Float32Array, side: number): Float32Array {
  const line = groundM.map((heightM) => side * heightM);
  for (let at = 1; at < line.length; at++) line[at] = Math.min(line[at], line[at - 1] + risesM[at]);
  for (let at = line.length - 1; at > 0; at--) line[at - 1] = Math.min(line[at - 1], line[at] + risesM[at]);
  return line.map((heightM) => side * heightM);
}

/** 1 at each station that has a road, and 0 in the middle of a long run of wet ones. */
function layCauseways(isWet: boolean[], gapM: number): Float32Array {
  const laid = new Float32Array(isWet.length).fill(1);
  for (let at = 0, shore = 0; at < isWet.length; at++) {
    if (isWet[at]) continue;
    if ((at - shore) * gapM > GRADING.longestCausewayM) laid.fill(0, shore + 2, at - 1);
    shore = at;
  }
  return laid;
}

/** The knots of a leg's height, and of whether it is laid at all. Its line must be complete. */
export function profileOf(leg: Leg): NonNullable<Leg["profile"]> {
  const spans = GRADING.stations * leg.lastSpans;
  const gapM = leg.lengthM / spans;
  const { grade, deepestM } = BUILDS[leg.tier];
  const [groundM, risesM] = [new Float32Array(spans + 2), new Float32Array(spans + 2)];
  const isWet: boolean[] = [];
  for (let knot = 0; knot <= spans + 1; knot++) {
    const downM = clamp((knot - 0.5) * gapM, 0, leg.lengthM);
    const line = lineAt(leg, downM);
    const land = landAt(leg, downM, line.value, 0);
    groundM[knot] = land.heightM;
    risesM[knot] = grade * gapM * hypot(1, line.slope);
    isWet.push(land.shoreM < 0);
  }
  // Halfway between the road that only cuts and the one that only fills, the spoil of each cutting makes the next bank.
  const [cutM, filledM] = [envelope(groundM, risesM, 1), envelope(groundM, risesM, -1)];
  const gradedM = groundM.map((heightM, at) =>
    clamp((cutM[at] + filledM[at]) / 2, heightM - (isWet[at] ? 0 : deepestM), heightM + deepestM),
  );
  // Every road at a junction is level there, at the ground's own height.
  const heightsM = gradedM.map((heightM, at) => {
    const [inner, end] = at < spans / 2 ? [1, 0] : [spans, spans + 1];
    const stations = at < spans / 2 ? at - inner : inner - at;
    return stations <= 0
      ? groundM[end]
      : heightM + mix(groundM[end] - gradedM[inner], 0, smoothstep(0, GRADING.easing, stations));
  });
  return { heightsM, laid: layCauseways(isWet, gapM) };
}
