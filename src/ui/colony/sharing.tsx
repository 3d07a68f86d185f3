// A colony out as a code, a link or a file, and one in from any of them.
import type { TargetedEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { linkTo } from '../../app/colony/link.ts';
import type { Dna } from '../../genome/dna.ts';
import { dnaFile, encodeDna, type Imported, importDna, importDnaFile } from '../../genome/share.ts';
import { download } from '../download.ts';
import { Button } from '../kit/controls.tsx';
import { type GameProps, loadIntoLab, Outcome, type Remark, TextField } from './parts.tsx';

/** `onLoad` takes the colony, and says what it did with it. What cannot be read changes nothing. */
export function DnaImporter({ onLoad }: { readonly onLoad: (dna: Dna) => string }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [remark, setRemark] = useState<Remark>();
  const receive = (imported: Imported): void => {
    setRemark(imported.ok ? { text: onLoad(imported.dna) } : { text: imported.problem, failed: true });
    if (imported.ok) setPasted('');
  };
  const load = (): void => receive(importDna(pasted));
  const open = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) receive(await importDnaFile(file));
    // Or choosing the same file again would be no change.
    currentTarget.value = '';
  };
  return (
    <>
      <TextField label="Paste" placeholder="A code or a link" value={pasted} onInput={setPasted} onEnter={load} />
      <div class="button-row">
        <Button onPress={load}>Load</Button>
        <Button onPress={() => picker.current?.click()}>Open a file</Button>
      </div>
      <Outcome remark={remark} />
      <input ref={picker} type="file" accept=".json,.txt,application/json,text/plain" hidden onChange={open} />
    </>
  );
}

export function Sharing({ game }: GameProps): VNode {
  const { dna } = game.lab.choices;
  const [remark, setRemark] = useState<Remark>();
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setRemark({ text: `The ${what} is copied.` });
    } catch {
      setRemark({ text: `The browser would not copy it. Select the ${what} above and copy that.`, failed: true });
    }
  };
  const fileName = `${dna.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'colony'}.dna.json`;
  return (
    <>
      <h2 class="caption">Send yours</h2>
      <p class="page-note">Whoever opens the link can fight your colony at once.</p>
      <TextField label="Link" value={linkTo(dna)} />
      <TextField label="Code" value={encodeDna(dna)} />
      <div class="button-row">
        <Button onPress={() => copy('link', linkTo(dna))}>Copy link</Button>
        <Button onPress={() => copy('code', encodeDna(dna))}>Copy code</Button>
        <Button onPress={() => download(fileName, dnaFile(dna))}>Save file</Button>
      </div>
      <Outcome remark={remark} />
      <h2 class="caption">Bring one into the Lab</h2>
      <DnaImporter onLoad={(loaded) => loadIntoLab(game, loaded)} />
    </>
  );
}
