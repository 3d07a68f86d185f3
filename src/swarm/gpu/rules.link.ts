// The rules as WGSL sees them: `rules.steer(&body, crowd, scene)`. A shell only gives a rule its WGSL signature.
import tgpu from 'typegpu';
import { bool, f32, ptrFn } from 'typegpu/data';
import * as hits from '../../rules/hits.ts';
import * as instinct from '../../rules/instinct.ts';
import * as separation from '../../rules/separation.ts';
import * as spawning from '../../rules/spawning.ts';
import * as steering from '../../rules/steering.ts';
import { RECORDS } from './schemas.ts';

const { Body, Crowd, Hit, Patch, Scene, Shape, Strain } = RECORDS;
const body = ptrFn(Body);
const hit = ptrFn(Hit);

export const rules = {
  hatch: tgpu.fn([body, Patch, f32, Scene])(spawning.hatch),

  steer: tgpu.fn([body, Crowd, Scene])(steering.steer),
  yieldToWater: tgpu.fn([body, Crowd, Strain])(steering.yieldToWater),
  advance: tgpu.fn([body])(steering.advance),
  followOrders: tgpu.fn([body, Scene])(steering.followOrders),
  hasEscaped: tgpu.fn([Body], bool)(steering.hasEscaped),
  fodderSpeed: tgpu.fn([f32, f32, Strain], f32)(steering.fodderSpeed),
  ignite: tgpu.fn([body])(steering.ignite),
  smoulder: tgpu.fn([body])(steering.smoulder),

  hunt: tgpu.fn([body, Strain, Scene])(instinct.hunt),
  flank: tgpu.fn([body, Strain, Scene])(instinct.flank),
  dodge: tgpu.fn([body, Shape, Strain])(instinct.dodge),
  menaceOf: tgpu.fn([Body, Scene], f32)(instinct.menaceOf),

  claimReach: tgpu.fn([Body], f32)(separation.claimReach),
  pushWeight: tgpu.fn([f32, f32], f32)(separation.pushWeight),
  pushKick: tgpu.fn([f32, f32], f32)(separation.pushKick),
  partAroundPlayer: tgpu.fn([body, Scene])(separation.partAroundPlayer),
  partAroundHeavy: tgpu.fn([body, Body])(separation.partAroundHeavy),
  jostleHeavy: tgpu.fn([body, Body])(separation.jostleHeavy),
  heavyClaim: tgpu.fn([Body, f32, f32], f32)(separation.heavyClaim),
  feelerX: tgpu.fn([Body], f32)(separation.feelerX),
  feelerY: tgpu.fn([Body], f32)(separation.feelerY),
  smoothCrowd: tgpu.fn([ptrFn(Crowd), f32, f32, f32, Scene])(separation.smoothCrowd),

  meets: tgpu.fn([hit, Body, Shape], bool)(hits.meets),
  strike: tgpu.fn([hit, body, Shape, f32, Scene])(hits.strike),
  shelterOf: tgpu.fn([Body, Body], f32)(hits.shelterOf),
  offerStop: tgpu.fn([hit, Body, Shape], f32)(hits.offerStop),
  nextDartState: tgpu.fn([Shape, f32, f32], f32)(hits.nextDartState),
  playerDistance: tgpu.fn([Body, Scene], f32)(hits.playerDistance),
  touchesPlayer: tgpu.fn([Body, Scene], bool)(hits.touchesPlayer),
  isTarget: tgpu.fn([Body], bool)(hits.isTarget),
  aimLead: tgpu.fn([Body, Scene], f32)(hits.aimLead),
};
