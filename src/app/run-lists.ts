// Which unfinished runs and replays are kept when their lists are full. A run of a few seconds is a stub, and only
// ever takes the place of another stub. Whoever adds real play is given what had to go, to tell the player.

import { STUB_SECONDS, UNFINISHED } from '../data/platform.ts';
import { REPLAYS } from '../data/replays.ts';
import { TICK_RATE } from '../data/world.ts';
import type { Claim } from '../platform/storage/claim.ts';
import type { Store } from '../platform/storage/store.ts';
import { type Replay, replaysSection, type UnfinishedRun, unfinishedSection } from './saves.ts';

type Listed = UnfinishedRun | Replay;

export function secondsOf(run: Listed): number {
  return 'checkpoint' in run ? run.checkpoint.clock / TICK_RATE : run.seconds;
}

function isStub(run: Listed): boolean {
  return secondsOf(run) < STUB_SECONDS;
}

export function withoutRun<T extends Listed>(runs: readonly T[], id: string): T[] {
  return runs.filter((run) => run.id !== id);
}

/** Leaves out `surplus`, and the stubs past the newest few. */
function trim<T extends Listed>(runs: readonly T[], surplus: readonly T[]): T[] {
  const dropped = [...surplus, ...runs.filter(isStub).slice(UNFINISHED.stubsKept)];
  return runs.filter((run) => !dropped.includes(run));
}

/** Returns the real play that made way: a run that the player restarted if there is one, or else the oldest. */
export function keepUnfinished(store: Store, claim: Claim, run: UnfinishedRun): UnfinishedRun[] {
  let surplus: UnfinishedRun[] = [];
  store.updateOwned(claim, unfinishedSection, (earlier) => {
    const runs = [run, ...withoutRun(earlier, run.id)];
    const real = runs.filter((other) => !isStub(other));
    real.sort((a, b) => Number(a.restarted ?? false) - Number(b.restarted ?? false));
    surplus = isStub(run) ? [] : real.slice(UNFINISHED.kept);
    return trim(runs, surplus);
  });
  return surplus;
}

export function shelveRestarted(runs: readonly UnfinishedRun[], id: string): UnfinishedRun[] {
  return runs.flatMap((run) => (run.id !== id ? run : isStub(run) ? [] : { ...run, setAside: true, restarted: true }));
}

/** What the title offers: the run with this id if it is there, or else the one saved last. */
export function runToContinue(store: Store, preferred?: string): UnfinishedRun | undefined {
  const offered = store.read(unfinishedSection).filter(({ setAside }) => !setAside);
  return offered.find(({ id }) => id === preferred) ?? offered[0];
}

/** Nothing is deleted: one may be another tab's, which takes it up again with its next checkpoint. */
export function setAsideUnfinished(store: Store): void {
  if (runToContinue(store)) store.update(unfinishedSection, (runs) => runs.map((run) => ({ ...run, setAside: true })));
}

/** Returns the real play that made way, which is the oldest. A run that went on into Endless replaces its own replay. */
export function keepReplay(store: Store, replay: Replay): Replay[] {
  let surplus: Replay[] = [];
  store.update(replaysSection, (earlier) => {
    const replays = [replay, ...withoutRun(earlier, replay.id)];
    let size = 0;
    surplus = (isStub(replay) ? [] : replays.filter((other) => !isStub(other))).filter((other, index) => {
      size += JSON.stringify(other).length;
      return index >= REPLAYS.kept || size > REPLAYS.totalSize;
    });
    return trim(replays, surplus);
  });
  return surplus;
}
