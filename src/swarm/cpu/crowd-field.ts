// The smoothed density of the crowd in each tile. The CPU's form of shaders/swarm/field.wgsl.
import { TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import { densityOf, smoothCrowd } from '../../rules/crowd.ts';
import { CROWD_WORDS, Crowd, loadCrowd, type Scene, storeCrowd } from '../../rules/swarm-records.generated.ts';

export class CrowdField {
  readonly words = new Int32Array(CROWD_WORDS * TILE_COUNT);
  private readonly densities = new Int32Array(TILE_COUNT);
  private readonly crowd = new Crowd();

  read(tile: number, crowd: Crowd): Crowd {
    return loadCrowd(this.words, tile * CROWD_WORDS, crowd);
  }

  measure(tileCounts: Int32Array, scene: Scene): void {
    const { words, densities, crowd } = this;
    for (let tile = 0; tile < TILE_COUNT; tile++) densities[tile] = densityOf(tileCounts[tile], scene);
    for (let row = 0; row < TILE_ROWS; row++) {
      const here = row * TILE_COLUMNS;
      const above = row > 0 ? here - TILE_COLUMNS : here;
      const below = row < TILE_ROWS - 1 ? here + TILE_COLUMNS : here;
      // Both kernels are separable, so a window of three column sums slides along the row.
      let sum = densities[above] + 2 * densities[here] + densities[below];
      let rise = densities[below] - densities[above];
      let leftSum = sum;
      let leftRise = rise;
      for (let column = 0; column < TILE_COLUMNS; column++) {
        const next = Math.min(column + 1, TILE_COLUMNS - 1);
        const rightSum = densities[above + next] + 2 * densities[here + next] + densities[below + next];
        const rightRise = densities[below + next] - densities[above + next];
        this.read(here + column, crowd);
        smoothCrowd(crowd, leftSum + 2 * sum + rightSum, rightSum - leftSum, leftRise + 2 * rise + rightRise);
        storeCrowd(words, (here + column) * CROWD_WORDS, crowd);
        leftSum = sum;
        leftRise = rise;
        sum = rightSum;
        rise = rightRise;
      }
    }
  }
}
