// A WebGPU device and the frame being recorded on it. Simulation and drawing share one encoder and one submit.
import { PassTimer } from './pass-timer.ts';
import { ReadbackQueue } from './readback.ts';
import { ShaderLibrary } from './shader-library.ts';

export class Gpu {
  readonly shaders: ShaderLibrary;
  readonly readbacks = new ReadbackQueue();
  readonly timer: PassTimer;
  /** How many frames have been submitted. */
  submits = 0;
  private recording: GPUCommandEncoder | undefined;
  private computing: GPUComputePassEncoder | undefined;
  private readonly commands: GPUCommandBuffer[] = [];

  private constructor(
    readonly device: GPUDevice,
    readonly adapterName: string,
    readonly isSoftware: boolean,
  ) {
    this.shaders = new ShaderLibrary(device);
    this.timer = new PassTimer(device, this.readbacks);
  }

  /** Asks for no limit above the defaults. */
  static async open(adapter: GPUAdapter): Promise<Gpu> {
    // Chrome has `info` from 127, and until 136 told of a fallback on the adapter itself.
    const { vendor = '', architecture = '', description }: Partial<GPUAdapterInfo> = adapter.info ?? {};
    const isFallback = [adapter.info, adapter].some((told?: object) => told && Reflect.get(told, 'isFallbackAdapter'));
    const device = await adapter.requestDevice({
      requiredFeatures: adapter.features.has('timestamp-query') ? ['timestamp-query'] : [],
    });
    const name = description || `${vendor} ${architecture}`.trim() || 'unnamed adapter';
    return new Gpu(device, name, isFallback || /swiftshader|llvmpipe/i.test(name));
  }

  /** The frame's encoder, with no pass open on it. */
  encoder(): GPUCommandEncoder {
    this.computing?.end();
    this.computing = undefined;
    this.recording ??= this.device.createCommandEncoder();
    return this.recording;
  }

  /** A compute pass for a named stage. Stages share a pass unless they are being timed. */
  compute(stage: string): GPUComputePassEncoder {
    if (this.computing && !this.timer.enabled) return this.computing;
    this.computing = this.encoder().beginComputePass(this.timer.describe(stage));
    return this.computing;
  }

  submit(): void {
    if (!this.recording) return;
    const encoder = this.encoder();
    this.timer.resolve(encoder);
    this.commands[0] = encoder.finish();
    this.recording = undefined;
    this.device.queue.submit(this.commands);
    this.submits++;
    this.readbacks.mapQueued();
  }

  destroy(): void {
    this.shaders.dispose();
    this.device.destroy();
  }
}
