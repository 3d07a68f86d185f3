// The smoothed density of the crowd in each tile. The CPU twin of shaders/swarm/field.wgsl.
import { TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import { Crowd, type Scene } from '../../rules/records.ts';
import { smoothCrowd } from '../../rules/separation.ts';

/** Below this a tile counts as empty, which also keeps its decay out of the slow subnormal numbers. */
const NEGLIGIBLE_DENSITY = 1e-4;

export class CrowdField {
  private readonly values = new Float32Array(3 * TILE_COUNT);
  private readonly crowd = new Crowd();

  read(tile: number, crowd: Crowd): Crowd {
    const { values } = this;
    crowd.density = values[3 * tile];
    crowd.slopeX = values[3 * tile + 1];
    crowd.slopeY = values[3 * tile + 2];
    return crowd;
  }

  measure(heads: Int32Array, scene: Scene): void {
    const { values } = this;
    for (let row = 0; row < TILE_ROWS; row++) {
      const here = row * TILE_COLUMNS;
      const above = row > 0 ? here - TILE_COLUMNS : here;
      const below = row < TILE_ROWS - 1 ? here + TILE_COLUMNS : here;
      // Both kernels are separable, so a window of three column sums slides along the row.
      let sum = heads[above] + 2 * heads[here] + heads[below];
      let rise = heads[below] - heads[above];
      let leftSum = sum;
      let leftRise = rise;
      for (let column = 0; column < TILE_COLUMNS; column++) {
        const next = Math.min(column + 1, TILE_COLUMNS - 1);
        const rightSum = heads[above + next] + 2 * heads[here + next] + heads[below + next];
        const rightRise = heads[below + next] - heads[above + next];
        const blurred = leftSum + 2 * sum + rightSum;
        const at = 3 * (here + column);
        if (blurred > 0 || values[at] > NEGLIGIBLE_DENSITY) {
          const crowd = this.read(here + column, this.crowd);
          smoothCrowd(crowd, blurred, rightSum - leftSum, leftRise + 2 * rise + rightRise, scene);
          values[at] = crowd.density;
          values[at + 1] = crowd.slopeX;
          values[at + 2] = crowd.slopeY;
        }
        leftSum = sum;
        leftRise = rise;
        sum = rightSum;
        rise = rightRise;
      }
    }
  }
}
