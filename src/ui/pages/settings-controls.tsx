// Rebinding: choose an action, then press the key or the pad's button that should do it.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BINDABLE, type Bindable, type Bindings, DEFAULT_BINDINGS } from '../../data/controls.ts';
import { inputKind, rebind } from '../../platform/input/bindings.ts';
import { keyLabel } from '../../platform/input/labels.ts';
import { ActionField } from '../kit/fields.tsx';
import type { ShellProps } from '../shell.ts';

const ACTION_NAMES: Record<Bindable, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  charge: 'Ultimate',
  pause: 'Pause',
  restart: 'Play again',
  mute: 'Mute',
  reroll: 'Reroll cards',
  banish: 'Banish a card',
};

function Bound({ action, codes }: { readonly action: Bindable; readonly codes: readonly string[] }): VNode {
  const defaults: readonly string[] = DEFAULT_BINDINGS[action];
  // What an unusual pad does by default would only puzzle everyone else.
  const shown = codes.filter((code) => inputKind(code) !== 'rawPad' || !defaults.includes(code));
  return (
    <span class="keys">
      {shown.map((code) => (
        <kbd key={code} class={inputKind(code) === 'key' ? undefined : 'pad'}>
          {keyLabel(code)}
        </kbd>
      ))}
    </span>
  );
}

export function ControlSettings({ shell: { app } }: ShellProps): VNode {
  const [waiting, setWaiting] = useState<Bindable>();
  const [refusal, setRefusal] = useState<{ action: Bindable; text: string }>();
  /** The player's own, while the defaults have just taken their place. */
  const [replaced, setReplaced] = useState<Bindings>();
  useLayoutEffect(() => () => app.input.cancelCapture(), [app]);

  const listen = async (action: Bindable): Promise<void> => {
    if (waiting === action) return app.input.cancelCapture();
    setRefusal(undefined);
    setReplaced(undefined);
    setWaiting(action);
    const code = await app.input.capture();
    setWaiting((current) => (current === action ? undefined : current));
    if (!code) return;
    const bindings = rebind(app.settings.bindings, action, code);
    if (bindings === app.settings.bindings) setRefusal({ action, text: `${keyLabel(code)} is needed elsewhere.` });
    else app.preferences.change({ bindings });
  };

  const restoreOrUndo = (): void => {
    setReplaced(replaced ? undefined : app.settings.bindings);
    app.preferences.change({ bindings: replaced ?? DEFAULT_BINDINGS });
  };

  return (
    <div aria-live="polite">
      <p class="page-note">Choose an action, then press a key or a pad button. Esc or pad B cancels.</p>
      {BINDABLE.map((action) => (
        <ActionField
          key={action}
          label={ACTION_NAMES[action]}
          note={refusal?.action === action ? refusal.text : undefined}
          onPress={() => listen(action)}
        >
          {waiting === action ? (
            'Press a key or button…'
          ) : (
            <Bound action={action} codes={app.settings.bindings[action]} />
          )}
        </ActionField>
      ))}
      <ActionField label="Default controls" onPress={restoreOrUndo}>
        {replaced ? 'Undo' : 'Restore'}
      </ActionField>
    </div>
  );
}
