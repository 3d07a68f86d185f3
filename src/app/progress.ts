// What a player has earned: feats, the codex and records. Every change only adds, so tabs cannot undo each other.
import * as v from 'valibot';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { DAILY, FEAT_IDS, type FeatId, featOpening, type Reward } from '../data/feats.ts';
import type { ModeId } from '../data/modes.ts';
import type { Run, RunChoices } from '../game/run.ts';
import { type Traits, traitsSchema } from '../genome/strain.ts';
import { defineSection } from '../platform/storage/section.ts';
import type { Store } from '../platform/storage/store.ts';
import { amount, count, seconds, whole } from '../util/saved-numbers.ts';
import { addMarks, type Marks } from './feat-marks.ts';
import { hasWon } from './feats.ts';
import { dateSchema, marksSchema } from './saves.ts';

const names = v.array(v.string());

export const progressSection = defineSection(
  'progress',
  v.object({ feats: names, met: names, marks: v.optional(marksSchema, {}) }),
  () => ({ feats: [], met: [], marks: {} }),
);

/** The feat that has yet to open it, if it is locked. */
export function lockOn(store: Store, kind: Reward['kind'], id: Reward['id']): FeatId | undefined {
  const feat = featOpening(kind, id);
  return feat && store.read(progressSection).feats.includes(feat) ? undefined : feat;
}

/** Adds feats and codex entries, writing only if one is new. Returns the feats that are. */
export function grant(store: Store, { feats = [], met = [] }: { feats?: string[]; met?: string[] }): FeatId[] {
  const had = store.read(progressSection);
  const earned = FEAT_IDS.filter((id) => feats.includes(id) && !had.feats.includes(id));
  if (earned.length === 0 && met.every((key) => had.met.includes(key))) return earned;
  store.update(progressSection, (progress) => ({
    ...progress,
    feats: [...new Set([...progress.feats, ...earned])],
    met: [...new Set([...progress.met, ...met])],
  }));
  return earned;
}

/** Adds what a run has reached since it was last `counted`, writing only if that changes a mark. */
export function recordMarks(store: Store, reached: Marks, counted: Marks): void {
  const { marks } = store.read(progressSection);
  if (JSON.stringify(addMarks(marks, reached, counted)) === JSON.stringify(marks)) return;
  store.update(progressSection, (progress) => ({ ...progress, marks: addMarks(progress.marks, reached, counted) }));
}

/** The strain that last killed the player, which returns until it is beaten. Unlike the rest, it is replaced. */
export const nemesisSection = defineSection('nemesis', v.object({ killer: v.nullable(traitsSchema) }), () => ({
  killer: null,
}));

export function killerOf({ outcome, nemesis }: Run): Traits | undefined {
  return outcome === 'died' ? nemesis.killer : undefined;
}

/** A win clears the stored strain only if the run met it, which a daily run or a seed link has not. */
export function recordKiller(store: Store, run: Run): void {
  const met = run.choices.returning?.join();
  store.update(nemesisSection, ({ killer }) => ({ killer: killerOf(run) ?? (killer?.join() === met ? null : killer) }));
}

const modeRecordsSchema = v.object({
  runs: whole,
  wins: whole,
  seconds,
  kills: amount,
  score: amount,
  /** The hardest difficulty won. */
  depth: v.nullable(count(DIFFICULTIES.length - 1)),
});

export type ModeRecords = v.InferOutput<typeof modeRecordsSchema>;
export type Best = 'seconds' | 'kills' | 'score' | 'daily';

const NO_RECORDS: ModeRecords = { runs: 0, wins: 0, seconds: 0, kills: 0, score: 0, depth: null };

export const recordsSection = defineSection(
  'records',
  v.object({
    modes: v.optional(v.record(v.string(), modeRecordsSchema), {}),
    /** The best score, by UTC date. */
    daily: v.optional(v.record(dateSchema, amount), {}),
    /** The most curses that a win has had, by mode, ship and difficulty. */
    wins: v.optional(v.record(v.string(), whole), {}),
  }),
  () => ({ modes: {}, daily: {}, wins: {} }),
);

export function recordsOf(store: Store, mode: ModeId): ModeRecords {
  return store.read(recordsSection).modes[mode] ?? NO_RECORDS;
}

type GridCell = Pick<RunChoices, 'mode' | 'ship' | 'difficulty'>;

const keyOf = ({ mode, ship, difficulty }: GridCell): string => `${mode}/${ship}/${difficulty}`;

/** The most curses that such a run has been won with, if it has been won. */
export function winOf(store: Store, cell: GridCell): number | undefined {
  return store.read(recordsSection).wins[keyOf(cell)];
}

export function recordWin(store: Store, choices: RunChoices): void {
  const curses = choices.curses?.length ?? 0;
  const key = keyOf(choices);
  if (curses <= (winOf(store, choices) ?? -1)) return;
  store.update(recordsSection, (records) => ({
    ...records,
    wins: { ...records.wins, [key]: Math.max(records.wins[key] ?? 0, curses) },
  }));
}

/** A daily score counts as it rises, however the run is left. True if no other try that day has beaten it. */
export function recordDaily(store: Store, { stats }: Run, date: string | null): boolean {
  if (!date) return false;
  const score = Math.floor(stats.score);
  const best = store.read(recordsSection).daily[date] ?? -1;
  if (score <= best) return score === best;
  store.update(recordsSection, ({ daily, ...records }) => {
    const days = Object.entries({ ...daily, [date]: Math.max(daily[date] ?? 0, score) });
    return {
      ...records,
      daily: Object.fromEntries(days.sort(([a], [b]) => (a < b ? 1 : -1)).slice(0, DAILY.daysKept)),
    };
  });
  return true;
}

/** Returns the records that it beat. */
export function recordRun(store: Store, run: Run, date: string | null): Best[] {
  const { mode, difficulty } = run.choices;
  const result = { seconds: run.seconds, kills: run.stats.kills, score: Math.floor(run.stats.score) };
  const won = hasWon(run);
  // Endless was counted when it was won.
  const added = run.endless ? 0 : 1;
  const before = recordsOf(store, mode);
  const beaten: Best[] = (['seconds', 'kills', 'score'] as const).filter(
    (name) => before.runs > 0 && result[name] > before[name],
  );
  if (recordDaily(store, run, date)) beaten.push('daily');
  if (won) recordWin(store, run.choices);

  store.update(recordsSection, ({ modes, ...records }) => {
    const best = modes[mode] ?? NO_RECORDS;
    const next: ModeRecords = {
      runs: best.runs + added,
      wins: best.wins + (won ? added : 0),
      seconds: Math.max(best.seconds, result.seconds),
      kills: Math.max(best.kills, result.kills),
      score: Math.max(best.score, result.score),
      depth: won ? Math.max(best.depth ?? 0, difficulty) : best.depth,
    };
    return { ...records, modes: { ...modes, [mode]: next } };
  });
  return beaten;
}
