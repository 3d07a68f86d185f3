// The golden hashes vouch only for the rules that their runs reach.
import { expect, it } from 'vitest';
import { playGoldenRun } from '../../src/bench/golden.ts';
import { MODE_IDS } from '../../src/data/modes.ts';
import { REACTION_IDS } from '../../src/data/reactions.ts';
import { reactionsMade } from '../../src/game/reactions.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

it('the golden runs set off every reaction between them, and so hold every state, and kills that explode', async () => {
  const runs = await Promise.all(MODE_IDS.map((mode) => playGoldenRun((size) => new CpuSwarm(size), mode)));
  const made = runs.flatMap(({ ships }) => ships.flatMap(reactionsMade));
  expect(REACTION_IDS.filter((id) => !made.includes(id))).toEqual([]);
  expect(runs.map(({ ships }) => ships.some(({ damageDealt }) => damageDealt.volatile > 0))).not.toContain(false);
});
