// What becomes of a particle: hunger, conversion, and in an ecosystem birth and death.
//
// A particle only ever changes itself. The dead become food and eaten food becomes a newborn, each in its own slot, so
// nothing is allocated and nothing depends on thread order.
import { BEACON, ECOLOGY, ENERGY, EVENT, FOOD, LOYALTY } from '../data/colony.ts';
import { incomeOf, nourish, vigourOf } from './colony-energy.ts';
import { isCalled } from './colony-forces.ts';
import { nearestSpecies } from './colony-neighbours.ts';
import type { Habitat, Luck, Particle, Senses, Side, Temper } from './colony-records.generated.ts';
import { CERTAIN, FULL_MIGHT, SPARE_ROLL_BITS, scale, toChance } from './colony-units.ts';
import { over, times } from './exact.ts';
import { ONE, part, toShare, widePart } from './fixed.ts';

const RECOIL = toShare(LOYALTY.recoil);
const RALLY = toShare(BEACON.rally);
const OWN_SUPPORT = LOYALTY.margin * FULL_MIGHT;
const CHANCE = { growth: toChance(ECOLOGY.growth), birth: toChance(ECOLOGY.birth), spore: toChance(ECOLOGY.spore) };

const joinSpecies = (particle: Particle, species: number): void => {
  'use gpu';
  particle.species = species;
  particle.flash = LOYALTY.flashBeats;
};

/** A place from nothing up to `size`, by a roll. */
const anywhereIn = (size: number, roll: number): number => {
  'use gpu';
  return widePart(size >> SPARE_ROLL_BITS, roll);
};

const reappear = (particle: Particle, luck: Luck, habitat: Habitat): void => {
  'use gpu';
  particle.x = anywhereIn(habitat.width, luck.x);
  particle.y = anywhereIn(habitat.height, luck.y);
  particle.vx = 0;
  particle.vy = 0;
};

/** Turns the support of its neighbours into what it makes of that, by its stance, its hunger and its beacon. */
const steady = (senses: Senses, particle: Particle, temper: Temper, called: boolean): void => {
  'use gpu';
  const firmness = senses.grazing > 0 ? temper.springFirmness : temper.firmness;
  const nerve = part(part(firmness, called ? RALLY : ONE), vigourOf(particle, temper));
  senses.support = widePart(senses.support + OWN_SUPPORT, nerve);
};

const testLoyalty = (particle: Particle, senses: Senses, luck: Luck, habitat: Habitat): void => {
  'use gpu';
  if (luck.fate < habitat.conversion && particle.flash === 0 && senses.pressure > senses.support) {
    joinSpecies(particle, nearestSpecies(senses));
    particle.energy = Math.max(particle.energy, ENERGY.convert);
    particle.turned = 1;
    particle.vx = scale(particle.vx, RECOIL);
    particle.vy = scale(particle.vy, RECOIL);
    particle.event = EVENT.converted;
  } else if (luck.fate >= CERTAIN - habitat.homing && particle.species !== particle.home) {
    joinSpecies(particle, particle.home);
    reappear(particle, luck, habitat);
  }
};

const metabolise = (particle: Particle, senses: Senses, luck: Luck, side: Side, habitat: Habitat): void => {
  'use gpu';
  particle.energy = Math.min(particle.energy + senses.meals, ENERGY.most);
  if (luck.appetite < side.hunger) particle.energy -= 1;
  if (particle.energy > 0) return;
  particle.species = FOOD.species;
  particle.caste = FOOD.seedling;
  particle.flash = 0;
  particle.event = EVENT.died;
  reappear(particle, luck, habitat);
};

const vegetate = (particle: Particle, senses: Senses, luck: Luck, habitat: Habitat): void => {
  'use gpu';
  if (particle.energy < ENERGY.most) {
    if (luck.appetite < CHANCE.growth) particle.energy += 1;
    return;
  }
  particle.caste = FOOD.ripe;
  if (senses.nearestFoe > 0 && luck.fate < CHANCE.birth) joinSpecies(particle, nearestSpecies(senses));
  else if (luck.fate < CHANCE.spore) joinSpecies(particle, over(times(luck.appetite, habitat.speciesCount), CERTAIN));
  else return;
  particle.energy = ECOLOGY.birthEnergy;
  particle.event = EVENT.born;
};

export const live = (
  particle: Particle,
  senses: Senses,
  luck: Luck,
  temper: Temper,
  side: Side,
  habitat: Habitat,
): void => {
  'use gpu';
  particle.flash = Math.max(particle.flash - 1, 0);
  if (particle.species === FOOD.species) {
    vegetate(particle, senses, luck, habitat);
    return;
  }
  const called = isCalled(particle, side);
  steady(senses, particle, temper, called);
  testLoyalty(particle, senses, luck, habitat);
  if (habitat.ecology > 0) metabolise(particle, senses, luck, side, habitat);
  else nourish(particle, incomeOf(senses, temper, called), luck);
};
