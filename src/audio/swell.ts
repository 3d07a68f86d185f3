// The looping wash that mass kills become. It plays outside howler, whose volume can only jump.
import { SWELL } from '../data/audio.ts';
import { loopInto } from './loop.ts';
import { filterInto, gainInto, glide } from './nodes.ts';
import { approach, clamp } from './numbers.ts';

export interface Swell {
  /** Settles once the recording is looping or has failed to load. */
  readonly loaded: Promise<void>;
  /** How much of the swell is sounding, 0 to 1. */
  readonly level: number;
  update(time: number, killRate: number): void;
}

const INAUDIBLE = 0.005;

export function swellLevel(killRate: number): number {
  return clamp(Math.log(killRate / SWELL.silentRate) / Math.log(SWELL.fullRate / SWELL.silentRate), 0, 1);
}

export function createSwell(output: AudioNode): Swell {
  const { context } = output;
  const volume = gainInto(output, 0);
  const tone = filterInto(volume, 'lowpass', SWELL.darkHz);
  const glideVolume = glide(volume.gain, 0.05);
  const glideTone = glide(tone.frequency, 0.05);
  let lastTime = context.currentTime;

  const swell = {
    loaded: loopInto(tone, 'swell'),
    level: 0,
    update(time: number, killRate: number): void {
      const target = swellLevel(killRate);
      const level = approach(swell.level, target, time - lastTime, target > swell.level ? SWELL.rise : SWELL.fall);
      swell.level = target === 0 && level < INAUDIBLE ? 0 : level;
      lastTime = time;
      glideVolume(SWELL.gain * swell.level, time);
      glideTone(SWELL.darkHz * (SWELL.brightHz / SWELL.darkHz) ** swell.level, time);
    },
  };
  return swell;
}
