// Written by `npm run records` from colony-records.table.ts, which describes each field. Do not edit it.
import { nearest } from './math.ts';

export class Particle {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  species = 0;
  caste = 0;
  flash = 0;
  turned = 0;
  energy = 0;
  forceX = 0;
  forceY = 0;
  home = 0;
  event = 0;
}

export class FloatParticle {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  species = 0;
  caste = 0;
  flash = 0;
  turned = 0;
  energy = 0;
  forceX = 0;
  forceY = 0;
  home = 0;
  event = 0;
}

export class Neighbour {
  x = 0;
  y = 0;
  species = 0;
  kind = 0;
  temper = 0;
  slot = 0;
}

export class Senses {
  coreX = 0;
  coreY = 0;
  kinX = 0;
  kinY = 0;
  foeX = 0;
  foeY = 0;
  neighbours = 0;
  pressure = 0;
  support = 0;
  meals = 0;
  nearestFoe = 0;
  jammed = 0;
}

export class FloatSenses {
  coreX = 0;
  coreY = 0;
  kinX = 0;
  kinY = 0;
  foeX = 0;
  foeY = 0;
  neighbours = 0;
  pressure = 0;
  support = 0;
  meals = 0;
  nearestFoe = 0;
  jammed = 0;
}

export class Luck {
  x = 0;
  y = 0;
  fate = 0;
  appetite = 0;
}

export class Temper {
  caste = 0;
  prey = 0;
  attack = 0;
  preyAttack = 0;
  support = 0;
  agility = 0;
  keep = 0;
  bias = 0;
  drive = 0;
  meal = 0;
}

export class FloatTemper {
  caste = 0;
  prey = 0;
  attack = 0;
  preyAttack = 0;
  support = 0;
  agility = 0;
  keep = 0;
  bias = 0;
  drive = 0;
  meal = 0;
}

export class Side {
  stance = 0;
  beaconX = 0;
  beaconY = 0;
  beaconReach = 0;
  hunger = 0;
}

export class FloatSide {
  stance = 0;
  beaconX = 0;
  beaconY = 0;
  beaconReach = 0;
  hunger = 0;
}

export class Habitat {
  width = 0;
  height = 0;
  reach = 0;
  retention = 0;
  gain = 0;
  noise = 0;
  current = 0;
  call = 0;
  conversion = 0;
  homing = 0;
  ecology = 0;
  speciesCount = 0;
}

export class FloatHabitat {
  width = 0;
  height = 0;
  reach = 0;
  retention = 0;
  gain = 0;
  noise = 0;
  current = 0;
  call = 0;
  conversion = 0;
  homing = 0;
  ecology = 0;
  speciesCount = 0;
}

export class Grid {
  cellSize = 0;
  columns = 0;
  rows = 0;
}

export const PARTICLE_WORDS = 4;

export function loadParticle(words: Int32Array, at: number, record: Particle): Particle {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = word0 & 536870911;
  record.y = word1 & 268435455;
  record.vx = (word2 << 16) >> 16;
  record.vy = word2 >> 16;
  record.caste = word3 & 3;
  record.species = (word3 >> 2) & 15;
  record.flash = (word3 >> 6) & 15;
  record.turned = (word3 >> 10) & 1;
  record.energy = (word3 >> 11) & 127;
  record.forceX = (word3 << 7) >> 25;
  record.forceY = word3 >> 25;
  record.home = 0;
  record.event = 0;
  return record;
}

export function storeParticle(words: Int32Array, at: number, record: Particle): void {
  words[at + 0] = (record.x & 536870911);
  words[at + 1] = (record.y & 268435455);
  words[at + 2] = (record.vx & 65535)
    | ((record.vy & 65535) << 16);
  words[at + 3] = (record.caste & 3)
    | ((record.species & 15) << 2)
    | ((record.flash & 15) << 6)
    | ((record.turned & 1) << 10)
    | ((record.energy & 127) << 11)
    | ((record.forceX & 127) << 18)
    | ((record.forceY & 127) << 25);
}

export function decodeParticle(words: Int32Array, at: number, record: FloatParticle): FloatParticle {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = (word0 & 536870911) / 4096;
  record.y = (word1 & 268435455) / 4096;
  record.vx = ((word2 << 16) >> 16) / 4096;
  record.vy = (word2 >> 16) / 4096;
  record.caste = word3 & 3;
  record.species = (word3 >> 2) & 15;
  record.flash = (word3 >> 6) & 15;
  record.turned = (word3 >> 10) & 1;
  record.energy = (word3 >> 11) & 127;
  record.forceX = ((word3 << 7) >> 25) / 8;
  record.forceY = (word3 >> 25) / 8;
  record.home = 0;
  record.event = 0;
  return record;
}

export function encodeParticle(words: Int32Array, at: number, record: FloatParticle): void {
  words[at + 0] = (nearest(record.x * 4096, 0, 294912000) & 536870911);
  words[at + 1] = (nearest(record.y * 4096, 0, 184320000) & 268435455);
  words[at + 2] = (nearest(record.vx * 4096, -22528, 22528) & 65535)
    | ((nearest(record.vy * 4096, -22528, 22528) & 65535) << 16);
  words[at + 3] = (nearest(record.caste, 0, 3) & 3)
    | ((nearest(record.species, 0, 8) & 15) << 2)
    | ((nearest(record.flash, 0, 15) & 15) << 6)
    | ((nearest(record.turned, 0, 1) & 1) << 10)
    | ((nearest(record.energy, 0, 127) & 127) << 11)
    | ((nearest(record.forceX * 8, -63, 63) & 127) << 18)
    | ((nearest(record.forceY * 8, -63, 63) & 127) << 25);
}

