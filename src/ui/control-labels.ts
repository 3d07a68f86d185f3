// The player's own controls, named for the device in use.
import type { App } from '../app/app.ts';
import type { Bindable } from '../data/controls.ts';
import { inputKind } from '../platform/input/bindings.ts';
import { keyLabel } from '../platform/input/labels.ts';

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
