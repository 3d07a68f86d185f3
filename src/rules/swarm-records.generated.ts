// Written by `npm run records` from swarm-records.table.ts, which describes each field. Do not edit it.
import { nearest } from './math.ts';

export class Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  wishX = 0;
  wishY = 0;
  kickX = 0;
  kickY = 0;
  health = 0;
  healthShift = 0;
  radius = 5120;
  speed = 0;
  contactDamage = 0;
  armour = 0;
  kind = 0;
  motion = 0;
  id = 0;
  flash = 0;
  proxy = 0;
  heading = 0;
  strain = 0;
  aura = 0;
  state = 0;
  stateTimer = 0;
  stateSource = 0;
  lureX = 0;
  lureY = 0;
  exposure = 0;
}

export class FloatBody {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  wishX = 0;
  wishY = 0;
  kickX = 0;
  kickY = 0;
  health = 0;
  healthShift = 0;
  radius = 10;
  speed = 0;
  contactDamage = 0;
  armour = 0;
  kind = 0;
  motion = 0;
  id = 0;
  flash = 0;
  proxy = 0;
  heading = 0;
  strain = 0;
  aura = 0;
  state = 0;
  stateTimer = 0;
  stateSource = 0;
  lureX = 0;
  lureY = 0;
  exposure = 0;
}

export class Strain {
  pounce = 0;
  encircle = 0;
  burrow = 0;
  firebreak = 0;
  phalanx = 0;
  ballast = 0;
  shed = 0;
  resists = 0;
  fears = 0;
}

export class FloatStrain {
  pounce = 0;
  encircle = 0;
  burrow = 0;
  firebreak = 0;
  phalanx = 0;
  ballast = 0;
  shed = 0;
  resists = 0;
  fears = 0;
}

export class Shape {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  radius = 0;
  kind = 0;
  fresh = 0;
  damage = 0;
  recoil = 0;
  critChance = 0;
  salt = 0;
  source = 0;
  stimulus = 0;
  family = 0;
  sparesBoss = 0;
  slot = 0;
  tiles = 0;
}

export class FloatShape {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  radius = 0;
  kind = 0;
  fresh = 0;
  damage = 0;
  recoil = 0;
  critChance = 0;
  salt = 0;
  source = 0;
  stimulus = 0;
  family = 0;
  sparesBoss = 0;
  slot = 0;
  tiles = 0;
}

export class Patch {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  first = 0;
  count = 0;
  stride = 0;
  serial = 0;
  massBefore = 0;
  kind = 0;
  motion = 0;
  heading = 0;
  champion = 0;
  health = 0;
  healthShift = 0;
}

export class FloatPatch {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  first = 0;
  count = 0;
  stride = 0;
  serial = 0;
  massBefore = 0;
  kind = 0;
  motion = 0;
  heading = 0;
  champion = 0;
  health = 0;
  healthShift = 0;
}

export class ShipPose {
  x = 0;
  y = 0;
  facingX = 4096;
  facingY = 0;
  shotSpeed = 0;
  fallen = 0;
  killBlast = -1;
}

export class FloatShipPose {
  x = 0;
  y = 0;
  facingX = 1;
  facingY = 0;
  shotSpeed = 0;
  fallen = 0;
  killBlast = -1;
}

export class Skeleton {
  x = 0;
  y = 0;
  exposure = 4096;
  boneCount = 0;
  burst = 0;
  health = 0;
  healthShift = 0;
}

export class FloatSkeleton {
  x = 0;
  y = 0;
  exposure = 1;
  boneCount = 0;
  burst = 0;
  health = 0;
  healthShift = 0;
}

export class Bone {
  x = 0;
  y = 0;
  sideX = 0;
  sideY = 0;
  vx = 0;
  vy = 0;
  endX = 0;
  endY = 0;
  endSideX = 0;
  endSideY = 0;
  endVx = 0;
  endVy = 0;
}

export class FloatBone {
  x = 0;
  y = 0;
  sideX = 0;
  sideY = 0;
  vx = 0;
  vy = 0;
  endX = 0;
  endY = 0;
  endSideX = 0;
  endSideY = 0;
  endVx = 0;
  endVy = 0;
}

export class Mouth {
  x = 0;
  y = 0;
  radius = 0;
  appetite = 0;
  skeleton = 0;
  health = 1;
  healthShift = 0;
}

export class FloatMouth {
  x = 0;
  y = 0;
  radius = 0;
  appetite = 0;
  skeleton = 0;
  health = 1;
  healthShift = 0;
}

