// Where the recordings live.
import type { Cue, SoundingState } from '../data/audio.ts';

export type SoundName = Cue | SoundingState | 'swell';

export function soundUrl(name: SoundName): string {
  return `${import.meta.env.BASE_URL}sounds/${name}.wav`;
}

export async function decodeSound(context: BaseAudioContext, name: SoundName): Promise<AudioBuffer> {
  const response = await fetch(soundUrl(name));
  return context.decodeAudioData(await response.arrayBuffer());
}
