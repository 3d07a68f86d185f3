// A search, and then an account of it: which genes moved, and what each move was measured to be worth.
import { EXPLAINING } from '../data/colony-play.ts';
import { type Change, changesBetween, describeChange, undoChange } from '../genome/changes.ts';
import type { Dna } from '../genome/dna.ts';
import { Random } from '../util/random.ts';
import { type Contest, drawSeeds, judge, type SearchOptions, type SearchResult, search } from './search.ts';

export interface Lesson {
  readonly change: Change;
  /** What changed, in words. */
  readonly what: string;
  /** The share of the field that is lost in trials when this change alone is undone, if it could be tried. */
  readonly worth?: number;
  readonly why: string;
}

export interface Study extends SearchResult {
  /** The largest changes that act against this opponent, the most valuable first. None if the original was kept. */
  readonly lessons: readonly Lesson[];
}

function reasonFor(worth: number | undefined, opponent: Dna): string {
  if (worth === undefined) return 'It cannot be tried alone: too few castes would be left.';
  if (worth < EXPLAINING.leastWorth) return 'Drift: it did as well in trials without this.';
  return `Without this it holds ${Math.round(100 * worth)}% less of the field against ${opponent.name}.`;
}

/** Trains DNA against an opponent, for the Gauntlet's rival and the Lab alike. It never changes `original`. */
export async function study(contest: Contest, original: Dna, options: SearchOptions): Promise<Study> {
  const { signal, onProgress } = options;
  const { searchShare } = EXPLAINING;
  const result = await search(contest, original, {
    ...options,
    onProgress: ({ done, chart }) => onProgress?.({ done: done * searchShare, chart }),
  });
  const report = (done: number): void =>
    onProgress?.({ done: 1 - (1 - done) * (1 - searchShare), chart: result.chart });

  const { dna } = result.champion;
  const tried = changesBetween(original, dna, contest.opponent.castes).slice(0, EXPLAINING.changes);
  const undone = tried.map((change) => undoChange(dna, change));
  const starts = (options.effort?.starts ?? contest.referee.effort.starts) * EXPLAINING.startsFactor;
  const seeds = drawSeeds(starts, new Random(~options.seed));
  const genomes = tried.length > 0 ? [dna, ...undone] : [];
  const [whole, ...without] = await judge(contest, genomes, seeds, { signal, onProgress: report });
  report(1);

  const lessons = tried.map((change, index): Lesson => {
    const worth = undone[index] === dna ? undefined : whole.share - without[index].share;
    return { change, what: describeChange(change), worth, why: reasonFor(worth, contest.opponent) };
  });
  return { ...result, lessons: lessons.sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0)) };
}
