// Loops a recording for as long as its context lives.
import { pannerInto } from './nodes.ts';
import { decodeSound, type SoundName } from './sound-files.ts';

/** Two copies at unrelated speeds hide a noise's length and give it width. */
const NOISE_COPIES = [
  { playbackRate: 0.83, pan: -0.6 },
  { playbackRate: 1.07, pan: 0.6 },
];
/** What has a pitch stays in the music's key. */
export const PITCHED_COPIES = [
  { playbackRate: 0.75, pan: -0.6 },
  { playbackRate: 1, pan: 0.6 },
];

/** Settles once the recording is looping or has failed to load: the game is playable without it. */
export async function loopInto(output: AudioNode, name: SoundName, copies = NOISE_COPIES): Promise<void> {
  const { context } = output;
  const buffer = await decodeSound(context, name).catch((): undefined => undefined);
  if (!buffer) return;
  for (const { playbackRate, pan } of copies) {
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
    source.connect(pannerInto(output, pan));
    source.start(0, Math.max(0, pan) * buffer.duration);
  }
}