export class Scene {
  aimLeadTicks = 0;
  pace = 4096;
  terrainShift = 0;
  terrainSpeed = 0;
  erupting = 0;
  eddyPhase = 0;
  ripplePhase = 0;
  huntPhase = 0;
  strainsBelow = 0;
  size = 0;
  mass = 0;
  spacing = 0;
  cellScale = 0;
  cellColumns = 0;
  cellOriginX = 0;
  cellOriginY = 0;
  binning = 0;
  census = 0;
  timersRun = 0;
  salt = 0;
  hasTerrain = 0;
  shipCount = 0;
  spawnCount = 0;
  patchCount = 0;
  arrivalCount = 0;
  shapeCount = 0;
}

export class FloatScene {
  aimLeadTicks = 0;
  pace = 1;
  terrainShift = 0;
  terrainSpeed = 0;
  erupting = 0;
  eddyPhase = 0;
  ripplePhase = 0;
  huntPhase = 0;
  strainsBelow = 0;
  size = 0;
  mass = 0;
  spacing = 0;
  cellScale = 0;
  cellColumns = 0;
  cellOriginX = 0;
  cellOriginY = 0;
  binning = 0;
  census = 0;
  timersRun = 0;
  salt = 0;
  hasTerrain = 0;
  shipCount = 0;
  spawnCount = 0;
  patchCount = 0;
  arrivalCount = 0;
  shapeCount = 0;
}

export class Crowd {
  density = 0;
  slopeX = 0;
  slopeY = 0;
  ice = 0;
  signalled = 0;
}

export class Ground {
  distance = 512000;
  normalX = 0;
  normalY = 0;
  bend = 0;
  currentX = 0;
  currentY = 0;
  heat = 0;
  ventGroup = 0;
}

export class FloatGround {
  distance = 1000;
  normalX = 0;
  normalY = 0;
  bend = 0;
  currentX = 0;
  currentY = 0;
  heat = 0;
  ventGroup = 0;
}

export class Signals {
  heat = 0;
  heatSource = 0;
  spores = 0;
  sporeSource = 0;
  current = 0;
  currentSource = 0;
  blasts = 0;
  blastSource = 0;
  allies = 0;
  allySource = 0;
  allyTimer = 0;
  foes = 0;
}

export class Source {
  stateDamage = 0;
  duration = 0;
  blastDamage = 0;
  blastStimulus = 0;
}

export class FloatSource {
  stateDamage = 0;
  duration = 0;
  blastDamage = 0;
  blastStimulus = 0;
}

export class Outcome {
  happens = 0;
  state = 0;
  keepsState = 0;
  reaction = 0;
  blast = 0;
}

export class Influence {
  source = 0;
  steady = 0;
  sudden = 0;
  stimulus = 0;
  timer = 0;
}

export class Bearing {
  distance = 0;
  x = 0;
  y = 0;
}

export class Push {
  x = 0;
  y = 0;
}

export class Hit {
  damage = 0;
  dealt = 0;
  crit = 0;
}

export class HitSample {
  x = 0;
  y = 0;
  damage = 0;
  crit = 0;
  source = 0;
}

export class FloatHitSample {
  x = 0;
  y = 0;
  damage = 0;
  crit = 0;
  source = 0;
}

export const FODDER_WORDS = 4;

export function loadFodder(words: Int32Array, at: number, record: Body): Body {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = (word0 << 11) >> 11;
  record.kind = (word0 >> 21) & 7;
  record.motion = (word0 >> 24) & 7;
  record.heading = (word0 >> 27) & 3;
  record.strain = (word0 >> 29) & 7;
  record.y = (word1 << 11) >> 11;
  record.stateSource = (word1 >> 21) & 127;
  record.healthShift = (word1 >> 28) & 15;
  record.vx = (word2 << 19) >> 19;
  record.vy = (word2 << 6) >> 19;
  record.stateTimer = (word2 >> 26) & 63;
  record.health = word3 & 16383;
  record.id = (word3 >> 14) & 4095;
  record.state = (word3 >> 26) & 7;
  record.flash = (word3 >> 29) & 3;
  record.proxy = (word3 >> 31) & 1;
  record.wishX = 0;
  record.wishY = 0;
  record.kickX = 0;
  record.kickY = 0;
  record.radius = 5120;
  record.speed = 0;
  record.contactDamage = 0;
  record.armour = 0;
  record.aura = 0;
  record.lureX = 0;
  record.lureY = 0;
  record.exposure = 0;
  return record;
}

