// The sections of the save that runs write: unfinished runs, and records.
import * as v from 'valibot';
import { CAPS } from '../data/caps.ts';
import { MAX_CHECKPOINTS } from '../data/platform.ts';
import { BASE_SWARM } from '../data/world.ts';
import { checkpointSchema } from '../game/checkpoint.ts';
import type { Run } from '../game/run.ts';
import { defineSection } from '../platform/storage/section.ts';
import type { Store } from '../platform/storage/store.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const unfinishedSchema = v.object({
  /** Each tab writes only its own run. */
  id: v.string(),
  setup: v.object({
    seed: amount,
    size: v.pipe(amount, v.integer(), v.minValue(BASE_SWARM), v.maxValue(CAPS.gpuSwarm)),
  }),
  checkpoint: checkpointSchema,
});

export type UnfinishedRun = v.InferOutput<typeof unfinishedSchema>;

/** The newest first. */
export const unfinishedSection = defineSection('unfinished', v.array(unfinishedSchema), () => []);

export function keepUnfinished(store: Store, run: UnfinishedRun): void {
  store.update(unfinishedSection, (runs) => [run, ...runs.filter(({ id }) => id !== run.id)].slice(0, MAX_CHECKPOINTS));
}

export function forgetUnfinished(store: Store, forgotten: string): void {
  store.update(unfinishedSection, (runs) => runs.filter(({ id }) => id !== forgotten));
}

const recordsSchema = v.object({ runs: amount, wins: amount, longestSeconds: amount, mostKills: amount });

export type Records = v.InferOutput<typeof recordsSchema>;

export const recordsSection = defineSection('records', recordsSchema, () => ({
  runs: 0,
  wins: 0,
  longestSeconds: 0,
  mostKills: 0,
}));

export function recordRun(store: Store, { outcome, seconds, stats: { kills } }: Run): void {
  store.update(recordsSection, (best) => ({
    runs: best.runs + 1,
    wins: best.wins + (outcome === 'won' ? 1 : 0),
    longestSeconds: Math.max(best.longestSeconds, seconds),
    mostKills: Math.max(best.mostKills, kills),
  }));
}
