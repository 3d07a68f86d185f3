// The drawing rules as WGSL sees them.
import tgpu from 'typegpu';
import { bool, ptrFn } from 'typegpu/data';
import { dressFodder, dressHeavy } from '../../rules/drawing.ts';
import { dimHeavy, dressState, showsState } from '../../rules/state-drawing.ts';
import { DRAWING_RECORDS } from './schemas.ts';

const { Sprite, FloatBody, Look, Moment } = DRAWING_RECORDS;
const dress = tgpu.fn([ptrFn(Sprite), FloatBody, Look, Moment]);

export const drawing = {
  dressFodder: dress(dressFodder),
  dressHeavy: dress(dressHeavy),
  dressState: tgpu.fn([ptrFn(Sprite), FloatBody, Look, Look, Moment])(dressState),
  showsState: tgpu.fn([FloatBody, Look], bool)(showsState),
  dimHeavy: tgpu.fn([ptrFn(Sprite), FloatBody, Look])(dimHeavy),
};
