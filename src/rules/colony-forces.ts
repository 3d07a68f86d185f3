// How particles feel each other, and how they move.

import { BEACON, FORCE, LOYALTY } from '../data/colony.ts';
import { CORE } from '../data/dna.ts';
import type { Habitat, Luck, Particle, Senses, Side, Temper } from './colony-records.ts';
import { clamp, magnitude } from './math.ts';

const pairForce = (distance: number, gene: number, reach: number): number => {
  'use gpu';
  if (distance < CORE.radius) return -CORE.repulsion * (1 - distance / CORE.radius);
  return gene * (1 - Math.abs(2 * distance - reach - CORE.radius) / (reach - CORE.radius));
};

const wave = (turns: number): number => {
  'use gpu';
  const phase = 1 - 2 * (turns - Math.floor(turns));
  return 4 * phase * (1 - Math.abs(phase));
};

/** Adds the force of a neighbour in reach, which lies at (dx, dy). */
export const feel = (
  senses: Senses,
  dx: number,
  dy: number,
  distance: number,
  gene: number,
  isKin: boolean,
  temper: Temper,
  reach: number,
): void => {
  'use gpu';
  const felt = isKin ? gene : gene * temper.keep + temper.bias;
  const scale = (pairForce(distance, felt, reach) * FORCE.steps) / distance;
  const x = Math.floor(dx * scale + 0.5);
  const y = Math.floor(dy * scale + 0.5);
  senses.neighbours += 1;
  if (distance < CORE.radius) {
    senses.coreX += x;
    senses.coreY += y;
  } else if (isKin) {
    senses.kinX += x;
    senses.kinY += y;
  } else {
    senses.foeX += x;
    senses.foeY += y;
  }
};

/** Counts a neighbour within LOYALTY.touch. */
export const touch = (
  senses: Senses,
  distance: number,
  isKin: boolean,
  species: number,
  temper: Temper,
  other: Temper,
): void => {
  'use gpu';
  senses.meals += other.meal;
  if (isKin) {
    senses.support += other.support;
  } else if (other.attack > 0) {
    senses.pressure += other.prey === temper.caste ? other.preyAttack : other.attack;
    senses.nearestFoe = Math.max(senses.nearestFoe, 16 * Math.floor(64 * (LOYALTY.touch - distance)) + species);
  }
};

/** The share of their strength that genes keep in a crowd. */
export const crowdEasing = (neighbours: number): number => {
  'use gpu';
  return FORCE.comfort / Math.max(neighbours, FORCE.comfort);
};

export const beaconDistance = (particle: Particle, side: Side): number => {
  'use gpu';
  return magnitude(side.beaconX - particle.x, side.beaconY - particle.y);
};

const followBeacon = (particle: Particle, distance: number, side: Side, habitat: Habitat): void => {
  'use gpu';
  // Scaled by the drag, so that the call is answered at one speed in every arena.
  const pull = (BEACON.speed * (1 - habitat.retention)) / habitat.retention / Math.max(distance, BEACON.hollow);
  particle.vx += (side.beaconX - particle.x) * pull;
  particle.vy += (side.beaconY - particle.y) * pull;
};

/** Eddies that are their own mirror image about the middle, so that they favour neither side. */
const drift = (particle: Particle, habitat: Habitat, tick: number): void => {
  'use gpu';
  const across = (particle.x - habitat.width / 2) / FORCE.eddy;
  const down = particle.y / FORCE.eddy;
  const strength = habitat.current * wave(tick / FORCE.eddyTicks + 0.125);
  particle.vx += strength * wave(across) * wave(down + 0.25);
  particle.vy -= strength * wave(across + 0.25) * wave(down);
};

const wallPush = (place: number, size: number): number => {
  'use gpu';
  return ((clamp(place, FORCE.cushion, size - FORCE.cushion) - place) * FORCE.cushionPush) / FORCE.cushion;
};

export const swim = (
  particle: Particle,
  senses: Senses,
  luck: Luck,
  temper: Temper,
  side: Side,
  habitat: Habitat,
  tick: number,
): void => {
  'use gpu';
  const easing = crowdEasing(senses.neighbours);
  particle.forceX = (senses.coreX + (senses.kinX + senses.foeX) * easing) / FORCE.steps;
  particle.forceY = (senses.coreY + (senses.kinY + senses.foeY) * easing) / FORCE.steps;

  const gain = habitat.gain * temper.agility;
  const drive = temper.drive / (magnitude(particle.vx, particle.vy) + FORCE.headway);
  const shake = 2 * (habitat.noise + senses.jammed * FORCE.maxSpeed);
  particle.vx +=
    gain * (particle.forceX + drive * particle.vx + wallPush(particle.x, habitat.width)) + shake * (luck.x - 0.5);
  particle.vy +=
    gain * (particle.forceY + drive * particle.vy + wallPush(particle.y, habitat.height)) + shake * (luck.y - 0.5);
  drift(particle, habitat, tick);
  const toBeacon = beaconDistance(particle, side);
  if (toBeacon < side.beaconReach) followBeacon(particle, toBeacon, side, habitat);

  const kept = Math.min(habitat.retention, FORCE.maxSpeed / (magnitude(particle.vx, particle.vy) + 0.001));
  particle.vx *= kept;
  particle.vy *= kept;
  if (particle.x + particle.vx < 0 || particle.x + particle.vx > habitat.width) particle.vx = -particle.vx;
  if (particle.y + particle.vy < 0 || particle.y + particle.vy > habitat.height) particle.vy = -particle.vy;
  particle.x += particle.vx;
  particle.y += particle.vy;
};
