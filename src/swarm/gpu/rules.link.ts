// The rules as WGSL sees them: `rules.steer(&body, …)`. A shell only gives a rule its WGSL signature.

import tgpu from 'typegpu';
import { bool, i32, ptrFn } from 'typegpu/data';
import * as cells from '../../rules/cells.ts';
import * as crowd from '../../rules/crowd.ts';
import * as fixed from '../../rules/fixed.ts';
import * as hits from '../../rules/hits.ts';
import * as instinct from '../../rules/instinct.ts';
import * as kinds from '../../rules/kinds.ts';
import * as separation from '../../rules/separation.ts';
import * as shapes from '../../rules/shapes.ts';
import * as ships from '../../rules/ships.ts';
import * as skeletons from '../../rules/skeletons.ts';
import * as spawning from '../../rules/spawning.ts';
import * as states from '../../rules/states.ts';
import * as steering from '../../rules/steering.ts';
import * as terrain from '../../rules/terrain.ts';
import * as tiles from '../../rules/tiles.ts';
import { STRUCTS } from './schemas.ts';

const {
  Bearing,
  Body,
  Crowd,
  Ground,
  Hit,
  Influence,
  Outcome,
  Patch,
  Push,
  Scene,
  Shape,
  ShipPose,
  Signals,
  Source,
  Strain,
} = STRUCTS;
const { Bone, Mouth, Skeleton } = STRUCTS;
const body = ptrFn(Body);

