// How near feats are. A feat's mark is the best value of its measure in any run, or the sum over all of them.
import { FEAT_IDS, FEATS, type FeatId, NEXT_FEATS } from '../data/feats.ts';

/** By feat. One that has nothing to show is left out. */
export type Marks = Readonly<Record<string, number | undefined>>;

/** From 0 to 1, where it is done. */
export function nearness(id: FeatId, mark: number | undefined): number {
  const { goal, counts } = FEATS[id];
  if (mark === undefined) return 0;
  return Math.min(counts === 'under' ? goal / mark : mark / goal, 1);
}

function merge(
  marks: Marks,
  news: Marks,
  join: (id: FeatId, mark: number | undefined, added: number) => number,
): Record<string, number> {
  const merged = { ...marks } as Record<string, number>;
  for (const id of FEAT_IDS) {
    const added = news[id];
    if (added !== undefined) merged[id] = join(id, marks[id], added);
  }
  return merged;
}

function better(id: FeatId, mark: number | undefined, other: number): number {
  return (FEATS[id].counts === 'under' ? Math.min : Math.max)(mark ?? other, other);
}

/** For two moments of one run. */
export function bestMarks(marks: Marks, others: Marks): Record<string, number> {
  return merge(marks, others, better);
}

/** A player's marks with a run's added, of which `counted` were added before. */
export function addMarks(marks: Marks, reached: Marks, counted: Marks): Record<string, number> {
  return merge(marks, reached, (id, mark, added) =>
    FEATS[id].counts === 'total' ? (mark ?? 0) + (added - (counted[id] ?? 0)) : better(id, mark, added),
  );
}

export function featsDone(marks: Marks): FeatId[] {
  return FEAT_IDS.filter((id) => nearness(id, marks[id]) === 1);
}

function undoneBefore(id: FeatId, earned: readonly string[]): FeatId[] {
  return ((FEATS[id].follows ?? []) as readonly FeatId[]).filter((other) => !earned.includes(other));
}

/** The feats that must be done before a run counts towards this one. What adds up over many runs never waits. */
export function awaited(id: FeatId, earned: readonly string[]): FeatId[] {
  const { counts, measure } = FEATS[id];
  return counts === 'total' || measure?.startsWith('codex:') ? [] : undoneBefore(id, earned);
}

/** The feats that are worth trying next, the nearest first. */
export function nextFeats(earned: readonly string[], marks: Marks): FeatId[] {
  const appeal = (id: FeatId): number => nearness(id, marks[id]) + (FEATS[id].opens ? NEXT_FEATS.rewardBonus : 0);
  return FEAT_IDS.filter((id) => !earned.includes(id) && undoneBefore(id, earned).length === 0)
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, NEXT_FEATS.shown);
}
