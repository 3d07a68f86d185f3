// Canvases for a tool to paint on in a page, and the pictures that it sends back.
import type { Pen } from '../../src/render/art/brush.ts';

export interface Png {
  readonly name: string;
  readonly base64: string;
}

export function blank(width: number, height: number, colour: string): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  return pen;
}

export function pngOf(name: string, pen: Pen): Png {
  return { name, base64: pen.canvas.toDataURL().split(',')[1] };
}
