// The strains in the water now, each in its own colour.
import type { VNode } from 'preact';
import type { Generation } from '../game/nemesis.ts';
import { describeStrain } from '../game/nemesis-text.ts';
import { strainColour } from '../render/creature-looks.ts';
import { cssColour } from './format.ts';

/** Close kin share a habit, and so a line. */
export function Strains({ generation }: { readonly generation: Generation }): VNode {
  const habits = generation.map(({ genes }) => describeStrain(genes));
  return (
    <ul class="strains" aria-label="Strains">
      {[...new Set(habits)].map((habit) => (
        <li key={habit}>
          {generation.map(
            ({ genes }, index) =>
              habits[index] === habit && (
                <i key={index} class="strain" style={{ '--tone': cssColour(strainColour(genes)) }} />
              ),
          )}
          <span>{habit}</span>
        </li>
      ))}
    </ul>
  );
}
