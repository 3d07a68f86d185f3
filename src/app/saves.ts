// The sections of the save that hold whole runs: unfinished ones, and replays of finished ones.
import * as v from 'valibot';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MODE_IDS } from '../data/modes.ts';
import { SHIP_IDS } from '../data/ships.ts';
import { WEAPON_IDS } from '../data/weapons.ts';
import { checkpointSchema } from '../game/checkpoint.ts';
import { segmentSchema, swarmSizeSchema } from '../game/replay.ts';
import { DnaSchema } from '../genome/dna.ts';
import { defineSection } from '../platform/storage/section.ts';

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** What the start page asks. */
export const pickFields = {
  mode: v.picklist(MODE_IDS),
  ship: v.picklist(SHIP_IDS),
  difficulty: v.pipe(amount, v.integer(), v.maxValue(DIFFICULTIES.length - 1)),
  ally: v.optional(DnaSchema),
  foe: v.optional(DnaSchema),
};

const setupSchema = v.object({
  seed: amount,
  size: swarmSizeSchema,
  choices: v.object({ ...pickFields, weapons: v.pipe(v.array(v.picklist(WEAPON_IDS)), v.readonly()) }),
  /** Whether playing again keeps the seed. */
  pinned: v.boolean(),
  /** Whether a link lent it something locked, so that it earns no feats. */
  borrowed: v.boolean(),
  /** The UTC date whose daily run it is. */
  daily: v.nullable(v.string()),
});

export type RunSetup = v.InferOutput<typeof setupSchema>;

const runFields = { id: v.string(), setup: setupSchema, segments: v.array(segmentSchema) };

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
  /** In milliseconds since 1970. */
  endedAt: v.pipe(amount, v.maxValue(8.64e15)),
  won: v.boolean(),
  seconds: amount,
  kills: amount,
  score: amount,
});

export type Replay = v.InferOutput<typeof replaySchema>;

/** The newest first. */
export const replaysSection = defineSection('replays', v.array(replaySchema), () => []);
