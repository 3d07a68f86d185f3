// The Nemesis in a checkpoint. Version 0.1 saved eleven genes for a strain, which open as their nearest traits.
import * as v from 'valibot';
import { STRAINS, TRAIT_IDS } from '../data/nemesis.ts';
import { GENE_HEIRS, strainFromGenes, traitsSchema } from '../genome/strain.ts';
import { amount, count, ticks, whole, within } from '../util/saved-numbers.ts';
import { FATES, type Nemesis, type StrainRecord } from './nemesis.ts';

const GENE_IDS = Object.keys(GENE_HEIRS) as (keyof typeof GENE_HEIRS)[];
const descent = { parents: v.pipe(v.array(count(STRAINS - 1)), v.readonly()), fitness: v.optional(amount) };

const strainSchema = v.union([
  v.object({ ...descent, traits: traitsSchema, mutation: v.optional(v.picklist(TRAIT_IDS)) }),
  v.object({
    ...descent,
    genes: v.pipe(v.array(within(-1, 1)), v.length(GENE_IDS.length)),
    mutation: v.optional(v.picklist(GENE_IDS)),
  }),
]);

export const nemesisSchema = v.object({
  generations: v.pipe(v.array(v.pipe(v.array(strainSchema), v.length(STRAINS))), v.minLength(1)),
  // Loose, since version 0.1 kept a third measure.
  tallies: v.pipe(v.array(v.looseObject({ harm: amount, menace: amount })), v.length(STRAINS)),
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

function openStrain(saved: v.InferOutput<typeof strainSchema>, budget: number): StrainRecord {
  if ('traits' in saved) return saved;
  const traits = strainFromGenes(saved.genes, budget);
  const mutation = traits.find((id) => saved.mutation && id === GENE_HEIRS[saved.mutation]);
  return { traits, parents: saved.parents, mutation, fitness: saved.fitness };
}

export function restoreNemesis(nemesis: Nemesis, saved: SavedNemesis): void {
  nemesis.generations = saved.generations.map((strains) => strains.map((one) => openStrain(one, nemesis.budget)));
  nemesis.champions = (saved.champions ?? []).map((champion) => ({ ...champion }));
  nemesis.championDue = saved.championDue ?? false;
  for (const [index, { harm, menace }] of saved.tallies.entries())
    Object.assign(nemesis.tallies[index], { harm, menace });
}
