// Aggregate bins: separation at a fixed cost however deep the pile. The CPU twin of shaders/swarm/bin.wgsl.
import type { Body, Scene } from '../../rules/records.ts';
import { pushKick, pushWeight } from '../../rules/separation.ts';
import { CELL, FineGrid } from '../grids.ts';

const STEP_MASK = CELL.steps - 1;

function cellWord(stepX: number, stepY: number): number {
  return 1 | ((stepX & STEP_MASK) << CELL.xShift) | ((stepY & STEP_MASK) << CELL.yShift);
}

export class Cells {
  private readonly grid: FineGrid;
  private before: Int32Array;
  private after: Int32Array;
  private beforeX = 0;
  private beforeY = 0;
  private afterX = 0;
  private afterY = 0;

  constructor(size: number) {
    this.grid = new FineGrid(size);
    this.before = new Int32Array(this.grid.cellCount);
    this.after = new Int32Array(this.grid.cellCount);
  }

  begin(tick: number): void {
    const filled = this.after;
    this.after = this.before.fill(0);
    this.before = filled;
    this.beforeX = this.grid.originX(tick);
    this.beforeY = this.grid.originY(tick);
    this.afterX = this.grid.originX(tick + 1);
    this.afterY = this.grid.originY(tick + 1);
  }

  /** Bins the position as it will be stored, so that the next tick subtracts the very same word. */
  add(body: Body): void {
    const { scale, columns } = this.grid;
    const stepX = (Math.fround(body.x) * scale + this.afterX) | 0;
    const stepY = (Math.fround(body.y) * scale + this.afterY) | 0;
    this.after[(stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits)] += cellWord(stepX, stepY);
  }

  separate(body: Body, wasBinned: boolean, scene: Scene): void {
    const { before } = this;
    const { scale, columns } = this.grid;
    const stepX = (body.x * scale + this.beforeX) | 0;
    const stepY = (body.y * scale + this.beforeY) | 0;
    const home = (stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits);
    const own = wasBinned ? cellWord(stepX, stepY) : 0;
    before[home] -= own;
    let pushX = 0;
    let pushY = 0;
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        const word = before[home + row * columns + column];
        const count = word & CELL.countMask;
        if (count === 0) continue;
        const exact = count <= CELL.exactCount;
        const centroidX = exact ? ((word >>> CELL.xShift) & CELL.sumMask) / count : STEP_MASK / 2;
        const centroidY = exact ? (word >>> CELL.yShift) / count : STEP_MASK / 2;
        const awayX = ((stepX & STEP_MASK) - centroidX) / CELL.steps - column;
        const awayY = ((stepY & STEP_MASK) - centroidY) / CELL.steps - row;
        const weight = pushWeight(awayX * awayX + awayY * awayY, count);
        pushX += awayX * weight;
        pushY += awayY * weight;
      }
    }
    before[home] += own;
    const kick = pushKick(pushX * pushX + pushY * pushY, scene.spacing);
    body.kickX += pushX * kick;
    body.kickY += pushY * kick;
  }
}
