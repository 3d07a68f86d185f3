// Draws a GPU swarm from the buffers that it is simulated in: as quads, or as splats when fodder is only a few pixels.

import { CAPS } from '../../data/caps.ts';
import { SPLAT, SWARM_LOOK } from '../../data/looks.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import { Kernel } from '../../gpu/kernel.ts';
import type { Resources } from '../../gpu/shader-library.ts';
import type { GpuSwarm } from '../../swarm/gpu/gpu-swarm.ts';
import { REPORT } from '../../swarm/report.ts';
import { CreatureLooks } from '../creature-looks.ts';
import type { Picture } from '../picture.ts';
import { Painter } from './painter.ts';
import { BYTES, DEVELOPING, QUADS, SPLATTING } from './programs.baked.ts';
import { drawBatches, type GpuFlock, type WebGpuRenderer } from './webgpu-renderer.ts';

const DARTS_OFFSET = Int32Array.BYTES_PER_ELEMENT * REPORT.at.darts;

export type SwarmPainters = readonly [Painter<'fodder' | 'heavies'>, Kernel<'splat'>, Painter<'develop'>];

export function compileSwarmPainters({ gpu, surface }: WebGpuRenderer): Promise<SwarmPainters> {
  return Promise.all([
    Painter.compile(gpu, QUADS, surface.format),
    Kernel.compile(gpu, SPLATTING),
    Painter.compile(gpu, DEVELOPING, surface.format),
  ]);
}

export class GpuSwarmFlock implements GpuFlock {
  private readonly looks: GPUBuffer;
  readonly resources: Resources;
  private readonly quadGroup: GPUBindGroup;
  private readonly creatures = new CreatureLooks();
  private splats: { buffer: GPUBuffer; adding: GPUBindGroup; reading: GPUBindGroup } | undefined;
  private splatting = false;

  constructor(
    private readonly renderer: WebGpuRenderer,
    private readonly painters: SwarmPainters,
    private readonly swarm: GpuSwarm,
  ) {
    this.looks = new BufferSet(renderer.gpu).create(BYTES.looks);
    this.resources = {
      ...renderer.shared,
      ...swarm.buffers.shared,
      heavies: swarm.buffers.shared.tally,
      looks: this.looks,
    };
    this.quadGroup = painters[0].bind(this.resources);
  }

  prepare(picture: Picture): number {
    const { gpu, shared, surface } = this.renderer;
    if (this.creatures.refresh(picture)) {
      gpu.device.queue.writeBuffer(this.looks, 0, Float32Array.from(this.creatures.all.flatMap(Object.values)));
    }
    gpu.encoder().copyBufferToBuffer(this.swarm.buffers.shared.tally, DARTS_OFFSET, shared.darts, 0, shared.darts.size);

    const { camera, moment } = picture;
    const pixelsLong =
      (moment.spacing * (camera.portrait ? surface.size.height : surface.size.width)) / camera.halfViewX;
    this.splatting = pixelsLong < SWARM_LOOK.splatBelowPixels;
    if (!this.splatting) return 0;
    const { buffer, adding } = this.splatsFor(4 * surface.size.width * surface.size.height);
    gpu.encoder().clearBuffer(buffer);
    this.painters[1].run(gpu.compute('splat'), 'splat', adding, this.swarm.slotBound);
    return Math.ceil(pixelsLong * SPLAT.lengthShare);
  }

  draw(pass: GPURenderPassEncoder): void {
    const quads = this.painters[0];
    if (this.splatting && this.splats) {
      this.painters[2].use(pass, 'develop', this.splats.reading);
      pass.draw(3);
    } else if (this.swarm.slotBound > 0) {
      quads.use(pass, 'fodder', this.quadGroup);
      drawBatches(pass, this.swarm.slotBound);
    }
    quads.use(pass, 'heavies', this.quadGroup);
    drawBatches(pass, CAPS.heavies);
  }

  destroy(): void {
    this.looks.destroy();
    this.splats?.buffer.destroy();
  }

  private splatsFor(bytes: number): NonNullable<GpuSwarmFlock['splats']> {
    if (this.splats?.buffer.size === bytes) return this.splats;
    this.splats?.buffer.destroy();
    const buffer = new BufferSet(this.renderer.gpu).create(bytes);
    const resources = { ...this.resources, splats: buffer };
    this.splats = { buffer, adding: this.painters[1].bind(resources), reading: this.painters[2].bind(resources) };
    return this.splats;
  }
}
