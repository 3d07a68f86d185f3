// A counting sort of the particles by cell, and the search for neighbours in it. On the GPU, shaders/colony/sort.wgsl
// and field.wgsl do this. Here each pair is found once, and both of its particles feel it.
import { COLONY_CAPS, LAYOUT } from '../../data/colony.ts';
import {
  appearAs,
  byteFor,
  CORE_SQUARED,
  cellOf,
  feelCore,
  feelKin,
  feelStranger,
  genesFor,
  PULL_SHIFT,
  pullAt,
  TOUCH_SQUARED,
  temperIndex,
  touchKin,
  touchStranger,
} from '../../rules/colony-neighbours.ts';
import {
  type Grid,
  type Neighbour,
  type Particle,
  Senses,
  type Side,
  Temper,
} from '../../rules/colony-records.generated.ts';
import { times } from '../../rules/exact.ts';
import { squared } from '../../rules/fixed.ts';

const SPAN = LAYOUT.cellsPerReach;

/** All that the search reads and writes of one particle, in one object so that a neighbour costs one look-up. */
export class Member extends Senses implements Neighbour {
  x = 0;
  y = 0;
  species = 0;
  caste = 0;
  might = 0;
  kinGenes = 0;
  foeGenes = 0;
  supports = 0;
  temper = new Temper();
  slot = 0;
  cell = 0;
}

/** `pullAt` by squared distance, for each reach that has been used. */
const pullTables = new Map<number, Int16Array>();

function pullsWithin(reach: number): Int16Array {
  const length = (squared(reach, 0) >> PULL_SHIFT) + 1;
  const pulls = pullTables.get(reach) ?? Int16Array.from({ length }, (_, index) => pullAt(index << PULL_SHIFT, reach));
  pullTables.set(reach, pulls);
  return pulls;
}

export class SortedCells {
  /** In the order of their cells. */
  readonly members: readonly Member[];
  /** Their places again, close together for the first test. */
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  /** By slot. */
  private readonly cells: Int32Array;
  private readonly starts: Int32Array;
  /** Those in reach of the member at hand. */
  private readonly found: Int32Array;
  private readonly pulls: Int16Array;

  constructor(
    private readonly grid: Grid,
    private readonly reach: number,
    count: number,
  ) {
    this.members = Array.from({ length: count }, () => new Member());
    this.starts = new Int32Array(grid.columns * grid.rows);
    this.cells = new Int32Array(count);
    this.xs = new Int32Array(count);
    this.ys = new Int32Array(count);
    this.found = new Int32Array(count);
    this.pulls = pullsWithin(reach);
  }

  sort(particles: readonly Particle[], sides: readonly Side[], tempers: readonly Temper[]): void {
    const { cells, starts, grid } = this;
    starts.fill(0);
    for (let slot = 0; slot < cells.length; slot++) {
      cells[slot] = cellOf(particles[slot], grid);
      starts[cells[slot]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    // Each cell fills from its end, which leaves its cursor at its start.
    for (let slot = 0; slot < cells.length; slot++) {
      const particle = particles[slot];
      const place = --starts[cells[slot]];
      const member = this.members[place];
      member.slot = slot;
      member.cell = cells[slot];
      member.temper = tempers[temperIndex(particle.species, sides[particle.species].stance, particle.caste)];
      member.kinGenes = member.temper.kinGenes;
      member.foeGenes = member.temper.foeGenes;
      member.supports = member.temper.supports;
      appearAs(member, particle, member.temper);
      clear(member);
      this.xs[place] = member.x;
      this.ys[place] = member.y;
    }
  }

  /** Fills in every member's senses, and returns how many pairs that would have tested one by one. */
  sense(): number {
    const { members } = this;
    let pairs = 0;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      this.meet(member, this.findLater(place, member.cell));
      // Every earlier member has met it by now.
      const candidates = this.countCandidates(member.cell);
      if (candidates > COLONY_CAPS.candidates) {
        clear(member);
        member.jammed = 1;
      } else pairs += candidates;
    }
    return pairs;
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

  /** Lists those in reach that come later in the order. Half are not, which no branch could predict. */
  private findLater(place: number, home: number): number {
    const { starts, xs, ys, found } = this;
    const { columns } = this.grid;
    const reachSquared = squared(this.reach, 0);
    const x = xs[place];
    const y = ys[place];
    let count = 0;
    for (let cell = home; cell <= home + SPAN * columns; cell += columns) {
      const end = starts[cell + SPAN + 1];
      for (let other = cell === home ? place + 1 : starts[cell - SPAN]; other < end; other++) {
        found[count] = other;
        count += (squared(xs[other] - x, ys[other] - y) - reachSquared) >>> 31;
      }
    }
    return count;
  }

  private meet(own: Member, count: number): void {
    const { members, found, pulls } = this;
    for (let index = 0; index < count; index++) {
      const other = members[found[index]];
      const dx = other.x - own.x;
      const dy = other.y - own.y;
      const apart = squared(dx, dy);
      if (apart === 0) continue;
      const x = times(dx, pulls[apart >> PULL_SHIFT]);
      const y = times(dy, pulls[apart >> PULL_SHIFT]);
      const isKin = other.species === own.species;
      if (apart < CORE_SQUARED) {
        feelCore(own, 1, x, y);
        feelCore(other, 1, 0 - x, 0 - y);
      } else if (isKin) {
        const gene = byteFor(own.kinGenes, other.caste);
        const back = 0 - byteFor(other.kinGenes, own.caste);
        feelKin(own, 1, times(x, gene), times(y, gene), dx, dy);
        feelKin(other, 1, times(x, back), times(y, back), 0 - dx, 0 - dy);
      } else feelAsStrangers(own, other, x, y);
      if (apart >= TOUCH_SQUARED) continue;
      if (isKin) {
        touchKin(own, 1, own.supports, other.caste);
        touchKin(other, 1, other.supports, own.caste);
      } else touchAsStrangers(own, other, apart);
    }
  }
}

// These two are rarer. Kept apart, they leave the engine room to inline the rest.

function feelAsStrangers(own: Member, other: Member, x: number, y: number): void {
  const gene = byteFor(genesFor(own.foeGenes, other), other.caste);
  const back = 0 - byteFor(genesFor(other.foeGenes, own), own.caste);
  feelStranger(own, 1, times(x, gene), times(y, gene));
  feelStranger(other, 1, times(x, back), times(y, back));
}

function touchAsStrangers(own: Member, other: Member, apart: number): void {
  touchStranger(own, 1, apart, own.temper.threats, other);
  touchStranger(other, 1, apart, other.temper.threats, own);
}

function clear(senses: Senses): void {
  senses.coreX = senses.coreY = senses.kinX = senses.kinY = senses.foeX = senses.foeY = 0;
  senses.kin = senses.crowdX = senses.crowdY = senses.strangers = senses.touching = 0;
  senses.pressure = senses.support = senses.meals = senses.nearestFoe = senses.jammed = 0;
}
