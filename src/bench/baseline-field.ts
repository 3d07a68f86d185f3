// The crowd that the baseline moves: the textbook step that Teem's tick is measured against.
import { BASE_SWARM, FIELD } from '../data/world.ts';
import { Random } from '../util/random.ts';

export interface BaselineField {
  readonly count: number;
  readonly reach: number;
  readonly columns: number;
  readonly rows: number;
  /** x, y and two unused floats for each enemy. */
  readonly enemies: Float32Array<ArrayBuffer>;
}

export function baselineField(count: number): BaselineField {
  // Bodies shrink as they multiply, so every count has the density of 2,500 enemies 26 px apart.
  const reach = 26 * Math.sqrt(BASE_SWARM / count);
  const random = new Random(1);
  const extents = [FIELD.width, FIELD.height, 0, 0];
  return {
    count,
    reach,
    columns: Math.ceil(FIELD.width / reach),
    rows: Math.ceil(FIELD.height / reach),
    enemies: Float32Array.from({ length: 4 * count }, (_, index) => random.next() * extents[index % 4]),
  };
}
