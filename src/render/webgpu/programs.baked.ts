// The programs that draw Lane and Siege, and the layouts of the buffers that they read.
import * as d from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { SPLAT, SWARM_LOOK } from '../../data/looks.ts';
import { writes } from '../../gpu/bindings.ts';
import { link, type Recipe } from '../../gpu/link.ts';
import { type KernelProgram, type PainterProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { layoutOf } from '../../gpu/schema.ts';
import { DART } from '../../rules/hits.ts';
import { CODECS, fodderArray, HeavyArray, Slots } from '../../swarm/gpu/schemas.ts';
import { FIRST_STATE_LOOK, LOOK_COUNT, LOOKS_PER_KIND } from '../creature-looks.ts';
import { drawing } from './drawing.link.ts';
import { DRAWING_RECORDS, QUAD_BINDINGS, QUAD_EXTERNALS, TEXTURE_BINDING, VIEW_BINDING, View } from './schemas.ts';

const SpriteArray = d.arrayOf(DRAWING_RECORDS.Sprite, CAPS.sprites);
const DartArray = d.arrayOf(d.u32, CAPS.darts);
const LookArray = d.arrayOf(DRAWING_RECORDS.Look, LOOK_COUNT);

export const VIEW = layoutOf(View);
export const BYTES = { sprites: d.sizeOf(SpriteArray), darts: d.sizeOf(DartArray), looks: d.sizeOf(LookArray) };

export const SPRITES: PainterProgram<'listed'> = {
  ...link({
    files: ['draw/quad.wgsl', 'draw/sprites.wgsl'],
    bindings: { ...QUAD_BINDINGS, sprites: { storage: SpriteArray }, darts: { storage: DartArray } },
    externals: { ...QUAD_EXTERNALS, DART },
  }),
  pipelines: { listed: { vertex: 'listed', fragment: 'paint' } },
};

export type PostStep = 'brighten' | 'shrink' | 'widen' | 'compose';

export const POST: PainterProgram<PostStep> = {
  ...link({
    files: ['draw/screen.wgsl', 'draw/post.wgsl'],
    bindings: { ...VIEW_BINDING, filtering: QUAD_BINDINGS.filtering, source: TEXTURE_BINDING, scene: TEXTURE_BINDING },
    externals: {},
  }),
  pipelines: {
    brighten: { vertex: 'cover', fragment: 'brighten', opaque: true },
    shrink: { vertex: 'cover', fragment: 'shrink', opaque: true },
    widen: { vertex: 'cover', fragment: 'widen' },
    compose: { vertex: 'cover', fragment: 'compose', opaque: true },
  },
};

/** A program that turns the swarm's records into sprites. */
function readingSwarm(files: string[], bindings: Recipe['bindings']): ReturnType<typeof link> {
  return link({
    files: ['draw/fodder-sprite.wgsl', ...files],
    bindings: {
      ...bindings,
      fodder: { storage: fodderArray },
      slots: { uniform: Slots },
      looks: { storage: LookArray },
    },
    externals: {
      codecs: CODECS,
      ...QUAD_EXTERNALS,
      drawing,
      CAPS,
      FIRST_STATE_LOOK,
      LOOKS_PER_KIND,
      SPLAT,
      SWARM_LOOK,
      WORKGROUP_SIZE,
    },
  });
}

export const QUADS: PainterProgram<'fodder' | 'heavies'> = {
  ...readingSwarm(['draw/quad.wgsl', 'draw/swarm.wgsl'], { ...QUAD_BINDINGS, heavies: { storage: HeavyArray } }),
  pipelines: {
    fodder: { vertex: 'fodderQuads', fragment: 'paint' },
    heavies: { vertex: 'heavyQuads', fragment: 'paint' },
  },
};

export const SPLATTING: KernelProgram<'splat'> = {
  ...readingSwarm(['draw/splat.wgsl'], { ...VIEW_BINDING, splats: writes(d.arrayOf(d.atomic(d.u32))) }),
  entries: ['splat'],
};

export const DEVELOPING: PainterProgram<'develop'> = {
  ...link({
    files: ['draw/screen.wgsl', 'draw/develop.wgsl'],
    bindings: { ...VIEW_BINDING, splats: { storage: d.arrayOf(d.u32) } },
    externals: { SPLAT },
  }),
  pipelines: { develop: { vertex: 'cover', fragment: 'develop' } },
};

/** For the drawing benchmark alone. */
export const INSTANCED: PainterProgram<'quads'> = {
  ...readingSwarm(['draw/quad.wgsl', 'bench/instanced-quads.wgsl'], QUAD_BINDINGS),
  pipelines: { quads: { vertex: 'oneQuadEach', fragment: 'paint' } },
};
