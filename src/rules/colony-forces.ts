// How a particle moves: by what it senses, its orders, its hunger, the walls and the current.
import { BEACON, ENERGY, FORCE, LAYOUT } from '../data/colony.ts';
import { BREEDING } from '../data/dna.ts';
import type { Habitat, Luck, Particle, Senses, Side, Temper } from './colony-records.generated.ts';
import {
  coarse,
  DISTANCE_PIXEL,
  inPixels,
  PULL,
  quotient,
  SHOWN_FORCE,
  SPARE_ROLL_BITS,
  scale,
  toDistance,
  toLength,
} from './colony-units.ts';
import { over, times } from './exact.ts';
import { limit, norm, ONE, part, ratio, squared, toShare, wave } from './fixed.ts';

const MOST_FORCE = toShare(FORCE.most);
const JAM_SHAKE = toLength(FORCE.maxSpeed);
/** Speeds are distances a tick. */
const SPEED = { most: toDistance(FORCE.maxSpeed), headway: toDistance(FORCE.headway) };
const CUSHION = { depth: toLength(FORCE.cushion), stiffness: toShare(FORCE.cushionPush / FORCE.cushion) };
const EDDY = { turnsAPixel: toShare(ONE / FORCE.eddy), startingTurn: ONE / 8 };
const HOLLOW = toShare(BEACON.hollow);
const QUARTER_TURN = ONE / 4;
const PULLS_A_SHARE = PULL / ONE;
const SHARES_A_PULL = toShare(1 / PULLS_A_SHARE);
const GENE_PULLS_A_NEIGHBOUR = Math.round((PULLS_A_SHARE * BREEDING.geneSteps) / FORCE.comfort);
const MOST_PUSH = MOST_FORCE * PULLS_A_SHARE;
const DIVISION = toShare(FORCE.division / FORCE.bodySize);
const MOST_EXCESS = 8 * FORCE.bodySize;
const HUNGER_A_UNIT = Math.floor(ONE / ENERGY.most);

/** The force of genes along one axis. In a crowd they share a fixed strength. */
export const geneForce = (sum: number, senses: Senses): number => {
  'use gpu';
  return quotient(sum, times(GENE_PULLS_A_NEIGHBOUR, Math.max(senses.kin + senses.strangers, FORCE.comfort)));
};

/** The push of cores along one axis, and of a body that has grown too large. */
export const crowdForce = (core: number, ways: number, senses: Senses, reach: number): number => {
  'use gpu';
  const push = scale(limit(core, 0 - MOST_PUSH, MOST_PUSH), SHARES_A_PULL);
  if (senses.kin <= FORCE.bodySize) return push;
  const excess = Math.min(senses.kin - FORCE.bodySize, MOST_EXCESS);
  return push - quotient(times(quotient(ways, senses.kin), times(excess, DIVISION)), reach);
};

const shown = (force: number): number => {
  'use gpu';
  return limit(scale(force, SHOWN_FORCE.steps), 0 - SHOWN_FORCE.most, SHOWN_FORCE.most);
};

const speedOf = (particle: Particle): number => {
  'use gpu';
  return norm(coarse(particle.vx), coarse(particle.vy));
};

/** A roll as a share from -1 to 1, with a mean of exactly nothing. */
const centred = (roll: number): number => {
  'use gpu';
  return ((roll >> SPARE_ROLL_BITS) << 1) + 1 - ONE;
};

const wallPush = (place: number, size: number): number => {
  'use gpu';
  return scale(Math.max(CUSHION.depth - place, 0) - Math.max(CUSHION.depth - (size - place), 0), CUSHION.stiffness);
};

/** In whole pixels. Beyond the beacon's reach it says only that much. */
const beaconDistance = (particle: Particle, side: Side): number => {
  'use gpu';
  const across = Math.abs(side.beaconX - inPixels(particle.x));
  const down = Math.abs(side.beaconY - inPixels(particle.y));
  return norm(Math.min(across, side.beaconReach), Math.min(down, side.beaconReach));
};

export const isCalled = (particle: Particle, side: Side): boolean => {
  'use gpu';
  return side.beaconReach > 0 && beaconDistance(particle, side) < side.beaconReach;
};

const followBeacon = (particle: Particle, side: Side, habitat: Habitat): void => {
  'use gpu';
  const way = beaconDistance(particle, side);
  if (way <= part(side.beaconReach, HOLLOW)) return;
  particle.vx += quotient(times(side.beaconX - inPixels(particle.x), habitat.call), way);
  particle.vy += quotient(times(side.beaconY - inPixels(particle.y), habitat.call), way);
};

