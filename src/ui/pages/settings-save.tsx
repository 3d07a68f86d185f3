// Taking the save out of this browser, and bringing one in.
import type { TargetedEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { download } from '../download.ts';
import { hintsSection } from '../hud/hints.tsx';
import { ActionField } from '../kit/fields.tsx';
import type { ShellProps } from '../shell.ts';

export function SaveSettings({ shell: { app } }: ShellProps): VNode {
  const { store } = app;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<string>();

  const importChosen = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (!file) return;
    const result = await store.importFile(file);
    // Or choosing the same file again would be no change.
    currentTarget.value = '';
    setOutcome(result.ok ? 'Save imported.' : result.reason);
  };
  const choose = (): void => {
    if (app.input.device === 'gamepad') setOutcome('If no window opens, use a click, a tap or a key: browsers insist.');
    picker.current?.click();
  };
  const forgetHints = (): void => {
    store.update(hintsSection, () => []);
    setOutcome('Hints will show again.');
  };

  return (
    <>
      <p class="page-note" role="status">
        {outcome ? <b>{outcome}</b> : (store.problem ?? 'Progress is kept in this browser as you play.')}
      </p>
      <ActionField
        label="Export"
        note="Settings, unlocks, records, replays and unfinished runs, in one file."
        onPress={() => download('teem-save.json', store.exportText())}
      >
        Download
      </ActionField>
      <ActionField label="Import" note="Replaces what is saved here." onPress={choose}>
        Choose a file
      </ActionField>
      <ActionField label="First-run hints" onPress={forgetHints}>
        Show again
      </ActionField>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={importChosen} />
    </>
  );
}
