// The crowd in each tile: its smoothed density and its signals. The CPU's form of shaders/swarm/field.wgsl.
import { TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import { densityOf, feltTile, smoothCrowd } from '../../rules/crowd.ts';
import { gatherSignal, isDam, isMostlyCharmed, SIGNAL } from '../../rules/states.ts';
import {
  type Body,
  CROWD_WORDS,
  Crowd,
  loadCrowd,
  loadSignals,
  type Scene,
  SIGNALS_WORDS,
  Signals,
  storeCrowd,
  storeSignals,
} from '../../rules/swarm-records.generated.ts';
import type { Tallies } from './tallies.ts';

export class CrowdField {
  private readonly densities = new Int32Array(TILE_COUNT);
  private readonly crowd = new Crowd();
  private readonly signals = new Signals();

  constructor(
    private readonly crowdWords: Int32Array,
    private readonly signalWords: Int32Array,
  ) {}

  around(body: Body, crowd: Crowd): Crowd {
    return loadCrowd(this.crowdWords, feltTile(body) * CROWD_WORDS, crowd);
  }

  readSignals(tile: number, signals: Signals): Signals {
    return loadSignals(this.signalWords, tile * SIGNALS_WORDS, signals);
  }

  measure(tallies: Tallies, scene: Scene): void {
    const { crowdWords, densities, crowd } = this;
    const { tileCounts } = tallies.tally;
    this.signalWords.fill(0);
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
        loadCrowd(crowdWords, (here + column) * CROWD_WORDS, crowd);
        smoothCrowd(crowd, leftSum + 2 * sum + rightSum, rightSum - leftSum, leftRise + 2 * rise + rightRise);
        this.gatherSignals(here + column, tallies);
        storeCrowd(crowdWords, (here + column) * CROWD_WORDS, crowd);
        leftSum = sum;
        leftRise = rise;
        sum = rightSum;
        rise = rightRise;
      }
    }
    tallies.sentWords.fill(0);
  }

  private gatherSignals(tile: number, { sent, tally }: Tallies): void {
    const { crowd } = this;
    const first = tile * SIGNAL.kinds;
    let others = 0;
    for (let kind = 1; kind < SIGNAL.kinds; kind++) others |= sent.signalCounts[first + kind];
    // Enemies in no state count only beside those in one.
    if (others === 0) return;
    const signals = this.readSignals(tile, this.signals);
    for (let kind = 0; kind < SIGNAL.kinds; kind++) {
      const count = sent.signalCounts[first + kind];
      if (count > 0) gatherSignal(signals, crowd, kind, count, sent.signalMarks[first + kind]);
    }
    if (crowd.signalled === 1) storeSignals(this.signalWords, tile * SIGNALS_WORDS, signals);
    if (isDam(crowd)) tally.iceTiles[tile >> 5] |= 1 << tile;
    if (isMostlyCharmed(signals)) tally.charmedTiles[tile >> 5] |= 1 << tile;
  }
}
