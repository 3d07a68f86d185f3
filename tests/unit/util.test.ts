import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Pool } from '../../src/util/pool.ts';
import { Random } from '../../src/util/random.ts';
import { expectWithin } from '../support/numbers.ts';

const draw = <T>(count: number, next: () => T) => Array.from({ length: count }, next);

it('a pool holds what was added and not removed, up to its cap, and never shares an object', () => {
  const steps = fc.array(fc.option(fc.nat(), { freq: 2 }), { size: 'medium' });
  const property = fc.property(steps, (removals) => {
    const pool = new Pool(4, (index) => ({ index }));
    const held = new Set();
    for (const removal of removals) {
      if (removal === null) {
        const item = pool.add();
        expect(item === undefined).toBe(held.size === pool.cap);
        if (item) held.add(item);
      } else if (pool.count > 0) {
        held.delete(pool.items[removal % pool.count]);
        pool.remove(removal % pool.count);
      }
      expect([pool.count, new Set(pool.items.slice(0, pool.count))]).toEqual([held.size, held]);
    }
  });
  fc.assert(property, { seed: 1 });
});

describe('a random stream', () => {
  it('repeats for a seed, and shares nothing with the next seed', () => {
    const [first, again, other] = [0, 0, 1]
      .map((seed) => new Random(seed))
      .map((random) => draw(100, () => random.next()));
    expect(again).toEqual(first);
    expect(new Set([...first, ...other]).size).toBe(200);
  });

  it('is even over its range', () => {
    const random = new Random(2 ** 32 - 1);
    const counts = new Array(10).fill(0);
    for (const value of draw(50_000, () => random.below(10))) counts[value]++;
    expect(counts.length).toBe(10);
    for (const count of counts) expectWithin(count, 5000, 0.05);
  });

  it('chooses by weight', () => {
    const random = new Random(1);
    const options = [{ weight: 1 }, { weight: 0 }, { weight: 3 }];
    const chosen = draw(20_000, () => random.weighted(options));
    for (const option of options)
      expectWithin(chosen.filter((one) => one === option).length, 5000 * option.weight, 0.05);
  });
});
