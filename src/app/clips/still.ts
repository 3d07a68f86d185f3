// A picture of one step of a recording.
import { CLIP, STILL } from '../../data/clips.ts';
import type { Footage } from '../../game/clip.ts';
import type { Display } from '../display.ts';
import { Film, FRAME_TICKS } from './film.ts';

/** Nothing, if the step is too far from a keyframe to be reached soon. */
export async function takeStill(
  display: Display,
  footage: Footage,
  step: number,
  signal: AbortSignal,
): Promise<HTMLCanvasElement | undefined> {
  const from = Math.max(step - CLIP.warmUpTicks, 0);
  if (from - (footage.keyframes.before(from)?.step ?? 0) > STILL.mostSteps) return undefined;
  const film = new Film(display, footage, STILL, signal);
  try {
    await film.seek(from);
    for (let played = from; played < step; played += FRAME_TICKS) await film.advance();
    await film.draw();
    return film.context.canvas;
  } finally {
    film.close();
  }
}
