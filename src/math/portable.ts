// Transcendental functions from + − × ÷ and sqrt alone, so that every engine gives the same bits.
// Each reduces its argument and sums a Taylor series, to a relative error under 1e-13.

export const RADIANS = Math.PI / 180;
export const DEGREES = 180 / Math.PI;
export const TAU = 2 * Math.PI;

const QUARTER_TURN = Math.PI / 2;
const LOWEST_POWER = -1022;
const POWERS_OF_TWO = tabulatePowersOfTwo();
const ATAN_STEPS = 8;
const ATAN_TABLE = Float64Array.from({ length: ATAN_STEPS + 1 }, (_, step) => atanByHalving(step / ATAN_STEPS));

function tabulatePowersOfTwo(): Float64Array {
  const powers = new Float64Array(2046);
  powers[-LOWEST_POWER] = 1;
  for (let at = 1 - LOWEST_POWER; at < powers.length; at++) powers[at] = 2 * powers[at - 1];
  for (let at = -1 - LOWEST_POWER; at >= 0; at--) powers[at] = powers[at + 1] / 2;
  return powers;
}

function sinNearZero(x: number): number {
  const xx = x * x;
  const tail = 1 / 362880 + xx * (-1 / 39916800 + xx * (1 / 6227020800 - xx / 1307674368000));
  return x + x * xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * tail)));
}

function cosNearZero(x: number): number {
  const xx = x * x;
  const tail = 1 / 40320 + xx * (-1 / 3628800 + xx * (1 / 479001600 - xx / 87178291200));
  return 1 + xx * (-1 / 2 + xx * (1 / 24 + xx * (-1 / 720 + xx * tail)));
}

/** The sine of x plus some quarter turns. */
function shiftedSin(x: number, extraQuarters: number): number {
  const quarters = Math.floor(x / QUARTER_TURN + 0.5);
  const rest = x - quarters * QUARTER_TURN;
  const quadrant = (quarters + extraQuarters) & 3;
  const size = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? -size : size;
}

export const sin = (radians: number): number => shiftedSin(radians, 0);
export const cos = (radians: number): number => shiftedSin(radians, 1);

function atanNearZero(x: number): number {
  const xx = x * x;
  return x + x * xx * (-1 / 3 + xx * (1 / 5 + xx * (-1 / 7 + xx * (1 / 9 - xx / 11))));
}

function atanByHalving(tangent: number): number {
  return tangent < 0.03 ? atanNearZero(tangent) : 2 * atanByHalving(tangent / (1 + Math.sqrt(1 + tangent * tangent)));
}

function atanUpToOne(tangent: number): number {
  const step = (tangent * ATAN_STEPS + 0.5) | 0;
  const known = step / ATAN_STEPS;
  return ATAN_TABLE[step] + atanNearZero((tangent - known) / (1 + tangent * known));
}

export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  if (rise === 0) return x < 0 ? Math.PI : 0;
  const acute = rise > run ? QUARTER_TURN - atanUpToOne(run / rise) : atanUpToOne(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

const otherLeg = (leg: number): number => Math.sqrt(Math.max(0, (1 - leg) * (1 + leg)));

/** An argument past ±1 counts as ±1, here and in `acos`. */
export const asin = (sine: number): number => atan2(sine, otherLeg(sine));
export const acos = (cosine: number): number => atan2(otherLeg(cosine), cosine);

export function exp(x: number): number {
  if (x < -708) return 0;
  if (x > 709) return Infinity;
  const doublings = Math.floor(x / Math.LN2 + 0.5);
  const rest = x - doublings * Math.LN2;
  const far = 1 / 40320 + rest * (1 / 362880 + rest * (1 / 3628800 + rest / 39916800));
  const near = 1 / 24 + rest * (1 / 120 + rest * (1 / 720 + rest * (1 / 5040 + rest * far)));
  return POWERS_OF_TWO[doublings - LOWEST_POWER] * (1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6 + rest * near))));
}

/** The whole part of the logarithm to base 2. */
function binaryExponent(x: number): number {
  if (x >= 4294967296) return 32 + binaryExponent(x / 4294967296);
  return x < 1 ? binaryExponent(x * 4294967296) - 32 : 31 - Math.clz32(x);
}

export function log(x: number): number {
  if (!(x >= POWERS_OF_TWO[0] && x < 1e308)) return x >= 1e308 ? Infinity : x >= 0 ? -Infinity : NaN;
  const doublings = binaryExponent(x * Math.SQRT2);
  const rest = x / POWERS_OF_TWO[doublings - LOWEST_POWER];
  const ratio = (rest - 1) / (rest + 1);
  const rr = ratio * ratio;
  const tail = 1 / 9 + rr * (1 / 11 + rr * (1 / 13 + rr * (1 / 15 + rr / 17)));
  return doublings * Math.LN2 + 2 * ratio * (1 + rr * (1 / 3 + rr * (1 / 5 + rr * (1 / 7 + rr * tail))));
}

/** For a base that is not negative. */
export const pow = (base: number, power: number): number => (power === 0 ? 1 : exp(power * log(base)));
export const cbrt = (x: number): number => (x < 0 ? -pow(-x, 1 / 3) : pow(x, 1 / 3));
export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);
