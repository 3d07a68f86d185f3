// The drawing rules as WGSL sees them.
import tgpu from 'typegpu';
import { ptrFn } from 'typegpu/data';
import { dressFodder, dressHeavy } from '../../rules/drawing.ts';
import { DRAWING_RECORDS } from './schemas.ts';

const { Sprite, FloatBody, Look, Moment } = DRAWING_RECORDS;
const dress = tgpu.fn([ptrFn(Sprite), FloatBody, Look, Moment]);

export const drawing = { dressFodder: dress(dressFodder), dressHeavy: dress(dressHeavy) };
