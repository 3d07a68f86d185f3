// The two volume buses and the one compressor that everything passes through.
import { MIX } from '../data/audio.ts';
import { filterInto, gainInto, glide } from './nodes.ts';

export interface Volumes {
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  setVolumes(volumes: Volumes): void;
}

/** Anything lower spends headroom and cannot be heard. */
const RUMBLE_HZ = 24;

/** Squared, so that a slider feels even along its length. */
function busGain(volumes: Volumes, bus: 'music' | 'effects'): number {
  return volumes.muted ? 0 : MIX[bus] * volumes[bus] ** 2;
}

export function createMixer(context: BaseAudioContext, initial: Volumes): Mixer {
  const compressor = new DynamicsCompressorNode(context, MIX.compressor);
  compressor.connect(gainInto(context.destination, MIX.output));
  const sum = filterInto(compressor, 'highpass', RUMBLE_HZ, -3);
  const music = gainInto(sum, busGain(initial, 'music'));
  const effects = gainInto(sum, busGain(initial, 'effects'));
  const glideMusic = glide(music.gain, 0.02);
  const glideEffects = glide(effects.gain, 0.02);
  return {
    music,
    effects,
    setVolumes(volumes: Volumes): void {
      glideMusic(busGain(volumes, 'music'), context.currentTime);
      glideEffects(busGain(volumes, 'effects'), context.currentTime);
    },
  };
}
