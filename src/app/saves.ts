// The sections of the save that hold whole runs: unfinished ones, and replays of finished ones.
import * as v from 'valibot';
import { checkpointSchema } from '../game/checkpoint.ts';
import { choicesSchema, swarmSizeSchema } from '../game/recording.ts';
import { defineSection } from '../platform/storage/section.ts';
import { amount, moment, seconds, seed } from '../util/saved-numbers.ts';

export const dateSchema = v.pipe(v.string(), v.isoDate());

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
});

export type RunSetup = v.InferOutput<typeof setupSchema>;

const runFields = {
  id: v.string(),
  setup: setupSchema,
  /** A recording made by Teem 0.1, whose rules are gone. It is kept, but never played. */
  segments: v.optional(v.array(v.unknown())),
};

const unfinishedSchema = v.object({
  ...runFields,
  checkpoint: checkpointSchema,
  /** Those that it has earned, for its end screen. */
  feats: v.array(v.string()),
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
  /** The text of its replay file, unless that is too long to keep. */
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
