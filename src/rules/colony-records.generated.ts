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
  caste = 0;
  might = 0;
}

export class Senses {
  coreX = 0;
  coreY = 0;
  kinX = 0;
  kinY = 0;
  foeX = 0;
  foeY = 0;
  kin = 0;
  crowdX = 0;
  crowdY = 0;
  strangers = 0;
  touching = 0;
  pressure = 0;
  support = 0;
  meals = 0;
  nearestFoe = 0;
  jammed = 0;
  springX = 0;
  springY = 0;
  grazing = 0;
}

export class FloatSenses {
  coreX = 0;
  coreY = 0;
  kinX = 0;
  kinY = 0;
  foeX = 0;
  foeY = 0;
  kin = 0;
  crowdX = 0;
  crowdY = 0;
  strangers = 0;
  touching = 0;
  pressure = 0;
  support = 0;
  meals = 0;
  nearestFoe = 0;
  jammed = 0;
  springX = 0;
  springY = 0;
  grazing = 0;
}

export class Luck {
  x = 0;
  y = 0;
  fate = 0;
  appetite = 0;
}

export class Temper {
  kinGenes = 0;
  foeGenes = 0;
  supports = 0;
  threats = 0;
  predator = 0;
  roster = 0;
  agility = 0;
  drive = 0;
  march = 0;
  appetite = 0;
  might = 0;
  firmness = 0;
  springFirmness = 0;
  leastVigour = 0;
  burn = 0;
  company = 0;
  springMeal = 0;
  openMeal = 0;
  beaconMeal = 0;
}

export class FloatTemper {
  kinGenes = 0;
  foeGenes = 0;
  supports = 0;
  threats = 0;
  predator = 0;
  roster = 0;
  agility = 0;
  drive = 0;
  march = 0;
  appetite = 0;
  might = 0;
  firmness = 0;
  springFirmness = 0;
  leastVigour = 0;
  burn = 0;
  company = 0;
  springMeal = 0;
  openMeal = 0;
  beaconMeal = 0;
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
  ground = 0;
  grounds = 0;
  springX = 0;
  springY = 0;
  springColumns = 0;
  springRows = 0;
  springGapX = 0;
  springGapY = 0;
  frontEvery = 0;
  frontRadius = 0;
  springRadius = 0;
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
  ground = 0;
  grounds = 0;
  springX = 0;
  springY = 0;
  springColumns = 0;
  springRows = 0;
  springGapX = 0;
  springGapY = 0;
  frontEvery = 0;
  frontRadius = 0;
  springRadius = 0;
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
    | ((nearest(record.flash, 0, 8) & 15) << 6)
    | ((nearest(record.turned, 0, 1) & 1) << 10)
    | ((nearest(record.energy, 0, 127) & 127) << 11)
    | ((nearest(record.forceX * 8, -63, 63) & 127) << 18)
    | ((nearest(record.forceY * 8, -63, 63) & 127) << 25);
}

export const NEIGHBOUR_WORDS = 1;

export const TRIAL_NEIGHBOUR_WORDS = 2;

export const SENSES_WORDS = 19;

export function loadSenses(words: Int32Array, at: number, record: Senses): Senses {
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
  const word12 = words[at + 12];
  const word13 = words[at + 13];
  const word14 = words[at + 14];
  const word15 = words[at + 15];
  const word16 = words[at + 16];
  const word17 = words[at + 17];
  const word18 = words[at + 18];
  record.coreX = word0;
  record.coreY = word1;
  record.kinX = word2;
  record.kinY = word3;
  record.foeX = word4;
  record.foeY = word5;
  record.kin = word6;
  record.crowdX = word7;
  record.crowdY = word8;
  record.strangers = word9;
  record.touching = word10;
  record.pressure = word11;
  record.support = word12;
  record.meals = word13;
  record.nearestFoe = word14;
  record.jammed = word15;
  record.springX = word16;
  record.springY = word17;
  record.grazing = word18;
  return record;
}

export function storeSenses(words: Int32Array, at: number, record: Senses): void {
  words[at + 0] = record.coreX;
  words[at + 1] = record.coreY;
  words[at + 2] = record.kinX;
  words[at + 3] = record.kinY;
  words[at + 4] = record.foeX;
  words[at + 5] = record.foeY;
  words[at + 6] = record.kin;
  words[at + 7] = record.crowdX;
  words[at + 8] = record.crowdY;
  words[at + 9] = record.strangers;
  words[at + 10] = record.touching;
  words[at + 11] = record.pressure;
  words[at + 12] = record.support;
  words[at + 13] = record.meals;
  words[at + 14] = record.nearestFoe;
  words[at + 15] = record.jammed;
  words[at + 16] = record.springX;
  words[at + 17] = record.springY;
  words[at + 18] = record.grazing;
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
  const word12 = words[at + 12];
  const word13 = words[at + 13];
  const word14 = words[at + 14];
  const word15 = words[at + 15];
  const word16 = words[at + 16];
  const word17 = words[at + 17];
  const word18 = words[at + 18];
  record.coreX = (word0) / 16384;
  record.coreY = (word1) / 16384;
  record.kinX = (word2) / 1638400;
  record.kinY = (word3) / 1638400;
  record.foeX = (word4) / 1638400;
  record.foeY = (word5) / 1638400;
  record.kin = word6;
  record.crowdX = (word7) / 8;
  record.crowdY = (word8) / 8;
  record.strangers = word9;
  record.touching = word10;
  record.pressure = (word11) / 7;
  record.support = (word12) / 7;
  record.meals = word13;
  record.nearestFoe = word14;
  record.jammed = word15;
  record.springX = word16;
  record.springY = word17;
  record.grazing = word18;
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

export const TEMPER_WORDS = 19;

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
  const word10 = words[at + 10];
  const word11 = words[at + 11];
  const word12 = words[at + 12];
  const word13 = words[at + 13];
  const word14 = words[at + 14];
  const word15 = words[at + 15];
  const word16 = words[at + 16];
  const word17 = words[at + 17];
  const word18 = words[at + 18];
  record.kinGenes = word0;
  record.foeGenes = word1;
  record.supports = word2;
  record.threats = word3;
  record.predator = word4;
  record.roster = word5;
  record.agility = word6;
  record.drive = word7;
  record.march = word8;
  record.appetite = word9;
  record.might = word10;
  record.firmness = word11;
  record.springFirmness = word12;
  record.leastVigour = word13;
  record.burn = word14;
  record.company = word15;
  record.springMeal = word16;
  record.openMeal = word17;
  record.beaconMeal = word18;
  return record;
}

