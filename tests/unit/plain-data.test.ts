import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesIn, fromPlainData, hashData, toPlainData } from '../../src/util/plain-data.ts';
import { Pool } from '../../src/util/pool.ts';
import { Random } from '../../src/util/random.ts';

const TABLE = { size: 1 };

class Thing {
  random = new Random(1);
  pool = new Pool(100, (seed) => new Random(seed));
  type = TABLE;
  seen = new Set<string>();
  anything: unknown;
}

const copyOf = (thing: Thing) => fromPlainData(structuredClone(toPlainData(thing)), new Thing()) as Thing;

it('brings back any data, instances and pools, and shares nothing with what it copied', () => {
  const anything = fc.anything({ withMap: true, withSet: true, withTypedArray: true, key: fc.constantFrom('a', 'b') });
  const property = fc.property(anything, fc.integer({ min: 1, max: 9 }), (value, added) => {
    const thing = Object.assign(new Thing(), { anything: value, type: { size: 2 } });
    for (let count = 0; count < added; count++) thing.pool.add()?.next();
    thing.pool.remove(0);
    thing.seen.add('one');
    const copy = copyOf(thing);
    expect(copy).toStrictEqual(thing);
    expect([copy.random.next(), TABLE.size]).toEqual([thing.random.next(), 1]);
  });
  fc.assert(property, { seed: 1 });
});

it('refuses what it could not bring back', () => {
  expect(() => copyOf(Object.assign(new Thing(), { anything: () => 1 }))).toThrow('function');
  expect(() => copyOf(Object.assign(new Thing(), { anything: [new Random(1)] }))).toThrow('constructor');
});

it('leaves out the part of a pool that was never used', () => {
  expect(bytesIn(toPlainData(new Thing()))).toBeLessThan(500);
  expect(bytesIn({ words: new Int32Array(1000) })).toBeGreaterThan(4000);
});

it('hashes values, their names and their places, but not the order of fields', () => {
  expect(hashData({ a: 1, b: [0], c: undefined })).toBe(hashData({ b: [-0], a: 1 }));
  const others = [{ a: 1, b: 2 }, { a: 2, b: 1 }, { a: 1, c: 2 }, [1, 2], [2, 1], [1, 2, 0], [1 + 2 ** -52, 2], '12'];
  expect(new Set(others.map(hashData)).size).toBe(others.length);
});
