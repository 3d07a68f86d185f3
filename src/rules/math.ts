// Small formulas that the other rules share.
//
// Every 'use gpu' function in this folder runs as plain JavaScript on the CPU and is translated to WGSL for the GPU.
// Keep to numbers, record fields and Math.*; a variable that starts as a whole-number literal becomes a WGSL integer,
// and a `?:` may not call another rule.

/** Fodder ids run from 0 to IDS - 1. Multiples of 1/IDS below IDS are exact in an f32, so both back ends agree. */
export const IDS = 4096;

/** Odd steps through the ids, each far from any simple fraction of IDS and from the others. */
export const STEP = { golden: 2531, traitA: 3093, traitB: 2335, traitC: 1697 } as const;

// Called by these names, `clamp` and `magnitude` are short enough that V8 always inlines them, and boxes no number.
const { max, min, sqrt } = Math;

export const clamp = (value: number, low: number, high: number): number => {
  'use gpu';
  return min(max(value, low), high);
};

export const fraction = (value: number): number => {
  'use gpu';
  return value - Math.floor(value);
};

export const magnitude = (x: number, y: number): number => {
  'use gpu';
  return sqrt(x * x + y * y);
};

/** A number from 0 to 1 that is fixed for an id and evenly spread over ids. */
export const trait = (id: number, step: number): number => {
  'use gpu';
  return fraction((id * step) / IDS);
};

/** A sine-like wave with a period of 1. WGSL's own sine is loose, and unspecified outside ±π. */
export const wave = (turns: number): number => {
  'use gpu';
  const phase = 1 - 2 * (turns - Math.floor(turns));
  return 4 * phase * (1 - Math.abs(phase));
};
