// The exact state of a run at one tick, as plain data: to resume it, to compare it and to move it to a smaller swarm.
import { RULES_VERSION } from '../data/rules-version.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { hashSwarm, type SwarmSnapshot, thinSnapshot } from '../swarm/snapshot.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { hashText } from '../util/hash.ts';
import { fromPlainData, hashData, toPlainData } from '../util/plain-data.ts';
import { Run, type RunChoices } from './run.ts';

export type CreateSwarm = (size: number) => Swarm;

/** It survives `structuredClone`, and is valid only under the rules that made it. A checkpoint outlives them. */
export interface RunSnapshot {
  readonly rules: string;
  readonly seed: number;
  readonly choices: RunChoices;
  readonly game: unknown;
  readonly swarm: SwarmSnapshot;
}

/** Every field of a run, except those that follow from its set-up or its swarm, and the events, which are for views. */
function stateOf(run: Run): object {
  const { seed, choices, mode, difficulty, swarm, enemiesPerBody, senses, events, ...state } = run;
  return state;
}

/** The state as of this call, between any two ticks. Play may go on while the swarm's part is fetched. */
export async function snapshotRun(run: Run): Promise<RunSnapshot> {
  const { seed, choices } = run;
  const game = toPlainData(stateOf(run));
  return { rules: RULES_VERSION, seed, choices, game, swarm: await run.swarm.snapshot() };
}

export function canResume({ rules }: RunSnapshot): boolean {
  return rules === RULES_VERSION;
}

/** The very same run, on any back end. The snapshot is left as it was, and can be resumed again. */
export function resumeRun(createSwarm: CreateSwarm, snapshot: RunSnapshot): Run {
  if (!canResume(snapshot))
    throw new Error(`A snapshot of rules ${snapshot.rules} cannot resume under ${RULES_VERSION}.`);
  const swarm = createSwarm(snapshot.swarm.size);
  swarm.restore(snapshot.swarm);
  const run = new Run(swarm, snapshot.seed, snapshot.choices);
  Object.assign(run, fromPlainData(snapshot.game, stateOf(run)));
  run.orders.setSize(swarm.size);
  run.events.nextReport = run.tick;
  const lastActedOn = swarm.reports.find(run.tick - 1 - REPORT_DELAY);
  if (lastActedOn) run.senses.update(lastActedOn);
  return run;
}

/** The same run with fewer, heavier enemies. The result is the same on every device. */
export function thinRun(snapshot: RunSnapshot, size: number): RunSnapshot {
  return { ...snapshot, swarm: thinSnapshot(snapshot.swarm, size) };
}

/** Two runs with the same hash are in the same state, game and swarm, whatever they run on. */
export async function hashRun(run: Run): Promise<string> {
  const { game, swarm } = await snapshotRun(run);
  return hashText(hashData([game, hashSwarm(swarm)]));
}
