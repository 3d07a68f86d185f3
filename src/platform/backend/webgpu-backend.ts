// Everything on the GPU. It counts as open only once device, pipelines, kernels and canvas have all worked.
import { START_UP } from '../../data/platform.ts';
import { BASE_SWARM, SWARM_SIZES } from '../../data/world.ts';
import { Gpu } from '../../gpu/gpu.ts';
import { compileSwarmPainters, GpuSwarmFlock } from '../../render/webgpu/swarm-flock.ts';
import { WebGpuRenderer } from '../../render/webgpu/webgpu-renderer.ts';
import { compileSwarm, GpuSwarm } from '../../swarm/gpu/gpu-swarm.ts';
import type { Backend } from './backend.ts';
import { largestSwarm } from './calibrate.ts';
import { withDeadline } from './deadline.ts';
import { checkKernels } from './self-check.ts';

function uploadAtlas(device: GPUDevice, levels: readonly HTMLCanvasElement[]): GPUTexture {
  const texture = device.createTexture({
    size: [levels[0].width, levels[0].height],
    mipLevelCount: levels.length,
    format: 'rgba8unorm',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT,
  });
  for (const [mipLevel, source] of levels.entries()) {
    device.queue.copyExternalImageToTexture({ source }, { texture, mipLevel, premultipliedAlpha: true }, [
      source.width,
      source.height,
    ]);
  }
  return texture;
}

/** An error that nothing caught leaves the frame undone, so it is treated as a loss. */
function watch(device: GPUDevice): Promise<string> {
  return new Promise((lost) => {
    device.lost.then(() => lost('the graphics device was lost'));
    device.addEventListener('uncapturederror', ({ error }) => {
      console.error(error.message);
      lost('the graphics device reported an error');
    });
  });
}

async function assemble(gpu: Gpu, lost: Promise<string>, atlas: () => readonly HTMLCanvasElement[]): Promise<Backend> {
  const { device, isSoftware } = gpu;
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('the browser gave no WebGPU canvas');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: 'opaque' });
  const surface = { format, size: canvas, currentView: (): GPUTextureView => context.getCurrentTexture().createView() };

  // The driver compiles while the atlas is painted.
  const [kernels, renderer] = await Promise.all([
    compileSwarm(gpu),
    WebGpuRenderer.create(gpu, surface, uploadAtlas(device, atlas())),
  ]);
  const createSwarm = (size: number): GpuSwarm => new GpuSwarm(gpu, kernels, size);
  const [painters] = await Promise.all([compileSwarmPainters(renderer), checkKernels(createSwarm(BASE_SWARM))]);

  const maxSwarm = SWARM_SIZES[SWARM_SIZES.length - 1];
  return {
    kind: 'webgpu',
    adapter: gpu.adapterName,
    isSoftware,
    canvas,
    renderer,
    gpu,
    maxSwarm,
    autoSwarm: isSoftware ? BASE_SWARM : await largestSwarm(createSwarm, maxSwarm),
    lost,
    createSwarm(size: number): ReturnType<Backend['createSwarm']> {
      const swarm = createSwarm(size);
      return { swarm, flock: new GpuSwarmFlock(renderer, painters, swarm) };
    },
    destroy: () => gpu.destroy(),
  };
}

export async function openWebGpu(adapter: GPUAdapter, atlas: () => readonly HTMLCanvasElement[]): Promise<Backend> {
  const gpu = await withDeadline(Gpu.open(adapter), START_UP.adapterTimeoutMs, 'opening its device');
  const lost = watch(gpu.device);
  const failed = lost.then((cause) => Promise.reject(new Error(cause)));
  try {
    return await withDeadline(
      Promise.race([assemble(gpu, lost, atlas), failed]),
      START_UP.compileTimeoutMs,
      'starting it',
    );
  } catch (error) {
    gpu.destroy();
    throw error;
  }
}
