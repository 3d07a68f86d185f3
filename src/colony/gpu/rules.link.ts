// Colony's rules as WGSL sees them: `rules.live(&particle, &senses, luck, temper, side, habitat)`.
import tgpu from 'typegpu';
import { bool, i32, ptrFn } from 'typegpu/data';
import * as contest from '../../rules/colony-contest.ts';
import * as energy from '../../rules/colony-energy.ts';
import * as forces from '../../rules/colony-forces.ts';
import * as life from '../../rules/colony-life.ts';
import * as neighbours from '../../rules/colony-neighbours.ts';
import { STRUCTS } from './schemas.ts';

const { Grid, Habitat, Luck, Neighbour, Particle, Senses, Side, Temper } = STRUCTS;

export const rules = {
  isBeat: tgpu.fn([i32], bool)(neighbours.isBeat),
  temperIndex: tgpu.fn([i32, i32, i32], i32)(neighbours.temperIndex),
  casteIn: tgpu.fn([i32, i32], i32)(neighbours.casteIn),
  appearAs: tgpu.fn([ptrFn(Neighbour), Particle, Temper])(neighbours.appearAs),
  cellOf: tgpu.fn([Particle, Grid], i32)(neighbours.cellOf),
  pullAt: tgpu.fn([i32, i32], i32)(neighbours.pullAt),
  byteFor: tgpu.fn([i32, i32], i32)(neighbours.byteFor),
  genesFor: tgpu.fn([i32, Neighbour], i32)(neighbours.genesFor),
  feelCore: tgpu.fn([ptrFn(Senses), i32, i32, i32])(neighbours.feelCore),
  feelKin: tgpu.fn([ptrFn(Senses), i32, i32, i32, i32, i32])(neighbours.feelKin),
  feelStranger: tgpu.fn([ptrFn(Senses), i32, i32, i32])(neighbours.feelStranger),
  touchKin: tgpu.fn([ptrFn(Senses), i32, i32, i32])(neighbours.touchKin),
  touchStranger: tgpu.fn([ptrFn(Senses), i32, i32, i32, Neighbour])(neighbours.touchStranger),
  nearestCaste: tgpu.fn([Senses], i32)(neighbours.nearestCaste),
  findSpring: tgpu.fn([ptrFn(Senses), Particle, Habitat])(energy.findSpring),
  swim: tgpu.fn([ptrFn(Particle), Senses, Luck, Temper, Side, Habitat, i32])(forces.swim),
  coast: tgpu.fn([ptrFn(Particle), Habitat])(forces.coast),
  live: tgpu.fn([ptrFn(Particle), ptrFn(Senses), Luck, Temper, Side, Habitat])(life.live),

  isKnockout: tgpu.fn([i32, i32, i32], bool)(contest.isKnockout),
  fullness: tgpu.fn([i32, i32], i32)(contest.fullness),
  botStance: tgpu.fn([i32, i32, i32, i32, i32], i32)(contest.botStance),
  zoneOf: tgpu.fn([Particle, Habitat], i32)(contest.zoneOf),
};
