// Paints every sprite into one canvas, and halves it into a mip chain.
import type { Pen } from './brush.ts';
import { ATLAS_HEIGHT, ATLAS_WIDTH, COARSEST_TEXEL, SPRITE_NAMES, SPRITES } from './layout.ts';
import { paintSprite } from './painters.ts';

function blankLevel(scale: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = ATLAS_WIDTH * scale;
  canvas.height = ATLAS_HEIGHT * scale;
  // Keeps the canvas on the CPU: for thousands of paths drawn once, compiling the GPU's shaders costs more.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no 2D canvas to paint the sprites on.');
  return pen;
}

/** The mip chain, largest first: five levels at scale 1 and four at 0.5. */
export function paintAtlas(scale: number): HTMLCanvasElement[] {
  const pen = blankLevel(scale);
  const { canvas } = pen;
  for (const name of SPRITE_NAMES) {
    const cell = SPRITES[name];
    const width = Math.round(cell.width * canvas.width);
    const height = Math.round(cell.height * canvas.height);
    for (let frame = 0; frame < cell.frames; frame++) {
      pen.save();
      pen.translate(
        Math.round(cell.u * canvas.width) + (frame + 0.5) * width,
        Math.round(cell.v * canvas.height) + height / 2,
      );
      pen.beginPath();
      pen.rect(-width / 2, -height / 2, width, height);
      pen.clip();
      paintSprite(pen, name, frame, height);
      pen.restore();
    }
  }

  const levels = [canvas];
  for (let smaller = scale / 2; smaller * COARSEST_TEXEL >= 1; smaller /= 2) {
    const level = blankLevel(smaller);
    level.drawImage(levels[levels.length - 1], 0, 0, level.canvas.width, level.canvas.height);
    levels.push(level.canvas);
  }
  return levels;
}

/** The atlas for a device whose textures may be `maxSide` long. Full size is for screens past 1080p. */
export function paintAtlasWithin(maxSide: number): HTMLCanvasElement[] {
  const isLargeScreen = Math.max(screen.width, screen.height) * Math.min(devicePixelRatio, 1.5) > 2200;
  // Half size fits the least that WebGL2 allows, which is what Firefox gives when it resists fingerprinting.
  return paintAtlas(isLargeScreen && maxSide >= Math.max(ATLAS_WIDTH, ATLAS_HEIGHT) ? 1 : 0.5);
}
