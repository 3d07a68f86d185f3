// Fixed-point arithmetic. WGSL lets floats round differently on each device but defines integers exactly, so every rule
// of a simulation is written in integers.
//
// A 'use gpu' function runs as plain JavaScript on the CPU and is translated to WGSL for the GPU. In a rule:
// - Multiply and divide with the functions here, and keep every result inside 31 bits. Linking refuses a float.
// - Negate with `0 - value`, because `-value` can be JavaScript's -0, which is not an integer to an engine.
// - Of `Math`, use only `min`, `max`, `abs` and `sign`. A `?:` may not call another rule.
import { over, root, times } from './exact.ts';

export const SHARE_BITS = 12;

/** The whole, as a share. Chances, genes, unit vectors and turns of a circle are all shares. */
export const ONE = 1 << SHARE_BITS;
export const HALF = ONE / 2;

export function toShare(fraction: number): number {
  return Math.round(fraction * ONE);
}

/** A share of a value, to the nearest. Their product must fit in 31 bits. */
export const part = (value: number, share: number): number => {
  'use gpu';
  return (times(value, share) + HALF) >> SHARE_BITS;
};

/** The same for a large value: only the result must fit. */
export const widePart = (value: number, share: number): number => {
  'use gpu';
  return times(value >> SHARE_BITS, share) + part(value & (ONE - 1), share);
};

/** The quotient, to the nearest, within the range of `over`. */
export const divide = (a: number, b: number): number => {
  'use gpu';
  return over(a + (b >> 1), b);
};

/** `a` as a share of `b`. It needs `|a| < 2^18`, and a result under 64 wholes. */
export const ratio = (a: number, b: number): number => {
  'use gpu';
  return divide(a << SHARE_BITS, b);
};

// JavaScript engines compile `Math.max` and `Math.abs` to branches. These two are for where those cannot be predicted.

/** The value, or zero if it is negative. */
export const positive = (value: number): number => {
  'use gpu';
  return value & ~(value >> 31);
};

export const absolute = (value: number): number => {
  'use gpu';
  return (value ^ (value >> 31)) - (value >> 31);
};

export const limit = (value: number, low: number, high: number): number => {
  'use gpu';
  return Math.min(Math.max(value, low), high);
};

/** A share that rises from nothing at `from` to the whole at `to`. */
export const ramp = (value: number, from: number, to: number): number => {
  'use gpu';
  return ratio(limit(value, from, to) - from, to - from);
};

export const dotProduct = (ax: number, ay: number, bx: number, by: number): number => {
  'use gpu';
  return times(ax, bx) + times(ay, by);
};

export const crossProduct = (ax: number, ay: number, bx: number, by: number): number => {
  'use gpu';
  return times(ax, by) - times(ay, bx);
};

export const squared = (x: number, y: number): number => {
  'use gpu';
  return times(x, x) + times(y, y);
};

/** The length of a vector, rounded down. It must be under 2^15. */
export const norm = (x: number, y: number): number => {
  'use gpu';
  return root(squared(x, y));
};

/** A share that follows the sine of so many turns, as two parabolas. */
export const wave = (turns: number): number => {
  'use gpu';
  const phase = ONE - 2 * (turns & (ONE - 1));
  return part(4 * phase, ONE - absolute(phase));
};
