// Colony's drawing rules as WGSL sees them.
import tgpu from 'typegpu';
import { f32, ptrFn } from 'typegpu/data';
import { floatStructOf } from '../../gpu/records.ts';
import { floatStruct } from '../../gpu/schema.ts';
import * as rules from '../../rules/colony-drawing.ts';
import { RECORDS } from '../../rules/colony-records.table.ts';
import { DRAWING_RECORDS } from './schemas.ts';

export const Staging = floatStruct('Staging', new rules.Staging());
export const Wake = floatStruct('Wake', new rules.Wake());
const { Look } = DRAWING_RECORDS;
export const FloatParticle = floatStructOf(RECORDS.Particle);
const Sprite = ptrFn(DRAWING_RECORDS.Sprite);

export const drawing = {
  dressBody: tgpu.fn([Sprite, FloatParticle, Look, Wake, Staging])(rules.dressBody),
  dressAura: tgpu.fn([Sprite, FloatParticle, Look, Look, Look, Staging])(rules.dressAura),
  dressTrail: tgpu.fn([Sprite, FloatParticle, Look, Look, Wake, f32, Staging])(rules.dressTrail),
  dressArrow: tgpu.fn([Sprite, FloatParticle, Look, f32, Staging])(rules.dressArrow),
  dressHalo: tgpu.fn([Sprite, FloatParticle, Look, f32, Staging])(rules.dressHalo),
};
