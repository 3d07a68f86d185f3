// Makes a video of a clip, frame by frame from the exact replay, so that it is smooth however slow the device is.
import { RunListener } from '../../audio/observer.ts';
import { openSoundTrack, type SoundTrack } from '../../audio/sound-track.ts';
import { CLIP, VIDEO } from '../../data/clips.ts';
import { type Clip, clipTicks } from '../../game/clip.ts';
import type { Run } from '../../game/run.ts';
import { chooseEncoding, openVideo, type VideoWriter } from '../../platform/video-file.ts';
import { throwIfAborted } from '../../util/abort.ts';
import type { Display } from '../display.ts';
import { Film, FRAME_TICKS } from './film.ts';

const FRAME_SECONDS = 1 / VIDEO.frameRate;

export interface VideoOrder extends Clip {
  /** Aborted to cancel it, and in any case afterwards, to give the renderer back. */
  readonly signal: AbortSignal;
  /** The file's name without its extension, given the run at the first frame. */
  name(run: Run): string;
  /** Draws over each frame. */
  caption(context: CanvasRenderingContext2D, run: Run): void;
  /** Given the canvas on which each frame appears as it is made. */
  preview(canvas: HTMLCanvasElement): void;
  report(task: 'seeking' | 'filming' | 'finishing', share: number): void;
}

/** Gives the function that plays and hears one more frame. */
function playerOf(film: Film, sound: SoundTrack): () => Promise<void> {
  let listener: RunListener | undefined;
  return async () => {
    await film.advance();
    if (listener?.run !== film.run) listener = new RunListener(film.run);
    listener.listen(sound, FRAME_SECONDS);
    sound.advance(FRAME_SECONDS);
  };
}

async function shoot(film: Film, writer: VideoWriter, order: VideoOrder): Promise<File> {
  const { recording } = order.footage;
  const warmUpFrames = Math.floor(Math.min(CLIP.warmUpTicks, order.from) / FRAME_TICKS);
  const frames = Math.ceil(clipTicks(recording) / FRAME_TICKS);
  const sound = await openSoundTrack(warmUpFrames * FRAME_SECONDS, frames * FRAME_SECONDS, recording.seed).catch(() => {
    throw new Error('its sounds did not load');
  });
  const playFrame = playerOf(film, sound);
  await film.seek(order.from - warmUpFrames * FRAME_TICKS, (share) => order.report('seeking', share));
  for (let frame = 0; frame < warmUpFrames; frame++) await playFrame();
  const name = order.name(film.run);
  for (let frame = 0; frame < frames; frame++) {
    order.report('filming', frame / frames);
    await playFrame();
    await film.draw();
    order.caption(film.context, film.run);
    await writer.addFrame();
  }
  order.report('finishing', 1);
  const samples = await sound.render();
  throwIfAborted(order.signal);
  return writer.finish(samples, name);
}

/** It throws when it fails or is cancelled, and holds nothing after. */
export async function makeVideo(display: Display, order: VideoOrder): Promise<File> {
  const encoding = await chooseEncoding();
  const film = new Film(display, order.footage, VIDEO, order.signal);
  let writer: VideoWriter | undefined;
  display.lendUntil(order.signal);
  try {
    order.preview(film.context.canvas);
    writer = await openVideo(film.context.canvas, encoding);
    return await shoot(film, writer, order);
  } finally {
    film.close();
    await writer?.close();
  }
}
