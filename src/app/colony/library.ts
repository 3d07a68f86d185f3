// The player's library of named colonies, and the recent ones that an action would otherwise have lost.
// It stands apart from Colony's other saves because other modes read it.
import * as v from 'valibot';
import { COLONY_CAPS } from '../../data/colony.ts';
import { DNA_NAME_LENGTH } from '../../data/dna.ts';
import { cleanText, type Dna, DnaSchema, sameColony, sameGenome } from '../../genome/dna.ts';
import { PRESET_DNA } from '../../genome/presets.ts';
import { defineSection } from '../../platform/storage/section.ts';
import type { Store } from '../../platform/storage/store.ts';
import { moment } from '../../util/saved-numbers.ts';

const RecentSchema = v.object({
  dna: DnaSchema,
  kind: v.picklist(['unsaved', 'trained', 'replaced', 'removed', 'opponent']),
  at: moment,
});

/** Both lists have the newest first. Each of `colonies` has a name of its own. */
const LibrarySchema = v.object({ colonies: v.array(DnaSchema), recent: v.optional(v.array(RecentSchema), []) });

export type Recent = v.InferOutput<typeof RecentSchema>;
type Library = v.InferOutput<typeof LibrarySchema>;

export const librarySection = defineSection('library', LibrarySchema, () => ({ colonies: [], recent: [] }));

/** Each kind has its own cap, so that trying many opponents cannot push out a colony of the player's own. */
function withRecent(library: Library, added: Recent): Library {
  const others = library.recent.filter(({ dna, kind }) => kind !== added.kind || !sameColony(dna, added.dna));
  const dropped = others.filter(({ kind }) => kind === added.kind).slice(COLONY_CAPS.recentOfEachKind - 1);
  return { ...library, recent: [added, ...others.filter((recent) => !dropped.includes(recent))] };
}

/** Saves a colony under `name`. If another had that name, it becomes a recent one. */
function withColony(library: Library, dna: Dna, name: string, at: number): Library {
  const replaced = library.colonies.find((other) => other.name === name);
  const saved = {
    colonies: [{ ...dna, name }, ...library.colonies.filter((other) => other !== replaced)],
    recent: library.recent.filter((other) => !sameColony(other.dna, dna)),
  };
  return replaced && !sameGenome(replaced, dna) ? withRecent(saved, { dna: replaced, kind: 'replaced', at }) : saved;
}

const stemOf = (name: string): string => name.replace(/ \d+$/, '');

function numbered(name: string, number: number): string {
  return cleanText(`${stemOf(name).slice(0, DNA_NAME_LENGTH - ` ${number}`.length)} ${number}`);
}

/**
 * Keeps a colony without replacing any other, and gives it back under the name that it is kept by: its own, or that
 * with the first free number, since a pad cannot type another. One that is there already is not kept twice.
 */
export function saveAsNew(store: Store, dna: Dna): Dna {
  const { colonies } = store.read(librarySection);
  const isTaken = (name: string): boolean => colonies.some((other) => other.name === name && !sameGenome(other, dna));
  let { name } = dna;
  for (let number = 2; isTaken(name); number++) name = numbered(dna.name, number);
  const at = Date.now();
  store.update(librarySection, (library) => withColony(library, dna, name, at));
  return { ...dna, name };
}

/** Saves a colony in place of any of the same name, and gives back the one that was replaced. */
export function saveOver(store: Store, dna: Dna): Dna | undefined {
  const replaced = store.read(librarySection).colonies.find(({ name }) => name === dna.name);
  const at = Date.now();
  store.update(librarySection, (library) => withColony(library, dna, dna.name, at));
  return replaced;
}

export function removeColony(store: Store, dna: Dna): void {
  const removed: Recent = { dna, kind: 'removed', at: Date.now() };
  store.update(librarySection, ({ colonies, recent }) =>
    withRecent({ colonies: colonies.filter((other) => !sameColony(other, dna)), recent }, removed),
  );
}

/** Keeps a colony that is about to be displaced, unless a preset or the library has its genes. Says whether it did. */
export function keepRecent(store: Store, dna: Dna, kind: Recent['kind']): boolean {
  if ([...PRESET_DNA, ...store.read(librarySection).colonies].some((other) => sameGenome(other, dna))) return false;
  const added = { dna, kind, at: Date.now() };
  store.update(librarySection, (library) => withRecent(library, added));
  return true;
}
