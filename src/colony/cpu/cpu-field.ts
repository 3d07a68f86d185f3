// The particle field on the CPU: the same rules as the GPU's, over typed arrays.
import { FOOD } from '../../data/colony.ts';
import type { Dna } from '../../genome/dna.ts';
import { zoneOf } from '../../rules/colony-contest.ts';
import { swim } from '../../rules/colony-forces.ts';
import { live } from '../../rules/colony-life.ts';
import { EVENT, type Habitat, Luck, Particle, Senses } from '../../rules/colony-records.ts';
import { scramble } from '../../util/random.ts';
import { type Census, CensusRing, COUNT } from '../census.ts';
import type { Field, FieldOrders, OpenField } from '../field.ts';
import { ParticleRecords } from '../particle-record.ts';
import { GENE_TABLE, GENE_TABLE_FLOATS, geneBlock, rosterIndex, TEMPERS } from '../tables.ts';
import { SortedCells } from './sorted-cells.ts';

export const openCpuField: OpenField<CpuField> = (habitat, records, seed) => new CpuField(habitat, records, seed);

export class CpuField implements Field {
  readonly count: number;
  private readonly genes = new Float32Array(GENE_TABLE_FLOATS);
  private readonly cells: SortedCells;
  private readonly censuses = new CensusRing();
  private readonly particle = new Particle();
  private readonly senses = new Senses();
  private readonly luck = new Luck();
  private tick = 0;

  constructor(
    readonly habitat: Habitat,
    /** Live: a renderer uploads `records.words`. */
    readonly records: ParticleRecords,
    private readonly seed: number,
  ) {
    this.count = records.count;
    this.cells = new SortedCells(habitat, records.count);
  }

  setDna(species: number, dna: Dna): void {
    this.genes.set(geneBlock(dna, species), species * GENE_TABLE.blockFloats);
  }

  step({ sides, watched }: FieldOrders): void {
    const { cells, records, genes, habitat, particle, senses, luck, tick } = this;
    const census = this.censuses.claim(tick);
    const salt = scramble(scramble(this.seed) + tick);
    census.words.fill(0);
    cells.sort(records, sides);
    for (let place = 0; place < records.count; place++) {
      const slot = cells.slots[place];
      census.words[COUNT.pairs] += cells.sense(place, genes, senses);
      records.load(slot, particle);
      particle.home = slot % habitat.speciesCount;
      particle.event = EVENT.none;
      drawLuck(luck, (salt + slot) | 0);
      const side = sides[particle.species];
      swim(particle, senses, luck, TEMPERS[cells.tempers[place]], side, habitat, tick);
      live(particle, senses, luck, side, habitat);
      if (particle.species !== FOOD.species) {
        particle.caste = genes[particle.species * GENE_TABLE.blockFloats + GENE_TABLE.rosterAt + rosterIndex(slot)];
      }
      records.store(slot, particle);
      this.enrol(census.words);
      if (slot === watched) census.watched.set([slot + 1, ...Object.values(particle), ...Object.values(senses)]);
    }
    this.tick++;
  }

  census(tick: number): Census | undefined {
    return this.censuses.find(tick);
  }

  /** A tick is finished when `step` returns, so there is never anything to start, wait for or free. */
  flush(): void {}
  async awaitCensus(): Promise<void> {}
  destroy(): void {}

  async read(): Promise<ParticleRecords> {
    return new ParticleRecords(this.records.words.buffer.slice(0));
  }

  private enrol(counts: Uint32Array): void {
    const { particle, senses } = this;
    const species = particle.species | 0;
    counts[COUNT.population + species]++;
    if (particle.turned === 0) counts[COUNT.loyal + species]++;
    if (particle.event === EVENT.converted) counts[COUNT.gained + species]++;
    if (particle.event !== EVENT.none) counts[COUNT.events + particle.event]++;
    if (senses.pressure > 0 && species !== FOOD.species) counts[COUNT.clashes]++;
    if (senses.jammed > 0) counts[COUNT.jammed]++;
    if (species < 2) counts[COUNT.zones + 2 * zoneOf(particle, this.habitat) + species]++;
  }
}

function drawLuck(luck: Luck, key: number): void {
  const first = scramble(key);
  const second = scramble(first);
  luck.x = (first & 0xffff) / 0x10000;
  luck.y = (first >>> 16) / 0x10000;
  luck.fate = (second & 0xffff) / 0x10000;
  luck.appetite = (second >>> 16) / 0x10000;
}
