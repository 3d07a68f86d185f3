// Writes src/rules/*.generated.ts again from the tables beside them.
import { writeFileSync } from 'node:fs';
import { recordSources } from '../lib/record-source.ts';
import { command } from './options.ts';

await command('npm run records', {}, async () => {
  for (const [path, text] of recordSources()) {
    writeFileSync(path, text);
    console.log(`Wrote ${path}.`);
  }
});
