// How a run's difficulty, curses, route and Endless change its numbers.
import { CURSES, type FactorName } from '../data/curses.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { ENDLESS } from '../data/siege.ts';
import { REWARDS, RISKS } from '../data/voyage.ts';
import { square } from '../util/exact-math.ts';
import type { Run } from './run.ts';

/** What the curses and the present route multiply something by. */
export function factorOf({ choices: { curses }, voyage: { risk, reward } }: Run, name: FactorName): number {
  let factor = ((risk && RISKS[risk].factors?.[name]) ?? 1) * ((reward && REWARDS[reward].factors?.[name]) ?? 1);
  for (let index = 0; curses && index < curses.length; index++) factor *= CURSES[curses[index]].factors?.[name] ?? 1;
  return factor;
}

export function endlessSeconds(run: Run): number {
  return run.endless ? Math.max(run.seconds - RUN_SECONDS, 0) : 0;
}

export function endlessHarm(run: Run): number {
  return 1 + square(endlessSeconds(run) / ENDLESS.harmDoublesIn);
}

/** What multiplies all the damage that ships take. */
export function harmOf(run: Run): number {
  return run.difficulty.damage * factorOf(run, 'harm') * endlessHarm(run);
}
