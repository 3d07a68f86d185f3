// A compute pass: the pipelines of one program's entry points.
import type { Gpu } from './gpu.ts';
import { type KernelProgram, WORKGROUP_SIZE } from './program.ts';
import type { Compiled, Resources } from './shader-library.ts';

export class Kernel<Entry extends string> {
  private constructor(private readonly compiled: Compiled<Record<Entry, GPUComputePipeline>>) {}

  static async compile<Entry extends string>(gpu: Gpu, program: KernelProgram<Entry>): Promise<Kernel<Entry>> {
    const compiled = await gpu.shaders.compile(program, async (module, layout) => {
      const built = program.entries.map(async (entryPoint) => [
        entryPoint,
        await gpu.device.createComputePipelineAsync({ label: entryPoint, layout, compute: { module, entryPoint } }),
      ]);
      return Object.fromEntries(await Promise.all(built)) as Record<Entry, GPUComputePipeline>;
    });
    return new Kernel(compiled);
  }

  bind(resources: Resources): GPUBindGroup {
    return this.compiled.bind(resources);
  }

  /** Runs at least `threads` threads. An entry point with a workgroup of its own size takes 1. */
  run(pass: GPUComputePassEncoder, entry: Entry, group: GPUBindGroup, threads: number): void {
    if (threads === 0) return;
    pass.setPipeline(this.compiled.pipelines[entry]);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(threads / WORKGROUP_SIZE));
  }
}
