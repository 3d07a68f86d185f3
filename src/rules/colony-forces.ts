// How a particle moves: by what it senses, its own drive, the walls, the current and its beacon.
import { BEACON, FORCE } from '../data/colony.ts';
import type { Habitat, Luck, Particle, Senses, Side, Temper } from './colony-records.generated.ts';
import {
  CERTAIN,
  coarse,
  DISTANCE_PIXEL,
  inPixels,
  quotient,
  SHOWN_FORCE,
  scale,
  toDistance,
  toLength,
} from './colony-units.ts';
import { over, times } from './exact.ts';
import { limit, norm, ONE, part, ratio, toShare, wave } from './fixed.ts';

const MOST_FORCE = toShare(FORCE.most);
const JAM_SHAKE = toLength(FORCE.maxSpeed);
/** Speeds are distances a tick. */
const SPEED = { most: toDistance(FORCE.maxSpeed), headway: toDistance(FORCE.headway) };
const CUSHION = { depth: toLength(FORCE.cushion), stiffness: toShare(FORCE.cushionPush / FORCE.cushion) };
const EDDY = { turnsAPixel: toShare(ONE / FORCE.eddy), startingTurn: ONE / 8 };
const QUARTER_TURN = ONE / 4;
const ROLLS_A_SHARE = CERTAIN / ONE;

/** The force of genes, which share a fixed strength in a crowd. */
const eased = (force: number, neighbours: number): number => {
  'use gpu';
  return quotient(times(force, FORCE.comfort), Math.max(neighbours, FORCE.comfort));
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
  return times(2, over(roll, ROLLS_A_SHARE)) + 1 - ONE;
};

const wallPush = (place: number, size: number): number => {
  'use gpu';
  return scale(Math.max(CUSHION.depth - place, 0) - Math.max(CUSHION.depth - (size - place), 0), CUSHION.stiffness);
};

/** In whole pixels. Beyond the beacon's reach it says only that much. */
export const beaconDistance = (particle: Particle, side: Side): number => {
  'use gpu';
  const across = Math.abs(side.beaconX - inPixels(particle.x));
  const down = Math.abs(side.beaconY - inPixels(particle.y));
  return norm(Math.min(across, side.beaconReach), Math.min(down, side.beaconReach));
};

const followBeacon = (particle: Particle, side: Side, habitat: Habitat): void => {
  'use gpu';
  const distance = beaconDistance(particle, side);
  if (distance >= side.beaconReach) return;
  const fade = Math.max(distance, BEACON.hollow);
  particle.vx += quotient(times(side.beaconX - inPixels(particle.x), habitat.call), fade);
  particle.vy += quotient(times(side.beaconY - inPixels(particle.y), habitat.call), fade);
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

const accelerate = (particle: Particle, senses: Senses, temper: Temper, habitat: Habitat): void => {
  'use gpu';
  const forceX = limit(senses.coreX + eased(senses.kinX + senses.foeX, senses.neighbours), 0 - MOST_FORCE, MOST_FORCE);
  const forceY = limit(senses.coreY + eased(senses.kinY + senses.foeY, senses.neighbours), 0 - MOST_FORCE, MOST_FORCE);
  particle.forceX = shown(forceX);
  particle.forceY = shown(forceY);

  const pace = speedOf(particle) + SPEED.headway;
  const driveX = scale(temper.drive, quotient(times(particle.vx, DISTANCE_PIXEL), pace));
  const driveY = scale(temper.drive, quotient(times(particle.vy, DISTANCE_PIXEL), pace));
  const gain = part(habitat.gain, temper.agility);
  particle.vx += scale(forceX + driveX + wallPush(particle.x, habitat.width), gain);
  particle.vy += scale(forceY + driveY + wallPush(particle.y, habitat.height), gain);
};

const advance = (particle: Particle, habitat: Habitat): void => {
  'use gpu';
  const kept = Math.min(habitat.retention, ratio(SPEED.most, Math.max(speedOf(particle), SPEED.most)));
  particle.vx = scale(particle.vx, kept);
  particle.vy = scale(particle.vy, kept);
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
  accelerate(particle, senses, temper, habitat);
  const shake = habitat.noise + times(senses.jammed, JAM_SHAKE);
  particle.vx += scale(shake, centred(luck.x));
  particle.vy += scale(shake, centred(luck.y));
  drift(particle, habitat, tick);
  if (side.beaconReach > 0) followBeacon(particle, side, habitat);
  advance(particle, habitat);
};
