// Synthesizes the sound effects into public/sounds/: those that are named, or else all.
import { mkdirSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { SOUND_NAMES, soundFile } from '../sounds/sound-files.ts';
import { command, oneOf } from './options.ts';

const FOLDER = 'public/sounds';

await command('npm run sounds -- [NAME ...]', { names: v.array(oneOf(SOUND_NAMES)) }, async ({ names }) => {
  const chosen = names.length > 0 ? names : SOUND_NAMES;
  mkdirSync(FOLDER, { recursive: true });
  let bytes = 0;
  for (const name of chosen) {
    const file = soundFile(name);
    writeFileSync(`${FOLDER}/${name}.wav`, file);
    bytes += file.length;
  }
  console.log(`Wrote ${chosen.length} sounds, ${Math.round(bytes / 1000)} kB.`);
});
