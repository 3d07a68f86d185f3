// The player's library of named colonies. It stands apart from Colony's other saves because other modes read it.
import * as v from 'valibot';
import { type Dna, DnaSchema } from '../../genome/dna.ts';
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

export function discardColony(store: Store, discarded: string): void {
  store.update(librarySection, ({ colonies }) => ({ colonies: colonies.filter(({ name }) => name !== discarded) }));
}
