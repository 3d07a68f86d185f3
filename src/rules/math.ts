// Small formulas in floats, for the game and for drawing. A simulation's rules use fixed.ts.
//
// A 'use gpu' function that draws keeps to numbers, record fields and Math.*. A variable that starts as a whole-number
// literal becomes a WGSL integer, and linking refuses a rule that would then truncate.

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

/** The nearest whole number in a range. */
export function nearest(value: number, low: number, high: number): number {
  return Math.floor(clamp(value, low, high) + 0.5) | 0;
}

/** The index of each field of a record of floats in its buffer. */
export function offsetsOf<T extends object>(record: T): Readonly<Record<keyof T, number>> {
  return Object.fromEntries(Object.keys(record).map((field, index) => [field, index])) as Record<keyof T, number>;
}

export function floatsIn(record: object): number {
  return Object.keys(record).length;
}
