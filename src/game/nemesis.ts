// The swarm that breeds against the player. The swarm tallies how each strain fares; each minute the fittest breed.
import {
  EXPLOIT_IDS,
  EXPLOITS,
  type ExploitId,
  type ExploitType,
  FAMILIES,
  GENE_IDS,
  type GeneId,
  INSTINCT,
  SELECTION,
  STRAINS,
} from '../data/nemesis.ts';
import { WEAPONS } from '../data/weapons.ts';
import { FIELD, TICK_RATE } from '../data/world.ts';
import type { Dna } from '../genome/dna.ts';
import { crossGenes, type Genes } from '../genome/genes.ts';
import { freshStrain, geneOf, mutateStrain, strainFromCaste } from '../genome/strain.ts';
import type { FloatStrain } from '../rules/swarm-records.generated.ts';
import type { Orders } from '../swarm/orders.ts';
import { Random } from '../util/random.ts';
import type { Build } from './build.ts';
import type { Run } from './run.ts';

export interface StrainRecord {
  readonly genes: Genes;
  /** Indices into the generation before: itself alone if it survived, none in the first. */
  readonly parents: readonly number[];
  /** The gene that leapt, in a child. */
  readonly mutation?: GeneId;
  /** Its share of its generation's fitness, once that has been judged. */
  readonly fitness?: number;
}

export type Generation = readonly StrainRecord[];

const MEASURES = ['harm', 'menace', 'life'] as const;

export class Nemesis {
  /** The family tree. The last generation is the one in the water. */
  generations: readonly Generation[];
  /** How each strain has fared in this generation. */
  readonly tallies = Array.from({ length: STRAINS }, () => ({ harm: 0, menace: 0, life: 0 }));
  /** Whether it is kept from breeding, for experiments. */
  frozen = false;
  /** The generation that the swarm was last given. */
  expressed: Generation | undefined;

  constructor(
    seed: number,
    readonly budget: number,
    founder?: Dna,
  ) {
    const random = new Random(seed + 2);
    const found = (index: number): Genes =>
      founder
        ? strainFromCaste(founder, founder.castes[index % founder.castes.length], budget)
        : freshStrain(budget, random);
    this.generations = [Array.from({ length: STRAINS }, (_, index) => ({ genes: found(index), parents: [] }))];
  }

  get current(): Generation {
    return this.generations[this.generations.length - 1];
  }
}

export function meanGene(generation: Generation, id: GeneId): number {
  return generation.reduce((sum, { genes }) => sum + geneOf(genes, id), 0) / generation.length;
}

/** How far the swarm's mean of a gene moved in the last breeding. */
export function geneShift({ generations }: Nemesis, id: GeneId): number {
  const [before, after = before] = generations.slice(-2);
  return meanGene(after, id) - meanGene(before, id);
}

function express(generation: Generation, orders: Orders): void {
  generation.forEach(({ genes }, index) => {
    const strain = orders.strains[index];
    for (const id of Object.keys(strain) as (keyof FloatStrain)[]) strain[id] = geneOf(genes, id);
    orders.armour.set(
      FAMILIES.map((family) => geneOf(genes, family) * INSTINCT.maxArmour),
      index * FAMILIES.length,
    );
  });
}

function judge({ tallies, current }: Nemesis): Generation {
  const share = (index: number, measure: (typeof MEASURES)[number]): number => {
    const prior = SELECTION.priors[measure];
    return (tallies[index][measure] + prior) / tallies.reduce((sum, tally) => sum + tally[measure] + prior, 0);
  };
  return current.map((strain, index) => ({
    ...strain,
    fitness: MEASURES.reduce((sum, measure) => sum + SELECTION.weights[measure] * share(index, measure), 0),
  }));
}

/** The survivors keep their places. The best has most of the children, and the last of them has two parents. */
function breed(judged: Generation, budget: number, random: Random): Generation {
  const ranking = judged
    .map((_, index) => index)
    .sort((a, b) => (judged[b].fitness ?? 0) - (judged[a].fitness ?? 0) || a - b);
  const [best, second] = ranking;
  // No two children of a generation try the same gene.
  const untried = [...GENE_IDS];
  return judged.map(({ genes }, index): StrainRecord => {
    const rank = ranking.indexOf(index);
    if (rank < SELECTION.survivors) return { genes, parents: [index] };
    const crossed = rank === STRAINS - 1;
    const inherited = crossed ? crossGenes(judged[best].genes, judged[second].genes, random) : judged[best].genes;
    const [mutation] = untried.splice(random.below(untried.length), 1);
    return {
      genes: mutateStrain(inherited, budget, random, mutation),
      parents: crossed ? [best, second] : [best],
      mutation,
    };
  });
}

/** Of the exploits that this build can use, the one whose gene is weakest and fell most. */
function findExploit(nemesis: Nemesis, build: Build): ExploitId | undefined {
  const held = build.arsenal.filter(({ level }) => level > 0).map(({ id }): string => WEAPONS[id].family);
  const usable = EXPLOIT_IDS.filter((id) => {
    const { levels = Number.POSITIVE_INFINITY }: ExploitType = EXPLOITS[id];
    return build.exploits[id] < levels && (held.includes(id) || !(FAMILIES as readonly string[]).includes(id));
  });
  const strength = (id: ExploitId): number =>
    meanGene(nemesis.current, EXPLOITS[id].gene) + 2 * geneShift(nemesis, EXPLOITS[id].gene);
  return usable.sort((a, b) => strength(a) - strength(b))[0];
}

export function stepNemesis(run: Run): void {
  const { nemesis } = run;
  if (run.clock > 0 && run.clock % (SELECTION.generationSeconds * TICK_RATE) === 0 && !nemesis.frozen) {
    const judged = judge(nemesis);
    nemesis.generations = [
      ...nemesis.generations.slice(0, -1),
      judged,
      breed(judged, nemesis.budget, new Random(run.seed + run.clock)),
    ];
    for (const tally of nemesis.tallies) Object.assign(tally, { harm: 0, menace: 0, life: 0 });
    for (const ship of run.ships) ship.exploit = findExploit(nemesis, ship.build);
    run.events.emit('nemesis', FIELD.width / 2, FIELD.height / 2);
  }
  if (nemesis.expressed === nemesis.current) return;
  nemesis.expressed = nemesis.current;
  express(nemesis.current, run.orders);
}
