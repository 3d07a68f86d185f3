// What the benchmark page concludes from its rows.
import { expect, test } from 'vitest';
import { verdictOf } from '../../src/app/bench/sweep.ts';

const row = (count, framesPerSecond, ticksPerSecond = 60) => ({ count, framesPerSecond, ticksPerSecond });

test('a finished sweep names the largest swarm that holds both rates', () => {
  const rows = [row(2500, 60), row(10_000, 60), row(25_000, 60, 40), row(50_000, 15)];
  expect(verdictOf({ rows, done: 1 })).toBe('The largest swarm that holds 60 fps here is 10,000.');
  expect(verdictOf({ rows: [row(2500, 15)], done: 1 })).toContain('No swarm');
});

test('a stopped sweep does not take the last size that it tried for the largest', () => {
  expect(verdictOf({ rows: [row(2500, 60)], done: 0.2 })).not.toContain('largest swarm');
});