export function storeFodder(words: Int32Array, at: number, record: Body): void {
  words[at + 0] = (record.x & 2097151)
    | ((record.kind & 7) << 21)
    | ((record.motion & 7) << 24)
    | ((record.heading & 3) << 27)
    | ((record.strain & 7) << 29);
  words[at + 1] = (record.y & 2097151)
    | ((record.stateSource & 127) << 21)
    | ((record.healthShift & 15) << 28);
  words[at + 2] = (record.vx & 8191)
    | ((record.vy & 8191) << 13)
    | ((record.stateTimer & 63) << 26);
  words[at + 3] = (record.health & 16383)
    | ((record.id & 4095) << 14)
    | ((record.state & 7) << 26)
    | ((record.flash & 3) << 29)
    | ((record.proxy & 1) << 31);
}

export function decodeFodder(words: Int32Array, at: number, record: FloatBody): FloatBody {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = ((word0 << 11) >> 11) / 512;
  record.kind = (word0 >> 21) & 7;
  record.motion = (word0 >> 24) & 7;
  record.heading = (word0 >> 27) & 3;
  record.strain = (word0 >> 29) & 7;
  record.y = ((word1 << 11) >> 11) / 512;
  record.stateSource = (word1 >> 21) & 127;
  record.healthShift = (word1 >> 28) & 15;
  record.vx = ((word2 << 19) >> 19) / 8.533333333333333;
  record.vy = ((word2 << 6) >> 19) / 8.533333333333333;
  record.stateTimer = (word2 >> 26) & 63;
  record.health = word3 & 16383;
  record.id = (word3 >> 14) & 4095;
  record.state = (word3 >> 26) & 7;
  record.flash = (word3 >> 29) & 3;
  record.proxy = (word3 >> 31) & 1;
  record.wishX = 0;
  record.wishY = 0;
  record.kickX = 0;
  record.kickY = 0;
  record.radius = 10;
  record.speed = 0;
  record.contactDamage = 0;
  record.armour = 0;
  record.aura = 0;
  record.lureX = 0;
  record.lureY = 0;
  record.exposure = 0;
  return record;
}

export const HEAVY_WORDS = 7;

export function loadHeavy(words: Int32Array, at: number, record: Body): Body {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  const word5 = words[at + 5];
  const word6 = words[at + 6];
  record.x = (word0 << 10) >> 10;
  record.stateTimer = (word0 >> 22) & 63;
  record.heading = (word0 >> 28) & 3;
  record.flash = (word0 >> 30) & 3;
  record.y = (word1 << 10) >> 10;
  record.stateSource = (word1 >> 22) & 127;
  record.state = (word1 >> 29) & 7;
  record.radius = word2 & 131071;
  record.speed = (word2 >> 17) & 4095;
  record.strain = (word2 >> 29) & 7;
  record.aura = word3 & 262143;
  record.id = (word3 >> 18) & 8191;
  record.proxy = (word3 >> 31) & 1;
  record.vx = (word4 << 16) >> 16;
  record.vy = word4 >> 16;
  record.health = word5 & 1073741823;
  record.contactDamage = word6 & 1023;
  record.armour = (word6 >> 10) & 255;
  record.kind = (word6 >> 18) & 31;
  record.motion = (word6 >> 23) & 15;
  record.healthShift = (word6 >> 27) & 15;
  record.wishX = 0;
  record.wishY = 0;
  record.kickX = 0;
  record.kickY = 0;
  record.lureX = 0;
  record.lureY = 0;
  record.exposure = 0;
  return record;
}

export function storeHeavy(words: Int32Array, at: number, record: Body): void {
  words[at + 0] = (record.x & 4194303)
    | ((record.stateTimer & 63) << 22)
    | ((record.heading & 3) << 28)
    | ((record.flash & 3) << 30);
  words[at + 1] = (record.y & 4194303)
    | ((record.stateSource & 127) << 22)
    | ((record.state & 7) << 29);
  words[at + 2] = (record.radius & 131071)
    | ((record.speed & 4095) << 17)
    | ((record.strain & 7) << 29);
  words[at + 3] = (record.aura & 262143)
    | ((record.id & 8191) << 18)
    | ((record.proxy & 1) << 31);
  words[at + 4] = (record.vx & 65535)
    | ((record.vy & 65535) << 16);
  words[at + 5] = (record.health & 1073741823);
  words[at + 6] = (record.contactDamage & 1023)
    | ((record.armour & 255) << 10)
    | ((record.kind & 31) << 18)
    | ((record.motion & 15) << 23)
    | ((record.healthShift & 15) << 27);
}

