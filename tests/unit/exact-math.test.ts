import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, exp, log, pow, sin } from '../../src/util/exact-math.ts';
import { Random } from '../../src/util/random.ts';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
/** `fc.double` favours tiny numbers, so half of the values are spread evenly. */
const spread = (min: number, max: number) =>
  fc.oneof(
    between(min, max),
    fc.nat(1e9).map((step) => min + ((max - min) * step) / 1e9),
  );
const SETTINGS = { seed: 1, numRuns: 3000 };

it('has the sine and cosine of any angle that a run reaches', () => {
  const property = fc.property(fc.oneof(spread(-7, 7), spread(-1e6, 1e6)), (angle) => {
    expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-15);
    expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-15);
  });
  fc.assert(property, SETTINGS);
});

it('has the angle of any vector', () => {
  const part = spread(-1e4, 1e4).map((value) => value + 0);
  const property = fc.property(part, part, (y, x) => {
    expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(2e-15);
  });
  fc.assert(property, SETTINGS);
});

it('has exponentials, logarithms and powers to twelve digits', () => {
  const property = fc.property(spread(-700, 700), between(1e-300, 1e300), (x, positive) => {
    expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
    expect(Math.abs(log(positive) - Math.log(positive))).toBeLessThanOrEqual(1e-15 * Math.abs(Math.log(positive)));
  });
  fc.assert(property, SETTINGS);
  const exponents = fc.oneof(spread(-20, 20), fc.integer({ min: -20, max: 20 }));
  const powers = fc.property(spread(1e-3, 1e3), exponents, (base, exponent) => {
    expect(pow(base, exponent) / base ** exponent).toBeCloseTo(1, 12);
  });
  fc.assert(powers, SETTINGS);
});

it('is exact where the answer is plain', () => {
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, -1]);
  expect([atan2(0, 0), atan2(0, 2), atan2(2, 0), atan2(0, -2)]).toEqual([0, 0, Math.PI / 2, Math.PI]);
  expect([exp(0), exp(-1e9), exp(1e9), log(1), log(0), log(-1)]).toEqual([1, 0, Infinity, 0, -Infinity, Number.NaN]);
  expect([pow(2, 45), pow(-3, 3), pow(0, 0.7), pow(1, 0.7), pow(5, 0)]).toEqual([2 ** 45, -27, 0, 1, 1]);
});

it('gives the very bits that recorded runs were made with', () => {
  const random = new Random(1);
  const results = Array.from({ length: 1000 }, () => {
    const [x, y] = [random.between(-50, 50), random.between(0, 50)];
    return [sin(x), cos(x), atan2(x, y - 25), exp(x), log(y), pow(y, x)];
  });
  expect(createHash('sha256').update(results.join()).digest('hex').slice(0, 16)).toBe('49a10367e072039c');
});
