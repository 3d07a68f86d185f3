// The particle field on the CPU: the same rules as the GPU's, a particle at a time.
import { ENERGY, EVENT, FOOD } from '../../data/colony.ts';
import { zoneOf } from '../../rules/colony-contest.ts';
import { findSpring } from '../../rules/colony-energy.ts';
import { coast, swim } from '../../rules/colony-forces.ts';
import { live } from '../../rules/colony-life.ts';
import { casteIn, isBeat, nearestCaste, temperIndex } from '../../rules/colony-neighbours.ts';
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
  loadTemper,
  PARTICLE_WORDS,
  Particle,
  type Senses,
  SIDE_WORDS,
  Side,
  storeParticle,
  storeSenses,
  TEMPER_WORDS,
  Temper,
} from '../../rules/colony-records.generated.ts';
import { scramble } from '../../util/random.ts';
import { ReportRing } from '../../util/report-ring.ts';
import { Census } from '../census.ts';
import type { Field, OpenField } from '../field.ts';
import { gridOver, habitatWords } from '../habitat.ts';
import { OrderWords } from '../orders.ts';
import { ParticleRecords } from '../particle-record.ts';
import { BLOCK_TEMPERS } from '../tables.ts';
import { type Member, SortedCells } from './sorted-cells.ts';

export const openCpuField: OpenField<CpuField> = (habitat, records, seed) => new CpuField(habitat, records, seed);

export class CpuField implements Field {
  readonly count: number;
  readonly censuses = new ReportRing(() => new Census());
  private readonly exactHabitat: Habitat;
  private readonly tempers = Array.from({ length: (FOOD.species + 1) * BLOCK_TEMPERS }, () => new Temper());
  private readonly cells: SortedCells;
  private readonly orders: OrderWords;
  private readonly sides = Array.from({ length: FOOD.species + 1 }, () => new Side());
  private readonly census = new Census();
  /** By slot. They are packed into `packed` only when someone looks, which in a trial nobody does. */
  private readonly particles: readonly Particle[];
  private packedAt = 0;
  private readonly luckWords = new Int32Array(LUCK_WORDS);
  private readonly luck = new Luck();

  constructor(
    readonly habitat: FloatHabitat,
    private readonly packed: ParticleRecords,
    seed: number,
  ) {
    this.count = packed.count;
    this.exactHabitat = loadHabitat(habitatWords(habitat), 0, new Habitat());
    this.cells = new SortedCells(gridOver(habitat), this.exactHabitat.reach, packed.count);
    this.orders = new OrderWords(seed);
    this.particles = Array.from({ length: packed.count }, (_, slot) => {
      const particle = loadParticle(packed.words, slot * PARTICLE_WORDS, new Particle());
      particle.home = slot % habitat.speciesCount;
      return particle;
    });
  }

  /** As they are now, for a renderer. The next call writes over them. */
  get records(): ParticleRecords {
    const { packed, particles } = this;
    for (let slot = 0; this.packedAt !== this.censuses.tick && slot < particles.length; slot++) {
      storeParticle(packed.words, slot * PARTICLE_WORDS, particles[slot]);
    }
    this.packedAt = this.censuses.tick;
    return packed;
  }

  setTempers(species: number, block: Int32Array): void {
    for (let index = 0; index < BLOCK_TEMPERS; index++) {
      loadTemper(block, index * TEMPER_WORDS, this.tempers[species * BLOCK_TEMPERS + index]);
    }
  }

  step(given: readonly FloatSide[], watched: number): void {
    const { census, particles, exactHabitat } = this;
    const { tick } = this.censuses;
    census.words.fill(0);
    if (isBeat(tick)) this.beat(given, watched, tick);
    else for (let slot = 0; slot < particles.length; slot++) coast(particles[slot], exactHabitat);
    this.censuses.add(census.words);
  }

  async read(): Promise<ParticleRecords> {
    return new ParticleRecords(this.records.words.slice());
  }

  /** It holds nothing but memory. */
  destroy(): void {}

  private beat(given: readonly FloatSide[], watched: number, tick: number): void {
    const { cells, orders, sides, particles } = this;
    orders.write(given, watched, tick);
    for (let species = 0; species < sides.length; species++) {
      loadSide(orders.parts.sides, species * SIDE_WORDS, sides[species]);
    }
    const salt = scramble(scramble(orders.parts.seed[0]) + tick);
    cells.sort(particles, sides, this.tempers);
    this.census.counts.pairs[0] = cells.sense();
    for (let place = 0; place < particles.length; place++) {
      const member = cells.members[place];
      const particle = particles[member.slot];
      const wasHungry = particle.energy < ENERGY.starving;
      this.act(particle, member, salt, tick);
      this.enrol(particle, member, wasHungry);
      if (member.slot === watched) this.report(watched, member);
    }
  }

  private act(particle: Particle, senses: Member, salt: number, tick: number): void {
    const { slot, temper } = senses;
    const { exactHabitat: habitat, luckWords } = this;
    luckWords[0] = scramble((salt + slot) | 0);
    luckWords[1] = scramble(luckWords[0]);
    const luck = loadLuck(luckWords, 0, this.luck);
    const side = this.sides[particle.species];
    particle.event = EVENT.none;
    findSpring(senses, particle, habitat);
    swim(particle, senses, luck, temper, side, habitat, tick);
    live(particle, senses, luck, temper, side, habitat);
    if (particle.species === FOOD.species) return;
    particle.caste = casteIn(this.tempers[temperIndex(particle.species, 0, 0)].roster, slot);
  }

  private enrol(particle: Particle, senses: Member, wasHungry: boolean): void {
    const { species: former, temper } = senses;
    const { counts } = this.census;
    const { species, event } = particle;
    counts.population[species]++;
    if (particle.turned === 0) counts.loyal[species]++;
    if (event !== EVENT.none) counts.events[event]++;
    if (event === EVENT.converted) counts.gained[species]++;
    if (event === EVENT.converted && former < 2) {
      if (wasHungry) counts.starved[former]++;
      else if (nearestCaste(senses) === temper.predator) counts.hunted[former]++;
    }
    if (senses.pressure > 0) counts.clashes[0]++;
    counts.jammed[0] += senses.jammed;
    if (species >= 2) return;
    counts.energy[species] += particle.energy;
    counts.grazing[species] += senses.grazing;
    counts.crowded[species] += (temper.company - senses.touching) >>> 31;
    counts.zones[2 * zoneOf(particle, this.exactHabitat) + species]++;
  }

  private report(slot: number, senses: Senses): void {
    const { parts } = this.census;
    parts.watched[0] = slot + 1;
    storeParticle(parts.particle, 0, this.particles[slot]);
    storeSenses(parts.senses, 0, senses);
  }
}
