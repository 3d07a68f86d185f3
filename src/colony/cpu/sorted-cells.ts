// A counting sort of the particles by cell, and the search for neighbours in it. On the GPU, shaders/colony/sort.wgsl
// and field.wgsl do this.
import { COLONY_CAPS, LAYOUT } from '../../data/colony.ts';
import { appearAs, cellOf, feel, TOUCH, touch } from '../../rules/colony-neighbours.ts';
import {
  type Grid,
  loadParticle,
  Neighbour,
  PARTICLE_WORDS,
  Particle,
  type Senses,
  type Side,
} from '../../rules/colony-records.generated.ts';
import { root } from '../../rules/exact.ts';
import { squared } from '../../rules/fixed.ts';
import { GENE_TABLE, TEMPERS } from '../tables.ts';

const SPAN = LAYOUT.cellsPerReach;

export class SortedCells {
  /** These are by place in the sorted order. */
  readonly slots: Int32Array;
  readonly tempers: Uint8Array;
  private readonly species: Uint8Array;
  private readonly kinds: Uint8Array;
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  /** By slot. */
  private readonly cells: Int32Array;
  private readonly starts: Int32Array;
  private readonly particle = new Particle();
  private readonly neighbour = new Neighbour();

  constructor(
    private readonly grid: Grid,
    private readonly reach: number,
    count: number,
  ) {
    this.starts = new Int32Array(grid.columns * grid.rows);
    this.cells = new Int32Array(count);
    this.slots = new Int32Array(count);
    this.tempers = new Uint8Array(count);
    this.species = new Uint8Array(count);
    this.kinds = new Uint8Array(count);
    this.xs = new Int32Array(count);
    this.ys = new Int32Array(count);
  }

  sort(words: Int32Array, sides: readonly Side[]): void {
    const { cells, starts } = this;
    starts.fill(0);
    for (let slot = 0; slot < cells.length; slot++) {
      cells[slot] = cellOf(this.neighbourAt(words, slot, sides), this.grid);
      starts[cells[slot]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    // Each cell fills from its end, which leaves its cursor at its start.
    for (let slot = 0; slot < cells.length; slot++) {
      const { x, y, species, kind, temper } = this.neighbourAt(words, slot, sides);
      const place = --starts[cells[slot]];
      this.slots[place] = slot;
      this.xs[place] = x;
      this.ys[place] = y;
      this.species[place] = species;
      this.kinds[place] = kind;
      this.tempers[place] = temper;
    }
  }

  /** Fills in what the particle at a place senses, and returns how many pairs that tested. */
  sense(place: number, genes: Int32Array, senses: Senses): number {
    const home = this.cells[this.slots[place]];
    const candidates = this.countCandidates(home);
    clear(senses);
    if (candidates > COLONY_CAPS.candidates) {
      senses.jammed = 1;
      return 0;
    }
    this.meetAll(place, home, genes, senses);
    return candidates;
  }

  private neighbourAt(words: Int32Array, slot: number, sides: readonly Side[]): Neighbour {
    const particle = loadParticle(words, slot * PARTICLE_WORDS, this.particle);
    appearAs(this.neighbour, particle, sides[particle.species].stance, slot);
    return this.neighbour;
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

  private meetAll(place: number, home: number, genes: Int32Array, senses: Senses): void {
    const { starts, xs, ys, species, kinds, tempers, reach } = this;
    const { columns } = this.grid;
    const x = xs[place];
    const y = ys[place];
    const own = species[place];
    const temper = TEMPERS[tempers[place]];
    const row = own * GENE_TABLE.blockWords + temper.caste * GENE_TABLE.rowWords;
    const reachSquared = squared(reach, 0);
    for (let cell = home - SPAN * columns; cell <= home + SPAN * columns; cell += columns) {
      const end = starts[cell + SPAN + 1];
      for (let other = starts[cell - SPAN]; other < end; other++) {
        const dx = xs[other] - x;
        const dy = ys[other] - y;
        const apart = squared(dx, dy);
        if (apart >= reachSquared || apart === 0) continue;
        const distance = root(apart);
        const isKin = species[other] === own;
        feel(senses, dx, dy, distance, genes[row + kinds[other]], isKin, temper, reach);
        if (distance < TOUCH) touch(senses, distance, isKin, species[other], temper, TEMPERS[tempers[other]]);
      }
    }
  }
}

function clear(senses: Senses): void {
  senses.coreX = senses.coreY = senses.kinX = senses.kinY = senses.foeX = senses.foeY = 0;
  senses.neighbours = senses.pressure = senses.support = senses.meals = senses.nearestFoe = senses.jammed = 0;
}
