// The turning double helix that stands for a mutation: as a pickup, and over the elite that carries one.
import { COLOURS } from '../../data/looks.ts';
import { isOutside } from '../../game/geometry.ts';
import type { Run } from '../../game/run.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import type { Picture } from '../picture.ts';

const RUNGS = 9;
const MARK_SIZE = 22;

/** `size` is half its height. */
export function paintHelix({ sprites, moment, camera }: Picture, x: number, y: number, size: number): void {
  for (let rung = 0; rung < RUNGS; rung++) {
    const along = size * ((2 * rung) / (RUNGS - 1) - 1);
    for (let strand = 0; strand < 2; strand++) {
      const turn = moment.seconds * 3 + rung * 0.7 + strand * Math.PI;
      const across = 0.5 * size * Math.sin(turn);
      sprites
        .add(
          'mote',
          x + camera.directionX(across, along),
          y + camera.directionY(across, along),
          size * (0.26 + 0.08 * Math.cos(turn)),
        )
        .glow(strand === 0 ? COLOURS.white : COLOURS.violet, 1.6);
    }
  }
}

export function paintElites(picture: Picture, { senses: { heavies }, roster }: Run): void {
  const { sprites, moment, camera } = picture;
  for (let index = 0; index < heavies.count; index++) {
    const { id, x, y, vx, vy, radius } = heavies.items[index];
    if (!roster.entries[id - FIRST_HEAVY_ID].elite || isOutside(x, y, 0)) continue;
    const above = -(1.5 * radius + MARK_SIZE);
    const markX = x - vx * moment.lag + camera.directionX(0, above);
    const markY = y - vy * moment.lag + camera.directionY(0, above);
    sprites.add('glow', markX, markY, 2.2 * MARK_SIZE).tint(COLOURS.black, 0.9);
    paintHelix(picture, markX, markY, MARK_SIZE);
  }
}
