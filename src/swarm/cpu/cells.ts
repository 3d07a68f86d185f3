// The fine grid, filled and felt a batch at a time. The CPU's form of shaders/swarm/cells.wgsl.
import { addPush, CELL_STEPS, cellAt, cellWord, HALF_CELL, stepsAlong, yieldToPush } from '../../rules/cells.ts';
import { Push, type Scene } from '../../rules/swarm-records.generated.ts';
import { FineGrid } from '../grids.ts';
import type { Batch } from './batch.ts';

export class Cells {
  private readonly words: Int32Array;
  private readonly push = new Push();

  constructor(size: number) {
    this.words = new Int32Array(new FineGrid(size).cellCount);
  }

  clear(): void {
    this.words.fill(0);
  }

  add({ items: bodies, count }: Batch, scene: Scene): void {
    const { words } = this;
    for (let index = 0; index < count; index++) {
      const x = stepsAlong(bodies[index].x, scene.cellOriginX, scene);
      const y = stepsAlong(bodies[index].y, scene.cellOriginY, scene);
      words[cellAt(x, y, scene)] += cellWord(x, y);
    }
  }

  separate({ items: bodies, count, binned }: Batch, scene: Scene): void {
    const { words, push } = this;
    for (let index = 0; index < count; index++) {
      const body = bodies[index];
      const x = stepsAlong(body.x, scene.cellOriginX, scene);
      const y = stepsAlong(body.y, scene.cellOriginY, scene);
      const home = cellAt(x, y, scene);
      const own = binned ? cellWord(x, y) : 0;
      const first = cellAt(x - HALF_CELL, y - HALF_CELL, scene);
      const fromLeft = ((x - HALF_CELL) & (CELL_STEPS - 1)) + HALF_CELL;
      const fromTop = ((y - HALF_CELL) & (CELL_STEPS - 1)) + HALF_CELL;
      push.x = 0;
      push.y = 0;
      words[home] -= own;
      for (let corner = 0; corner < 4; corner++) {
        const word = words[first + (corner >> 1) * scene.cellColumns + (corner & 1)];
        addPush(push, word, fromLeft - (corner & 1) * CELL_STEPS, fromTop - (corner >> 1) * CELL_STEPS);
      }
      words[home] += own;
      yieldToPush(body, push, scene);
    }
  }
}
