// Aggregate bins: separation at a fixed cost however deep the pile. The CPU twin of shaders/swarm/bin.wgsl.
import type { Body, Scene } from '../../rules/records.ts';
import { pushKick, pushWeight } from '../../rules/separation.ts';
import { CELL, FineGrid, isBinning } from '../grids.ts';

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

  /** Bins the position as it will be stored, so that the next tick subtracts the very same word. */
  add(body: Body): void {
    const { scale, columns } = this.grid;
    const stepX = (Math.fround(body.x) * scale + this.originX) | 0;
    const stepY = (Math.fround(body.y) * scale + this.originY) | 0;
    this.words[(stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits)] += cellWord(stepX, stepY);
  }

  separate(body: Body, wasBinned: boolean, scene: Scene): void {
    const { words } = this;
    const { scale, columns } = this.grid;
    const stepX = (body.x * scale + this.originX) | 0;
    const stepY = (body.y * scale + this.originY) | 0;
    const home = (stepY >> CELL.stepBits) * columns + (stepX >> CELL.stepBits);
    const own = wasBinned ? cellWord(stepX, stepY) : 0;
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
    const kick = pushKick(pushX * pushX + pushY * pushY, scene.spacing);
    body.kickX += pushX * kick;
    body.kickY += pushY * kick;
  }
}