export const rules = {
  part: tgpu.fn([i32, i32], i32)(fixed.part),
  columnOf: tgpu.fn([i32], i32)(tiles.columnOf),
  rowOf: tgpu.fn([i32], i32)(tiles.rowOf),
  tileOf: tgpu.fn([i32, i32], i32)(tiles.tileOf),
  boxesOverlap: tgpu.fn([i32, i32], bool)(tiles.boxesOverlap),

  hatch: tgpu.fn([body, Patch, i32, Scene])(spawning.hatch),

  steer: tgpu.fn([body, Crowd, ShipPose, Bearing, Scene])(steering.steer),
  divert: tgpu.fn([ptrFn(Bearing), Body])(steering.divert),
  feelCrowd: tgpu.fn([body, Crowd, Strain])(steering.feelCrowd),
  followGait: tgpu.fn([body, Scene])(kinds.followGait),
  followWish: tgpu.fn([body])(steering.followWish),
  advance: tgpu.fn([body])(steering.advance),
  hasEscaped: tgpu.fn([Body], bool)(steering.hasEscaped),
  fodderSpeed: tgpu.fn([i32, Body, Strain, Scene], i32)(steering.fodderSpeed),
  becomeSpark: tgpu.fn([body])(steering.becomeSpark),
  fadeSpark: tgpu.fn([body])(steering.fadeSpark),

  followInstinct: tgpu.fn([body, Strain, Bearing, Scene])(instinct.followInstinct),
  actingStrain: tgpu.fn([Body], i32)(instinct.actingStrain),
  isBelow: tgpu.fn([Body, Scene], bool)(instinct.isBelow),
  exposureTo: tgpu.fn([Body, Strain, Shape, Scene], i32)(instinct.exposureTo),
  temperState: tgpu.fn([body, Strain])(instinct.temperState),
  menaceOf: tgpu.fn([Body, i32], i32)(instinct.menaceOf),

  boneOf: tgpu.fn([Body, Skeleton], i32)(skeletons.boneOf),
  keepsPlace: tgpu.fn([Body], bool)(skeletons.keepsPlace),
  swimInPlace: tgpu.fn([body, ptrFn(Bearing), Skeleton, Bone, Scene])(skeletons.swimInPlace),
  meetMouth: tgpu.fn([body, Mouth, Scene])(skeletons.meetMouth),
  meetFate: tgpu.fn([body, Skeleton])(skeletons.meetFate),
  isLoyalMember: tgpu.fn([Body], bool)(skeletons.isLoyalMember),
  coversCore: tgpu.fn([Body, Skeleton], bool)(skeletons.coversCore),
  followCore: tgpu.fn([body, Skeleton])(skeletons.followCore),

  stepsAlong: tgpu.fn([i32, i32, Scene], i32)(cells.stepsAlong),
  cellAt: tgpu.fn([i32, i32, Scene], i32)(cells.cellAt),
  cellWord: tgpu.fn([i32, i32], i32)(cells.cellWord),
  addPush: tgpu.fn([ptrFn(Push), i32, i32, i32])(cells.addPush),
  yieldToPush: tgpu.fn([body, Push, Scene])(cells.yieldToPush),

  feltTile: tgpu.fn([Body], i32)(crowd.feltTile),
  densityOf: tgpu.fn([i32, Scene], i32)(crowd.densityOf),
  smoothCrowd: tgpu.fn([ptrFn(Crowd), i32, i32, i32])(crowd.smoothCrowd),

  partAroundShip: tgpu.fn([body, Bearing])(separation.partAroundShip),
  partAroundHeavy: tgpu.fn([body, Body])(separation.partAroundHeavy),
  mayJostle: tgpu.fn([Body, Body], bool)(separation.mayJostle),
  jostleHeavy: tgpu.fn([body, Body])(separation.jostleHeavy),
  claimReach: tgpu.fn([Body], i32)(separation.claimReach),
  heavyClaim: tgpu.fn([Body, i32, i32, i32], i32)(separation.heavyClaim),

  meets: tgpu.fn([Body, Shape], bool)(shapes.meets),
  lands: tgpu.fn([Body, Shape, i32], bool)(hits.lands),
  wounds: tgpu.fn([Body, Shape], bool)(hits.wounds),
  wound: tgpu.fn([ptrFn(Hit), body, Shape, i32])(hits.wound),
  wear: tgpu.fn([ptrFn(Hit), body, i32, Scene])(hits.wear),
  lure: tgpu.fn([body, Shape])(hits.lure),
  shelterOf: tgpu.fn([Body, Body], i32)(hits.shelterOf),
  offerStop: tgpu.fn([Body, Shape], i32)(hits.offerStop),
  nextDartState: tgpu.fn([Shape, i32, i32], i32)(hits.nextDartState),
  tilesUnder: tgpu.fn([Body], i32)(hits.tilesUnder),

  isSolid: tgpu.fn([Body], bool)(states.isSolid),
  signalStrength: tgpu.fn([Body, i32, i32], i32)(states.signalStrength),
  markOf: tgpu.fn([i32, i32], i32)(states.markOf),
  lastSignal: tgpu.fn([Body], i32)(states.lastSignal),
  gatherSignal: tgpu.fn([ptrFn(Signals), ptrFn(Crowd), i32, i32, i32])(states.gatherSignal),
  feelInfluence: tgpu.fn([ptrFn(Influence), i32, Body, Signals, Scene])(states.feelInfluence),
  damageOf: tgpu.fn([Influence, Source], i32)(states.damageOf),
  stimulusOf: tgpu.fn([Influence, Source], i32)(states.stimulusOf),
  isCompressed: tgpu.fn([Crowd], bool)(states.isCompressed),
  isOpenTo: tgpu.fn([Body, Outcome], bool)(states.isOpenTo),
  causeOf: tgpu.fn([Outcome, i32], i32)(states.causeOf),
  stateTallyOf: tgpu.fn([i32, i32], i32)(states.stateTallyOf),
  enterState: tgpu.fn([body, Outcome, i32, Source, i32])(states.enterState),
  ageState: tgpu.fn([body, Scene])(states.ageState),
  isMostlyCharmed: tgpu.fn([Signals], bool)(states.isMostlyCharmed),
  isDam: tgpu.fn([Crowd], bool)(states.isDam),
  meetIce: tgpu.fn([body, Crowd])(states.meetIce),

  groundTile: tgpu.fn([i32, i32, i32], i32)(terrain.groundTile),
  locate: tgpu.fn([ptrFn(Ground), i32, i32, i32])(terrain.locate),
  feelsTerrain: tgpu.fn([Body], bool)(terrain.feelsTerrain),
  leaveRock: tgpu.fn([body, Ground, Scene, bool])(terrain.leaveRock),
  meetTerrain: tgpu.fn([body, Ground, Scene])(terrain.meetTerrain),
  isScorched: tgpu.fn([Body, Ground, Scene], bool)(terrain.isScorched),

  shipOf: tgpu.fn([i32], i32)(ships.shipOf),
  prefers: tgpu.fn([Body, ShipPose, ShipPose], bool)(ships.prefers),
  distanceTo: tgpu.fn([Body, ShipPose], i32)(ships.distanceTo),
  takeBearing: tgpu.fn([ptrFn(Bearing), Body, ShipPose])(ships.takeBearing),
  touches: tgpu.fn([Body, ShipPose], bool)(ships.touches),
  landmarkAt: tgpu.fn([i32, i32, i32], i32)(ships.landmarkAt),
  killMark: tgpu.fn([Body, i32], i32)(ships.killMark),
  targetMark: tgpu.fn([Body, ShipPose, Scene], i32)(ships.targetMark),
};
