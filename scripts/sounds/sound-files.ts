// Finishes a recipe's sound, and makes the bytes of its file.

import { COLONY_SHOTS } from './colony-recipes.ts';
import { GIANT_SHOTS } from './giant-recipes.ts';
import { PLANKTON_SHOTS } from './plankton-recipes.ts';
import { LANE_SHOTS, LOOPS } from './recipes.ts';
import { SIEGE_SHOTS } from './siege-recipes.ts';
import { STATE_LOOPS, STATE_SHOTS } from './state-recipes.ts';
import { encodeWav, fadeOut, highpass, lowpass, normalize, randomFor, type Sound } from './synth.ts';

const ONE_SHOTS = { ...LANE_SHOTS, ...SIEGE_SHOTS, ...STATE_SHOTS, ...GIANT_SHOTS, ...PLANKTON_SHOTS, ...COLONY_SHOTS };
const ALL_LOOPS = { ...LOOPS, ...STATE_LOOPS };
/** Every file peaks here; the balance between them is set in src/data/audio.ts. */
const PEAK = 0.89;

export const SOUND_NAMES = [...Object.keys(ONE_SHOTS), ...Object.keys(ALL_LOOPS)];

function synthesize(name: string): Sound {
  const random = randomFor(name);
  if (name in ALL_LOOPS) return ALL_LOOPS[name](random);
  // Soft highs keep a sound bearable on its ten-thousandth play.
  return fadeOut(lowpass(highpass(ONE_SHOTS[name](random), 32), 4500), 0.2);
}

export function soundFile(name: string): Buffer {
  return encodeWav(normalize(synthesize(name), PEAK));
}