export function decodeHeavy(words: Int32Array, at: number, record: FloatBody): FloatBody {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  const word4 = words[at + 4];
  const word5 = words[at + 5];
  const word6 = words[at + 6];
  record.x = ((word0 << 10) >> 10) / 512;
  record.stateTimer = (word0 >> 22) & 63;
  record.heading = (word0 >> 28) & 3;
  record.flash = (word0 >> 30) & 3;
  record.y = ((word1 << 10) >> 10) / 512;
  record.stateSource = (word1 >> 22) & 127;
  record.state = (word1 >> 29) & 7;
  record.radius = (word2 & 131071) / 512;
  record.speed = ((word2 >> 17) & 4095) / 8.533333333333333;
  record.strain = (word2 >> 29) & 7;
  record.aura = (word3 & 262143) / 512;
  record.id = (word3 >> 18) & 8191;
  record.proxy = (word3 >> 31) & 1;
  record.vx = ((word4 << 16) >> 16) / 8.533333333333333;
  record.vy = (word4 >> 16) / 8.533333333333333;
  record.health = word5 & 1073741823;
  record.contactDamage = word6 & 1023;
  record.armour = (word6 >> 10) & 255;
  record.kind = (word6 >> 18) & 31;
  record.motion = (word6 >> 23) & 15;
  record.healthShift = (word6 >> 27) & 15;
  record.wishX = 0;
  record.wishY = 0;
  record.kickX = 0;
  record.kickY = 0;
  record.lureX = 0;
  record.lureY = 0;
  record.exposure = 0;
  return record;
}

export function encodeHeavy(words: Int32Array, at: number, record: FloatBody): void {
  words[at + 0] = (nearest(record.x * 512, -131072, 1114112) & 4194303)
    | ((nearest(record.stateTimer, 0, 63) & 63) << 22)
    | ((nearest(record.heading, 0, 3) & 3) << 28)
    | ((nearest(record.flash, 0, 3) & 3) << 30);
  words[at + 1] = (nearest(record.y * 512, -131072, 684032) & 4194303)
    | ((nearest(record.stateSource, 0, 127) & 127) << 22)
    | ((nearest(record.state, 0, 6) & 7) << 29);
  words[at + 2] = (nearest(record.radius * 512, 512, 130560) & 131071)
    | ((nearest(record.speed * 8.533333333333333, 0, 3584) & 4095) << 17)
    | ((nearest(record.strain, 0, 7) & 7) << 29);
  words[at + 3] = (nearest(record.aura * 512, 0, 261632) & 262143)
    | ((nearest(record.id, 0, 8191) & 8191) << 18)
    | ((nearest(record.proxy, 0, 1) & 1) << 31);
  words[at + 4] = (nearest(record.vx * 8.533333333333333, -30720, 30720) & 65535)
    | ((nearest(record.vy * 8.533333333333333, -30720, 30720) & 65535) << 16);
  words[at + 5] = (nearest(record.health, 0, 1073741823) & 1073741823);
  words[at + 6] = (nearest(record.contactDamage, 0, 1023) & 1023)
    | ((nearest(record.armour, 0, 255) & 255) << 10)
    | ((nearest(record.kind, 0, 31) & 31) << 18)
    | ((nearest(record.motion, 0, 15) & 15) << 23)
    | ((nearest(record.healthShift, 0, 15) & 15) << 27);
}

export const STRAIN_WORDS = 1;

export function loadStrain(words: Int32Array, at: number, record: Strain): Strain {
  const word0 = words[at + 0];
  record.pounce = word0 & 1;
  record.encircle = (word0 >> 1) & 1;
  record.burrow = (word0 >> 2) & 1;
  record.firebreak = (word0 >> 3) & 1;
  record.phalanx = (word0 >> 4) & 1;
  record.ballast = (word0 >> 5) & 1;
  record.shed = (word0 >> 6) & 1;
  record.resists = (word0 >> 7) & 255;
  record.fears = (word0 >> 15) & 255;
  return record;
}

export function encodeStrain(words: Int32Array, at: number, record: FloatStrain): void {
  words[at + 0] = (nearest(record.pounce, 0, 1) & 1)
    | ((nearest(record.encircle, 0, 1) & 1) << 1)
    | ((nearest(record.burrow, 0, 1) & 1) << 2)
    | ((nearest(record.firebreak, 0, 1) & 1) << 3)
    | ((nearest(record.phalanx, 0, 1) & 1) << 4)
    | ((nearest(record.ballast, 0, 1) & 1) << 5)
    | ((nearest(record.shed, 0, 1) & 1) << 6)
    | ((nearest(record.resists, 0, 255) & 255) << 7)
    | ((nearest(record.fears, 0, 255) & 255) << 15);
}

export const OUTLINE_WORDS = 4;

