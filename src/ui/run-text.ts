// Runs, as text.
import { secondsOf } from '../app/run-lists.ts';
import type { RunSetup, UnfinishedRun } from '../app/saves.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MODES } from '../data/modes.ts';
import { SHIPS } from '../data/ships.ts';
import { clock } from './format.ts';

export function runName({ choices: { mode, ship, difficulty }, daily }: Pick<RunSetup, 'choices' | 'daily'>): string {
  return `${daily ? 'Daily ' : ''}${MODES[mode].name} · ${SHIPS[ship].name} · ${DIFFICULTIES[difficulty].name}`;
}

export function continueLabel(run: UnfinishedRun): string {
  return `Continue · ${run.checkpoint.endless ? 'Endless' : clock(secondsOf(run))}`;
}
