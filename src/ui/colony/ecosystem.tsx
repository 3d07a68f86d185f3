// The ecosystem: up to eight species that graze, breed and starve in one dish.
import type { VNode } from 'preact';
import { Ecosystem } from '../../colony/lab.ts';
import { COLONY_CAPS, FOOD } from '../../data/colony.ts';
import type { Dna } from '../../genome/dna.ts';
import { seededColony } from '../../genome/presets.ts';
import { clock, whole } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { LineChart } from './charts.tsx';
import { ArenaChoice, ColonyChoice, cssColour, Dock, type GameProps } from './parts.tsx';

function Populations({ game }: GameProps): VNode | null {
  const { dish, population } = game.stage;
  if (population.value.length === 0 || !(dish instanceof Ecosystem)) return null;
  const { series, length, seconds } = dish.chart;
  const lines = [FOOD.species, ...dish.colonies.keys()].map((species) => ({
    values: series[species].subarray(0, length),
    colour: cssColour(game, species),
  }));
  const top = 100 * Math.ceil(Math.max(1, ...lines.map(({ values }) => Math.max(...values))) / 100);
  const across = `Population over the last ${clock(length ? seconds[length - 1] - seconds[0] : 0)}`;
  return <LineChart label="Population of each species over time" {...{ lines, top, across }} topText={whole(top)} />;
}

function Population({ game, species }: GameProps & { readonly species: number }): VNode {
  return <span>{whole(game.stage.population.value[species] ?? 0)}</span>;
}

export function EcosystemRoom({ game }: GameProps): VNode {
  const { lab } = game;
  const { dna, neighbours } = lab.choices;
  const countOf = (species: number): VNode => <Population game={game} species={species} />;
  const swatch = (species: number): Record<string, string> => ({ '--tone': cssColour(game, species) });
  const settle = (changed: (Dna | null)[]): void =>
    lab.choose({ neighbours: changed.filter((other) => other !== null) });
  const buttons = (
    <>
      <Button primary onPress={() => game.reseed()}>
        Start afresh
      </Button>
      <Button
        disabled={neighbours.length + 1 >= COLONY_CAPS.species}
        onPress={() => settle([...neighbours, seededColony(game.newSeed())])}
      >
        Add one
      </Button>
      <Button disabled={neighbours.length === 0} onPress={() => settle(neighbours.slice(0, -1))}>
        Drop one
      </Button>
    </>
  );
  const fixedRow = (species: number, name: string): VNode => (
    <li style={swatch(species)}>
      <p class="field">
        {countOf(species)}
        <b>{name}</b>
      </p>
    </li>
  );
  return (
    <Dock buttons={buttons} repeats>
      <p class="page-note">Species graze, breed and convert each other. The starved become food.</p>
      <Populations game={game} />
      <ul class="species">
        {fixedRow(FOOD.species, 'Food')}
        {fixedRow(0, dna.name)}
        {neighbours.map((neighbour, index) => (
          <li key={index} style={swatch(index + 1)}>
            <span class="head-count">{countOf(index + 1)}</span>
            <ColonyChoice
              {...{ game, label: `Species ${index + 2}`, value: neighbour }}
              onChange={(chosen) => settle(neighbours.map((other, at) => (at === index ? chosen : other)))}
            />
          </li>
        ))}
      </ul>
      <ArenaChoice game={game} />
    </Dock>
  );
}
