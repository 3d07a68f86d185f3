// What every drawing shader shares: the view, the sprite records and the atlas.
import type { TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { floatStructOf } from '../../gpu/records.ts';
import { floatStruct } from '../../gpu/schema.ts';
import { Look, Moment, Sprite } from '../../rules/drawing.ts';
import { RECORDS } from '../../rules/swarm-records.table.ts';
import { QUADS_PER_BATCH } from '../renderer.ts';

export const DRAWING_RECORDS = {
  Sprite: floatStruct('Sprite', new Sprite()),
  FloatBody: floatStructOf(RECORDS.Body),
  Look: floatStruct('Look', new Look()),
  Moment: floatStruct('Moment', new Moment()),
};

export const View = d
  .struct({
    matrix: d.mat4x4f,
    /** The size of the backing store. */
    pixels: d.vec2f,
    bloom: d.f32,
    /** How many pixels long a splat is. */
    splatTaps: d.f32,
    sunlight: d.vec3f,
    moment: d.align(16, d.size(32, DRAWING_RECORDS.Moment)),
  })
  .$name('View');

export const VIEW_BINDING = { view: { uniform: View } } satisfies Record<string, TgpuLayoutEntry>;

export const TEXTURE_BINDING = { texture: d.texture2d(d.f32), visibility: ['fragment'] } satisfies TgpuLayoutEntry;

/** What shaders/draw/quad.wgsl binds and names. */
export const QUAD_BINDINGS = {
  ...VIEW_BINDING,
  atlas: TEXTURE_BINDING,
  filtering: { sampler: 'filtering', visibility: ['fragment'] },
} satisfies Record<string, TgpuLayoutEntry>;

export const QUAD_EXTERNALS = { ...DRAWING_RECORDS, QUADS_PER_BATCH };
