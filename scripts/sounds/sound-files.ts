// Finishes a recipe's sound, and makes the bytes of its file.

import { COLONY_SHOTS } from './colony-recipes.ts';
import { GIANT_SHOTS } from './giant-recipes.ts';
import { LANE_SHOTS, LOOPS } from './recipes.ts';
import { SIEGE_SHOTS } from './siege-recipes.ts';
import { encodeWav, fadeOut, highpass, lowpass, normalize, randomFor, type Sound } from './synth.ts';

const ONE_SHOTS = { ...LANE_SHOTS, ...SIEGE_SHOTS, ...GIANT_SHOTS, ...COLONY_SHOTS };
/** Every file peaks here; the balance between them is set in src/data/audio.ts. */
const PEAK = 0.89;

export const SOUND_NAMES = [...Object.keys(ONE_SHOTS), ...Object.keys(LOOPS)];

function synthesize(name: string): Sound {
  const random = randomFor(name);
  if (name in LOOPS) return LOOPS[name](random);
  // Soft highs keep a sound bearable on its ten-thousandth play.
  return fadeOut(lowpass(highpass(ONE_SHOTS[name](random), 32), 4500), 0.2);
}

export function soundFile(name: string): Buffer {
  return encodeWav(normalize(synthesize(name), PEAK));
}
