// The library of named colonies.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { discardColony, librarySection, shelveAsNew, shelveColony } from '../../app/colony/saves.ts';
import { DNA_NAME_LENGTH } from '../../data/dna.ts';
import { cleanText, type Dna } from '../../genome/dna.ts';
import { Button } from '../kit/controls.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { CasteMark, type GameProps, Outcome, type Remark, TextField } from './parts.tsx';

export function Library({ game }: GameProps): VNode {
  const { lab } = game;
  const { store } = game.app;
  const { dna } = lab.choices;
  const { colonies } = store.read(librarySection);
  const [typed, setTyped] = useState(dna.name);
  const [remark, setRemark] = useState<Remark>();
  const [discarded, setDiscarded] = useState<Dna>();
  const name = cleanText(typed) || dna.name;

  const rename = (text: string): void => {
    setTyped(text);
    if (cleanText(text)) lab.edit({ ...dna, name: cleanText(text) }, 'name');
  };
  const take = (taken: Dna, text: string): void => {
    lab.edit(taken);
    setTyped(taken.name);
    setRemark({ text });
  };
  const saveNew = (): void => {
    const kept = shelveAsNew(store, { ...dna, name });
    take(kept, `Saved as ${kept.name}.`);
  };
  const replace = (): void => {
    shelveColony(store, { ...dna, name });
    setRemark({ text: `Replaced ${name}.` });
  };
  const discard = (colony: Dna): void => {
    discardColony(store, colony.name);
    setDiscarded(colony);
    setRemark({ text: `Removed ${colony.name}.` });
  };
  const restore = (colony: Dna): void => {
    setDiscarded(undefined);
    setRemark({ text: `Put back ${shelveAsNew(store, colony).name}.` });
  };

  return (
    <>
      <TextField label="Name" value={typed} maxLength={DNA_NAME_LENGTH} onInput={rename} onEnter={saveNew} />
      <div class="button-row">
        <Button onPress={saveNew}>Save as new</Button>
        {colonies.some((other) => other.name === name) && <Button onPress={replace}>Replace</Button>}
        {discarded && <Button onPress={() => restore(discarded)}>Put back</Button>}
      </div>
      <Outcome remark={remark} />
      {colonies.length === 0 && (
        <p class="page-note">Nothing is saved yet. Saved colonies can be loaded again, sparred with and fought.</p>
      )}
      <ul class="shelf">
        {colonies.map((colony) => (
          <li key={colony.name}>
            <button type="button" onClick={() => take(colony, `Loaded ${colony.name}. Undo brings back what you had.`)}>
              <b>Load</b> <span>{colony.name}</span>
              {colony.castes.map((caste) => (
                <CasteMark key={caste} game={game} species={0} caste={caste} />
              ))}
            </button>
            <button
              type="button"
              class="icon-button"
              aria-label={`Remove ${colony.name}`}
              onClick={() => discard(colony)}
            >
              <Icon path={GLYPHS.close} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
