// The Arena: sets up a match, and shows the ladder.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saveAsNew } from '../../app/colony/library.ts';
import { type LabChoices, ladderSection } from '../../app/colony/progress.ts';
import { PLAYER_ID } from '../../colony/ladder.ts';
import { MATCH, RATING } from '../../data/colony-play.ts';
import { BATTLE_SIZES } from '../../data/colony-screens.ts';
import { CASTES } from '../../data/dna.ts';
import { TICK_RATE } from '../../data/world.ts';
import { distinctNames } from '../colony-options.ts';
import { clock, percent, whole } from '../format.ts';
import { Button, Choice, type Option } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { HeatMap } from './heat-map.tsx';
import { ArenaChoice, ColonyChoice, Dock, type GameProps } from './parts.tsx';
import { DnaImporter } from './sharing.tsx';
import { TrainingNotice } from './training.tsx';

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

/** A round of the Gauntlet is listed too, so that a player who came by a link sees that it is still there. */
function Unfinished({ game }: GameProps): VNode {
  return (
    <>
      {game.continuable.map((match) => (
        <ActionField
          key={match.id}
          label={`${match.opponent === 'rival' ? 'Gauntlet round' : 'Match'} against ${match.colonies[1].name}`}
          note={`Paused with ${clock(Math.ceil((MATCH.ticks - match.spentTicks) / TICK_RATE))} left`}
          onPress={() => game.continue(match)}
        >
          Continue
        </ActionField>
      ))}
    </>
  );
}

function Setup({ game }: GameProps): VNode {
  const { lab } = game;
  const { current: battleSize, most: maxParticles } = game.battleSize;
  const { opponent, foe, standIn, dna } = lab.choices;
  const sizes = [...new Set([...BATTLE_SIZES, battleSize])]
    .filter((size) => size <= maxParticles)
    .sort((a, b) => a - b);
  const opponents = Object.entries(OPPONENTS).map(([kind, [name]]) => [kind, name] as Option<LabChoices['opponent']>);
  const keep = (): void =>
    game.host.notices.post('library', `Saved as ${saveAsNew(game.host.store, foe).name}.`, 'news');
  return (
    <>
      <Unfinished game={game} />
      <TrainingNotice game={game} />
      <p class="page-note">
        Outnumbered particles change sides, and hungry ones are weak. Hold the green springs to feed. Take{' '}
        {percent(MATCH.knockoutShare)} of them, or lead after {MATCH.ticks / TICK_RATE} seconds.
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
        onChange={(chosen) => chosen && game.chooseFoe(chosen)}
      />
      {opponent === 'friend' && (
        <>
          <DnaImporter
            onLoad={(loaded) => {
              game.chooseFoe(loaded);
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
          game.host.display.backend?.gpu
            ? 'The arena grows to fit. Zoom in to watch closely.'
            : 'Larger battles need WebGPU.'
        }
        options={sizes.map((size) => [size, whole(size)] as const)}
        value={battleSize}
        onChange={(size) => game.battleSize.choose(size)}
      />
      <h2 class="caption">Their DNA</h2>
      <HeatMap game={game} dna={foe} species={1} />
      <p class="page-note">In a clash, {PREY_RING}.</p>
    </>
  );
}

function Ladder({ game }: GameProps): VNode {
  const ladder = game.host.store.read(ladderSection);
  if (ladder.length === 0) {
    return <p class="page-note">No match has been finished yet. Everyone starts at {whole(RATING.start)}, you too.</p>;
  }
  const names = distinctNames(ladder.map(({ name }) => name));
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
        {ladder.map(({ id, wins, draws, losses, rating }, index) => (
          <tr key={id} class={id === PLAYER_ID ? 'own' : undefined}>
            <td>{index + 1}</td>
            <td>{names[index]}</td>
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
