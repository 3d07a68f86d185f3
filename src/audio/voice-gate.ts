// Decides whether one more play of a cue may start, and how it sounds. Howler's `pool` does not limit voices.
import { type CueTuning, EFFECTS } from '../data/audio.ts';
import { clamp, type Random, semitoneRatio } from './numbers.ts';

/** `swell` is how much of the kill swell is sounding, 0 to 1. */
export function voiceGain({ gain, yields = 0 }: CueTuning, swell: number): number {
  return gain * (1 - yields * swell);
}

export function voicePan(pan: number): number {
  return clamp(pan || 0, -1, 1) * EFFECTS.panWidth;
}

export class VoiceGate {
  private readonly tuning: CueTuning;
  private readonly random: Random;
  private readonly voiceEnds: Float64Array;
  private lastStart = Number.NEGATIVE_INFINITY;
  private runLength = 0;

  constructor(tuning: CueTuning, random: Random) {
    this.tuning = tuning;
    this.random = random;
    this.voiceEnds = new Float64Array(tuning.voices).fill(Number.NEGATIVE_INFINITY);
  }

  /** Takes a voice for a recording of `duration` and gives the rate to play it at, or 0 if the play must be dropped. */
  admit(now: number, duration: number): number {
    const { gap, run, detune } = this.tuning;
    if (now - this.lastStart < gap) return 0;
    let voice = 0;
    while (voice < this.voiceEnds.length && this.voiceEnds[voice] > now) voice++;
    if (voice === this.voiceEnds.length) return 0;

    this.runLength = now - this.lastStart > EFFECTS.runReset ? 0 : this.runLength + 1;
    const transposition = run ? run[this.runLength % run.length] : 0;
    const rate = semitoneRatio(transposition + (this.random() * 2 - 1) * detune);
    this.lastStart = now;
    this.voiceEnds[voice] = now + duration / rate;
    return rate;
  }
}