export function loadOutline(words: Int32Array, at: number, record: Shape): Shape {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = ((word0 << 13) >> 13) << 3;
  record.radius = ((word0 >> 19) & 8191) << 6;
  record.y = ((word1 << 13) >> 13) << 3;
  record.kind = (word1 >> 19) & 3;
  record.fresh = (word1 >> 21) & 1;
  record.source = (word1 >> 22) & 127;
  record.family = (word1 >> 29) & 3;
  record.sparesBoss = (word1 >> 31) & 1;
  record.dx = ((word2 << 13) >> 13) << 3;
  record.salt = (word2 >> 19) & 4095;
  record.dy = ((word3 << 13) >> 13) << 3;
  record.critChance = (word3 >> 19) & 8191;
  return record;
}

export function encodeOutline(words: Int32Array, at: number, record: FloatShape): void {
  words[at + 0] = (nearest(record.x * 64, -65536, 188416) & 524287)
    | ((nearest(record.radius * 8, 0, 8184) & 8191) << 19);
  words[at + 1] = (nearest(record.y * 64, -65536, 134656) & 524287)
    | ((nearest(record.kind, 0, 3) & 3) << 19)
    | ((nearest(record.fresh, 0, 1) & 1) << 21)
    | ((nearest(record.source, 0, 127) & 127) << 22)
    | ((nearest(record.family, 0, 3) & 3) << 29)
    | ((nearest(record.sparesBoss, 0, 1) & 1) << 31);
  words[at + 2] = (nearest(record.dx * 64, -153600, 153600) & 524287)
    | ((nearest(record.salt * 4096, 0, 4095) & 4095) << 19);
  words[at + 3] = (nearest(record.dy * 64, -153600, 153600) & 524287)
    | ((nearest(record.critChance * 4096, 0, 4096) & 8191) << 19);
}

export const IMPACT_WORDS = 4;

export function loadImpact(words: Int32Array, at: number, record: Shape): Shape {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.damage = word0 & 536870911;
  record.recoil = (word1 << 16) >> 16;
  record.stimulus = (word1 >> 16) & 15;
  record.slot = word2 & 65535;
  record.tiles = word3 & 268435455;
  return record;
}

export function encodeImpact(words: Int32Array, at: number, record: FloatShape): void {
  words[at + 0] = (nearest(record.damage * 16, 0, 268435456) & 536870911);
  words[at + 1] = (nearest(record.recoil * 8.533333333333333, -7680, 7680) & 65535)
    | ((nearest(record.stimulus, 0, 10) & 15) << 16);
  words[at + 2] = (nearest(record.slot, 0, 65535) & 65535);
  words[at + 3] = (nearest(record.tiles, 0, 268435455) & 268435455);
}

export const PATCH_WORDS = 15;

export function loadPatch(words: Int32Array, at: number, record: Patch): Patch {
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
  record.x = word0;
  record.y = word1;
  record.width = word2;
  record.height = word3;
  record.first = word4;
  record.count = word5;
  record.stride = word6;
  record.serial = word7;
  record.massBefore = word8;
  record.kind = word9;
  record.motion = word10;
  record.heading = word11;
  record.champion = word12;
  record.health = word13;
  record.healthShift = word14;
  return record;
}

export function encodePatch(words: Int32Array, at: number, record: FloatPatch): void {
  words[at + 0] = nearest(record.x * 512, -131072, 1114112);
  words[at + 1] = nearest(record.y * 512, -131072, 684032);
  words[at + 2] = nearest(record.width * 512, 0, 1228800);
  words[at + 3] = nearest(record.height * 512, 0, 1228800);
  words[at + 4] = nearest(record.first, 0, 1073741824);
  words[at + 5] = nearest(record.count, 0, 1073741824);
  words[at + 6] = nearest(record.stride * 1073741824, 0, 1073741824);
  words[at + 7] = nearest(record.serial, 0, 8388608);
  words[at + 8] = nearest(record.massBefore * 262144, 0, 1072693248);
  words[at + 9] = nearest(record.kind, 0, 7);
  words[at + 10] = nearest(record.motion, 0, 7);
  words[at + 11] = nearest(record.heading, 0, 3);
  words[at + 12] = nearest(record.champion, 0, 1);
  words[at + 13] = nearest(record.health, 0, 16383);
  words[at + 14] = nearest(record.healthShift, 0, 15);
}

export const SHIP_POSE_WORDS = 4;

export function loadShipPose(words: Int32Array, at: number, record: ShipPose): ShipPose {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = word0;
  record.y = word1;
  record.facingX = (word2 << 16) >> 16;
  record.facingY = word2 >> 16;
  record.shotSpeed = word3 & 1048575;
  record.fallen = (word3 >> 20) & 1;
  record.killBlast = (word3 << 3) >> 24;
  return record;
}

