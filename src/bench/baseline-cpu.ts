// The baseline on the CPU: a counting sort, then every pair in 3×3 cells. It moves enemies and does nothing else.
import { FIELD } from '../data/world.ts';
import { baselineField } from './baseline-field.ts';
import type { Stepper } from './timing.ts';

export function cpuBaseline(count: number): Stepper {
  const { reach, columns, rows, enemies } = baselineField(count);
  const [xs, ys] = [0, 1].map((axis) => enemies.filter((_, index) => index % 4 === axis));
  const [cells, order, starts] = [new Int32Array(count), new Int32Array(count), new Int32Array(columns * rows + 1)];
  const reachSquared = reach * reach;

  function tick(): void {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      cells[i] = Math.min(rows - 1, (ys[i] / reach) | 0) * columns + Math.min(columns - 1, (xs[i] / reach) | 0);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < count; i++) order[--starts[cells[i]]] = i;
    for (let i = 0; i < count; i++) {
      const column = cells[i] % columns;
      const row = (cells[i] / columns) | 0;
      let pushX = 0;
      let pushY = 0;
      for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++) {
        const end = starts[r * columns + Math.min(columns - 1, column + 1) + 1];
        for (let k = starts[r * columns + Math.max(0, column - 1)]; k < end; k++) {
          const awayX = xs[i] - xs[order[k]];
          const awayY = ys[i] - ys[order[k]];
          const squared = awayX * awayX + awayY * awayY;
          if (squared > 1e-9 && squared < reachSquared) {
            const weight = (1 - squared / reachSquared) / Math.sqrt(squared);
            pushX += awayX * weight;
            pushY += awayY * weight;
          }
        }
      }
      const x = xs[i] + (pushX * 6.35 * reach - 90) / 60;
      xs[i] = x < 0 ? x + FIELD.width : x;
      ys[i] = Math.max(0, Math.min(FIELD.height, ys[i] + (pushY * 6.35 * reach) / 60));
    }
  }

  return async (ticks) => {
    for (let done = 0; done < ticks; done++) tick();
  };
}
