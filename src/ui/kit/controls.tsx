// Buttons and choices. Those that only pages need are in fields.tsx, out of the first download.
import type { ComponentChildren, VNode } from 'preact';
import { GLYPHS, Icon } from './icon.tsx';

interface ButtonProps {
  readonly onPress: () => void;
  /** Lit, and focused when its menu opens. */
  readonly primary?: boolean;
  readonly shortcut?: string;
  readonly disabled?: boolean;
  /** It is meant to be pressed again and again, so each press of a double click counts. */
  readonly repeats?: boolean;
  /** Names what it opens, so that focus comes back to it. */
  readonly opens?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, primary, shortcut, disabled, repeats, opens, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-default={primary}
      data-repeats={repeats}
      data-opens={opens}
      disabled={disabled}
      onClick={onPress}
    >
      {children}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export type Option<Value> = readonly [value: Value, text: string];

interface ChoiceProps<Value> {
  readonly label: string;
  readonly note?: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function FieldLabel({ label, note }: { readonly label: string; readonly note?: string }): VNode {
  return (
    <span class="field-label">
      {label}
      {note && <small>{note}</small>}
    </span>
  );
}

/** One stop for focus: left and right step through the options, and a press takes the next. */
export function Choice<Value>({ label, note, options, value, onChange }: ChoiceProps<Value>): VNode {
  const index = options.findIndex(([other]) => other === value);
  const text = options[index]?.[1] ?? String(value);
  const step = (by: number): void => onChange(options[(index + by + options.length) % options.length][0]);
  const arrow = (name: 'previous' | 'next', by: number): VNode => (
    <button
      type="button"
      class="icon-button"
      tabIndex={-1}
      aria-label={`${label}: ${name}`}
      // Focus goes to the value, where keys go on working.
      onFocus={({ currentTarget }) => currentTarget.parentElement?.querySelector<HTMLElement>('.choice-value')?.focus()}
      onClick={() => step(by)}
    >
      <Icon path={GLYPHS[name]} />
    </button>
  );
  return (
    <div class="field">
      <FieldLabel label={label} note={note} />
      <span class="choice" data-repeats>
        {arrow('previous', -1)}
        <button type="button" class="choice-value" aria-label={`${label}: ${text}`} onClick={() => step(1)}>
          {text}
        </button>
        {arrow('next', 1)}
      </span>
    </div>
  );
}
