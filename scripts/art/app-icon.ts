// Runs in a page, and paints the app icon from the game's own art: the craft, with the swarm parting around it.
import { noise, placed, polar } from '../../src/render/art/brush.ts';
import { paintSprite } from '../../src/render/art/painters.ts';
import { blank, type Png, pngOf } from './canvas.ts';

const SIZES = [192, 512];

/** The craft stays inside the central 80% circle, which every icon mask keeps. */
function paintIcon(size: number): Png {
  const pen = blank(size, size, 'transparent');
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
  ] as const) {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = paint;
    pen.fillRect(-50, -50, 100, 100);
  }
  pen.globalCompositeOperation = 'source-over';
  placed(pen, [0, 0], -Math.PI / 4, () => paintSprite(pen, 'manta', 2, 70));
  return pngOf(`icon-${size}`, pen);
}

export default function paintIcons(): Png[] {
  return SIZES.map(paintIcon);
}
