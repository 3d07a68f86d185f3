// The swarm that breeds against the player. The swarm tallies how each strain fares, and the fittest have the children.
import {
  ATTACKS,
  type Attack,
  CHAMPION_STRAIN,
  SELECTION,
  STRAINS,
  TRAIT_IDS,
  TRAITS,
  type TraitId,
  type TraitType,
} from '../data/nemesis.ts';
import { TICK_RATE } from '../data/world.ts';
import { fitBudget, mutateStrain, shuffled, strainFromCaste, type Traits } from '../genome/strain.ts';
import type { FloatStrain } from '../rules/swarm-records.generated.ts';
import type { Report } from '../swarm/report.ts';
import { Random } from '../util/random.ts';
import type { Run, RunChoices } from './run.ts';

export interface StrainRecord {
  readonly traits: Traits;
  /** Indices into the generation before: itself alone if it survived, none in the first. */
  readonly parents: readonly number[];
  /** The trait that is new, in a child. */
  readonly mutation?: TraitId;
  /** Its share of its generation's fitness, once that has been judged. */
  readonly fitness?: number;
}

export type Generation = readonly StrainRecord[];

export const FATES = ['alive', 'slain', 'escaped'] as const;

export interface Champion {
  readonly traits: Traits;
  /** The index of the generation that it was chosen from. */
  readonly age: number;
  /** When it arrived. */
  readonly clock: number;
  /** What has become of its queen, and her slot among the heavies while she is in the water. */
  fate: (typeof FATES)[number];
  queenSlot?: number;
}

const MEASURES = ['harm', 'menace'] as const;

export class Nemesis {
  /** The family tree. The last generation is the one in the water. */
  generations: readonly Generation[];
  champions: readonly Champion[] = [];
  /** Whether a champion is waiting for a boss to leave. */
  championDue = false;
  /** How each strain has fared in this generation. */
  readonly tallies = Array.from({ length: STRAINS }, () => ({ harm: 0, menace: 0 }));
  /** The harm that each strain has done lately, the champion's included. */
  readonly grudges = new Float64Array(CHAMPION_STRAIN + 1);
  /** The traits that the swarm was last given, by strain. It is a new list whenever they change. */
  expressed: readonly Traits[] = [];

  constructor(
    seed: number,
    readonly budget: number,
    { foe, returning }: Pick<RunChoices, 'foe' | 'returning'> = {},
  ) {
    const random = new Random(seed + 2);
    const found = (index: number): Traits => {
      if (returning && index === 0) return fitBudget([...returning, ...shuffled(TRAIT_IDS, random)], budget);
      if (foe) return strainFromCaste(foe, foe.castes[index % foe.castes.length], budget);
      return fitBudget(shuffled(TRAIT_IDS, random), budget);
    };
    this.generations = [Array.from({ length: STRAINS }, (_, index) => ({ traits: found(index), parents: [] }))];
  }

  get current(): Generation {
    return this.generations[this.generations.length - 1];
  }

  get champion(): Champion | undefined {
    return this.champions[this.champions.length - 1];
  }

  /** The index of the last generation to have been judged, or of the first. */
  get judgedAge(): number {
    return Math.max(this.generations.length - 2, 0);
  }

  get fittest(): Traits {
    const judged = this.generations[this.judgedAge];
    return judged[rank(judged)[0]].traits;
  }

  /** The strain that has done most harm lately. If none has done any, the fittest takes the credit. */
  get killer(): Traits {
    const most = Math.max(...this.grudges);
    return most < 1 ? this.fittest : this.expressed[this.grudges.indexOf(most)];
  }
}

/** Indices, the fittest first. */
function rank(judged: Generation): number[] {
  return [...judged.keys()].sort((a, b) => (judged[b].fitness ?? 0) - (judged[a].fitness ?? 0) || a - b);
}

