// Aggregate bins: separation at a fixed cost however deep the pile. The CPU twin of shaders/swarm/bin.wgsl.
import type { Scene } from '../../rules/records.ts';
import { pushKick, pushWeight } from '../../rules/separation.ts';
import { CELL, FineGrid, isBinning } from '../grids.ts';
import type { Batch } from './batch.ts';

const STEP_MASK = CELL.steps - 1;
const HALF_CELL = CELL.steps / 2;

function cellWord(stepX: number, stepY: number): number {
  return 1 | ((stepX & STEP_MASK) << CELL.xShift) | ((stepY & STEP_MASK) << CELL.yShift);
}

export class Cells {
  private readonly grid: FineGrid;
  private readonly words: Int32Array;
  private originX = 0;
  private originY = 0;

  constructor(size: number) {
    this.grid = new FineGrid(size);
    this.words = new Int32Array(this.grid.cellCount);
  }

  begin(tick: number): void {
    if (isBinning(tick)) this.words.fill(0);
    this.originX = this.grid.originX(tick);
    this.originY = this.grid.originY(tick);
  }

  /** Bins each position as it will be stored, so that the next tick subtracts the very same word. */
  add({ items: bodies, count: bodyCount }: Batch): void {
    const { words, originX, originY } = this;
    const { scale, columns } = this.grid;
    for (let index = 0; index < bodyCount; index++) {
      const stepX = (Math.fround(bodies[index].x) * scale + originX) | 0;
      const stepY = (Math.fround(bodies[index].y) * scale + originY) | 0;
      words[(stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits)] += cellWord(stepX, stepY);
    }
  }

  separate({ items: bodies, count: bodyCount, binned }: Batch, { spacing }: Scene): void {
    const { words, originX, originY } = this;
    const { scale, columns } = this.grid;
    for (let index = 0; index < bodyCount; index++) {
      const body = bodies[index];
      const stepX = (body.x * scale + originX) | 0;
      const stepY = (body.y * scale + originY) | 0;
      const home = (stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits);
      const own = binned ? cellWord(stepX, stepY) : 0;
      const firstColumn = (stepX - HALF_CELL) >> CELL.stepBits;
      const firstRow = (stepY - HALF_CELL) >> CELL.stepBits;
      let pushX = 0;
      let pushY = 0;
      words[home] -= own;
      for (let corner = 0; corner < 4; corner++) {
        const column = firstColumn + (corner & 1);
        const row = firstRow + (corner >> 1);
        const word = words[row * columns + column];
        const count = word & CELL.countMask;
        const exact = count <= CELL.exactCount;
        const sumX = exact ? (word >>> CELL.xShift) & CELL.sumMask : count * HALF_CELL;
        const sumY = exact ? word >>> CELL.yShift : count * HALF_CELL;
        const awayX = ((stepX - (column << CELL.stepBits)) * count - sumX) * CELL.spacingsPerStep;
        const awayY = ((stepY - (row << CELL.stepBits)) * count - sumY) * CELL.spacingsPerStep;
        const weight = pushWeight(awayX * awayX + awayY * awayY, count);
        pushX += awayX * weight;
        pushY += awayY * weight;
      }
      words[home] += own;
      const kick = pushKick(pushX * pushX + pushY * pushY, spacing);
      body.kickX += pushX * kick;
      body.kickY += pushY * kick;
    }
  }
}