export const NEIGHBOUR_WORDS = 4;

export const SENSES_WORDS = 12;

export function storeSenses(words: Int32Array, at: number, record: Senses): void {
  words[at + 0] = record.coreX;
  words[at + 1] = record.coreY;
  words[at + 2] = record.kinX;
  words[at + 3] = record.kinY;
  words[at + 4] = record.foeX;
  words[at + 5] = record.foeY;
  words[at + 6] = record.neighbours;
  words[at + 7] = record.pressure;
  words[at + 8] = record.support;
  words[at + 9] = record.meals;
  words[at + 10] = record.nearestFoe;
  words[at + 11] = record.jammed;
}

export function decodeSenses(words: Int32Array, at: number, record: FloatSenses): FloatSenses {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  const word5 = words[at + 5];
  const word6 = words[at + 6];
  const word7 = words[at + 7];
  const word8 = words[at + 8];
  const word9 = words[at + 9];
  const word10 = words[at + 10];
  const word11 = words[at + 11];
  record.coreX = (word0) / 4096;
  record.coreY = (word1) / 4096;
  record.kinX = (word2) / 4096;
  record.kinY = (word3) / 4096;
  record.foeX = (word4) / 4096;
  record.foeY = (word5) / 4096;
  record.neighbours = word6;
  record.pressure = word7;
  record.support = word8;
  record.meals = word9;
  record.nearestFoe = word10;
  record.jammed = word11;
  return record;
}

export const LUCK_WORDS = 2;

export function loadLuck(words: Int32Array, at: number, record: Luck): Luck {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  record.x = word0 & 65535;
  record.y = (word0 >> 16) & 65535;
  record.fate = word1 & 65535;
  record.appetite = (word1 >> 16) & 65535;
  return record;
}

export const TEMPER_WORDS = 10;

export function loadTemper(words: Int32Array, at: number, record: Temper): Temper {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  const word5 = words[at + 5];
  const word6 = words[at + 6];
  const word7 = words[at + 7];
  const word8 = words[at + 8];
  const word9 = words[at + 9];
  record.caste = word0;
  record.prey = word1;
  record.attack = word2;
  record.preyAttack = word3;
  record.support = word4;
  record.agility = word5;
  record.keep = word6;
  record.bias = word7;
  record.drive = word8;
  record.meal = word9;
  return record;
}

export function encodeTemper(words: Int32Array, at: number, record: FloatTemper): void {
  words[at + 0] = nearest(record.caste, 0, 3);
  words[at + 1] = nearest(record.prey, 0, 3);
  words[at + 2] = nearest(record.attack, 0, 63);
  words[at + 3] = nearest(record.preyAttack, 0, 63);
  words[at + 4] = nearest(record.support, 0, 63);
  words[at + 5] = nearest(record.agility * 4096, 0, 8192);
  words[at + 6] = nearest(record.keep * 4096, 0, 4096);
  words[at + 7] = nearest(record.bias * 4096, -2048, 2048);
  words[at + 8] = nearest(record.drive * 4096, 0, 4096);
  words[at + 9] = nearest(record.meal, 0, 63);
}

export const SIDE_WORDS = 5;

export function loadSide(words: Int32Array, at: number, record: Side): Side {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  record.stance = word0;
  record.beaconX = word1;
  record.beaconY = word2;
  record.beaconReach = word3;
  record.hunger = word4;
  return record;
}

export function encodeSide(words: Int32Array, at: number, record: FloatSide): void {
  words[at + 0] = nearest(record.stance, 0, 3);
  words[at + 1] = nearest(record.beaconX, 0, 72000);
  words[at + 2] = nearest(record.beaconY, 0, 45000);
  words[at + 3] = nearest(record.beaconReach, 0, 20000);
  words[at + 4] = nearest(record.hunger * 65536, 0, 65536);
}

export const HABITAT_WORDS = 12;

export function loadHabitat(words: Int32Array, at: number, record: Habitat): Habitat {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  const word5 = words[at + 5];
  const word6 = words[at + 6];
  const word7 = words[at + 7];
  const word8 = words[at + 8];
  const word9 = words[at + 9];
  const word10 = words[at + 10];
  const word11 = words[at + 11];
  record.width = word0;
  record.height = word1;
  record.reach = word2;
  record.retention = word3;
  record.gain = word4;
  record.noise = word5;
  record.current = word6;
  record.call = word7;
  record.conversion = word8;
  record.homing = word9;
  record.ecology = word10;
  record.speciesCount = word11;
  return record;
}

export function encodeHabitat(words: Int32Array, at: number, record: FloatHabitat): void {
  words[at + 0] = nearest(record.width * 4096, 131072, 294912000);
  words[at + 1] = nearest(record.height * 4096, 131072, 184320000);
  words[at + 2] = nearest(record.reach * 256, 6144, 20480);
  words[at + 3] = nearest(record.retention * 4096, 2048, 4096);
  words[at + 4] = nearest(record.gain * 4096, 0, 2048);
  words[at + 5] = nearest(record.noise * 4096, 0, 4096);
  words[at + 6] = nearest(record.current * 4096, 0, 4096);
  words[at + 7] = nearest(record.call * 4096, 0, 8192);
  words[at + 8] = nearest(record.conversion * 65536, 0, 65536);
  words[at + 9] = nearest(record.homing * 65536, 0, 65536);
  words[at + 10] = nearest(record.ecology, 0, 1);
  words[at + 11] = nearest(record.speciesCount, 1, 8);
}

export const GRID_WORDS = 3;

export function storeGrid(words: Int32Array, at: number, record: Grid): void {
  words[at + 0] = record.cellSize;
  words[at + 1] = record.columns;
  words[at + 2] = record.rows;
}