/** A strain's traits as the swarm's rules read them. */
export function instinctsOf(traits: Traits): FloatStrain {
  const types = traits.map((id): TraitType => TRAITS[id]);
  const bitsOf = (attacks: readonly Attack[]): number =>
    attacks.reduce((bits, attack) => bits | (1 << ATTACKS.indexOf(attack)), 0);
  const has = (id: TraitId): number => Number(traits.includes(id));
  return {
    ...{ pounce: has('pounce'), encircle: has('encircle'), burrow: has('burrow') },
    ...{ firebreak: has('firebreak'), phalanx: has('phalanx'), ballast: has('ballast'), shed: has('shed') },
    resists: bitsOf(types.flatMap(({ resists = [] }) => resists)),
    fears: bitsOf(types.flatMap(({ fears }) => fears ?? [])),
  };
}

/** Gives the swarm the present generation and champion. */
export function express({ nemesis, orders }: Run): void {
  nemesis.expressed = [...nemesis.current.map(({ traits }) => traits), nemesis.champion?.traits ?? []];
  for (const [index, traits] of nemesis.expressed.entries()) Object.assign(orders.strains[index], instinctsOf(traits));
}

export function countFitness({ nemesis: { tallies, grudges }, enemiesPerBody }: Run, { tally }: Report): void {
  for (let strain = 0; strain <= CHAMPION_STRAIN; strain++) {
    const harm = tally.strainHarm[strain] / enemiesPerBody;
    grudges[strain] = grudges[strain] * (1 - SELECTION.grudgeFade) + harm;
    if (strain === CHAMPION_STRAIN) return;
    tallies[strain].harm += harm;
    tallies[strain].menace += tally.strainMenace[strain];
  }
}

function judge(generation: Generation, tallies: Nemesis['tallies']): Generation {
  const share = (index: number, measure: (typeof MEASURES)[number]): number => {
    const prior = SELECTION.priors[measure];
    return (tallies[index][measure] + prior) / tallies.reduce((sum, tally) => sum + tally[measure] + prior, 0);
  };
  return generation.map((strain, index) => ({
    ...strain,
    fitness: MEASURES.reduce((sum, measure) => sum + SELECTION.weights[measure] * share(index, measure), 0),
  }));
}

/** The survivors keep their places. The best has the children: the last with the second best, the others by mutation. */
function breed(judged: Generation, budget: number, random: Random): Generation {
  const ranking = rank(judged);
  const [best, second] = ranking;
  const { traits: inherited } = judged[best];
  // No two children of a generation try the same trait.
  const untried = shuffled(TRAIT_IDS, random).filter((id) => !inherited.includes(id));
  return judged.map(({ traits }, index): StrainRecord => {
    const place = ranking.indexOf(index);
    if (place < SELECTION.survivors) return { traits, parents: [index] };
    if (place === STRAINS - 1) {
      const pooled = shuffled([...inherited, ...judged[second].traits], random);
      return { traits: fitBudget(pooled, budget), parents: [best, second] };
    }
    const mutation = untried[place - SELECTION.survivors];
    return { traits: mutateStrain(inherited, mutation, budget, random), parents: [best], mutation };
  });
}

export function stepNemesis(run: Run): void {
  const { nemesis } = run;
  if (run.tick === 0) express(run);
  if (run.clock === 0 || run.clock % (SELECTION.generationSeconds * TICK_RATE) !== 0) return;
  const random = new Random(run.seed + run.clock);
  const drawLots = (): Nemesis['tallies'][number] => ({ harm: 0, menace: random.next() });
  const judged = judge(nemesis.current, run.choices.unselected ? nemesis.tallies.map(drawLots) : nemesis.tallies);
  nemesis.generations = [...nemesis.generations.slice(0, -1), judged, breed(judged, nemesis.budget, random)];
  for (const [strain, tally] of nemesis.tallies.entries()) {
    Object.assign(tally, { harm: 0, menace: 0 });
    // A child is not to blame for the strain whose place it took.
    if (nemesis.current[strain].traits !== judged[strain].traits) nemesis.grudges[strain] = 0;
  }
  express(run);
}
