// Small curves on one number.

export const clamp = (value: number, low: number, high: number): number => (value < low ? low : value > high ? high : value);
export const clamp01 = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const square = (value: number): number => value * value;

/** The remainder that is never negative. */
export const wrap = (value: number, period: number): number => value - period * Math.floor(value / period);

/** 0 at `from`, 1 at `to`, and straight between. Either may be the greater. */
export const linearStep = (from: number, to: number, value: number): number => clamp01((value - from) / (to - from));

/** As `linearStep`, with level ends. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = (value - from) / (to - from);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/** A bell that is 1 at 0 and reaches 0 at ±1. */
export function bump(offset: number): number {
  const inside = 1 - offset * offset;
  return inside > 0 ? inside * inside : 0;
}

/** An S-curve from −1 to 1, like tanh. */
export const squash = (value: number): number => value / Math.sqrt(1 + value * value);