export function encodeShipPose(words: Int32Array, at: number, record: FloatShipPose): void {
  words[at + 0] = nearest(record.x * 512, -131072, 1114112);
  words[at + 1] = nearest(record.y * 512, -131072, 684032);
  words[at + 2] = (nearest(record.facingX * 4096, -4096, 4096) & 65535)
    | ((nearest(record.facingY * 4096, -4096, 4096) & 65535) << 16);
  words[at + 3] = (nearest(record.shotSpeed * 8.533333333333333, 0, 256000) & 1048575)
    | ((nearest(record.fallen, 0, 1) & 1) << 20)
    | ((nearest(record.killBlast, -1, 127) & 255) << 21);
}

export const SKELETON_WORDS = 4;

export function loadSkeleton(words: Int32Array, at: number, record: Skeleton): Skeleton {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = (word0 << 10) >> 10;
  record.boneCount = (word0 >> 22) & 255;
  record.y = (word1 << 10) >> 10;
  record.healthShift = (word1 >> 22) & 15;
  record.exposure = word2 & 8191;
  record.burst = (word3 & 32767) << 6;
  record.health = (word3 >> 15) & 16383;
  return record;
}

export function encodeSkeleton(words: Int32Array, at: number, record: FloatSkeleton): void {
  words[at + 0] = (nearest(record.x * 512, -131072, 1114112) & 4194303)
    | ((nearest(record.boneCount, 0, 128) & 255) << 22);
  words[at + 1] = (nearest(record.y * 512, -131072, 684032) & 4194303)
    | ((nearest(record.healthShift, 0, 15) & 15) << 22);
  words[at + 2] = (nearest(record.exposure * 4096, 0, 4096) & 8191);
  words[at + 3] = (nearest(record.burst * 8, 0, 24000) & 32767)
    | ((nearest(record.health, 0, 16383) & 16383) << 15);
}

export const BONE_WORDS = 4;

export function loadBone(words: Int32Array, at: number, record: Bone): Bone {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = ((word0 << 17) >> 17) << 7;
  record.sideX = ((word0 << 8) >> 23) << 9;
  record.vx = (word0 >> 24) << 5;
  record.y = ((word1 << 17) >> 17) << 7;
  record.sideY = ((word1 << 8) >> 23) << 9;
  record.vy = (word1 >> 24) << 5;
  record.endX = ((word2 << 17) >> 17) << 7;
  record.endSideX = ((word2 << 8) >> 23) << 9;
  record.endVx = (word2 >> 24) << 5;
  record.endY = ((word3 << 17) >> 17) << 7;
  record.endSideY = ((word3 << 8) >> 23) << 9;
  record.endVy = (word3 >> 24) << 5;
  return record;
}

export function encodeBone(words: Int32Array, at: number, record: FloatBone): void {
  words[at + 0] = (nearest(record.x * 4, -1024, 8704) & 32767)
    | ((nearest(record.sideX, -255, 255) & 511) << 15)
    | ((nearest(record.vx * 0.26666666666666666, -112, 112) & 255) << 24);
  words[at + 1] = (nearest(record.y * 4, -1024, 5344) & 32767)
    | ((nearest(record.sideY, -255, 255) & 511) << 15)
    | ((nearest(record.vy * 0.26666666666666666, -112, 112) & 255) << 24);
  words[at + 2] = (nearest(record.endX * 4, -1024, 8704) & 32767)
    | ((nearest(record.endSideX, -255, 255) & 511) << 15)
    | ((nearest(record.endVx * 0.26666666666666666, -112, 112) & 255) << 24);
  words[at + 3] = (nearest(record.endY * 4, -1024, 5344) & 32767)
    | ((nearest(record.endSideY, -255, 255) & 511) << 15)
    | ((nearest(record.endVy * 0.26666666666666666, -112, 112) & 255) << 24);
}

export const MOUTH_WORDS = 4;

export function loadMouth(words: Int32Array, at: number, record: Mouth): Mouth {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = (word0 << 10) >> 10;
  record.skeleton = (word0 >> 22) & 3;
  record.y = (word1 << 10) >> 10;
  record.radius = word2 & 2097151;
  record.appetite = word3 & 8191;
  record.health = (word3 >> 13) & 16383;
  record.healthShift = (word3 >> 27) & 15;
  return record;
}

