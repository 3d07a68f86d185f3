// Numbers and controls, as the player reads them.
import type { App } from '../app/app.ts';
import type { RunSetup } from '../app/saves.ts';
import type { Bindable } from '../data/controls.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import type { Colour } from '../data/looks.ts';
import { MODES } from '../data/modes.ts';
import { SHIPS } from '../data/ships.ts';
import { inputKind } from '../platform/input/bindings.ts';
import { keyLabel } from '../platform/input/labels.ts';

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

/** The first key or button that does this on the device in use. Touch has none. */
export function controlLabel({ input, settings }: App, action: Bindable): string | undefined {
  if (input.device === 'touch') return undefined;
  const kind = input.device === 'keyboard' ? 'key' : 'pad';
  const code = settings.bindings[action].find((other) => inputKind(other) === kind);
  return code && keyLabel(code);
}

export function moveLabels(app: App): (string | undefined)[] {
  if (app.input.device === 'gamepad') return ['Left stick'];
  return (['up', 'left', 'down', 'right'] as const).map((direction) => controlLabel(app, direction));
}
