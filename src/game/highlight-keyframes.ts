// Of the snapshots that are taken as a run is played, keeps the one that leads into its biggest moment, and those
// that may lead into the next. The moment can then be shown without playing the run again from its start.
import { CLIP } from '../data/clips.ts';
import { REPLAYS } from '../data/replays.ts';
import type { Highlights } from './highlight.ts';
import type { Keyframe } from './keyframes.ts';

const LEAD = CLIP.buildUpTicks + CLIP.warmUpTicks;

/** `kept` is in the order of its steps, and so is the result. It never holds more than five. */
export function withKeyframe(kept: readonly Keyframe[], next: Keyframe, { steps }: Highlights): readonly Keyframe[] {
  // Every pause takes a snapshot.
  if (kept.some(({ step }) => next.step < step + REPLAYS.markEvery)) return kept;
  const all = [...kept, next];
  const leadingTo = (end: number): number => all.filter(({ step }) => step <= end - LEAD).length - 1;
  const forBiggest = steps && Math.max(leadingTo(steps.end), 0);
  return all.filter((_, index) => index === forBiggest || index >= leadingTo(next.step));
}
