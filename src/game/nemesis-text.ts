// The Nemesis in words.
import { GENES, TRAITS, type TraitId } from '../data/nemesis.ts';
import type { Traits } from '../genome/strain.ts';

/** A strain has the same name in every run: "Specax". */
export function strainName(traits: Traits): string {
  return traits.map((id, index) => TRAITS[id].syllables[Math.min(index, 1)]).join('');
}

/** "Mirror scales + Pouncing". */
export function listTraits(traits: Traits): string {
  return traits.map((id) => TRAITS[id].name).join(' + ');
}

export function describeTrait(id: TraitId): string {
  return `It ${TRAITS[id].does}. Beat it with ${TRAITS[id].answer}.`;
}

export function describeGene(id: TraitId): string {
  return `Its queen’s gene is ${GENES[id].name}: ${GENES[id].text}`;
}
