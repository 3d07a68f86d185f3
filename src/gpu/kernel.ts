// A compute pass: its WGSL, the buffers that it binds by name, and its entry points.
import type { TgpuBindGroupLayout } from 'typegpu';
import type { Gpu } from './gpu.ts';
import type { ProgramSource } from './link.ts';
import type { Live } from './shader-library.ts';

/** Within the limits of every WebGPU device, and enough that four million threads fit one dimension. */
export const WORKGROUP_SIZE = 128;

export interface KernelSource<Entry extends string> extends ProgramSource {
  readonly layout: TgpuBindGroupLayout;
  readonly entries: readonly Entry[];
}

export type Resources = Record<string, GPUBuffer | GPUTextureView | GPUSampler>;

/** Binds those of the resources that a layout names. */
export function bindByName(gpu: Gpu, layout: TgpuBindGroupLayout, resources: Resources): GPUBindGroup {
  const named = Object.fromEntries(Object.keys(layout.entries).map((name) => [name, resources[name]]));
  return gpu.root.unwrap(gpu.root.createBindGroup(layout, named as never));
}

export function pipelineLayout(gpu: Gpu, layout: TgpuBindGroupLayout): GPUPipelineLayout {
  return gpu.device.createPipelineLayout({ bindGroupLayouts: [gpu.root.unwrap(layout)] });
}

export class Kernel<Entry extends string> {
  private constructor(
    private readonly gpu: Gpu,
    private readonly layout: TgpuBindGroupLayout,
    private readonly pipelines: Live<Record<Entry, GPUComputePipeline>>,
  ) {}

  static async compile<Entry extends string>(gpu: Gpu, source: KernelSource<Entry>): Promise<Kernel<Entry>> {
    const layout = pipelineLayout(gpu, source.layout);
    const pipelines = await gpu.shaders.program(source, async (module) => {
      const built = source.entries.map(async (entryPoint) => [
        entryPoint,
        await gpu.device.createComputePipelineAsync({ label: entryPoint, layout, compute: { module, entryPoint } }),
      ]);
      return Object.fromEntries(await Promise.all(built)) as Record<Entry, GPUComputePipeline>;
    });
    return new Kernel(gpu, source.layout, pipelines);
  }

  bind(resources: Resources): GPUBindGroup {
    return bindByName(this.gpu, this.layout, resources);
  }

  /** Runs at least `threads` threads. An entry point with a workgroup of its own size takes 1. */
  run(pass: GPUComputePassEncoder, entry: Entry, group: GPUBindGroup, threads: number): void {
    if (threads === 0) return;
    pass.setPipeline(this.pipelines.current[entry]);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(threads / WORKGROUP_SIZE));
  }
}
