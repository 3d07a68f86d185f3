// Draws a GPU dish from the buffer that it is simulated in.

import { TRAIL } from '../../data/colony-looks.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Look } from '../../rules/drawing.ts';
import type { ColonyFlock, ColonyLooks } from '../colony-looks.ts';
import { LAYERS, type Layer, LOOK_BYTES, STAGING } from './colony-program.baked.ts';
import { Painter } from './painter.ts';
import { drawBatches, type GpuFlock, type WebGpuRenderer } from './webgpu-renderer.ts';

export function compileColonyPainter({ gpu, surface }: WebGpuRenderer): Promise<Painter<Layer>> {
  return Painter.compile(gpu, LAYERS, surface.format);
}

export class GpuColonyFlock implements GpuFlock, ColonyFlock {
  private readonly buffers: BufferSet;
  private readonly own: Record<'marks' | 'looks' | 'staging', GPUBuffer>;
  private readonly group: GPUBindGroup;
  private readonly stagingFloats = new Float32Array(STAGING.bytes / 4);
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
      looks: this.buffers.create(LOOK_BYTES),
      staging: this.buffers.create(STAGING.bytes),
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
    let field: keyof typeof STAGING.at;
    for (field in STAGING.at) this.stagingFloats[STAGING.at[field]] = staging[field];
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
