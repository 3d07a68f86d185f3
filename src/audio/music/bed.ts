// The drone and pad under the music. They never stop, and slide from chord to chord.
import { MUSIC, type SceneTuning } from '../../data/music.ts';
import { filterInto, type Glide, gainInto, glide, oscillatorInto, pannerInto, wobble } from '../nodes.ts';
import { mix, semitoneRatio } from '../numbers.ts';
import type { Studio } from './studio.ts';

export interface Bed {
  setChord(time: number, chord: readonly number[]): void;
  update(time: number, tuning: SceneTuning, danger: number): void;
}

/** Every chord tone is folded into the octave from here, so that the pad moves by small steps. */
const PAD_FLOOR = 31;
const SLIDE = 0.04;

export function createBed(studio: Studio): Bed {
  const { context } = studio.dry;

  function startSaw(output: AudioNode, frequency: number, detune: number): Glide {
    const oscillator = oscillatorInto(output, 'sawtooth', frequency, detune);
    oscillator.start();
    return glide(oscillator.frequency, SLIDE);
  }

  const droneLevel = gainInto(studio.dry, 0);
  const droneTone = filterInto(droneLevel, 'lowpass', 190, 4);
  wobble(context, droneTone.detune, 0.047, 700);
  const slideDrone = startSaw(droneTone, MUSIC.rootHz, 0);

  const padLevel = gainInto(studio.spacious, 0);
  const padTone = filterInto(padLevel, 'lowpass', 700, 3);
  wobble(context, padTone.detune, 0.083, 650);
  const left = pannerInto(padTone, -0.7);
  const right = pannerInto(padTone, 0.7);
  const padVoices = [5, 7, 9].map((cents: number): Glide[] => [
    startSaw(left, 220, -cents),
    startSaw(right, 220, cents),
  ]);

  const glideDrone = glide(droneLevel.gain, 0.6);
  const glidePad = glide(padLevel.gain, 0.6);
  const glideTone = glide(padTone.frequency, 0.6);
  return {
    setChord(time: number, chord: readonly number[]): void {
      slideDrone(MUSIC.rootHz * semitoneRatio(chord[0]), time);
      chord
        .map((pitch: number): number => PAD_FLOOR + ((pitch - PAD_FLOOR + 48) % 12))
        .sort((a: number, b: number): number => a - b)
        .forEach((pitch: number, voice: number): void => {
          for (const slide of padVoices[voice]) slide(MUSIC.rootHz * semitoneRatio(pitch), time);
        });
    },
    update(time: number, tuning: SceneTuning, danger: number): void {
      glideDrone(MUSIC.levels.drone * tuning.drone, time);
      glidePad(MUSIC.levels.pad * tuning.pad, time);
      glideTone(mix(700, 1400, danger) * (tuning.brightness ?? 1), time);
    },
  };
}
