// Colonies as the options of a choice, in Colony and before a run of Lane or Siege.
import { useState } from 'preact/hooks';
import type { Dna } from '../genome/dna.ts';
import { encodeDna } from '../genome/share.ts';
import type { Option } from './kit/controls.tsx';

/** Numbers the second and later of equal names, which belong to different colonies. */
export function distinctNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

interface ColonyOptions {
  readonly options: readonly Option<Dna | null>[];
  readonly value: Dna | null;
}

/**
 * The `known` colonies, and any other that has been chosen while the choice was on screen, so that one press of an
 * arrow can be taken back. `none` names the option of no colony, if there is to be one.
 */
export function useColonyOptions(known: readonly Dna[], chosen: Dna | null | undefined, none?: string): ColonyOptions {
  // By code, because a friend's colony may share a name with one of the player's own.
  const [offered] = useState(() => new Map<string, Dna>());
  for (const dna of chosen ? [...known, chosen] : known) offered.set(encodeDna(dna), dna);
  const colonies = [...offered.values()];
  const options = distinctNames(colonies.map(({ name }) => name)).map((name, at): Option<Dna> => [colonies[at], name]);
  return { options: none ? [[null, none], ...options] : options, value: chosen ?? null };
}
