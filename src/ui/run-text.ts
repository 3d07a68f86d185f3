// Runs, as text.

import { secondsOf } from '../app/run-lists.ts';
import type { RunSetup, UnfinishedRun } from '../app/saves.ts';
import { scoreMultiplier } from '../data/curses.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MODES } from '../data/modes.ts';
import { SEAS } from '../data/seas.ts';
import { SHIPS } from '../data/ships.ts';
import { clock, times } from './format.ts';

export function runName({
  choices: { mode, sea, ship, difficulty, curses = [] },
  daily,
}: Pick<RunSetup, 'choices' | 'daily'>): string {
  const place = sea === 'open' ? '' : ` · ${SEAS[sea].name}`;
  const cursed = curses.length > 0 ? ` · Cursed ${times(scoreMultiplier(curses))}` : '';
  return `${daily ? 'Daily ' : ''}${MODES[mode].name}${place} · ${SHIPS[ship].name} · ${DIFFICULTIES[difficulty].name}${cursed}`;
}

export function continueLabel(run: UnfinishedRun): string {
  return `Continue · ${run.checkpoint.endless ? 'Endless' : clock(secondsOf(run))}`;
}
