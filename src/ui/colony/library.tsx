// The library of named colonies, and the recent ones that can be brought back.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { librarySection, type Recent, removeColony, saveAsNew } from '../../app/colony/library.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import { DNA_NAME_LENGTH } from '../../data/dna.ts';
import { cleanText, type Dna, sameGenome } from '../../genome/dna.ts';
import { encodeDna } from '../../genome/share.ts';
import { Button } from '../kit/controls.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { CasteMark, type GameProps, loadIntoLab, Outcome, type Remark, TextField } from './parts.tsx';

const KINDS: Record<Recent['kind'], string> = {
  unsaved: 'Unsaved',
  trained: 'Trained, not used',
  replaced: 'Replaced',
  removed: 'Removed',
  opponent: 'An opponent',
};

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });

interface RowProps extends GameProps {
  readonly dna: Dna;
  readonly note?: string;
  readonly onLoad: (dna: Dna) => void;
  readonly children: ComponentChildren;
}

function Row({ game, dna, note, onLoad, children }: RowProps): VNode {
  return (
    <li>
      <button type="button" onClick={() => onLoad(dna)}>
        <b>Load</b>{' '}
        <span>
          {dna.name}
          {note && <small>{note}</small>}
        </span>
        {dna.castes.map((caste) => (
          <CasteMark key={caste} game={game} species={0} caste={caste} />
        ))}
      </button>
      {children}
    </li>
  );
}

export function Library({ game }: GameProps): VNode {
  const { lab } = game;
  const { store } = game.host;
  const { dna } = lab.choices;
  const { colonies, recent } = store.read(librarySection);
  const [typed, setTyped] = useState({ text: dna.name, name: dna.name });
  const [remark, setRemark] = useState<Remark>();
  const say = (text: string): void => setRemark({ text });
  const namesake = colonies.find(({ name }) => name === dna.name);

  const rename = (text: string): void => {
    const name = cleanText(text) || dna.name;
    setTyped({ text, name });
    lab.rename(name);
  };
  const load = (loaded: Dna): void => say(loadIntoLab(game, loaded));
  const saveNew = (): void => {
    const { name } = saveAsNew(store, lab.choices.dna);
    lab.rename(name);
    say(`Saved as ${name}.`);
  };
  const replace = (): void => {
    lab.replaceInLibrary(dna);
    say(`Replaced ${dna.name}. The one before is under Recent.`);
  };
  const remove = (colony: Dna): void => {
    removeColony(store, colony);
    say(`Removed ${colony.name}. It is under Recent.`);
  };
  const restore = ({ dna: colony, kind }: Recent): void => {
    if (kind === 'replaced') lab.replaceInLibrary(colony);
    const { name } = kind === 'replaced' ? colony : saveAsNew(store, colony);
    say(`${name} is in the library.`);
  };

  return (
    <>
      <TextField
        // What was typed may have spaces that the name has not. It gives way when the name changes by other means.
        {...{ label: 'Name', value: typed.name === dna.name ? typed.text : dna.name, maxLength: DNA_NAME_LENGTH }}
        onInput={rename}
        onEnter={saveNew}
      />
      <div class="button-row">
        <Button onPress={saveNew}>Save as new</Button>
        <Button disabled={!namesake || sameGenome(namesake, dna)} onPress={replace}>
          Replace
        </Button>
      </div>
      <Outcome remark={remark} />
      {colonies.length === 0 && (
        <p class="page-note">Nothing is saved yet. Saved colonies can be loaded again, sparred with and fought.</p>
      )}
      <ul class="library">
        {colonies.map((colony) => (
          <Row key={colony.name} game={game} dna={colony} onLoad={load}>
            <button
              type="button"
              class="icon-button"
              aria-label={`Remove ${colony.name}`}
              onClick={() => remove(colony)}
            >
              <Icon path={GLYPHS.close} />
            </button>
          </Row>
        ))}
      </ul>
      {recent.length > 0 && (
        <>
          <h2 class="caption">Recent</h2>
          <p class="page-note">The last {COLONY_CAPS.recentOfEachKind} of each kind are kept here.</p>
        </>
      )}
      <ul class="library">
        {recent.map((entry) => {
          const verb = entry.kind === 'replaced' || entry.kind === 'removed' ? 'Put back' : 'Save';
          const note = `${KINDS[entry.kind]} · ${WHEN.format(entry.at)}`;
          return (
            <Row key={entry.kind + encodeDna(entry.dna)} game={game} dna={entry.dna} note={note} onLoad={load}>
              <button
                type="button"
                class="restore"
                aria-label={`${verb} ${entry.dna.name}`}
                onClick={() => restore(entry)}
              >
                {verb}
              </button>
            </Row>
          );
        })}
      </ul>
    </>
  );
}
