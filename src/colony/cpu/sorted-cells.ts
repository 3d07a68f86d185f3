// A counting sort of the particles by cell, and the search for neighbours in it. shaders/colony/sort.wgsl is its twin.
import { COLONY_CAPS, LAYOUT, LOYALTY } from '../../data/colony.ts';
import { feel, touch } from '../../rules/colony-forces.ts';
import type { Habitat, Senses, Side } from '../../rules/colony-records.ts';
import { CellGrid } from '../habitat.ts';
import { PARTICLE_WORDS, type ParticleRecords } from '../particle-record.ts';
import { GENE_TABLE, TEMPERS } from '../tables.ts';

const SPAN = LAYOUT.cellsPerReach;

export class SortedCells {
  /** These are by place in the sorted order. */
  readonly slots: Int32Array;
  readonly tempers: Uint8Array;
  private readonly kinds: Uint8Array;
  private readonly xs: Float32Array;
  private readonly ys: Float32Array;
  private readonly starts: Int32Array;
  private readonly grid: CellGrid;

  constructor(
    private readonly habitat: Habitat,
    count: number,
  ) {
    this.grid = new CellGrid(habitat);
    this.starts = new Int32Array(this.grid.cellCount);
    this.slots = new Int32Array(count);
    this.tempers = new Uint8Array(count);
    this.kinds = new Uint8Array(count);
    this.xs = new Float32Array(count);
    this.ys = new Float32Array(count);
  }

  sort(records: ParticleRecords, sides: readonly Side[]): void {
    const { grid, starts } = this;
    const { floats } = records;
    starts.fill(0);
    for (let at = 0; at < floats.length; at += PARTICLE_WORDS) starts[grid.cellAt(floats[at], floats[at + 1])]++;
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    // Each cell fills from its end, which leaves its cursor at its start.
    for (let slot = 0; slot < records.count; slot++) {
      const x = floats[slot * PARTICLE_WORDS];
      const y = floats[slot * PARTICLE_WORDS + 1];
      const kind = records.kindAt(slot);
      const place = --starts[grid.cellAt(x, y)];
      this.slots[place] = slot;
      this.xs[place] = x;
      this.ys[place] = y;
      this.kinds[place] = kind;
      this.tempers[place] = 4 * sides[kind >> 2].stance + (kind & 3);
    }
  }

  /** Fills in what the particle at a place senses, and returns how many pairs that tested. */
  sense(place: number, genes: Float32Array, senses: Senses): number {
    const home = this.grid.cellAt(this.xs[place], this.ys[place]);
    const candidates = this.countCandidates(home);
    clear(senses);
    if (candidates > COLONY_CAPS.candidates) {
      senses.jammed = 1;
      return 0;
    }
    this.meetAll(place, home, genes, senses);
    return candidates;
  }

  private countCandidates(home: number): number {
    const { starts } = this;
    const { columns } = this.grid;
    let candidates = 0;
    for (let cell = home - SPAN * columns; cell <= home + SPAN * columns; cell += columns) {
      candidates += starts[cell + SPAN + 1] - starts[cell - SPAN];
    }
    return candidates;
  }

  private meetAll(place: number, home: number, genes: Float32Array, senses: Senses): void {
    const { starts, xs, ys, kinds, tempers } = this;
    const { columns } = this.grid;
    const { reach } = this.habitat;
    const x = xs[place];
    const y = ys[place];
    const species = kinds[place] >> 2;
    const row = species * GENE_TABLE.blockFloats + (kinds[place] & 3) * GENE_TABLE.rowFloats;
    const temper = TEMPERS[tempers[place]];
    for (let cell = home - SPAN * columns; cell <= home + SPAN * columns; cell += columns) {
      const end = starts[cell + SPAN + 1];
      for (let other = starts[cell - SPAN]; other < end; other++) {
        const dx = xs[other] - x;
        const dy = ys[other] - y;
        const squared = dx * dx + dy * dy;
        if (squared >= reach * reach || squared === 0) continue;
        const distance = Math.sqrt(squared);
        const kind = kinds[other];
        const isKin = kind >> 2 === species;
        feel(senses, dx, dy, distance, genes[row + kind], isKin, temper, reach);
        if (distance < LOYALTY.touch) touch(senses, distance, isKin, kind >> 2, temper, TEMPERS[tempers[other]]);
      }
    }
  }
}

function clear(senses: Senses): void {
  // -0 is no small integer, so engines keep these sums as floats and do not convert and check every term.
  senses.coreX = senses.coreY = senses.kinX = senses.kinY = senses.foeX = senses.foeY = -0;
  senses.neighbours = senses.pressure = senses.support = senses.meals = senses.nearestFoe = senses.jammed = 0;
}
