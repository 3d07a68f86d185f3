// Strains and champions, as the HUD, the pause screen and the end screen show them.
import type { VNode } from 'preact';
import { TRAITS } from '../data/nemesis.ts';
import type { Champion, Generation } from '../game/nemesis.ts';
import { listTraits, strainName } from '../game/nemesis-text.ts';
import type { Traits } from '../genome/strain.ts';
import { strainColour } from '../render/creature-looks.ts';
import { cssColour } from './format.ts';

export function Drop({ traits }: { readonly traits: Traits }): VNode {
  return <i class="strain" style={{ '--tone': cssColour(strainColour(traits)) }} />;
}

/** Equal strains share a line. */
export function Strains({ generation }: { readonly generation: Generation }): VNode {
  const lines = generation.map(({ traits }) => listTraits(traits));
  return (
    <ul class="strains" aria-label="Strains">
      {[...new Set(lines)].map((line) => (
        <li key={line}>
          {generation.map(({ traits }, index) => lines[index] === line && <Drop key={index} traits={traits} />)}
          <span>{line}</span>
        </li>
      ))}
    </ul>
  );
}

/** What each trait does, and what beats it. */
export function Advice({ traits }: { readonly traits: Traits }): VNode {
  return (
    <>
      {traits.map((id) => (
        <span key={id} class="advice">
          It {TRAITS[id].does}. <b>Beat it with {TRAITS[id].answer}.</b>
        </span>
      ))}
    </>
  );
}

const FATE_TEXT: Record<Champion['fate'], string> = {
  alive: 'its queen lives',
  slain: 'queen slain',
  escaped: 'its queen escaped',
};

export function Champions({ champions }: { readonly champions: readonly Champion[] }): VNode | null {
  if (champions.length === 0) return null;
  return (
    <ul class="strains champions" aria-label="Champions">
      {champions.map(({ traits, clock, fate }) => (
        <li key={clock}>
          <span>
            <b style={{ color: cssColour(strainColour(traits)) }}>♛ {strainName(traits)}</b> {listTraits(traits)},{' '}
            {FATE_TEXT[fate]}
          </span>
        </li>
      ))}
    </ul>
  );
}
