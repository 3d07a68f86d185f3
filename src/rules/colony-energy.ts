// What a particle burns and eats, and what hunger does to it.
import { BEAT_TICKS, ENERGY } from '../data/colony.ts';
import { TICK_RATE } from '../data/world.ts';
import type { Habitat, Luck, Particle, Senses, Temper } from './colony-records.generated.ts';
import { inPixels, toChance } from './colony-units.ts';
import { over, times } from './exact.ts';
import { divide, limit, ONE, squared } from './fixed.ts';

/** A rate a second as a rate a beat. */
export function perBeat(rate: number): number {
  return (rate * BEAT_TICKS) / TICK_RATE;
}

const CROWDING = toChance(perBeat(ENERGY.crowding));
const VIGOUR_A_UNIT = Math.round(ONE / ENERGY.fed);
const RATE_BITS = 16;
/** In pixels. The way to a spring that is further says only this much, so that it can be squared. */
const FARTHEST = 2000;

/** The share of its attack and support that hunger leaves it. */
export const vigourOf = (particle: Particle, temper: Temper): number => {
  'use gpu';
  return limit(times(particle.energy, VIGOUR_A_UNIT), temper.leastVigour, ONE);
};

export const springRadiusIn = (column: number, habitat: Habitat): number => {
  'use gpu';
  const isFront = times(over(column, habitat.frontEvery), habitat.frontEvery) === column;
  return isFront ? habitat.frontRadius : habitat.springRadius;
};

export const findSpring = (senses: Senses, particle: Particle, habitat: Habitat): void => {
  'use gpu';
  const across = inPixels(particle.x) - habitat.springX;
  const down = inPixels(particle.y) - habitat.springY;
  const column = Math.min(divide(Math.abs(across), habitat.springGapX), habitat.springColumns);
  const row = limit(divide(down, habitat.springGapY), 0, habitat.springRows - 1);
  senses.springX = limit(times(Math.sign(across), times(column, habitat.springGapX)) - across, 0 - FARTHEST, FARTHEST);
  senses.springY = limit(times(row, habitat.springGapY) - down, 0 - FARTHEST, FARTHEST);
  const radius = springRadiusIn(column, habitat);
  senses.grazing = 0;
  if (squared(senses.springX, senses.springY) < times(radius, radius)) senses.grazing = 1;
};

const shared = (meal: number, company: number, touching: number): number => {
  'use gpu';
  return over(times(meal, company), Math.max(touching, company));
};

/** What it eats in a beat less what it burns, in 65,536ths of a unit. */
export const incomeOf = (senses: Senses, temper: Temper, isCalled: boolean): number => {
  'use gpu';
  const meal = senses.grazing > 0 ? temper.springMeal : temper.openMeal;
  const company = senses.grazing > 0 ? ENERGY.springCompany : ENERGY.openCompany;
  const burn = temper.burn + times(CROWDING, Math.max(senses.touching - temper.company, 0));
  return shared(meal, company, senses.touching) + (isCalled ? temper.beaconMeal : 0) - burn;
};

/** Energy is whole, so luck settles the fraction. */
export const nourish = (particle: Particle, income: number, luck: Luck): void => {
  'use gpu';
  particle.energy = limit(particle.energy + ((income + luck.appetite) >> RATE_BITS), 0, ENERGY.most);
};
