// Rings a queen in gold, so that she is found among her shoal.
import { HEAVY_TYPES } from '../../data/enemies.ts';
import { COLOURS, QUEEN_LOOK } from '../../data/looks.ts';
import { isOutside } from '../../game/geometry.ts';
import type { Run } from '../../game/run.ts';
import type { Picture } from '../picture.ts';

export function paintQueens({ sprites, moment }: Picture, { senses: { heavies } }: Run): void {
  for (let index = 0; index < heavies.count; index++) {
    const { kind, x, y, vx, vy, radius } = heavies.items[index];
    if (kind !== HEAVY_TYPES.queen.kind || isOutside(x, y, radius)) continue;
    sprites
      .add('ring', x - vx * moment.lag, y - vy * moment.lag, radius * QUEEN_LOOK.halo)
      .glow(COLOURS.gold, QUEEN_LOOK.strength);
  }
}
