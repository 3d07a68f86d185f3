// Numbers, colours and runs, as text.
import type { RunSetup } from '../app/saves.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import type { Colour } from '../data/looks.ts';
import { MODES } from '../data/modes.ts';
import { SHIPS } from '../data/ships.ts';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function whole(value: number): string {
  return WHOLE.format(value);
}

export function compact(value: number): string {
  return COMPACT.format(Math.round(value));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function cssColour(colour: Colour): string {
  return `rgb(${colour.map((channel) => Math.round(channel * 255)).join()})`;
}

export function runName({ choices: { mode, ship, difficulty }, daily }: Pick<RunSetup, 'choices' | 'daily'>): string {
  return `${daily ? 'Daily ' : ''}${MODES[mode].name} · ${SHIPS[ship].name} · ${DIFFICULTIES[difficulty].name}`;
}
