// Draws a GPU dish from the buffer that it is simulated in.
import tgpu from 'typegpu';
import * as d from 'typegpu/data';
import { PARTICLE_EXTERNALS } from '../../colony/gpu/passes.ts';
import { TRAIL } from '../../data/colony-looks.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import { wordOffsets } from '../../gpu/schema.ts';
import type { Look } from '../../rules/drawing.ts';
import { type ColonyFlock, type ColonyLooks, SHAPE } from '../colony-looks.ts';
import { drawing, Staging, Wake } from './colony-drawing.link.ts';
import { Painter, type PainterSource } from './painter.ts';
import { DRAWING_RECORDS, QUAD_BINDINGS, QUAD_EXTERNALS } from './schemas.ts';
import { drawBatches, type GpuFlock, type WebGpuRenderer } from './webgpu-renderer.ts';

type Layer = 'auras' | 'trails' | 'bodies' | 'arrows' | 'halos';

const STAGING = wordOffsets(Staging);
const LookArray = d.arrayOf(DRAWING_RECORDS.Look, SHAPE.count);
const layout = tgpu
  .bindGroupLayout({
    ...QUAD_BINDINGS,
    particles: { storage: d.arrayOf(d.vec4u) },
    marks: { storage: d.arrayOf(d.vec4u) },
    looks: { storage: LookArray },
    staging: { uniform: Staging },
  })
  .$idx(0);

const LAYERS: PainterSource<Layer> = {
  files: ['colony/record.wgsl', 'draw/quad.wgsl', 'draw/colony.wgsl'],
  layout,
  externals: { ...PARTICLE_EXTERNALS, ...QUAD_EXTERNALS, drawing, Wake, SHAPE, TRAIL, io: layout },
  pipelines: {
    auras: { vertex: 'auras', fragment: 'paint' },
    trails: { vertex: 'trails', fragment: 'paint' },
    bodies: { vertex: 'bodies', fragment: 'paint' },
    arrows: { vertex: 'arrows', fragment: 'paint' },
    halos: { vertex: 'halos', fragment: 'paint' },
  },
};

export function compileColonyPainter({ gpu, surface }: WebGpuRenderer): Promise<Painter<Layer>> {
  return Painter.compile(gpu, LAYERS, surface.format);
}

export class GpuColonyFlock implements GpuFlock, ColonyFlock {
  private readonly buffers: BufferSet;
  private readonly own: Record<'marks' | 'looks' | 'staging', GPUBuffer>;
  private readonly group: GPUBindGroup;
  private readonly stagingFloats = new Float32Array(d.sizeOf(Staging) / 4);
  private uploaded: readonly Look[] | undefined;

  constructor(
    private readonly renderer: WebGpuRenderer,
    private readonly painter: Painter<Layer>,
    private readonly particles: GPUBuffer,
    private readonly looks: ColonyLooks,
  ) {
    this.buffers = new BufferSet(renderer.gpu);
    this.own = {
      marks: this.buffers.create(TRAIL.marks * particles.size),
      looks: this.buffers.create(d.sizeOf(LookArray)),
      staging: this.buffers.create(d.sizeOf(Staging)),
    };
    this.group = painter.bind({ ...renderer.shared, ...this.own, particles });
  }

  mark(index: number): void {
    const { size } = this.particles;
    this.renderer.gpu.encoder().copyBufferToBuffer(this.particles, 0, this.own.marks, index * size, size);
  }

  prepare(): number {
    const { queue } = this.renderer.gpu.device;
    const { all, staging } = this.looks;
    if (all !== this.uploaded) queue.writeBuffer(this.own.looks, 0, Float32Array.from(all.flatMap(Object.values)));
    this.uploaded = all;
    let field: keyof typeof STAGING;
    for (field in STAGING) this.stagingFloats[STAGING[field]] = staging[field];
    queue.writeBuffer(this.own.staging, 0, this.stagingFloats);
    return 0;
  }

  draw(pass: GPURenderPassEncoder): void {
    const { trails, arrows, staging } = this.looks;
    this.drawLayer(pass, 'auras', staging.count);
    if (trails) this.drawLayer(pass, 'trails', TRAIL.marks * staging.count);
    this.drawLayer(pass, 'bodies', staging.count);
    if (arrows) this.drawLayer(pass, 'arrows', 2 * staging.count);
    if (staging.watched >= 0) this.drawLayer(pass, 'halos', 2);
  }

  destroy(): void {
    this.buffers.destroy();
  }

  private drawLayer(pass: GPURenderPassEncoder, layer: Layer, quads: number): void {
    this.painter.use(pass, layer, this.group);
    drawBatches(pass, quads);
  }
}
