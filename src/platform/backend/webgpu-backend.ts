// Everything on the GPU. It counts as open only once device, pipelines, kernels and canvas have all worked.

import { COLOURS } from '../../data/looks.ts';
import { START_UP } from '../../data/platform.ts';
import { BASE_SWARM, SWARM_SIZES } from '../../data/world.ts';
import { Gpu } from '../../gpu/gpu.ts';
import type { AtlasPainter } from '../../render/renderer.ts';
import { Target } from '../../render/webgpu/painter.ts';
import { compileSwarmPainters, GpuSwarmFlock } from '../../render/webgpu/swarm-flock.ts';
import { type Surface, WebGpuRenderer } from '../../render/webgpu/webgpu-renderer.ts';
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

/**
 * Some drivers lose a device at its first frame. A blank one finds that out before anything is compiled, which takes
 * seconds that cannot be called off, and that WebGL2 would have to wait behind.
 */
async function openSurface(gpu: Gpu, canvas: HTMLCanvasElement): Promise<Surface> {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('the browser gave no WebGPU canvas');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device: gpu.device, format, alphaMode: 'opaque' });
  const currentView = (): GPUTextureView => context.getCurrentTexture().createView();
  new Target('first frame', COLOURS.water).begin(gpu, currentView()).end();
  gpu.submit();
  await gpu.device.queue.onSubmittedWorkDone();
  return { format, size: canvas, currentView };
}

async function assemble(gpu: Gpu, surface: Surface, atlas: AtlasPainter): Promise<Omit<Backend, 'canvas' | 'lost'>> {
  const { device, isSoftware } = gpu;
  // The driver compiles while the atlas is painted.
  const [kernels, renderer] = await Promise.all([
    compileSwarm(gpu),
    WebGpuRenderer.create(gpu, surface, uploadAtlas(device, atlas(device.limits.maxTextureDimension2D))),
  ]);
  const createSwarm = (size: number): GpuSwarm => new GpuSwarm(gpu, kernels, size);
  const [painters] = await Promise.all([compileSwarmPainters(renderer), checkKernels(createSwarm(BASE_SWARM))]);

  const maxSwarm = SWARM_SIZES[SWARM_SIZES.length - 1];
  return {
    kind: 'webgpu',
    adapter: gpu.adapterName,
    isSoftware,
    renderer,
    gpu,
    maxSwarm,
    autoSwarm: isSoftware ? BASE_SWARM : await largestSwarm(createSwarm, maxSwarm),
    createSwarm(size: number): ReturnType<Backend['createSwarm']> {
      const swarm = createSwarm(size);
      return { swarm, flock: new GpuSwarmFlock(renderer, painters, swarm) };
    },
    destroy: () => gpu.destroy(),
  };
}

export async function openWebGpu(adapter: GPUAdapter, atlas: AtlasPainter, compileTimeoutMs: number): Promise<Backend> {
  const gpu = await withDeadline(Gpu.open(adapter), START_UP.adapterTimeoutMs, 'opening its device');
  const lost = watch(gpu.device);
  const failed = lost.then((cause) => Promise.reject(new Error(cause)));
  const step = <T>(work: Promise<T>, ms: number, what: string): Promise<T> =>
    withDeadline(Promise.race([work, failed]), ms, what);
  try {
    const canvas = document.createElement('canvas');
    const surface = await step(openSurface(gpu, canvas), START_UP.presentTimeoutMs, 'its first frame');
    return { ...(await step(assemble(gpu, surface, atlas), compileTimeoutMs, 'starting it')), canvas, lost };
  } catch (error) {
    gpu.destroy();
    throw error;
  }
}
