// The Nemesis in a checkpoint.
import * as v from 'valibot';
import { STRAINS, TRAIT_IDS } from '../data/nemesis.ts';
import { traitsSchema } from '../genome/strain.ts';
import { amount, count, ticks, whole } from '../util/saved-numbers.ts';
import { FATES, type Nemesis } from './nemesis.ts';

const strainSchema = v.object({
  traits: traitsSchema,
  parents: v.pipe(v.array(count(STRAINS - 1)), v.readonly()),
  mutation: v.optional(v.picklist(TRAIT_IDS)),
  fitness: v.optional(amount),
});

export const nemesisSchema = v.object({
  generations: v.pipe(v.array(v.pipe(v.array(strainSchema), v.length(STRAINS))), v.minLength(1)),
  tallies: v.pipe(v.array(v.object({ harm: amount, menace: amount })), v.length(STRAINS)),
  champions: v.optional(v.array(v.object({ traits: traitsSchema, age: whole, clock: ticks, fate: v.picklist(FATES) }))),
  championDue: v.optional(v.boolean()),
});

type SavedNemesis = v.InferOutput<typeof nemesisSchema>;

export function saveNemesis({ generations, tallies, champions, championDue }: Nemesis): SavedNemesis {
  return {
    generations: generations.map((generation) => [...generation]),
    tallies: tallies.map((tally) => ({ ...tally })),
    champions: champions.map(({ queenSlot: _, ...champion }) => champion),
    championDue,
  };
}

export function restoreNemesis(nemesis: Nemesis, saved: SavedNemesis): void {
  nemesis.generations = saved.generations.map((strains) => [...strains]);
  nemesis.champions = (saved.champions ?? []).map((champion) => ({ ...champion }));
  nemesis.championDue = saved.championDue ?? false;
  for (const [index, tally] of saved.tallies.entries()) Object.assign(nemesis.tallies[index], tally);
}
