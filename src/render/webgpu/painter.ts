// The drawing counterpart of a Kernel: render pipelines from one program, which survive a reload.
import type { Gpu } from '../../gpu/gpu.ts';
import type { PainterProgram } from '../../gpu/program.ts';
import type { Compiled, Resources } from '../../gpu/shader-library.ts';

const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

export class Painter<Name extends string> {
  private constructor(private readonly compiled: Compiled<Record<Name, GPURenderPipeline>>) {}

  static async compile<Name extends string>(
    gpu: Gpu,
    program: PainterProgram<Name>,
    format: GPUTextureFormat,
  ): Promise<Painter<Name>> {
    const compiled = await gpu.shaders.compile(program, async (module, layout) => {
      const built = (Object.keys(program.pipelines) as Name[]).map(async (name) => {
        const { vertex, fragment, opaque } = program.pipelines[name];
        const targets = [{ format, blend: opaque ? undefined : { color: OVER, alpha: OVER } }];
        const stages = { vertex: { module, entryPoint: vertex }, fragment: { module, entryPoint: fragment, targets } };
        return [name, await gpu.device.createRenderPipelineAsync({ label: name, layout, ...stages })];
      });
      return Object.fromEntries(await Promise.all(built)) as Record<Name, GPURenderPipeline>;
    });
    return new Painter(compiled);
  }

  bind(resources: Resources): GPUBindGroup {
    return this.compiled.bind(resources);
  }

  use(pass: GPURenderPassEncoder, name: Name, group: GPUBindGroup): void {
    pass.setPipeline(this.compiled.pipelines[name]);
    pass.setBindGroup(0, group);
  }
}

/** A render pass onto one target, whose descriptor is reused from frame to frame. */
export class Target {
  private readonly attachment: GPURenderPassColorAttachment;
  private readonly clearValue = [0, 0, 0, 1];
  private readonly descriptor: GPURenderPassDescriptor;

  /** With no colour to clear to, it keeps what is there. */
  constructor(
    private readonly stage: string,
    clear?: readonly number[],
  ) {
    const { clearValue } = clear ? this.clearTo(clear) : this;
    this.attachment = { view: undefined as never, loadOp: clear ? 'clear' : 'load', clearValue, storeOp: 'store' };
    this.descriptor = { colorAttachments: [this.attachment] };
  }

  clearTo(colour: readonly number[]): this {
    for (let channel = 0; channel < colour.length; channel++) this.clearValue[channel] = colour[channel];
    return this;
  }

  begin(gpu: Gpu, view: GPUTextureView): GPURenderPassEncoder {
    this.attachment.view = view;
    this.descriptor.timestampWrites = gpu.timer.writes(this.stage);
    return gpu.encoder().beginRenderPass(this.descriptor);
  }
}
