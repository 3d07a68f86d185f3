// The sections of the save that hold whole runs: unfinished ones, and replays of finished ones.
import * as v from 'valibot';
import { checkpointSchema } from '../game/checkpoint.ts';
import type { Tail } from '../game/recorder.ts';
import { choicesSchema, swarmSizeSchema } from '../game/recording.ts';
import { defineSection } from '../platform/storage/section.ts';
import { amount, hash, moment, seconds, seed, ticks } from '../util/saved-numbers.ts';

export const dateSchema = v.pipe(v.string(), v.isoDate());

export const marksSchema = v.record(v.string(), amount);

const setupSchema = v.object({
  seed,
  size: swarmSizeSchema,
  choices: choicesSchema,
  /** Whether playing again keeps the seed. */
  pinned: v.boolean(),
  /** Whether a link lent it something locked, so that it earns no feats. */
  borrowed: v.boolean(),
  /** The UTC date whose daily run it is. */
  daily: v.nullable(dateSchema),
  /** The score that a friend's link to that daily run set. */
  toBeat: v.optional(amount),
});

export type RunSetup = v.InferOutput<typeof setupSchema>;

const runFields = { id: v.string(), setup: setupSchema };

/** Names the snapshot that a run or a match goes on from, and holds what has been commanded since. */
export interface Bookmark<Tail> {
  readonly rules: string;
  readonly stamp: number;
  readonly tail: Tail;
}

/** One that is damaged is left out, so that its entry can still go on from its checkpoint. */
export function bookmarkSchema<Tail>(
  tail: v.GenericSchema<unknown, Tail>,
): v.GenericSchema<unknown, Bookmark<Tail> | undefined> {
  const bookmark = v.object({ rules: v.string(), stamp: moment, tail }) as v.GenericSchema<unknown, Bookmark<Tail>>;
  return v.fallback(v.optional(bookmark), undefined);
}

const tailSchema: v.GenericSchema<unknown, Tail> = v.object({
  from: ticks,
  tapes: v.array(v.string()),
  lastMark: hash,
});

const unfinishedSchema = v.object({
  ...runFields,
  checkpoint: checkpointSchema,
  bookmark: v.optional(bookmarkSchema(tailSchema)),
  /** Those that it has earned, for its end screen. */
  feats: v.array(v.string()),
  /** What it has added to the player's marks so far, so that nothing is added twice. */
  marks: v.optional(marksSchema),
  /** The player chose a new run over it, so the title no longer offers it. */
  setAside: v.boolean(),
  /** The player restarted it, so it is the first to go when the list is full. */
  restarted: v.optional(v.boolean()),
});

export type UnfinishedRun = v.InferOutput<typeof unfinishedSchema>;

/** The newest first. Only the tab that has claimed a run writes it. */
export const unfinishedSection = defineSection('unfinished', v.array(unfinishedSchema), () => []);

const replaySchema = v.object({
  ...runFields,
  /** The rules version that it was played under. */
  rules: v.string(),
  /** The text of its replay file, unless that is too long to keep or was made by Teem 0.1. */
  file: v.optional(v.string()),
  endedAt: moment,
  won: v.boolean(),
  seconds,
  kills: amount,
  score: amount,
});

export type Replay = v.InferOutput<typeof replaySchema>;

/** The newest first. */
export const replaysSection = defineSection('replays', v.array(replaySchema), () => []);
