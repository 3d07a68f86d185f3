// Variation over plain vectors of genes from -1 to 1, whatever they stand for.
import { BREEDING } from '../data/colony-play.ts';
import { clamp } from '../rules/math.ts';
import type { Random } from '../util/random.ts';

export type Genes = readonly number[];

/** The nearest value that a gene can hold. */
export function snapGene(value: number): number {
  // Adding zero turns -0 into 0, so that equal genes compare and print alike.
  return Math.round(clamp(value, -1, 1) * BREEDING.geneSteps) / BREEDING.geneSteps + 0;
}

export function randomGenes(length: number, random: Random): number[] {
  return Array.from({ length }, () => snapGene(random.between(-1, 1)));
}

/** Bell-shaped with a deviation of 1, from arithmetic that every JavaScript engine rounds alike. */
function bell(random: Random): number {
  return 2 * (random.next() + random.next() + random.next()) - 3;
}

/** Moves some of the genes, each by about `strength`. */
export function mutateGenes(genes: Genes, strength: number, random: Random): number[] {
  return genes.map((gene) => (random.next() < BREEDING.geneRate ? snapGene(gene + strength * bell(random)) : gene));
}

/** Takes each run of `linked` genes whole from one parent or the other, so that genes which work together stay so. */
export function crossGenes(mother: Genes, father: Genes, random: Random, linked = 1): number[] {
  const donors = Array.from({ length: Math.ceil(mother.length / linked) }, () => (random.below(2) ? mother : father));
  return mother.map((_, index) => donors[Math.floor(index / linked)][index]);
}
