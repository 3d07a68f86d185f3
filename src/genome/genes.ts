// Variation over plain vectors of genes from -1 to 1, whatever they stand for.
import { BREEDING } from '../data/dna.ts';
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

/**
 * Moves some of the genes, each by about `strength`. Each run of `linked` genes also shifts as one, because a trait
 * such as cohesion is spread over several genes that chance would seldom move the same way.
 */
export function mutateGenes(genes: Genes, strength: number, random: Random, linked = 1): number[] {
  const step = (): number => (random.next() < BREEDING.geneRate ? strength * Math.SQRT1_2 * bell(random) : 0);
  const shifts = Array.from({ length: Math.ceil(genes.length / linked) }, step);
  return genes.map((gene, index) => snapGene(gene + shifts[Math.floor(index / linked)] + step()));
}

/** The mean of several genomes. What they owe to selection adds up in it, and what they owe to luck cancels. */
export function blendGenes(genomes: readonly Genes[]): number[] {
  return genomes[0].map((_, index) => snapGene(genomes.reduce((sum, genes) => sum + genes[index], 0) / genomes.length));
}

/** Takes each run of `linked` genes whole from one parent or the other, so that genes which work together stay so. */
export function crossGenes(mother: Genes, father: Genes, random: Random, linked = 1): number[] {
  const donors = Array.from({ length: Math.ceil(mother.length / linked) }, () => (random.below(2) ? mother : father));
  return mother.map((_, index) => donors[Math.floor(index / linked)][index]);
}
