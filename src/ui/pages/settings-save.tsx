// Taking the save out of this browser, bringing one in, and going back to what an import replaced.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../download.ts';
import { EXPIRY_ADVICE } from '../expiry.ts';
import { FileField } from '../file-field.tsx';
import { moment } from '../format.ts';
import { hintsSection } from '../hud/hints.tsx';
import { ActionField } from '../kit/fields.tsx';
import type { ShellProps } from '../shell.ts';

const BACKUP_FILE = 'teem-save-before-import.json';

export function SaveSettings({ shell: { app } }: ShellProps): VNode {
  const { store } = app;
  const { backups } = store;
  const [outcome, setOutcome] = useState<string>();

  const bringIn = async (file: Blob, success: string): Promise<boolean> => {
    const result = await store.importFile(file);
    if (!result.ok) setOutcome(result.reason);
    else if (result.unkept) {
      download(BACKUP_FILE, result.unkept);
      setOutcome(`${success} There is no room here for what it replaced, so that was downloaded as a file.`);
    } else setOutcome(success);
    return result.ok;
  };
  const restore = async (time: number): Promise<void> => {
    const isBack = await bringIn(new Blob([backups.textOf(time)]), 'The earlier save is back.');
    // While storage is full, it may be back only in memory.
    if (isBack && !store.problem) backups.remove(time);
  };
  const moveToFile = (time: number): void => {
    download(BACKUP_FILE, backups.textOf(time));
    backups.remove(time);
    setOutcome('It is now a file, which Import can bring back.');
  };
  const forgetHints = (): void => {
    store.update(hintsSection, () => []);
    setOutcome('Hints will show again.');
  };

  const standing = store.problem ?? (store.expires ? EXPIRY_ADVICE : 'Progress is kept in this browser as you play.');
  const oldest: number | undefined = backups.times[backups.times.length - 1];
  return (
    <>
      <p class="page-note" role="status">
        {outcome ? <b>{outcome}</b> : standing}
      </p>
      <ActionField
        label="Export"
        note="Settings, unlocks, records, replays and unfinished runs, in one file."
        onPress={() => download('teem-save.json', store.exportText())}
      >
        Download
      </ActionField>
      <FileField
        label="Import"
        note="Replaces what is saved here. You can go back."
        input={app.input}
        onFile={(file) => bringIn(file, 'Save imported.')}
      />
      {backups.times.map((time) => (
        <ActionField
          key={time}
          label="Earlier save"
          note={`Replaced on ${moment(time)}.`}
          onPress={() => restore(time)}
        >
          Bring back
        </ActionField>
      ))}
      {oldest !== undefined && (
        <ActionField
          label="Make room"
          note="Takes the oldest earlier save out of this browser."
          onPress={() => moveToFile(oldest)}
        >
          Move to a file
        </ActionField>
      )}
      <ActionField label="First-run hints" onPress={forgetHints}>
        Show again
      </ActionField>
    </>
  );
}
