// What a field is told each tick, and the same as integers. Both back ends read these words.
import { FOOD } from '../data/colony.ts';
import { encodeSide, FloatSide, SIDE_WORDS } from '../rules/colony-records.generated.ts';
import { Block } from '../util/parts.ts';

export const ORDERS = new Block({
  tick: {},
  seed: {},
  /** The slot whose senses are reported, or -1. */
  watched: {},
  sides: { count: FOOD.species + 1, words: SIDE_WORDS },
});

/** By species, with food last. */
export function startingSides(): FloatSide[] {
  return Array.from({ length: FOOD.species + 1 }, () => ({ ...new FloatSide() }));
}

export class OrderWords {
  readonly words = new Int32Array(ORDERS.words);
  readonly parts = ORDERS.views(this.words);

  constructor(seed: number) {
    this.parts.seed[0] = seed;
  }

  write(sides: readonly FloatSide[], watched: number, tick: number): void {
    const { parts } = this;
    parts.tick[0] = tick;
    parts.watched[0] = watched;
    for (let species = 0; species < sides.length; species++)
      encodeSide(parts.sides, species * SIDE_WORDS, sides[species]);
  }
}
