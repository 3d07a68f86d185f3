// Small statistics, and assertions about ranges.
import { expect } from 'vitest';

interface Point {
  x: number;
  y: number;
}

export const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;
export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

export function expectBetween(value: number, least: number, most: number, what?: string) {
  expect(value, what).toBeGreaterThanOrEqual(least);
  expect(value, what).toBeLessThanOrEqual(most);
}

/** `share` is of the wanted value, either way. */
export function expectWithin(value: number, wanted: number, share: number, what?: string) {
  expectBetween(value, wanted * (1 - share), wanted * (1 + share), what);
}
