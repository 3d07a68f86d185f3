// A colony's DNA: the castes that it fields, and how each feels about every caste of its own and of the enemy.

import * as v from 'valibot';
import { BREEDING, CASTES, DNA_NAME_LENGTH } from '../data/dna.ts';
import type { Random } from '../util/random.ts';
import { crossGenes, type Genes, mutateGenes, randomGenes, snapGene } from './genes.ts';

export interface Dna {
  /** Any text. Show it as text, never as markup. */
  readonly name: string;
  /** Two to four indices into CASTES, ascending. They are fielded in equal numbers. */
  readonly castes: readonly number[];
  /** A row for each of the four castes: see `geneIndex`. The genes of a caste that is not fielded lie dormant. */
  readonly genes: Genes;
}

/** One cell of the matrix: how the caste `feeler` is drawn to the caste `felt`, of its own colony or the enemy's. */
export interface Locus {
  readonly feeler: number;
  readonly toward: 'own' | 'enemy';
  readonly felt: number;
}

export const LEAST_CASTES = 2;
export const GENES_PER_CASTE = 2 * CASTES.length;
export const GENE_COUNT = CASTES.length * GENES_PER_CASTE;
export const ALL_CASTES: readonly number[] = CASTES.map((_, caste) => caste);

export function geneIndex({ feeler, toward, felt }: Locus): number {
  return feeler * GENES_PER_CASTE + (toward === 'enemy' ? CASTES.length : 0) + felt;
}

export function predatorOf(caste: number): number {
  return CASTES.findIndex(({ prey }) => prey === caste);
}

/** The genes that act, against an enemy with the given castes. */
export function activeLoci(dna: Dna, enemyCastes = ALL_CASTES): Locus[] {
  return dna.castes.flatMap((feeler) => [
    ...dna.castes.map((felt): Locus => ({ feeler, toward: 'own', felt })),
    ...enemyCastes.map((felt): Locus => ({ feeler, toward: 'enemy', felt })),
  ]);
}

/** Drops what would break or reorder a line of text: control characters, direction overrides and half characters. */
export function cleanText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim();
}

const CASTE_RULE = `a colony needs ${LEAST_CASTES} to ${CASTES.length} different castes`;
const outOfRange = (issue: v.BaseIssue<unknown>): string => `a gene is ${issue.received}, outside -1 to 1`;
const unknownCaste = (issue: v.BaseIssue<unknown>): string =>
  `a caste is ${issue.received}, not a number from 0 to ${CASTES.length - 1}`;

export const DnaSchema: v.GenericSchema<unknown, Dna> = v.object(
  {
    name: v.pipe(
      v.string('the name is not text'),
      v.transform(cleanText),
      v.nonEmpty('the name is empty'),
      v.maxLength(DNA_NAME_LENGTH, `the name is longer than ${DNA_NAME_LENGTH} characters`),
    ),
    castes: v.pipe(
      v.array(v.picklist(ALL_CASTES, unknownCaste), 'the castes are not a list'),
      v.check((castes) => castes.length >= LEAST_CASTES && new Set(castes).size === castes.length, CASTE_RULE),
      v.sortItems(),
    ),
    genes: v.pipe(
      v.array(
        v.pipe(v.number('a gene is not a number'), v.minValue(-1, outOfRange), v.maxValue(1, outOfRange)),
        'the genes are not a list',
      ),
      v.length(GENE_COUNT, (issue) => `there are ${issue.received} genes instead of ${GENE_COUNT}`),
      v.mapItems(snapGene),
    ),
  },
  (issue) => (issue.path ? `${issue.expected} is missing` : 'it is not a colony'),
);

/** Whether two colonies would fight alike, whatever they are called. */
export function sameGenome(a: Dna, b: Dna): boolean {
  return `${a.castes} ${a.genes}` === `${b.castes} ${b.genes}`;
}

export function sameColony(a: Dna, b: Dna): boolean {
  return a.name === b.name && sameGenome(a, b);
}

export function withGene(dna: Dna, locus: Locus, value: number): Dna {
  const at = geneIndex(locus);
  return { ...dna, genes: dna.genes.map((gene, index) => (index === at ? snapGene(value) : gene)) };
}

/** Fields a caste or stands it down, unless that would leave too few. */
export function toggleCaste(dna: Dna, toggled: number): Dna {
  const castes = ALL_CASTES.filter((caste) => dna.castes.includes(caste) !== (caste === toggled));
  return castes.length < LEAST_CASTES ? dna : { ...dna, castes };
}

export function randomDna(name: string, random: Random): Dna {
  let dna: Dna = { name, castes: ALL_CASTES, genes: randomGenes(GENE_COUNT, random) };
  for (let toggles = random.below(3); toggles > 0; toggles--) dna = toggleCaste(dna, random.below(CASTES.length));
  return dna;
}

export function mutateDna(dna: Dna, strength: number, random: Random): Dna {
  const mutant = { ...dna, genes: mutateGenes(dna.genes, strength, random, CASTES.length) };
  if (random.next() >= strength * BREEDING.casteRate) return mutant;
  // Two toggles can swap one caste for another, which a colony of two could not do a step at a time.
  const toggled = toggleCaste(mutant, random.below(CASTES.length));
  return random.below(2) ? toggled : toggleCaste(toggled, random.below(CASTES.length));
}

/** The same design one step along the food chain: each caste's part is taken by the caste that preys on it. */
export function turnDna(dna: Dna): Dna {
  const genes = [...dna.genes];
  for (const locus of activeLoci({ ...dna, castes: ALL_CASTES })) {
    genes[geneIndex({ ...locus, feeler: predatorOf(locus.feeler), felt: predatorOf(locus.felt) })] =
      dna.genes[geneIndex(locus)];
  }
  return { ...dna, genes, castes: dna.castes.map(predatorOf).sort() };
}

/** The three other designs that `turnDna` leads to. */
export function turnsOf(dna: Dna): Dna[] {
  const once = turnDna(dna);
  const twice = turnDna(once);
  return [once, twice, turnDna(twice)];
}

/** A child with its mother's name and castes. Each caste's feelings for its own, and for the enemy, come as a set. */
export function breedDna(mother: Dna, father: Dna, random: Random): Dna {
  return { ...mother, genes: crossGenes(mother.genes, father.genes, random, CASTES.length) };
}
