// The strains in the water now, each in its own colour.
import type { VNode } from 'preact';
import type { Generation } from '../game/nemesis.ts';
import { describeStrain } from '../game/nemesis-text.ts';
import { strainColour } from '../render/creature-looks.ts';
import { cssColour } from './format.ts';

export function Strains({ generation }: { readonly generation: Generation }): VNode {
  return (
    <ul class="strains" aria-label="Strains">
      {generation.map(({ genes }, index) => (
        <li key={index} style={{ '--tone': cssColour(strainColour(genes)) }}>
          <i class="strain" />
          <span>{describeStrain(genes)}</span>
        </li>
      ))}
    </ul>
  );
}
