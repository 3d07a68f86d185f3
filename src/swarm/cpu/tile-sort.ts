// A counting sort of the fodder by motion and then by tile. The CPU's reason for it differs from the GPU's: enemies that
// follow one another then take the same branches, which the processor can predict.
import { TILE_COUNT } from '../../data/world.ts';
import { Body, FODDER_WORDS, loadFodder } from '../../rules/swarm-records.generated.ts';
import { tileOf } from '../../rules/tiles.ts';

/** Streaming, weaving, seeking, and all the rest. */
const MOTION_GROUPS = 4;

export class TileSort {
  private readonly starts = new Int32Array(MOTION_GROUPS * TILE_COUNT + 1);
  private readonly bins: Int32Array;
  private readonly copy: Int32Array;
  private readonly body = new Body();

  constructor(private readonly words: Int32Array) {
    this.copy = new Int32Array(words.length);
    this.bins = new Int32Array(words.length / FODDER_WORDS);
  }

  sort(count: number): void {
    const { starts, bins, copy, words, body } = this;
    starts.fill(0);
    for (let slot = 0; slot < count; slot++) {
      loadFodder(words, slot * FODDER_WORDS, body);
      bins[slot] = Math.min(body.motion, MOTION_GROUPS - 1) * TILE_COUNT + tileOf(body.x, body.y);
      starts[bins[slot] + 1]++;
    }
    for (let bin = 1; bin < starts.length; bin++) starts[bin] += starts[bin - 1];
    copy.set(words);
    for (let slot = 0; slot < count; slot++) {
      const to = starts[bins[slot]]++ * FODDER_WORDS;
      for (let word = 0; word < FODDER_WORDS; word++) words[to + word] = copy[slot * FODDER_WORDS + word];
    }
  }
}
