// A run that is never ticked, with a keeper that writes it into a save. Tests set its state directly.
import { vi } from 'vitest';
import { Notices } from '../../src/app/notices.ts';
import { RunKeeper } from '../../src/app/run-keeper.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { canGoOn } from '../../src/game/tick.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

/** `saved` is the run's entry among the unfinished, if it is being continued. */
export function begin(store, { id = 'a', seconds = 0, mode = 'lane', picks = {}, saved = undefined, ...plan } = {}) {
  const choices = { ...USUAL_CHOICES, mode, ...picks };
  const setup = { seed: 1, size: BASE_SWARM, choices, pinned: false, borrowed: false, daily: null, ...plan };
  const run = new Run(new CpuSwarm(setup.size), 1, choices);
  run.clock = seconds * TICK_RATE;
  run.stats.damageTaken = seconds * 10;
  const host = { store, notices: new Notices(), showTitle: vi.fn() };
  const keeper = new RunKeeper(
    host,
    { run, setup, journal: {}, save: () => ({ ...takeCheckpoint(run), endless: canGoOn(run) }) },
    id,
    saved,
  );
  const end = (outcome = 'died') => {
    run.outcome = outcome;
    keeper.played(0);
    return keeper.result;
  };
  return { run, keeper, end, host };
}
