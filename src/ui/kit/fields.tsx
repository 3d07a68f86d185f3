// Sliders, switches, rows that act, and tabs: the controls of pages.
import '../styles/fields.css';
import type { ComponentChildren, VNode } from 'preact';
import { percent } from '../format.ts';
import { FieldLabel, type Option } from './controls.tsx';

interface FieldProps<Value> {
  readonly label: string;
  readonly note?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface SliderProps extends FieldProps<number> {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly show?: (value: number) => string;
}

export function Slider(props: SliderProps): VNode {
  const { label, note, value, onChange, min = 0, max = 1, step = 0.05, show = percent } = props;
  return (
    <label class="field">
      <FieldLabel label={label} note={note} />
      <span class="slider">
        <input
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          aria-valuetext={show(value)}
          style={{ '--filled': percent((value - min) / (max - min)) }}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{show(value)}</span>
      </span>
    </label>
  );
}

export function Switch({ label, note, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <button type="button" class="field" role="switch" aria-checked={value} onClick={() => onChange(!value)}>
      <FieldLabel label={label} note={note} />
      <span class="switch" />
    </button>
  );
}

interface ActionFieldProps {
  readonly label: string;
  readonly note?: string;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

export function ActionField({ label, note, onPress, children }: ActionFieldProps): VNode {
  return (
    <button type="button" class="field" onClick={onPress}>
      <FieldLabel label={label} note={note} />
      <span class="field-value">{children}</span>
    </button>
  );
}

interface TabsProps<Value> extends FieldProps<Value> {
  readonly options: readonly Option<Value>[];
}

export function Tabs<Value>({ label, options, value, onChange }: TabsProps<Value>): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-current={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </nav>
  );
}