export function encodeTemper(words: Int32Array, at: number, record: FloatTemper): void {
  words[at + 0] = nearest(record.kinGenes, -2147483648, 2147483647);
  words[at + 1] = nearest(record.foeGenes, -2147483648, 2147483647);
  words[at + 2] = nearest(record.supports, -2147483648, 2147483647);
  words[at + 3] = nearest(record.threats, -2147483648, 2147483647);
  words[at + 4] = nearest(record.predator, 0, 3);
  words[at + 5] = nearest(record.roster, 0, 16777215);
  words[at + 6] = nearest(record.agility * 4096, 0, 8192);
  words[at + 7] = nearest(record.drive * 4096, 0, 4096);
  words[at + 8] = nearest(record.march * 4096, -4096, 4096);
  words[at + 9] = nearest(record.appetite * 4096, 0, 8192);
  words[at + 10] = nearest(record.might, 0, 15);
  words[at + 11] = nearest(record.firmness * 4096, 0, 8192);
  words[at + 12] = nearest(record.springFirmness * 4096, 0, 8192);
  words[at + 13] = nearest(record.leastVigour * 4096, 0, 4096);
  words[at + 14] = nearest(record.burn * 65536, 0, 131072);
  words[at + 15] = nearest(record.company, 0, 63);
  words[at + 16] = nearest(record.springMeal * 65536, 0, 131072);
  words[at + 17] = nearest(record.openMeal * 65536, 0, 131072);
  words[at + 18] = nearest(record.beaconMeal * 65536, 0, 131072);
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
  words[at + 0] = nearest(record.stance, 0, 2);
  words[at + 1] = nearest(record.beaconX, 0, 72000);
  words[at + 2] = nearest(record.beaconY, 0, 45000);
  words[at + 3] = nearest(record.beaconReach, 0, 20000);
  words[at + 4] = nearest(record.hunger * 65536, 0, 65536);
}

export const HABITAT_WORDS = 23;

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
  const word12 = words[at + 12];
  const word13 = words[at + 13];
  const word14 = words[at + 14];
  const word15 = words[at + 15];
  const word16 = words[at + 16];
  const word17 = words[at + 17];
  const word18 = words[at + 18];
  const word19 = words[at + 19];
  const word20 = words[at + 20];
  const word21 = words[at + 21];
  const word22 = words[at + 22];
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
  record.ground = word12;
  record.grounds = word13;
  record.springX = word14;
  record.springY = word15;
  record.springColumns = word16;
  record.springRows = word17;
  record.springGapX = word18;
  record.springGapY = word19;
  record.frontEvery = word20;
  record.frontRadius = word21;
  record.springRadius = word22;
  return record;
}

export function encodeHabitat(words: Int32Array, at: number, record: FloatHabitat): void {
  words[at + 0] = nearest(record.width * 4096, 131072, 294912000);
  words[at + 1] = nearest(record.height * 4096, 131072, 184320000);
  words[at + 2] = nearest(record.reach * 8, 192, 640);
  words[at + 3] = nearest(record.retention * 4096, 1024, 4096);
  words[at + 4] = nearest(record.gain * 4096, 0, 2048);
  words[at + 5] = nearest(record.noise * 4096, 0, 4096);
  words[at + 6] = nearest(record.current * 4096, 0, 4096);
  words[at + 7] = nearest(record.call * 4096, 0, 8192);
  words[at + 8] = nearest(record.conversion * 65536, 0, 65536);
  words[at + 9] = nearest(record.homing * 65536, 0, 65536);
  words[at + 10] = nearest(record.ecology, 0, 1);
  words[at + 11] = nearest(record.speciesCount, 1, 8);
  words[at + 12] = nearest(record.ground, 16, 2000);
  words[at + 13] = nearest(record.grounds, 1, 100);
  words[at + 14] = nearest(record.springX, 0, 72000);
  words[at + 15] = nearest(record.springY, 0, 45000);
  words[at + 16] = nearest(record.springColumns, 0, 200);
  words[at + 17] = nearest(record.springRows, 1, 200);
  words[at + 18] = nearest(record.springGapX, 16, 1000);
  words[at + 19] = nearest(record.springGapY, 16, 1000);
  words[at + 20] = nearest(record.frontEvery, 1, 8);
  words[at + 21] = nearest(record.frontRadius, 0, 500);
  words[at + 22] = nearest(record.springRadius, 0, 500);
}

export const GRID_WORDS = 3;

export function storeGrid(words: Int32Array, at: number, record: Grid): void {
  words[at + 0] = record.cellSize;
  words[at + 1] = record.columns;
  words[at + 2] = record.rows;
}
