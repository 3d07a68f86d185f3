// The game's name, spelt by a shoal: fish swim along the strokes of each letter, and strays trail from the last.
import type { VNode } from 'preact';
import { Random } from '../../util/random.ts';

type Stroke = readonly [fromX: number, fromY: number, toX: number, toY: number];

const letterE = (x: number): Stroke[] => [
  [x + 13, 26, x + 13, 94],
  [x + 84, 13, x, 13],
  [x + 74, 60, x + 24, 60],
  [x + 84, 107, x, 107],
];

const STROKES: readonly Stroke[] = [
  [98, 13, 0, 13],
  [49, 120, 49, 24],
  ...letterE(118),
  ...letterE(222),
  [339, 0, 339, 120],
  [389, 82, 352, 10],
  [426, 10, 389, 82],
  [439, 120, 439, 0],
];
const LANES = [-10, -5, 0, 5, 10];
const FISH_LENGTH = 15;
const STRAYS = 26;

/** A teardrop with its head at the point, facing along the unit vector. */
function fish(x: number, y: number, alongX: number, alongY: number, length: number): string {
  const at = (back: number, side: number): string =>
    `${(x - (alongX * back + alongY * side) * length).toFixed(1)} ${(y - (alongY * back - alongX * side) * length).toFixed(1)}`;
  return `M${at(1, 0)}C${at(0.3, 0.17)} ${at(0, 0.27)} ${at(0, 0)}S${at(0.3, -0.17)} ${at(1, 0)}`;
}

function drawShoal(): string {
  const random = new Random(7);
  const wobble = (reach: number): number => (random.next() - 0.5) * reach;
  let path = '';
  for (const [fromX, fromY, toX, toY] of STROKES) {
    const length = Math.hypot(toX - fromX, toY - fromY);
    const [x, y] = [(toX - fromX) / length, (toY - fromY) / length];
    const count = Math.round(length / (FISH_LENGTH * 0.8));
    for (const lane of LANES) {
      for (let index = 1; index <= count; index++) {
        const along = ((index - (lane % 2 ? 0.5 : 0)) * length) / count + wobble(3);
        const turn = wobble(0.2);
        path += fish(
          fromX + x * along - y * lane,
          fromY + y * along + x * lane,
          x - y * turn,
          y + x * turn,
          FISH_LENGTH,
        );
      }
    }
  }
  for (let index = 0; index < STRAYS; index++) {
    const far = (index / STRAYS) ** 1.2;
    const y = 66 - 40 * Math.sin(far * 2.2) + (((index * 0.618) % 1) - 0.5) * (110 - 60 * far);
    path += fish(460 + far * 118, y, -1, 0.6 * Math.cos(far * 2.2), FISH_LENGTH * (0.75 - 0.3 * far));
  }
  return path;
}

const SHOAL = drawShoal();

export function Wordmark(): VNode {
  return (
    <svg class="wordmark" viewBox="0 -4 590 128" role="img" aria-label="Teem">
      <linearGradient id="wordmark-light">
        <stop offset="0" stop-color="#6ee7ff" />
        <stop offset="0.36" stop-color="#eefbff" />
        <stop offset="0.6" stop-color="#ffd98a" />
        <stop offset="0.78" stop-color="#ff8a2a" />
        <stop offset="1" stop-color="#ff4b1f" />
      </linearGradient>
      <path class="wordmark-glow" d={SHOAL} />
      <path d={SHOAL} />
    </svg>
  );
}
