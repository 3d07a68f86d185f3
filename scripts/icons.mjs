// Renders the app icons into public/icons/ from the game's own art: the craft, with the swarm parting around it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { withBlankPage } from './lib/blank-page.mjs';

/** Runs in the page. The craft stays inside the central 80% circle, which every icon mask keeps. */
async function drawIcon(size) {
  const { noise, placed, polar } = await import('/src/render/art/brush.ts');
  const { paintSprite } = await import('/src/render/art/painters.ts');
  const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d');
  pen.translate(size / 2, size / 2);
  pen.scale(size / 100, size / 100);

  pen.globalCompositeOperation = 'lighter';
  for (const [ring, [radius, count]] of [
    [38, 11],
    [45, 13],
    [53, 14],
    [62, 15],
  ].entries()) {
    for (let index = 0; index < count; index++) {
      const grain = noise(ring * 20 + index);
      const angle = ((index + ring * 0.4 + grain * 0.3) / count) * Math.PI * 2;
      placed(pen, polar(radius + grain * 2, angle), angle + 1.7, () =>
        paintSprite(pen, ring % 2 ? 'goblin' : 'runner', index % 8, 9 + ring),
      );
    }
  }
  const tint = pen.createLinearGradient(40, -40, -40, 40);
  tint.addColorStop(0, '#ffc040');
  tint.addColorStop(1, '#ff4a1c');
  for (const [operation, paint] of [
    ['source-in', tint],
    ['destination-over', '#070f27'],
  ]) {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = paint;
    pen.fillRect(-50, -50, 100, 100);
  }
  pen.globalCompositeOperation = 'source-over';
  placed(pen, [0, 0], -Math.PI / 4, () => paintSprite(pen, 'manta', 2, 70));
  return pen.canvas.toDataURL().split(',')[1];
}

/** Drops the alpha channel and the three lowest bits of colour, which cost the most bytes and show the least. */
function shrink(base64) {
  const image = PNG.sync.read(Buffer.from(base64, 'base64'));
  image.data.set(image.data.map((value) => value | 7));
  return PNG.sync.write(image, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

await withBlankPage('none', async (page) => {
  mkdirSync('public/icons', { recursive: true });
  for (const size of [192, 512]) {
    const path = `public/icons/icon-${size}.png`;
    writeFileSync(path, shrink(await page.evaluate(drawIcon, size)));
    console.log(path);
  }
});
