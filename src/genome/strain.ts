// A strain of the swarm: a few whole traits. Its budget is how many, so that every gain has a price.
import * as v from 'valibot';
import { CASTES } from '../data/dna.ts';
import { MOST_TRAITS, TRAIT_IDS, TRAITS, type TraitId, type TraitType } from '../data/nemesis.ts';
import { mean } from '../util/mean.ts';
import type { Random } from '../util/random.ts';
import { type Dna, geneIndex } from './dna.ts';

/** In the order of TRAIT_IDS, so that equal strains are equal lists. */
export type Traits = readonly TraitId[];

function isHunt(id: TraitId): boolean {
  return (TRAITS[id] as TraitType).hunts === true;
}

/** As many of these as a strain can hold, the first being the most wanted. */
export function fitBudget(wanted: readonly TraitId[], budget: number): Traits {
  const hunt = wanted.find(isHunt);
  const held = [...new Set(wanted)].filter((id) => !isHunt(id) || id === hunt).slice(0, budget);
  return TRAIT_IDS.filter((id) => held.includes(id));
}

/** From a bit for each of TRAIT_IDS. */
export function traitsIn(bits: number): Traits {
  return TRAIT_IDS.filter((_, index) => (bits >> index) & 1);
}

export function isStrain(traits: Traits): boolean {
  return traits.length > 0 && fitBudget(traits, MOST_TRAITS).join() === traits.join();
}

export function allStrains(): Traits[] {
  return Array.from({ length: 1 << TRAIT_IDS.length }, (_, bits) => traitsIn(bits)).filter(isStrain);
}

export const traitsSchema: v.GenericSchema<Traits> = v.pipe(
  v.array(v.picklist(TRAIT_IDS)),
  v.readonly(),
  v.check(isStrain),
);

export function shuffled(traits: Traits, random: Random): TraitId[] {
  const left = [...traits];
  return traits.map(() => left.splice(random.below(left.length), 1)[0]);
}

/** It gains a trait, and gives up whichever one chance or the limit on hunts decides. */
export function mutateStrain(traits: Traits, gained: TraitId, budget: number, random: Random): Traits {
  return fitBudget([gained, ...shuffled(traits, random)], budget);
}

function strongest(leanings: Record<TraitId, number>, budget: number): Traits {
  return fitBudget(
    [...TRAIT_IDS].sort((a, b) => leanings[b] - leanings[a]),
    budget,
  );
}

/** One caste of a colony as a strain: its feelings give its ranks and its hunt, and its build the rest. */
export function strainFromCaste(dna: Dna, feeler: number, budget: number): Traits {
  const row = (toward: 'own' | 'enemy'): number[] =>
    dna.castes.map((felt) => dna.genes[geneIndex({ feeler, toward, felt })]);
  const spread = (values: number[]): number => (Math.max(...values) - Math.min(...values)) / 2;
  const [kinship, hunger] = [mean(row('own')), mean(row('enemy'))];
  const { agility, attack, support } = CASTES[feeler];
  return strongest(
    {
      phalanx: kinship,
      firebreak: -kinship,
      pounce: hunger,
      burrow: -hunger,
      encircle: spread(row('enemy')),
      mirror: (agility - 1) / 2,
      ballast: (1 - agility) / 2,
      shed: Math.min(attack / CASTES[0].attack - 1, 1) / 2,
      loyal: Math.min(support / CASTES[0].support - 1, 1) / 2,
    },
    budget,
  );
}

/** The genes that version 0.1 saved, in order, each with the trait nearest to it. */
export const GENE_HEIRS = {
  kin: 'phalanx',
  ship: 'pounce',
  speed: 'shed',
  spacing: 'firebreak',
  flank: 'encircle',
  dodge: 'burrow',
  ambush: 'pounce',
  edge: 'phalanx',
  light: 'mirror',
  force: 'ballast',
  life: 'loyal',
} as const satisfies Record<string, TraitId>;

/** Two of those genes could be negative, and then meant the opposite. */
const OPPOSITES: Partial<Record<TraitId, TraitId>> = { phalanx: 'firebreak', pounce: 'burrow' };

export function strainFromGenes(genes: readonly number[], budget: number): Traits {
  const leanings = Object.fromEntries(TRAIT_IDS.map((id) => [id, 0])) as Record<TraitId, number>;
  for (const [index, heir] of Object.values(GENE_HEIRS).entries())
    leanings[genes[index] < 0 ? (OPPOSITES[heir] ?? heir) : heir] += Math.abs(genes[index]);
  return strongest(leanings, budget);
}
