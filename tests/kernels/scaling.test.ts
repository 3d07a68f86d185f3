import { expect, it } from 'vitest';
import { SCALING_TOLERANCE, scoreMidGame } from '../../src/bench/mid-game.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { engineFor } from '../support/engines.ts';
import { expectWithin } from '../support/numbers.ts';

it('is the same mid-game at 40,000 as at the base size', async () => {
  // The back ends give the same run, and the CPU is quicker than a software adapter.
  const engine = await engineFor('cpu');
  const base = await scoreMidGame(() => engine.createSwarm(BASE_SWARM), 1);
  const large = await scoreMidGame(() => engine.createSwarm(40_000), 1);
  expect(base.damageTaken).toBeGreaterThan(0);
  expectWithin(large.massKilled, base.massKilled, SCALING_TOLERANCE);
  expectWithin(large.damageTaken, base.damageTaken, SCALING_TOLERANCE);
});
