// Colony's rules as WGSL sees them: `rules.live(&particle, senses, luck, side, habitat)`.
import tgpu from 'typegpu';
import { bool, i32, ptrFn } from 'typegpu/data';
import * as contest from '../../rules/colony-contest.ts';
import * as forces from '../../rules/colony-forces.ts';
import * as life from '../../rules/colony-life.ts';
import * as neighbours from '../../rules/colony-neighbours.ts';
import { STRUCTS } from './schemas.ts';

const { Grid, Habitat, Luck, Neighbour, Particle, Senses, Side, Temper } = STRUCTS;

export const rules = {
  appearAs: tgpu.fn([ptrFn(Neighbour), Particle, i32, i32])(neighbours.appearAs),
  cellOf: tgpu.fn([Neighbour, Grid], i32)(neighbours.cellOf),
  feel: tgpu.fn([ptrFn(Senses), i32, i32, i32, i32, bool, Temper, i32])(neighbours.feel),
  touch: tgpu.fn([ptrFn(Senses), i32, bool, i32, Temper, Temper])(neighbours.touch),
  swim: tgpu.fn([ptrFn(Particle), Senses, Luck, Temper, Side, Habitat, i32])(forces.swim),
  live: tgpu.fn([ptrFn(Particle), Senses, Luck, Side, Habitat])(life.live),

  isKnockout: tgpu.fn([i32, i32, i32], bool)(contest.isKnockout),
  botStance: tgpu.fn([i32, i32, i32], i32)(contest.botStance),
  zoneOf: tgpu.fn([Particle, Habitat], i32)(contest.zoneOf),
};
