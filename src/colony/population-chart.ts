// The latest populations, oldest first, in the columns that a chart takes.
import { TICK_RATE } from '../data/world.ts';

export class PopulationChart {
  /** The first `length` entries of each column are filled. */
  length = 0;
  readonly seconds: Float64Array;
  /** By species, with food last. */
  readonly series: readonly Float64Array[];

  constructor(species: number, samples: number) {
    this.seconds = new Float64Array(samples);
    this.series = Array.from({ length: species }, () => new Float64Array(samples));
  }

  add(tick: number, population: Int32Array): void {
    const { seconds, series } = this;
    if (this.length === seconds.length) {
      seconds.copyWithin(0, 1);
      for (const column of series) column.copyWithin(0, 1);
      this.length--;
    }
    seconds[this.length] = tick / TICK_RATE;
    for (let species = 0; species < series.length; species++) series[species][this.length] = population[species];
    this.length++;
  }
}
