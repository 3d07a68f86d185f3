// A run as a journal keeps it, and the way back from there to a run that is being recorded.
import * as v from 'valibot';
import { type Checkpoint, checkpointSchema, takeCheckpoint } from '../game/checkpoint.ts';
import { Recorder, type SavedRun, type Tail, thinSavedRun } from '../game/recorder.ts';
import type { CreateSwarm } from '../game/snapshot.ts';
import { stepsOn } from '../game/tape.ts';
import { canGoOn } from '../game/tick.ts';
import { hashData } from '../util/plain-data.ts';
import type { Journal, Rebuild, Source } from './journal.ts';

/** A snapshot's head is a saved run without its fodder. */
export type RunJournal = Journal<SavedRun, Tail>;

export interface ResumedRun {
  readonly recorder: Recorder;
  readonly isThinned: boolean;
}

function withFodder({ recording, snapshot }: SavedRun, fodder: Int32Array<ArrayBuffer>): SavedRun {
  return { recording, snapshot: { ...snapshot, swarm: { ...snapshot.swarm, fodder } } };
}

/** `onSaved` is shown each snapshot that is taken. */
export function sourceOf(recorder: Recorder, onSaved?: (saved: SavedRun) => void): Source<SavedRun, Tail> {
  return {
    snapshot: async () => {
      const saved = await recorder.save();
      onSaved?.(saved);
      return { head: withFodder(saved, new Int32Array()), bulk: saved.snapshot.swarm.fodder };
    },
    tailSince: ({ recording }) => recorder.tailSince(recording),
  };
}

/** Of what the save keeps, less the fields that a saved checkpoint may know better than its run does. */
function hashCheckpoint(checkpoint: Checkpoint): number {
  const { bodies, heavies, endless, ...rest } = v.parse(checkpointSchema, checkpoint);
  return hashData(rest);
}

/**
 * `checkpoint` is where play had got, and the run must arrive there. A swarm that has to be thinned would answer the
 * tail's commands differently, so that run goes on from the snapshot itself, unless that would take back a win.
 */
export function rebuildRun(
  createSwarm: CreateSwarm,
  maxSwarm: number,
  checkpoint: Checkpoint,
): Rebuild<SavedRun, Tail, ResumedRun> {
  return async ({ head, bulk }, tail, pacerFor) => {
    const isThinned = head.snapshot.swarm.size > maxSwarm;
    const saved = thinSavedRun(withFodder(head, bulk), maxSwarm);
    const pacer = pacerFor(stepsOn(tail.tapes[0]));
    const recorder = await Recorder.resume(createSwarm, saved, isThinned ? undefined : tail, pacer);
    const { run } = recorder;
    const hasArrived = isThinned
      ? checkpoint.endless === (run.endless || canGoOn(run))
      : hashCheckpoint(takeCheckpoint(run)) === hashCheckpoint(checkpoint);
    if (!hasArrived) throw new Error('The snapshot does not lead to the checkpoint.');
    return { recorder, isThinned };
  };
}
