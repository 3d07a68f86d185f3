// The genetic search: breeds DNA against one opponent, judging every genome by trials.

import type { ArenaName } from '../data/colony.ts';
import type { Organ } from '../data/colony-organs.ts';
import { type Effort, SCOUTING, TRIAL } from '../data/colony-play.ts';
import { BREEDING } from '../data/dna.ts';
import { breedDna, type Dna, mutateDna, sameGenome, turnsOf } from '../genome/dna.ts';
import { blendGenes } from '../genome/genes.ts';
import { PRESET_DNA } from '../genome/presets.ts';
import { mean } from '../util/mean.ts';
import { Random } from '../util/random.ts';
import type { Pair } from './match.ts';
import type { Outcome, Oversight, Referee, Trial } from './trial.ts';

/** Who is to be beaten, where, and who plays the trials. */
export interface Contest {
  readonly referee: Referee;
  readonly opponent: Dna;
  readonly arena: ArenaName;
  /** Those of the colony that is bred, and then the opponent's. */
  readonly organs?: Pair<readonly Organ[]>;
}

export interface Score {
  readonly dna: Dna;
  /** The mean share of the field that it ended with, a little more for quick wins and a little less for quick losses. */
  readonly fitness: number;
  readonly share: number;
  readonly winRate: number;
}

export interface GenerationFitness {
  readonly best: number;
  readonly mean: number;
}

export interface SearchProgress {
  /** From 0 to 1. */
  readonly done: number;
  /** One for each finished generation. */
  readonly chart: readonly GenerationFitness[];
}

export interface SearchOptions {
  readonly seed: number;
  /** How far the first generation strays. Later ones stray less. */
  readonly strength: number;
  /** Genomes from elsewhere that join the first generation, and are judged like any other. */
  readonly entrants?: readonly Dna[];
  /** Whatever is left out is the referee's. */
  readonly effort?: Partial<Effort>;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SearchProgress) => void;
}

export interface SearchResult {
  /** The best genome, or the original if none beat it on fresh starts; and the original on the same starts. */
  readonly champion: Score;
  readonly original: Score;
  /** The index of the entrant from which the champion descends on its mother's side, if it does. */
  readonly entrant?: number;
  readonly chart: readonly GenerationFitness[];
}

const byFitness = (a: Score, b: Score): number => b.fitness - a.fitness;

export function drawSeeds(count: number, random: Random): number[] {
  return Array.from({ length: count }, () => random.below(0x8000_0000));
}

/** Seats a genome on the left for even starts and on the right for odd ones. */
export function seat<T>(own: T, opponent: T, start: number): Pair<T> {
  return start % 2 === 0 ? [own, opponent] : [opponent, own];
}

function score(dna: Dna, outcomes: readonly Outcome[]): Score {
  const shares = outcomes.map(({ population }, start) => population[start % 2] / TRIAL.particles);
  const haste = outcomes.map(({ ticks }, start) => Math.sign(shares[start] - 0.5) * (1 - ticks / TRIAL.ticks));
  const share = mean(shares);
  const winRate = mean(shares.map((held) => Number(held > 0.5)));
  return { dna, share, winRate, fitness: share + TRIAL.hasteBonus * mean(haste) };
}

/** Plays every genome from the same starts, so that luck cancels when they are compared. */
export async function judge(
  { referee, opponent, arena, organs }: Contest,
  genomes: readonly Dna[],
  seeds: readonly number[],
  oversight?: Oversight,
): Promise<Score[]> {
  const trials = genomes.flatMap((dna) =>
    seeds.map(
      (seed, start): Trial => ({
        seed,
        colonies: seat(dna, opponent, start),
        organs: organs && seat(...organs, start),
      }),
    ),
  );
  const outcomes = await referee.play(arena, trials, oversight);
  return genomes.map((dna, index) => score(dna, outcomes.slice(index * seeds.length, (index + 1) * seeds.length)));
}

/**
 * The best of some whole designs, for a search to start from: the presets, and both colonies moved along the food chain.
 * A gene at a time could not get from one to another.
 */
export async function scout(contest: Contest, original: Dna, seed: number, signal?: AbortSignal): Promise<Dna[]> {
  const random = new Random(seed);
  const bestOf = async (genomes: Dna[], starts: number, kept: number): Promise<Dna[]> => {
    const scores = await judge(contest, genomes, drawSeeds(starts, random), { signal });
    return scores
      .sort(byFitness)
      .slice(0, kept)
      .map(({ dna }) => dna);
  };
  const designs = [...turnsOf(original), ...turnsOf(contest.opponent), ...PRESET_DNA].filter(
    (dna) => !sameGenome(dna, original),
  );
  return bestOf(await bestOf(designs, SCOUTING.starts, SCOUTING.shortlist), SCOUTING.moreStarts, SCOUTING.kept);
}

/** Never changes `original`: what to do with the champion is for the caller to decide. */
export async function search(contest: Contest, original: Dna, options: SearchOptions): Promise<SearchResult> {
  const { generations, population, starts } = { ...contest.referee.effort, ...options.effort };
  const { signal, onProgress } = options;
  const random = new Random(options.seed);
  const chart: GenerationFitness[] = [];
  const overseeStage = (stage: number): Oversight => ({
    signal,
    onProgress: (done) => onProgress?.({ done: (stage + done) / (generations + 1), chart: [...chart] }),
  });

  const entrants = (options.entrants ?? []).slice(0, population - 1).map((dna) => ({ ...dna, name: original.name }));
  const descent = new Map<Dna, number | undefined>(entrants.map((dna, index) => [dna, index]));
  let parents = [original, ...entrants];
  let strength = options.strength;
  const breed = (): Dna => {
    // The lesser of two draws favours the fitter.
    const mother = parents[Math.min(random.below(parents.length), random.below(parents.length))];
    const father = random.next() < BREEDING.crossing ? parents[random.below(parents.length)] : mother;
    const mutant = mutateDna(breedDna(mother, father, random), strength, random);
    const turns = random.next() < strength * BREEDING.turnRate ? turnsOf(mutant) : [mutant];
    const child = turns[random.below(turns.length)];
    descent.set(child, descent.get(mother));
    return child;
  };

  for (let generation = 0; generation < generations; generation++) {
    // Parents play again from new starts, so that a lucky one does not last.
    const genomes = [...parents, ...Array.from({ length: population - parents.length }, breed)];
    const scores = await judge(contest, genomes, drawSeeds(starts, random), overseeStage(generation));
    scores.sort(byFitness);
    chart.push({ best: scores[0].fitness, mean: mean(scores.map(({ fitness }) => fitness)) });
    const elite = scores.slice(0, Math.ceil(population * BREEDING.elite)).map(({ dna }) => dna);
    const blend = { ...elite[0], genes: blendGenes(elite.map(({ genes }) => genes)) };
    descent.set(blend, descent.get(elite[0]));
    parents = [blend, ...elite];
    strength *= BREEDING.cooling;
  }

  // The top of a generation owes much to luck, so the best few play a final, from as many starts as all the
  // generations had. The original wins ties.
  const finalists = [...new Set([original, ...parents])];
  const finalStarts = drawSeeds(starts * generations, random);
  const final = await judge(contest, finalists, finalStarts, overseeStage(generations));
  const [champion] = [...final].sort(byFitness);
  return { champion, original: final[0], entrant: descent.get(champion.dna), chart };
}
