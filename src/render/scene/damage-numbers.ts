// Damage numbers: pooled, capped, and merged when hits land close together.
import { CAPS } from '../../data/caps.ts';
import { COLOURS, FEEL } from '../../data/looks.ts';
import { Pool } from '../../util/pool.ts';
import { SPRITES } from '../art/layout.ts';
import type { Picture } from '../picture.ts';

class DamageNumber {
  x = 0;
  y = 0;
  amount = 0;
  crit = false;
  age = 0;
}

const DIGIT = { size: 8, critSize: 11.5, advance: 1.55, rise: 46 };
/** Digits are never narrower than this on the screen, in CSS pixels from their middle. */
const LEAST_SCREEN_SIZE = 4;

export class DamageNumbers {
  readonly pool = new Pool(CAPS.damageNumbers, () => new DamageNumber());

  show(x: number, y: number, amount: number, crit: boolean): void {
    const { pool } = this;
    for (let index = 0; index < pool.count; index++) {
      const near = pool.items[index];
      if (Math.abs(near.x - x) > FEEL.numberMergeRange || Math.abs(near.y - y) > FEEL.numberMergeRange) continue;
      // One that is already fading keeps its place clear, so that numbers never pile up.
      if (near.age <= FEEL.numberMergeSeconds && near.crit === crit) near.amount += amount;
      return;
    }
    const number = pool.add();
    if (!number) return;
    number.x = x;
    number.y = y;
    number.amount = amount;
    number.crit = crit;
    number.age = 0;
  }

  advance(seconds: number): void {
    for (let index = this.pool.count - 1; index >= 0; index--) {
      this.pool.items[index].age += seconds;
      if (this.pool.items[index].age > FEEL.numberSeconds) this.pool.remove(index);
    }
  }

  paint({ sprites, camera }: Picture): void {
    const rightX = camera.directionX(1, 0);
    const rightY = camera.directionY(1, 0);
    const legible = Math.max(LEAST_SCREEN_SIZE / camera.scale / DIGIT.size, 1);
    for (let index = 0; index < this.pool.count; index++) {
      const number = this.pool.items[index];
      const done = number.age / FEEL.numberSeconds;
      const size = (number.crit ? DIGIT.critSize : DIGIT.size) * legible * (1 + 0.5 * (1 - done) ** 8);
      const rise = 16 + DIGIT.rise * done;
      const opacity = Math.min(3 * (1 - done), number.crit ? 1 : 0.8);
      let across = (Math.floor(Math.log10(number.amount)) * size * DIGIT.advance) / 2;
      for (let left = number.amount; left >= 1; left = Math.floor(left / SPRITES.digit.frames)) {
        sprites
          .add(
            'digit',
            number.x + rightX * across + rightY * rise,
            number.y + rightY * across - rightX * rise,
            size,
            left,
          )
          .toward(rightX, rightY)
          .tint(number.crit ? COLOURS.gem : COLOURS.white, opacity);
        across -= size * DIGIT.advance;
      }
    }
  }
}