export function encodeMouth(words: Int32Array, at: number, record: FloatMouth): void {
  words[at + 0] = (nearest(record.x * 512, -131072, 1114112) & 4194303)
    | ((nearest(record.skeleton, 0, 3) & 3) << 22);
  words[at + 1] = (nearest(record.y * 512, -131072, 684032) & 4194303);
  words[at + 2] = (nearest(record.radius * 512, 0, 1536000) & 2097151);
  words[at + 3] = (nearest(record.appetite * 4096, 0, 4096) & 8191)
    | ((nearest(record.health, 1, 16383) & 16383) << 13)
    | ((nearest(record.healthShift, 0, 15) & 15) << 27);
}

export const SCENE_WORDS = 26;

export function loadScene(words: Int32Array, at: number, record: Scene): Scene {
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
  const word23 = words[at + 23];
  const word24 = words[at + 24];
  const word25 = words[at + 25];
  record.aimLeadTicks = word0;
  record.pace = word1;
  record.terrainShift = word2;
  record.terrainSpeed = word3;
  record.erupting = word4;
  record.eddyPhase = word5;
  record.ripplePhase = word6;
  record.huntPhase = word7;
  record.strainsBelow = word8;
  record.size = word9;
  record.mass = word10;
  record.spacing = word11;
  record.cellScale = word12;
  record.cellColumns = word13;
  record.cellOriginX = word14;
  record.cellOriginY = word15;
  record.binning = word16;
  record.census = word17;
  record.timersRun = word18;
  record.salt = word19;
  record.hasTerrain = word20;
  record.shipCount = word21;
  record.spawnCount = word22;
  record.patchCount = word23;
  record.arrivalCount = word24;
  record.shapeCount = word25;
  return record;
}

export function encodeScene(words: Int32Array, at: number, record: FloatScene): void {
  words[at + 0] = nearest(record.aimLeadTicks, 0, 60);
  words[at + 1] = nearest(record.pace * 4096, 0, 4096);
  words[at + 2] = nearest(record.terrainShift * 512, 0, 2097152);
  words[at + 3] = nearest(record.terrainSpeed * 8.533333333333333, 0, 3584);
  words[at + 4] = nearest(record.erupting, 0, 7);
  words[at + 5] = nearest(record.eddyPhase * 4096, 0, 4096);
  words[at + 6] = nearest(record.ripplePhase * 4096, 0, 4096);
  words[at + 7] = nearest(record.huntPhase * 4096, 0, 4096);
  words[at + 8] = nearest(record.strainsBelow, 0, 255);
  words[at + 9] = nearest(record.size, 0, 4194304);
  words[at + 10] = nearest(record.mass * 262144, 0, 262144);
  words[at + 11] = nearest(record.spacing * 512, 0, 10240);
  words[at + 12] = nearest(record.cellScale, 0, 1700);
  words[at + 13] = nearest(record.cellColumns, 0, 4096);
  words[at + 14] = nearest(record.cellOriginX, 0, 127);
  words[at + 15] = nearest(record.cellOriginY, 0, 127);
  words[at + 16] = nearest(record.binning, 0, 1);
  words[at + 17] = nearest(record.census, 0, 1);
  words[at + 18] = nearest(record.timersRun, 0, 1);
  words[at + 19] = nearest(record.salt * 4096, 0, 4095);
  words[at + 20] = nearest(record.hasTerrain, 0, 1);
  words[at + 21] = nearest(record.shipCount, 0, 4);
  words[at + 22] = nearest(record.spawnCount, 0, 1073741824);
  words[at + 23] = nearest(record.patchCount, 0, 65536);
  words[at + 24] = nearest(record.arrivalCount, 0, 65536);
  words[at + 25] = nearest(record.shapeCount, 0, 65536);
}

export const CROWD_WORDS = 2;

export function loadCrowd(words: Int32Array, at: number, record: Crowd): Crowd {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  record.density = word0 & 65535;
  record.ice = (word0 >> 16) & 63;
  record.signalled = (word0 >> 22) & 1;
  record.slopeX = (word1 << 16) >> 16;
  record.slopeY = word1 >> 16;
  return record;
}

export function storeCrowd(words: Int32Array, at: number, record: Crowd): void {
  words[at + 0] = (record.density & 65535)
    | ((record.ice & 63) << 16)
    | ((record.signalled & 1) << 22);
  words[at + 1] = (record.slopeX & 65535)
    | ((record.slopeY & 65535) << 16);
}

export const GROUND_WORDS = 2;

export function loadGround(words: Int32Array, at: number, record: Ground): Ground {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  record.distance = ((word0 << 18) >> 18) << 6;
  record.normalX = ((word0 << 9) >> 23) << 5;
  record.normalY = (word0 >> 23) << 5;
  record.currentX = ((word1 << 24) >> 24) << 4;
  record.currentY = ((word1 << 16) >> 24) << 4;
  record.bend = (word1 << 8) >> 24;
  record.heat = (word1 >> 24) & 15;
  record.ventGroup = (word1 >> 28) & 7;
  return record;
}

