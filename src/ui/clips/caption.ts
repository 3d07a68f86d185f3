// What is written over a video: the game's name, the run's clock and its kills.
import type { Run } from '../../game/run.ts';
import { clock, whole } from '../format.ts';

const MARGIN = 28;
const BAND = 84;

export function drawCaption(context: CanvasRenderingContext2D, { seconds, stats }: Run): void {
  const { width, height } = context.canvas;
  const shade = context.createLinearGradient(0, height - BAND, 0, height);
  shade.addColorStop(0, '#03071000');
  shade.addColorStop(1, '#030710d0');
  context.fillStyle = shade;
  context.fillRect(0, height - BAND, width, BAND);
  const write = (text: string, x: number, align: CanvasTextAlign, size: number, colour: string): void => {
    Object.assign(context, { font: `700 ${size}px Oxanium, sans-serif`, textAlign: align, fillStyle: colour });
    context.fillText(text, x, height - 22);
  };
  write('TEEM', MARGIN, 'left', 32, '#4ceeff');
  write(clock(seconds), MARGIN + 104, 'left', 24, '#e9f6ff');
  write(`${whole(stats.kills)} killed`, width - MARGIN, 'right', 24, '#e9f6ff');
}
