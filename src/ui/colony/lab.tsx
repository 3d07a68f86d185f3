// The Lab: edit a colony's DNA while it swims, keep it, train it and share it.
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { STANCE } from '../../data/colony.ts';
import { PRESET_DNA } from '../../genome/presets.ts';
import { Button, Choice } from '../kit/controls.tsx';
import { Tabs } from '../kit/fields.tsx';
import { GeneEditor } from './heat-map.tsx';
import { Library } from './library.tsx';
import { ArenaChoice, blurbOf, ColonyChoice, Dock, type GameProps } from './parts.tsx';
import { Sharing } from './sharing.tsx';
import { Training } from './training.tsx';

const STANCES = [
  [STANCE.hold, 'Hold'],
  [STANCE.attack, 'Attack'],
  [STANCE.retreat, 'Retreat'],
] as const;

function Genes({ game }: GameProps): VNode {
  const { lab, app } = game;
  const { dna, foe, sparring } = lab.choices;
  const blurb = blurbOf(dna);
  const preset = PRESET_DNA.find((other) => blurbOf(other) === blurb);
  const presets = PRESET_DNA.map((other) => [other, other.name] as const);
  return (
    <>
      <p class="page-note">
        Your colony is blue. {app.input.device === 'gamepad' ? 'Press' : 'Drag'} a square to change how a caste feels:{' '}
        <b class="attract">+ attracts</b>, <b class="repel">− repels</b>. Press a caste’s name to add or drop it.
      </p>
      <GeneEditor game={game} />
      <div class="button-row">
        <Button onPress={() => lab.randomise()}>Randomise</Button>
        <Button onPress={() => lab.mutate()}>Mutate</Button>
        <Button disabled={!lab.canUndo} onPress={() => lab.undo()}>
          Undo
        </Button>
      </div>
      <Choice
        label="Preset"
        note={blurb}
        options={preset ? presets : [[dna, 'Your own'], ...presets]}
        value={preset ?? dna}
        onChange={(chosen) => lab.takeGenes(chosen)}
      />
      <ColonyChoice
        {...{ game, label: 'Sparring partner', none: 'None', value: sparring ? foe : null }}
        onChange={(partner) => lab.choose({ foe: partner ?? foe, sparring: partner !== null })}
      />
      <Choice
        label="Your stance"
        options={STANCES}
        value={lab.stance}
        onChange={(stance) => {
          lab.stance = stance;
          app.changed();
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

export function LabRoom({ game }: GameProps): VNode {
  const { runner, offer } = game.lab;
  const [page, setPage] = useState<PageName>(runner.progress || offer ? 'Train' : 'DNA');
  const Shown = PAGES[page];
  const options = (Object.keys(PAGES) as PageName[]).map((name) => [name, name] as const);
  const next = game.adapting ? 'gauntlet' : 'arena';
  const buttons = (
    <Button primary onPress={() => game.enter(next)}>
      {game.adapting ? 'Back to the Gauntlet' : 'Take it to the Arena'}
    </Button>
  );
  return (
    <Dock page={page} buttons={buttons} tabs={<Tabs label="Lab" options={options} value={page} onChange={setPage} />}>
      <Shown game={game} />
    </Dock>
  );
}
