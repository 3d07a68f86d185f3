// The player's library of named colonies. It stands apart from Colony's other saves because other modes read it.

import * as v from 'valibot';
import { DNA_NAME_LENGTH } from '../../data/dna.ts';
import { cleanText, type Dna, DnaSchema } from '../../genome/dna.ts';
import { defineSection } from '../../platform/storage/section.ts';
import type { Store } from '../../platform/storage/store.ts';

/** The newest first. Each has a name of its own. */
export const librarySection = defineSection('library', v.object({ colonies: v.array(DnaSchema) }), () => ({
  colonies: [],
}));

/** Replaces any colony of the same name. */
export function shelveColony(store: Store, dna: Dna): void {
  store.update(librarySection, ({ colonies }) => ({
    colonies: [dna, ...colonies.filter(({ name }) => name !== dna.name)],
  }));
}

/** The name, or failing that the name with the first number that is free. A pad cannot type another. */
function freeName(name: string, taken: readonly Dna[]): string {
  const stem = name.replace(/ \d+$/, '');
  let candidate = name;
  for (let number = 2; taken.some((other) => other.name === candidate); number++) {
    candidate = cleanText(`${stem.slice(0, DNA_NAME_LENGTH - ` ${number}`.length)} ${number}`);
  }
  return candidate;
}

/** Keeps a colony without replacing any other, and gives it back under the name that it was kept by. */
export function shelveAsNew(store: Store, dna: Dna): Dna {
  const kept = { ...dna, name: freeName(dna.name, store.read(librarySection).colonies) };
  shelveColony(store, kept);
  return kept;
}

export function discardColony(store: Store, discarded: string): void {
  store.update(librarySection, ({ colonies }) => ({ colonies: colonies.filter(({ name }) => name !== discarded) }));
}
