// The drawing counterpart of a Kernel: render pipelines from one program, which survive a reload.
import type { TgpuBindGroupLayout } from 'typegpu';
import type { Gpu } from '../../gpu/gpu.ts';
import { bindByName, pipelineLayout, type Resources } from '../../gpu/kernel.ts';
import type { ProgramSource } from '../../gpu/link.ts';
import type { Live } from '../../gpu/shader-library.ts';

export interface PainterSource<Name extends string> extends ProgramSource {
  readonly layout: TgpuBindGroupLayout;
  readonly pipelines: Record<Name, { readonly vertex: string; readonly fragment: string; readonly opaque?: boolean }>;
}

const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

export class Painter<Name extends string> {
  private constructor(
    private readonly gpu: Gpu,
    private readonly layout: TgpuBindGroupLayout,
    private readonly pipelines: Live<Record<Name, GPURenderPipeline>>,
  ) {}

  static async compile<Name extends string>(
    gpu: Gpu,
    source: PainterSource<Name>,
    format: GPUTextureFormat,
  ): Promise<Painter<Name>> {
    const layout = pipelineLayout(gpu, source.layout);
    const pipelines = await gpu.shaders.program(source, async (module) => {
      const built = (Object.keys(source.pipelines) as Name[]).map(async (name) => {
        const { vertex, fragment, opaque } = source.pipelines[name];
        const targets = [{ format, blend: opaque ? undefined : { color: OVER, alpha: OVER } }];
        const stages = { vertex: { module, entryPoint: vertex }, fragment: { module, entryPoint: fragment, targets } };
        return [name, await gpu.device.createRenderPipelineAsync({ label: name, layout, ...stages })];
      });
      return Object.fromEntries(await Promise.all(built)) as Record<Name, GPURenderPipeline>;
    });
    return new Painter(gpu, source.layout, pipelines);
  }

  bind(resources: Resources): GPUBindGroup {
    return bindByName(this.gpu, this.layout, resources);
  }

  use(pass: GPURenderPassEncoder, name: Name, group: GPUBindGroup): void {
    pass.setPipeline(this.pipelines.current[name]);
    pass.setBindGroup(0, group);
  }
}

/** A render pass onto one target, whose descriptor is reused from frame to frame. */
export class Target {
  private readonly attachment: GPURenderPassColorAttachment;
  private readonly descriptor: GPURenderPassDescriptor;

  /** With no colour to clear to, it keeps what is there. */
  constructor(
    private readonly stage: string,
    clear?: readonly number[],
  ) {
    const clearValue = clear && [...clear, 1];
    this.attachment = { view: undefined as never, loadOp: clear ? 'clear' : 'load', clearValue, storeOp: 'store' };
    this.descriptor = { colorAttachments: [this.attachment] };
  }

  begin(gpu: Gpu, view: GPUTextureView): GPURenderPassEncoder {
    this.attachment.view = view;
    this.descriptor.timestampWrites = gpu.timer.writes(this.stage);
    return gpu.encoder().beginRenderPass(this.descriptor);
  }
}
