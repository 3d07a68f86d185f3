// Runs, as text.

import { secondsOf } from '../app/run-lists.ts';
import type { RunSetup, UnfinishedRun } from '../app/saves.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MODES } from '../data/modes.ts';
import { SEAS } from '../data/seas.ts';
import { SHIPS } from '../data/ships.ts';
import { clock } from './format.ts';

export function runName({
  choices: { mode, sea, ship, difficulty },
  daily,
}: Pick<RunSetup, 'choices' | 'daily'>): string {
  const place = sea === 'open' ? '' : ` · ${SEAS[sea].name}`;
  return `${daily ? 'Daily ' : ''}${MODES[mode].name}${place} · ${SHIPS[ship].name} · ${DIFFICULTIES[difficulty].name}`;
}

export function continueLabel(run: UnfinishedRun): string {
  return `Continue · ${run.checkpoint.endless ? 'Endless' : clock(secondsOf(run))}`;
}
