// The Lab: edit a colony's DNA while it swims, keep it, train it and share it.
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../app/colony/colony-game.ts';
import { upkeepOf } from '../../colony/tables.ts';
import { ENERGY } from '../../data/colony.ts';
import { CASTES } from '../../data/dna.ts';
import { turnDna } from '../../genome/dna.ts';
import { PRESET_DNA, presetLike, presetNamed } from '../../genome/presets.ts';
import { Button, Choice } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { GeneEditor } from './heat-map.tsx';
import { Library } from './library.tsx';
import { ArenaChoice, CasteMark, ColonyChoice, Dock, type GameProps, STANCE_OPTIONS } from './parts.tsx';
import { Sharing } from './sharing.tsx';
import { Training } from './training.tsx';
import { useUndoKeys } from './undo-keys.ts';

/** What each caste's genes cost, beside what there is to eat. */
function Upkeep({ game }: GameProps): VNode {
  const { dna } = game.lab.choices;
  return (
    <p class="page-note upkeep">
      Energy burnt a second:
      {dna.castes.map((caste) => (
        <b key={caste} class={upkeepOf(dna, caste) > ENERGY.openMeal ? 'failed' : undefined}>
          <CasteMark game={game} species={0} caste={caste} />
          <span class="unseen">{CASTES[caste].name}</span>
          {upkeepOf(dna, caste).toFixed(1)}
        </b>
      ))}
      <span>
        Open water gives up to {ENERGY.openMeal} and a spring {ENERGY.springMeal}. A crowd shares that, and burns more.
      </span>
    </p>
  );
}

function Genes({ game }: GameProps): VNode {
  const { lab, host } = game;
  const { dna, foe, sparring } = lab.choices;
  const { ownGenes, history } = lab;
  const preset = presetLike(dna);
  const presets = PRESET_DNA.map((other) => [other, other.name] as const);
  return (
    <>
      <p class="page-note">
        Your colony is blue. {host.input.device === 'gamepad' ? 'Press' : 'Drag'} a square to change how a caste feels:{' '}
        <b class="attract">+ attracts</b>, <b class="repel">− repels</b>. Press a caste’s name to add or drop it.
      </p>
      <GeneEditor game={game} />
      <Upkeep game={game} />
      <div class="button-row" data-repeats>
        <Button onPress={() => lab.randomise()}>Randomise</Button>
        <Button onPress={() => lab.mutate()}>Mutate</Button>
        <Button disabled={history.past.length === 0} onPress={() => lab.undo()}>
          Undo
        </Button>
        <Button disabled={history.future.length === 0} onPress={() => lab.redo()}>
          Redo
        </Button>
      </div>
      <ActionField
        label="Up the food chain"
        note="Each caste’s part goes to the caste that preys on it."
        onPress={() => lab.edit(turnDna(dna))}
      >
        Shift castes
      </ActionField>
      <Choice
        label="Preset"
        note={preset?.blurb}
        options={ownGenes ? [[ownGenes, 'Your own'], ...presets] : presets}
        value={preset ? presetNamed(preset.name) : dna}
        onChange={(chosen) => lab.loadGenes(chosen)}
      />
      <ColonyChoice
        {...{ game, label: 'Sparring partner', none: 'None', value: sparring ? foe : null }}
        onChange={(partner) => {
          game.chooseFoe(partner ?? foe);
          lab.choose({ sparring: partner !== null });
        }}
      />
      <Choice
        label="Your stance"
        options={STANCE_OPTIONS}
        value={lab.stance.value}
        onChange={(stance) => {
          lab.stance.value = stance;
        }}
      />
      <ArenaChoice game={game} />
    </>
  );
}

const PAGES = { DNA: Genes, Train: Training, Library, Share: Sharing } satisfies Record<
  string,
  FunctionComponent<GameProps>
>;
type PageName = keyof typeof PAGES;

export function LabRoom({ game, adapting }: GameProps & RoomView): VNode {
  const { training } = game;
  const [page, setPage] = useState<PageName>(() => (training.runner.progress || training.result ? 'Train' : 'DNA'));
  useUndoKeys(game.lab);
  const Shown = PAGES[page];
  const options = (Object.keys(PAGES) as PageName[]).map((name) => [name, name] as const);
  const goOn = (): void => {
    if (training.hasUpgrade) training.accept();
    game.enter(adapting ? 'gauntlet' : 'arena');
  };
  const buttons = (
    <Button primary onPress={goOn}>
      {adapting ? 'Back to the Gauntlet' : 'Take it to the Arena'}
    </Button>
  );
  return (
    <Dock page={page} buttons={buttons} tabs={<Tabs label="Lab" options={options} value={page} onChange={setPage} />}>
      <Shown game={game} />
    </Dock>
  );
}
