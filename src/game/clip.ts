// Where a clip lies in a recording.
import { CLIP } from '../data/clips.ts';
import { AFTERMATH_MS } from '../data/platform.ts';
import { TICK_RATE } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import type { Keyframes } from './keyframes.ts';
import type { Recording } from './recording.ts';

/** A recording, with whatever snapshots shorten the way into it. */
export interface Footage {
  readonly recording: Recording;
  readonly keyframes: Keyframes;
}

export interface Clip {
  readonly footage: Footage;
  /** The step at which it starts. */
  readonly from: number;
}

/** A clip may run on past the last step, while the last effects play. */
const AFTERMATH_TICKS = Math.round((AFTERMATH_MS / 1000) * TICK_RATE);

/** Only a short recording has shorter clips. */
export function clipTicks({ steps }: Pick<Recording, 'steps'>): number {
  return Math.min(CLIP.ticks, steps + AFTERMATH_TICKS);
}

/** The nearest step to `wanted` at which a whole clip can start. */
export function fitClip(recording: Pick<Recording, 'steps'>, wanted: number): number {
  return clamp(Math.round(wanted), 0, recording.steps + AFTERMATH_TICKS - clipTicks(recording));
}
