// Drives shaders/bench/pairwise-grid.wgsl, the baseline on the GPU. It is kept as plain WebGPU, as a textbook has it.
import code from '../../shaders/bench/pairwise-grid.wgsl?raw';
import { FIELD } from '../data/world.ts';
import { baselineField } from './baseline-field.ts';
import type { Stepper } from './timing.ts';

const CHUNK = 32;
const WORKGROUP_SIZE = 128;

export function gpuBaseline(device: GPUDevice, count: number): { step: Stepper; destroy(): void } {
  const { reach, columns, rows, enemies } = baselineField(count);
  const buffers: GPUBuffer[] = [];
  const upload = (data: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>, usage: number): GPUBuffer => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    buffers.push(buffer);
    return buffer;
  };

  const levels: number[][] = [];
  for (let first = 0, size = columns * rows + 1; size > 1; first += size, size = Math.ceil(size / CHUNK)) {
    levels.push([first, size, first + size, 0]);
  }
  const scene = Float32Array.of(FIELD.width, FIELD.height, 0, 0, reach, 0);
  new Uint32Array(scene.buffer).set([columns, rows], 2);
  new Uint32Array(scene.buffer)[5] = count;
  const storage = [enemies, enemies, new Uint32Array(count), new Uint32Array(levels[levels.length - 1][2] + 1)].map(
    (data) => upload(data, GPUBufferUsage.STORAGE),
  );
  const layout = device.createBindGroupLayout({
    entries: [0, 1, 2, 3, 4, 5].map((binding) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      buffer: { type: binding < 2 ? 'uniform' : 'storage' } as const,
    })),
  });
  const module = device.createShaderModule({ code });
  const stages = [
    { entryPoint: 'bin', threads: count, level: levels[0] },
    ...levels.map((level) => ({ entryPoint: 'scanUp', threads: level[1] / CHUNK, level })),
    ...levels
      .slice(0, -1)
      .reverse()
      .map((level) => ({ entryPoint: 'scanDown', threads: level[1], level })),
    { entryPoint: 'scatter', threads: count, level: levels[0] },
    { entryPoint: 'advance', threads: count, level: levels[0] },
  ].map(({ entryPoint, threads, level }) => ({
    pipeline: device.createComputePipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module, entryPoint },
    }),
    group: device.createBindGroup({
      layout,
      entries: [
        upload(scene, GPUBufferUsage.UNIFORM),
        upload(new Uint32Array(level), GPUBufferUsage.UNIFORM),
        ...storage,
      ].map((buffer, binding) => ({ binding, resource: { buffer } })),
    }),
    workgroups: Math.ceil(threads / WORKGROUP_SIZE),
  }));

  return {
    async step(ticks: number): Promise<void> {
      const encoder = device.createCommandEncoder();
      for (let tick = 0; tick < ticks; tick++) {
        encoder.clearBuffer(storage[3]);
        const pass = encoder.beginComputePass();
        for (const { pipeline, group, workgroups } of stages) {
          pass.setPipeline(pipeline);
          pass.setBindGroup(0, group);
          pass.dispatchWorkgroups(workgroups);
        }
        pass.end();
      }
      device.queue.submit([encoder.finish()]);
      await device.queue.onSubmittedWorkDone();
    },
    destroy(): void {
      for (const buffer of buffers) buffer.destroy();
    },
  };
}
