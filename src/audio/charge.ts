// The tone that rises and pulses faster while the ultimate charges.
import { CHARGE } from '../data/audio.ts';
import { filterInto, gainInto, glide, oscillatorInto, wobble } from './nodes.ts';
import { mix } from './numbers.ts';

export interface Charge {
  update(time: number, share: number): void;
}

/** The filter's cutoff as a multiple of the pitch. */
const BRIGHTNESS = 4;

export function createCharge(output: AudioNode): Charge {
  const volume = gainInto(output, 0);
  const pulse = gainInto(volume, 0.7);
  const tone = filterInto(pulse, 'lowpass', CHARGE.startHz * BRIGHTNESS, 5);
  const root = oscillatorInto(tone, 'sawtooth', CHARGE.startHz);
  const fifth = oscillatorInto(tone, 'triangle', CHARGE.startHz * 1.5, 6);
  root.start();
  fifth.start();

  const glideVolume = glide(volume.gain, 0.04);
  const glidePulse = glide(wobble(output.context, pulse.gain, CHARGE.slowPulseHz, 0.3).frequency, 0.06);
  const glideRoot = glide(root.frequency, 0.06);
  const glideFifth = glide(fifth.frequency, 0.06);
  const glideTone = glide(tone.frequency, 0.06);
  return {
    update(time: number, share: number): void {
      const pitch = CHARGE.startHz * 2 ** (CHARGE.octaves * share);
      glideVolume(share > 0 ? CHARGE.gain * mix(0.4, 1, share) : 0, time);
      glidePulse(mix(CHARGE.slowPulseHz, CHARGE.fastPulseHz, share), time);
      glideRoot(pitch, time);
      glideFifth(pitch * 1.5, time);
      glideTone(pitch * BRIGHTNESS, time);
    },
  };
}
