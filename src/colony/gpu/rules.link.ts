// Colony's rules as WGSL sees them: `rules.live(&particle, senses, luck, side, habitat)`.
import tgpu from 'typegpu';
import { bool, f32, ptrFn } from 'typegpu/data';
import * as contest from '../../rules/colony-contest.ts';
import * as forces from '../../rules/colony-forces.ts';
import * as life from '../../rules/colony-life.ts';
import { RECORDS } from './schemas.ts';

const { Habitat, Luck, Particle, Senses, Side, Temper } = RECORDS;

export const rules = {
  feel: tgpu.fn([ptrFn(Senses), f32, f32, f32, f32, bool, Temper, f32])(forces.feel),
  touch: tgpu.fn([ptrFn(Senses), f32, bool, f32, Temper, Temper])(forces.touch),
  swim: tgpu.fn([ptrFn(Particle), Senses, Luck, Temper, Side, Habitat, f32])(forces.swim),
  live: tgpu.fn([ptrFn(Particle), Senses, Luck, Side, Habitat])(life.live),

  isKnockout: tgpu.fn([f32, f32, f32], bool)(contest.isKnockout),
  botStance: tgpu.fn([f32, f32, f32], f32)(contest.botStance),
  zoneOf: tgpu.fn([Particle, Habitat], f32)(contest.zoneOf),
};
