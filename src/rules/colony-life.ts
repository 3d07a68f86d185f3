// What becomes of a particle: conversion, and in an ecosystem feeding, birth and death.
//
// A particle only ever changes itself. The dead become food and eaten food becomes a newborn, each in its own slot, so
// nothing is allocated and nothing depends on thread order.
import { BEACON, ECOLOGY, EVENT, FOOD, LOYALTY } from '../data/colony.ts';
import { beaconDistance } from './colony-forces.ts';
import { nearestSpecies } from './colony-neighbours.ts';
import type { Habitat, Luck, Particle, Senses, Side } from './colony-records.generated.ts';
import { CERTAIN, scale, toChance } from './colony-units.ts';
import { over, times } from './exact.ts';
import { toShare, widePart } from './fixed.ts';

const RECOIL = toShare(LOYALTY.recoil);
const CHANCE = { growth: toChance(ECOLOGY.growth), birth: toChance(ECOLOGY.birth), spore: toChance(ECOLOGY.spore) };
const ROLL_BITS_PAST_A_SHARE = 4;

const joinSpecies = (particle: Particle, species: number): void => {
  'use gpu';
  particle.species = species;
  particle.flash = LOYALTY.flashTicks;
};

/** A place from nothing up to `size`, by a roll. */
const anywhereIn = (size: number, roll: number): number => {
  'use gpu';
  return widePart(size >> ROLL_BITS_PAST_A_SHARE, roll);
};

const reappear = (particle: Particle, luck: Luck, habitat: Habitat): void => {
  'use gpu';
  particle.x = anywhereIn(habitat.width, luck.x);
  particle.y = anywhereIn(habitat.height, luck.y);
  particle.vx = 0;
  particle.vy = 0;
};

const isOutnumbered = (particle: Particle, senses: Senses, side: Side): boolean => {
  'use gpu';
  const excess = senses.pressure - senses.support - LOYALTY.margin;
  if (beaconDistance(particle, side) < side.beaconReach) return excess > BEACON.rally;
  return excess > 0;
};

const testLoyalty = (particle: Particle, senses: Senses, luck: Luck, side: Side, habitat: Habitat): void => {
  'use gpu';
  if (luck.fate < habitat.conversion && particle.flash === 0 && isOutnumbered(particle, senses, side)) {
    joinSpecies(particle, nearestSpecies(senses));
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
  particle.energy = Math.min(particle.energy + senses.meals, ECOLOGY.maxEnergy);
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
  if (particle.energy < ECOLOGY.maxEnergy) {
    if (luck.appetite < CHANCE.growth) particle.energy += 1;
    return;
  }
  particle.caste = FOOD.ripe;
  if (senses.pressure > 0 && luck.fate < CHANCE.birth) joinSpecies(particle, nearestSpecies(senses));
  else if (luck.fate < CHANCE.spore) joinSpecies(particle, over(times(luck.appetite, habitat.speciesCount), CERTAIN));
  else return;
  particle.energy = ECOLOGY.birthEnergy;
  particle.event = EVENT.born;
};

export const live = (particle: Particle, senses: Senses, luck: Luck, side: Side, habitat: Habitat): void => {
  'use gpu';
  particle.flash = Math.max(particle.flash - 1, 0);
  if (particle.species === FOOD.species) {
    vegetate(particle, senses, luck, habitat);
    return;
  }
  testLoyalty(particle, senses, luck, side, habitat);
  if (habitat.ecology > 0) metabolise(particle, senses, luck, side, habitat);
};
