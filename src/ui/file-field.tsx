// A row that asks the player for a JSON file.
import type { TargetedEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Input } from '../platform/input/input.ts';
import { ActionField } from './kit/fields.tsx';

interface FileFieldProps {
  readonly label: string;
  readonly note: string;
  readonly input: Input;
  readonly onFile: (file: File) => Promise<unknown>;
}

const PAD_NOTE = 'If no window opens, use a click, a tap or a key: browsers insist.';

export function FileField({ label, note, input, onFile }: FileFieldProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [byPad, setByPad] = useState(false);
  const choose = (): void => {
    setByPad(input.device === 'gamepad');
    picker.current?.click();
  };
  const take = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) await onFile(file);
    // Or choosing the same file again would be no change.
    currentTarget.value = '';
  };
  return (
    <>
      <ActionField label={label} note={byPad ? PAD_NOTE : note} onPress={choose}>
        Choose a file
      </ActionField>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={take} />
    </>
  );
}