/** Eddies that are their own mirror image about the middle, so that they favour neither side. */
const drift = (particle: Particle, habitat: Habitat, tick: number): void => {
  'use gpu';
  const fromMiddle = inPixels(particle.x - (habitat.width >> 1));
  const across = part(Math.abs(fromMiddle), EDDY.turnsAPixel);
  const down = part(inPixels(particle.y), EDDY.turnsAPixel);
  const strength = scale(habitat.current, wave(ratio(tick % FORCE.eddyTicks, FORCE.eddyTicks) + EDDY.startingTurn));
  particle.vx += times(Math.sign(fromMiddle), scale(strength, scale(wave(across), wave(down + QUARTER_TURN))));
  particle.vy -= scale(strength, scale(wave(across + QUARTER_TURN), wave(down)));
};

/** The force toward the middle of the nearest strip of the enemy's ground, or of its own. Each side counts from its wall. */
const marchOf = (particle: Particle, temper: Temper, habitat: Habitat): number => {
  'use gpu';
  const isFirst = (particle.species & 1) === 0;
  const along = inPixels(isFirst ? particle.x : habitat.width - particle.x);
  const nearest = (habitat.ground >> 1) + (temper.march > 0 ? habitat.ground : 0);
  const period = habitat.ground << 1;
  const strip = limit(over(along - nearest + habitat.ground, period), 0, habitat.grounds - 1);
  const ahead = limit(nearest + times(strip, period) - along, 0 - LAYOUT.halt, LAYOUT.halt);
  return quotient(times(isFirst ? ahead : 0 - ahead, Math.abs(temper.march)), LAYOUT.halt);
};

/** The emptier it is, the harder it makes for its spring. */
const forage = (particle: Particle, senses: Senses, temper: Temper, gain: number): void => {
  'use gpu';
  const urge = part(part(temper.appetite, times(ENERGY.most - particle.energy, HUNGER_A_UNIT)), gain);
  const way = Math.max(norm(senses.springX, senses.springY), 1);
  particle.vx += quotient(times(senses.springX, urge), way);
  particle.vy += quotient(times(senses.springY, urge), way);
};

const accelerate = (particle: Particle, senses: Senses, temper: Temper, habitat: Habitat, gain: number): void => {
  'use gpu';
  const pushX = crowdForce(senses.coreX, senses.crowdX, senses, habitat.reach);
  const pushY = crowdForce(senses.coreY, senses.crowdY, senses, habitat.reach);
  let forceX = limit(pushX + geneForce(senses.kinX + senses.foeX, senses), 0 - MOST_FORCE, MOST_FORCE);
  let forceY = limit(pushY + geneForce(senses.kinY + senses.foeY, senses), 0 - MOST_FORCE, MOST_FORCE);
  particle.forceX = shown(forceX);
  particle.forceY = shown(forceY);
  if (temper.drive > 0) {
    const pace = speedOf(particle) + SPEED.headway;
    forceX += scale(temper.drive, quotient(times(particle.vx, DISTANCE_PIXEL), pace));
    forceY += scale(temper.drive, quotient(times(particle.vy, DISTANCE_PIXEL), pace));
  }
  if (temper.march !== 0) forceX += marchOf(particle, temper, habitat);
  particle.vx = scale(particle.vx, habitat.retention) + scale(forceX + wallPush(particle.x, habitat.width), gain);
  particle.vy = scale(particle.vy, habitat.retention) + scale(forceY + wallPush(particle.y, habitat.height), gain);
};

const brake = (particle: Particle): void => {
  'use gpu';
  if (squared(coarse(particle.vx), coarse(particle.vy)) <= times(SPEED.most, SPEED.most)) return;
  const kept = ratio(SPEED.most, speedOf(particle));
  particle.vx = scale(particle.vx, kept);
  particle.vy = scale(particle.vy, kept);
};

/** Moves it on by a tick, which is all that happens to it between beats. */
export const coast = (particle: Particle, habitat: Habitat): void => {
  'use gpu';
  if (particle.x + particle.vx < 0 || particle.x + particle.vx > habitat.width) particle.vx = 0 - particle.vx;
  if (particle.y + particle.vy < 0 || particle.y + particle.vy > habitat.height) particle.vy = 0 - particle.vy;
  particle.x += particle.vx;
  particle.y += particle.vy;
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
  const gain = part(habitat.gain, temper.agility);
  accelerate(particle, senses, temper, habitat, gain);
  const shake = habitat.noise + times(senses.jammed, JAM_SHAKE);
  particle.vx += scale(shake, centred(luck.x));
  particle.vy += scale(shake, centred(luck.y));
  if (habitat.current > 0) drift(particle, habitat, tick);
  if (isCalled(particle, side)) followBeacon(particle, side, habitat);
  else if (senses.grazing === 0 && habitat.frontRadius > 0) forage(particle, senses, temper, gain);
  brake(particle);
  coast(particle, habitat);
};
