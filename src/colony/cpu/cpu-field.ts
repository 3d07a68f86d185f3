// The particle field on the CPU: the same rules as the GPU's, over typed arrays.
import { EVENT, FOOD } from '../../data/colony.ts';
import type { Dna } from '../../genome/dna.ts';
import { zoneOf } from '../../rules/colony-contest.ts';
import { swim } from '../../rules/colony-forces.ts';
import { live } from '../../rules/colony-life.ts';
import {
  type FloatHabitat,
  type FloatSide,
  Habitat,
  LUCK_WORDS,
  Luck,
  loadHabitat,
  loadLuck,
  loadParticle,
  loadSide,
  PARTICLE_WORDS,
  Particle,
  Senses,
  SIDE_WORDS,
  Side,
  storeParticle,
  storeSenses,
} from '../../rules/colony-records.generated.ts';
import { scramble } from '../../util/random.ts';
import { ReportRing } from '../../util/report-ring.ts';
import { Census } from '../census.ts';
import type { Field, OpenField } from '../field.ts';
import { gridOver, habitatWords } from '../habitat.ts';
import { OrderWords } from '../orders.ts';
import { ParticleRecords } from '../particle-record.ts';
import { GENE_TABLE, GENE_TABLE_WORDS, geneBlock, rosterIndex, TEMPERS } from '../tables.ts';
import { SortedCells } from './sorted-cells.ts';

export const openCpuField: OpenField<CpuField> = (habitat, records, seed) => new CpuField(habitat, records, seed);

export class CpuField implements Field {
  readonly count: number;
  readonly censuses = new ReportRing(() => new Census());
  private readonly exactHabitat: Habitat;
  private readonly genes = new Int32Array(GENE_TABLE_WORDS);
  private readonly cells: SortedCells;
  private readonly orders: OrderWords;
  private readonly sides = Array.from({ length: FOOD.species + 1 }, () => new Side());
  private readonly census = new Census();
  private readonly particle = new Particle();
  private readonly senses = new Senses();
  private readonly luckWords = new Int32Array(LUCK_WORDS);
  private readonly luck = new Luck();

  constructor(
    readonly habitat: FloatHabitat,
    /** Live: a renderer draws from these. */
    readonly records: ParticleRecords,
    seed: number,
  ) {
    this.count = records.count;
    this.exactHabitat = loadHabitat(habitatWords(habitat), 0, new Habitat());
    this.cells = new SortedCells(gridOver(habitat), this.exactHabitat.reach, records.count);
    this.orders = new OrderWords(seed);
  }

  setDna(species: number, dna: Dna): void {
    this.genes.set(geneBlock(dna, species), species * GENE_TABLE.blockWords);
  }

  step(given: readonly FloatSide[], watched: number): void {
    const { cells, census, genes, orders, sides, senses, count } = this;
    const { tick } = this.censuses;
    orders.write(given, watched, tick);
    for (let species = 0; species < sides.length; species++) {
      loadSide(orders.parts.sides, species * SIDE_WORDS, sides[species]);
    }
    const salt = scramble(scramble(orders.parts.seed[0]) + tick);
    census.words.fill(0);
    cells.sort(this.records.words, sides);
    for (let place = 0; place < count; place++) {
      census.counts.pairs[0] += cells.sense(place, genes, senses);
      this.act(place, salt, tick);
      this.enrol();
      if (cells.slots[place] === watched) this.report(watched);
    }
    this.censuses.add(census.words);
  }

  async read(): Promise<ParticleRecords> {
    return new ParticleRecords(this.records.words.slice());
  }

  /** It holds nothing but memory. */
  destroy(): void {}

  private act(place: number, salt: number, tick: number): void {
    const { cells, exactHabitat: habitat, particle, senses, luckWords } = this;
    const { words } = this.records;
    const slot = cells.slots[place];
    loadParticle(words, slot * PARTICLE_WORDS, particle);
    particle.home = slot % habitat.speciesCount;
    luckWords[0] = scramble((salt + slot) | 0);
    luckWords[1] = scramble(luckWords[0]);
    const luck = loadLuck(luckWords, 0, this.luck);
    const side = this.sides[particle.species];
    swim(particle, senses, luck, TEMPERS[cells.tempers[place]], side, habitat, tick);
    live(particle, senses, luck, side, habitat);
    if (particle.species !== FOOD.species) {
      particle.caste = this.genes[particle.species * GENE_TABLE.blockWords + GENE_TABLE.rosterAt + rosterIndex(slot)];
    }
    storeParticle(words, slot * PARTICLE_WORDS, particle);
  }

  private enrol(): void {
    const { particle, senses } = this;
    const { counts } = this.census;
    const { species, event } = particle;
    counts.population[species]++;
    if (particle.turned === 0) counts.loyal[species]++;
    if (event === EVENT.converted) counts.gained[species]++;
    if (event !== EVENT.none) counts.events[event]++;
    if (senses.pressure > 0 && species !== FOOD.species) counts.clashes[0]++;
    if (senses.jammed > 0) counts.jammed[0]++;
    if (species < 2) counts.zones[2 * zoneOf(particle, this.exactHabitat) + species]++;
  }

  private report(slot: number): void {
    const { parts } = this.census;
    parts.watched[0] = slot + 1;
    storeParticle(parts.particle, 0, this.particle);
    storeSenses(parts.senses, 0, this.senses);
  }
}
