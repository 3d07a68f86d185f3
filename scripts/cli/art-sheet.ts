// Writes contact sheets of the sprite art to captures/.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { ContactSheets } from '../art/contact-sheets.ts';
import { runInBlankPage } from '../lib/blank-page.ts';
import { command } from './options.ts';

await command('npm run art-sheet', {}, async () => {
  const { sheets, clipped, halfScaleMs, fullScaleMs } = await runInBlankPage<ContactSheets>(
    'webgl',
    'scripts/art/contact-sheets.ts',
  );
  mkdirSync('captures', { recursive: true });
  for (const { name, base64 } of sheets) {
    const path = `captures/art-${name}.png`;
    writeFileSync(path, base64, 'base64');
    console.log(path);
  }
  console.log(`Touching the edge of their cells: ${clipped.join(', ')}.`);
  console.log(`Painted in ${halfScaleMs} ms at scale 0.5 and ${fullScaleMs} ms at scale 1.`);
});
