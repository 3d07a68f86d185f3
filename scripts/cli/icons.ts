// Renders the app icons into public/icons/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Png } from '../art/canvas.ts';
import { runInBlankPage } from '../lib/blank-page.ts';
import { command } from './options.ts';

/** Drops the alpha channel and the three lowest bits of colour, which cost the most bytes and show the least. */
function shrink(base64: string): Buffer {
  const image = PNG.sync.read(Buffer.from(base64, 'base64'));
  image.data.set(image.data.map((value) => value | 7));
  return PNG.sync.write(image, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

await command('npm run icons', {}, async () => {
  mkdirSync('public/icons', { recursive: true });
  for (const { name, base64 } of await runInBlankPage<Png[]>('none', 'scripts/art/app-icon.ts')) {
    const path = `public/icons/${name}.png`;
    writeFileSync(path, shrink(base64));
    console.log(path);
  }
});
