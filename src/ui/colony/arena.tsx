// The Arena: sets up a match, and shows the ladder.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LabChoices, ladderSection } from '../../app/colony/progress.ts';
import { shelveAsNew } from '../../app/colony/saves.ts';
import { PLAYER_ID } from '../../colony/ladder.ts';
import { MATCH, RATING } from '../../data/colony-play.ts';
import { BATTLE_SIZES } from '../../data/colony-screens.ts';
import { CASTES } from '../../data/dna.ts';
import { TICK_RATE } from '../../data/world.ts';
import { percent, whole } from '../format.ts';
import { Button, Choice, type Option } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { HeatMap } from './heat-map.tsx';
import { ArenaChoice, ColonyChoice, Dock, type GameProps } from './parts.tsx';
import { DnaImporter } from './sharing.tsx';

const OPPONENTS: Record<LabChoices['opponent'], readonly [name: string, note: string]> = {
  bot: ['A bot', 'It has the same orders as you.'],
  friend: ['A friend’s colony', 'From a code, a link or a file. A bot commands it.'],
  person: ['A second person', 'At this device: keys, a pad or the screen.'],
  watch: ['Watch two bots', 'Sit back. It counts on the ladder.'],
};

const PREY_RING = CASTES.map(({ name, prey }) => `${name}s beat ${CASTES[prey].name}s`).join(', ');

const PAGES = [
  ['match', 'Match'],
  ['ladder', 'Ladder'],
] as const;

function Setup({ game }: GameProps): VNode {
  const { lab, battleSize, maxParticles } = game;
  const { opponent, foe, standIn, dna } = lab.choices;
  const sizes = [...new Set([...BATTLE_SIZES, battleSize])]
    .filter((size) => size <= maxParticles)
    .sort((a, b) => a - b);
  const opponents = Object.entries(OPPONENTS).map(([kind, [name]]) => [kind, name] as Option<LabChoices['opponent']>);
  const keep = (): void =>
    game.app.notices.post('library', `Saved as ${shelveAsNew(game.app.store, foe).name}.`, 'news');
  return (
    <>
      <p class="page-note">
        Outnumbered particles change sides. Take {percent(MATCH.knockoutShare)} of them, or lead after{' '}
        {MATCH.ticks / TICK_RATE} seconds.
      </p>
      <Choice
        {...{ label: 'Opponent', note: OPPONENTS[opponent][1], options: opponents, value: opponent }}
        onChange={(chosen) => lab.choose({ opponent: chosen })}
      />
      {opponent === 'watch' && (
        <ColonyChoice
          {...{ game, label: 'Blue colony', none: dna.name, value: standIn }}
          onChange={(chosen) => lab.choose({ standIn: chosen })}
        />
      )}
      <ColonyChoice
        {...{ game, label: opponent === 'watch' ? 'Orange colony' : 'Their colony', value: foe }}
        onChange={(chosen) => chosen && lab.choose({ foe: chosen })}
      />
      {opponent === 'friend' && (
        <>
          <DnaImporter
            onLoad={(loaded) => {
              lab.choose({ foe: loaded });
              return `${loaded.name} is ready to fight.`;
            }}
          />
          <ActionField label="Keep their colony in your library" onPress={keep}>
            Save
          </ActionField>
        </>
      )}
      <ArenaChoice game={game} />
      <Choice
        label="Particles"
        note={
          maxParticles < Math.max(...BATTLE_SIZES)
            ? 'Larger battles need WebGPU.'
            : 'The arena grows to fit. Zoom in to watch closely.'
        }
        options={sizes.map((size) => [size, whole(size)] as const)}
        value={battleSize}
        onChange={(size) => game.chooseSize(size)}
      />
      <h2 class="caption">Their DNA</h2>
      <HeatMap game={game} dna={foe} species={1} />
      <p class="page-note">In a clash, {PREY_RING}.</p>
    </>
  );
}

function Ladder({ game }: GameProps): VNode {
  const ladder = game.app.store.read(ladderSection);
  if (ladder.length === 0) {
    return <p class="page-note">No match has been finished yet. Everyone starts at {whole(RATING.start)}, you too.</p>;
  }
  return (
    <table class="standings">
      <thead>
        <tr class="caption">
          <th>#</th>
          <th>Name</th>
          <th>Won–drawn–lost</th>
          <th>Rating</th>
        </tr>
      </thead>
      <tbody>
        {ladder.map(({ id, name, wins, draws, losses, rating }, index) => (
          <tr key={id} class={id === PLAYER_ID ? 'own' : undefined}>
            <td>{index + 1}</td>
            <td>{name}</td>
            <td>{`${wins}–${draws}–${losses}`}</td>
            <td>{whole(rating)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ArenaRoom({ game }: GameProps): VNode {
  const [page, setPage] = useState<'match' | 'ladder'>('match');
  const tabs = <Tabs label="Arena" options={PAGES} value={page} onChange={setPage} />;
  const buttons = (
    <Button primary onPress={() => game.startMatch()}>
      {game.lab.choices.opponent === 'watch' ? 'Watch' : 'Fight'}
    </Button>
  );
  return (
    <Dock {...{ page, tabs, buttons }} readOnly={page === 'ladder'}>
      {page === 'match' ? <Setup game={game} /> : <Ladder game={game} />}
    </Dock>
  );
}
