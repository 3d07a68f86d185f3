// The program that draws a dish, and the layouts of the buffers that it reads.
import * as d from 'typegpu/data';
import { CODECS, particleArray } from '../../colony/gpu/schemas.ts';
import { TRAIL } from '../../data/colony-looks.ts';
import { CASTES } from '../../data/dna.ts';
import { link } from '../../gpu/link.ts';
import type { PainterProgram } from '../../gpu/program.ts';
import { layoutOf } from '../../gpu/schema.ts';
import { SHAPE } from '../colony-looks.ts';
import { drawing, FloatParticle, Staging, Wake } from './colony-drawing.link.ts';
import { DRAWING_RECORDS, QUAD_BINDINGS, QUAD_EXTERNALS } from './schemas.ts';

const LookArray = d.arrayOf(DRAWING_RECORDS.Look, SHAPE.count);

export const STAGING = layoutOf(Staging);
export const LOOK_BYTES = d.sizeOf(LookArray);

export type Layer = 'auras' | 'trails' | 'bodies' | 'arrows' | 'halos';

export const LAYERS: PainterProgram<Layer> = {
  ...link({
    files: ['draw/quad.wgsl', 'draw/colony.wgsl'],
    bindings: {
      ...QUAD_BINDINGS,
      particles: { storage: particleArray },
      marks: { storage: particleArray },
      looks: { storage: LookArray },
      staging: { uniform: Staging },
    },
    externals: {
      ...QUAD_EXTERNALS,
      ...{ drawing, decodeParticle: CODECS.particle.decode, FloatParticle, Wake },
      ...{ CASTE_COUNT: CASTES.length, SHAPE, TRAIL },
    },
  }),
  pipelines: {
    auras: { vertex: 'auras', fragment: 'paint' },
    trails: { vertex: 'trails', fragment: 'paint' },
    bodies: { vertex: 'bodies', fragment: 'paint' },
    arrows: { vertex: 'arrows', fragment: 'paint' },
    halos: { vertex: 'halos', fragment: 'paint' },
  },
};
