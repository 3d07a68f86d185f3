// A strain as a short code for a link, such as `n1-041c7e2`: a version, and in hexadecimal a bit for each trait and a
// checksum. It has one length and no case, so what a chat program puts around it or does to it is ignored.
import { TRAIT_IDS } from '../data/nemesis.ts';
import { hashText } from '../util/hash.ts';
import { scramble } from '../util/random.ts';
import { isStrain, type Traits, traitsIn } from './strain.ts';

const VERSION = 1;
const DIGITS = { traits: 3, checksum: 4 };

/** Either the strain, or a sentence for the player that names what is wrong. */
export type ReadStrain =
  { readonly ok: true; readonly traits: Traits } | { readonly ok: false; readonly problem: string };

const refuse = (problem: string): ReadStrain => ({ ok: false, problem });

function payloadOf(bits: number): string {
  return bits.toString(16).padStart(DIGITS.traits, '0') + hashText(scramble(bits + 1)).slice(0, DIGITS.checksum);
}

export function encodeStrainCode(traits: Traits): string {
  return `n${VERSION}-${payloadOf(traits.reduce((bits, id) => bits | (1 << TRAIT_IDS.indexOf(id)), 0))}`;
}

/** Never throws. */
export function readStrainCode(text: string): ReadStrain {
  const [, version, rest] = /n(\d+)\p{Pd}(\w*)/u.exec(text.toLowerCase().replace(/[\s\p{Cf}]/gu, '')) ?? [];
  if (!version) return refuse(`It is not a strain’s code. One starts with “n${VERSION}-”.`);
  if (Number(version) !== VERSION) return refuse('This code is from another version of the game.');
  if (rest.length < DIGITS.traits + DIGITS.checksum) return refuse('This code is cut short. Copy all of it.');
  const bits = Number.parseInt(rest.slice(0, DIGITS.traits), 16);
  if (!rest.startsWith(payloadOf(bits))) return refuse('This code is damaged: part of it is wrong or missing.');
  const traits = traitsIn(bits);
  const known = bits >> TRAIT_IDS.length === 0 && isStrain(traits);
  return known ? { ok: true, traits } : refuse('This code is from another version of the game.');
}