export function encodeGround(words: Int32Array, at: number, record: FloatGround): void {
  words[at + 0] = (nearest(record.distance * 8, -8000, 8000) & 16383)
    | ((nearest(record.normalX * 128, -128, 128) & 511) << 14)
    | ((nearest(record.normalY * 128, -128, 128) & 511) << 23);
  words[at + 1] = (nearest(record.currentX * 0.5333333333333333, -106, 106) & 255)
    | ((nearest(record.currentY * 0.5333333333333333, -106, 106) & 255) << 8)
    | ((nearest(record.bend * 8192, -102, 102) & 255) << 16)
    | ((nearest(record.heat, 0, 15) & 15) << 24)
    | ((nearest(record.ventGroup, 0, 7) & 7) << 28);
}

export const SIGNALS_WORDS = 3;

export function loadSignals(words: Int32Array, at: number, record: Signals): Signals {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  record.heat = word0 & 63;
  record.heatSource = (word0 >> 6) & 127;
  record.spores = (word0 >> 13) & 63;
  record.sporeSource = (word0 >> 19) & 127;
  record.allies = word1 & 511;
  record.allySource = (word1 >> 9) & 127;
  record.allyTimer = (word1 >> 16) & 63;
  record.foes = (word1 >> 22) & 511;
  record.blasts = word2 & 31;
  record.blastSource = (word2 >> 5) & 127;
  record.current = (word2 >> 12) & 1;
  record.currentSource = (word2 >> 13) & 127;
  return record;
}

export function storeSignals(words: Int32Array, at: number, record: Signals): void {
  words[at + 0] = (record.heat & 63)
    | ((record.heatSource & 127) << 6)
    | ((record.spores & 63) << 13)
    | ((record.sporeSource & 127) << 19);
  words[at + 1] = (record.allies & 511)
    | ((record.allySource & 127) << 9)
    | ((record.allyTimer & 63) << 16)
    | ((record.foes & 511) << 22);
  words[at + 2] = (record.blasts & 31)
    | ((record.blastSource & 127) << 5)
    | ((record.current & 1) << 12)
    | ((record.currentSource & 127) << 13);
}

export const SOURCE_WORDS = 2;

export function loadSource(words: Int32Array, at: number, record: Source): Source {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  record.stateDamage = word0 & 67108863;
  record.duration = (word0 >> 26) & 63;
  record.blastDamage = word1 & 268435455;
  record.blastStimulus = (word1 >> 28) & 15;
  return record;
}

export function encodeSource(words: Int32Array, at: number, record: FloatSource): void {
  words[at + 0] = (nearest(record.stateDamage * 16, 0, 33554432) & 67108863)
    | ((nearest(record.duration * 7.5, 0, 63) & 63) << 26);
  words[at + 1] = (nearest(record.blastDamage * 16, 0, 134217728) & 268435455)
    | ((nearest(record.blastStimulus, 0, 10) & 15) << 28);
}

export const OUTCOME_WORDS = 1;

export function loadOutcome(words: Int32Array, at: number, record: Outcome): Outcome {
  const word0 = words[at + 0];
  record.happens = word0 & 1;
  record.state = (word0 >> 1) & 7;
  record.keepsState = (word0 >> 4) & 1;
  record.reaction = (word0 >> 5) & 31;
  record.blast = (word0 >> 10) & 1;
  return record;
}

export function storeOutcome(words: Int32Array, at: number, record: Outcome): void {
  words[at + 0] = (record.happens & 1)
    | ((record.state & 7) << 1)
    | ((record.keepsState & 1) << 4)
    | ((record.reaction & 31) << 5)
    | ((record.blast & 1) << 10);
}

export const HIT_SAMPLE_WORDS = 4;

export function storeHitSample(words: Int32Array, at: number, record: HitSample): void {
  words[at + 0] = record.x;
  words[at + 1] = record.y;
  words[at + 2] = record.damage;
  words[at + 3] = (record.crit & 1)
    | ((record.source & 127) << 1);
}

export function decodeHitSample(words: Int32Array, at: number, record: FloatHitSample): FloatHitSample {
  const word0 = words[at + 0];
  const word1 = words[at + 1];
  const word2 = words[at + 2];
  const word3 = words[at + 3];
  record.x = (word0) / 512;
  record.y = (word1) / 512;
  record.damage = word2;
  record.crit = word3 & 1;
  record.source = (word3 >> 1) & 127;
  return record;
}
