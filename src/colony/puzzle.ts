// One try at a puzzle: a small dish under the same rules as a match, which runs until its goal is met or time is up.
import { BEACON, ENERGY, LAYOUT, STANCE } from '../data/colony.ts';
import { type Cast, PUZZLE_DISH, type Puzzle } from '../data/colony-puzzles.ts';
import { TICK_RATE } from '../data/world.ts';
import { type Dna, GENE_COUNT, type Locus, withGene } from '../genome/dna.ts';
import { casteIn } from '../rules/colony-neighbours.ts';
import { type FloatHabitat, FloatParticle } from '../rules/colony-records.generated.ts';
import { Random } from '../util/random.ts';
import type { Census } from './census.ts';
import { Dish } from './dish.ts';
import type { Field, OpenField } from './field.ts';
import { ParticleRecords } from './particle-record.ts';
import { rosterOf } from './tables.ts';

function dnaOf({ name, castes, genes }: Cast): Dna {
  const blank: Dna = { name, castes, genes: Array(GENE_COUNT).fill(0) };
  return genes.reduce((dna, [loci, gene]) => withGenes(dna, loci, gene), blank);
}

function withGenes(dna: Dna, loci: readonly Locus[], gene: number): Dna {
  return loci.reduce((edited, locus) => withGene(edited, locus, gene), dna);
}

/** The player's colony with its dials set. */
function playerOf({ sides, dials }: Puzzle, settings: readonly number[]): Dna {
  let dna = dnaOf(sides[0]);
  for (const [index, dial] of dials.entries()) {
    if (dial.kind === 'gene') dna = withGenes(dna, dial.loci, settings[index]);
    if (dial.kind === 'caste') dna = { ...dna, castes: [settings[index]] };
  }
  return dna;
}

function habitatOf({ spring, peaceful }: Puzzle): Partial<FloatHabitat> {
  const { width, height } = PUZZLE_DISH;
  const [springX, springY, frontRadius] = spring ?? [0, 0, 0];
  return {
    ...{ width, height, ground: width / 2, grounds: 1, ...(peaceful && { conversion: 0 }) },
    ...{ springX, springY, frontRadius, springColumns: 0, springRows: 1 },
  };
}

function deployFor({ sides }: Puzzle, colonies: readonly Dna[], count: number, seed: number): ParticleRecords {
  const random = new Random(seed);
  const records = ParticleRecords.empty(count);
  const particle = new FloatParticle();
  let slot = 0;
  for (const [species, { count: members, places, energy = ENERGY.start }] of sides.entries()) {
    for (const end = slot + members; slot < end; slot++) {
      const caste = casteIn(rosterOf(colonies[species]), slot);
      const [x, y, width, height] = places[colonies[species].castes.indexOf(caste) % places.length];
      Object.assign(particle, { species, caste, energy });
      particle.x = x + width * (random.next() - 0.5);
      particle.y = y + height * (random.next() - 0.5);
      records.encode(slot, particle);
    }
  }
  return records;
}

function measure({ goal }: Puzzle, census: Census): number {
  const { population, zones } = census;
  if (goal.measure === 'share') return population[0] / (population[0] + population[1]);
  if (goal.measure === 'energy') return census.fullnessOf(0) / ENERGY.most;
  const [left, top, columns, rows] = goal.pen;
  let penned = 0;
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      penned += zones[2 * (row * LAYOUT.zoneColumns + column) + goal.species];
    }
  }
  return penned / population[goal.species];
}

export class PuzzleDish<Kind extends Field = Field> extends Dish<Kind> {
  /** What the goal measures, as a share. */
  score: number;
  verdict: 'solved' | 'failed' | undefined;

  /** `settings` has a value for each of the puzzle's dials. */
  constructor(
    open: OpenField<Kind>,
    private readonly puzzle: Puzzle,
    settings: readonly number[],
  ) {
    const { sides, dials } = puzzle;
    const { seed } = PUZZLE_DISH;
    const colonies = [playerOf(puzzle, settings), ...sides.slice(1).map(dnaOf)];
    const count = sides.reduce((sum, side) => sum + side.count, 0);
    super(
      open,
      { colonies, arena: 'standard', count, seed },
      { habitat: habitatOf(puzzle), deploy: () => deployFor(puzzle, colonies, count, seed) },
    );
    this.score = measure(puzzle, this.census);
    for (const [species, { stance = STANCE.hold }] of sides.entries()) this.orders[species].stance = stance;
    const [own] = this.orders;
    for (const [index, { kind }] of dials.entries()) {
      if (kind === 'stance') own.stance = settings[index];
      if (kind === 'across') own.beaconX = settings[index] * PUZZLE_DISH.width;
      if (kind === 'down') own.beaconY = settings[index] * PUZZLE_DISH.height;
      if (kind === 'down') own.beaconReach = BEACON.reach * PUZZLE_DISH.height;
    }
  }

  override get isOver(): boolean {
    return this.verdict !== undefined;
  }

  get secondsLeft(): number {
    return this.puzzle.seconds - this.tick / TICK_RATE;
  }

  protected govern(): void {
    const { goal } = this.puzzle;
    this.score = measure(this.puzzle, this.census);
    const isMet = this.score >= goal.target;
    if (goal.until === 'reached' && isMet) this.verdict = 'solved';
    else if (goal.until === 'end' && !isMet) this.verdict = 'failed';
    else if (this.secondsLeft <= 0) this.verdict = isMet ? 'solved' : 'failed';
  }
}
