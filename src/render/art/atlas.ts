// Paints every sprite into one canvas, and halves it into a mip chain.
import { ATLAS_HEIGHT, ATLAS_WIDTH, COARSEST_TEXEL, SPRITES } from './layout.ts';

export function paintAtlas(scale: number): HTMLCanvasElement[] {
  const levels: HTMLCanvasElement[] = [];
  for (let size = scale; size * COARSEST_TEXEL >= 1; size /= 2) {
    const canvas = document.createElement('canvas');
    canvas.width = ATLAS_WIDTH * size;
    canvas.height = ATLAS_HEIGHT * size;
    const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    pen.scale(canvas.width, canvas.height);
    pen.fillStyle = '#fff';
    for (const { u, v, width, height, frames } of Object.values(SPRITES)) {
      for (let frame = 0; frame < frames; frame++) {
        pen.beginPath();
        pen.ellipse(u + (frame + 0.5) * width, v + height / 2, width * 0.3, height * 0.2, 0, 0, 7);
        pen.fill();
      }
    }
    levels.push(canvas);
  }
  return levels;
}
