// Synthesizes the sound effects into public/sounds/. Usage: node scripts/sounds.mjs [name ...]
import { mkdirSync, writeFileSync } from 'node:fs';
import { COLONY_SHOTS } from './sounds/colony-recipes.mjs';
import { LANE_SHOTS, LOOPS } from './sounds/recipes.mjs';
import { SIEGE_SHOTS } from './sounds/siege-recipes.mjs';
import { encodeWav, fadeOut, highpass, lowpass, normalize, randomFor } from './sounds/synth.mjs';

const ONE_SHOTS = { ...LANE_SHOTS, ...SIEGE_SHOTS, ...COLONY_SHOTS };
const FOLDER = new URL('../public/sounds/', import.meta.url);
/** Every file peaks here; the balance between them is set in src/data/audio.ts. */
const PEAK = 0.89;

function synthesize(name) {
  const random = randomFor(name);
  if (name in LOOPS) return LOOPS[name](random);
  // Soft highs keep a sound bearable on its ten-thousandth play.
  return fadeOut(lowpass(highpass(ONE_SHOTS[name](random), 32), 4500), 0.2);
}

const known = [...Object.keys(ONE_SHOTS), ...Object.keys(LOOPS)];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No recipe for ${unknown.join(', ')}. The sounds are: ${known.join(', ')}.`);
  process.exit(1);
}

mkdirSync(FOLDER, { recursive: true });
let bytes = 0;
for (const name of names) {
  const file = encodeWav(normalize(synthesize(name), PEAK));
  writeFileSync(new URL(`${name}.wav`, FOLDER), file);
  bytes += file.length;
}
console.log(`Wrote ${names.length} sounds, ${Math.round(bytes / 1000)} kB.`);
