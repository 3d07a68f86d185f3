// The DNA of a strain of the swarm: a gene for each of GENE_IDS, under a fixed budget, so that every gain has a price.
import { CASTES } from '../data/dna.ts';
import { GENE_IDS, GENES, type GeneId, type GeneType, SELECTION } from '../data/nemesis.ts';
import { square } from '../util/exact-math.ts';
import { mean } from '../util/mean.ts';
import type { Random } from '../util/random.ts';
import { type Dna, geneIndex } from './dna.ts';
import type { Genes } from './genes.ts';

const TYPES: readonly GeneType[] = GENE_IDS.map((id) => GENES[id]);

/** Every gene keeps this much, so that there is always something to scale. */
const TRACE = 1e-3;

export function geneOf(genes: Genes, id: GeneId): number {
  return genes[GENE_IDS.indexOf(id)];
}

export function costOf(genes: Genes): number {
  return genes.reduce((sum, gene, index) => sum + Math.abs(gene) * TYPES[index].cost, 0);
}

/** Scales the genes until they spend the budget. What a gene at full strength cannot take goes to the others. */
export function fitBudget(genes: Genes, budget: number): Genes {
  let fitted = genes.map((gene) => (Math.abs(gene) < TRACE ? TRACE : gene));
  const isFull = GENE_IDS.map(() => false);
  // Each round either spends the budget exactly or fills one more gene.
  for (;;) {
    const fullCost = costOf(isFull.map(Number));
    const scale = (budget - fullCost) / costOf(fitted.map((gene, index) => (isFull[index] ? 0 : gene)));
    fitted = fitted.map((gene, index) => (isFull[index] ? gene : gene * scale));
    const over = fitted.findIndex((gene) => Math.abs(gene) > 1);
    if (over < 0) return fitted;
    isFull[over] = true;
    fitted[over] = Math.sign(fitted[over]);
  }
}

/** A little of everything, unevenly. */
export function freshStrain(budget: number, random: Random): Genes {
  return fitBudget(
    TYPES.map(({ negative }) => square(random.next()) * (negative && random.below(2) ? -1 : 1)),
    budget,
  );
}

/** One gene leaps, and all the others pay for it. */
export function mutateStrain(genes: Genes, budget: number, random: Random, gene: GeneId): Genes {
  const target = GENE_IDS.indexOf(gene);
  const direction = TYPES[target].negative && random.below(3) === 0 ? -1 : 1;
  const leap = direction * random.between(SELECTION.leap.least, SELECTION.leap.most);
  return fitBudget(
    genes.map((value, index) => (index === target ? value + leap : value)),
    budget,
  );
}

/** One caste of a colony as a strain: its feelings carry over, and its build gives the rest. */
export function strainFromCaste(dna: Dna, feeler: number, budget: number): Genes {
  const row = (toward: 'own' | 'enemy'): number[] =>
    dna.castes.map((felt) => dna.genes[geneIndex({ feeler, toward, felt })]);
  const spread = (values: number[]): number => (Math.max(...values) - Math.min(...values)) / 2;
  const { agility, attack, support } = CASTES[feeler];
  const armour = (0.2 * support) / CASTES[0].support;
  const genes: Record<GeneId, number> = {
    kin: mean(row('own')),
    ship: mean(row('enemy')),
    speed: Math.max(agility - 0.7, 0),
    spacing: spread(row('own')) / 2,
    flank: spread(row('enemy')) / 2,
    dodge: Math.max(agility - 1, 0),
    ambush: Math.max(attack / CASTES[0].attack - 1, 0),
    edge: armour,
    light: armour,
    force: armour,
    life: armour,
  };
  return fitBudget(
    GENE_IDS.map((id) => genes[id]),
    budget,
  );
}
