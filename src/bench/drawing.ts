// Times drawing the `stream` scene into a 1080p texture: Teem's way, the textbook way, and as whole frames with ticks.

import { SORTING } from '../data/crowd.ts';
import { FIELD, REPORT_DELAY, TICK_SECONDS } from '../data/world.ts';
import { drive } from '../game/drive.ts';
import type { Gpu } from '../gpu/gpu.ts';
import { ATLAS_HEIGHT, ATLAS_WIDTH } from '../render/art/layout.ts';
import { Picture } from '../render/picture.ts';
import { RunView } from '../render/scene/run-view.ts';
import { Painter } from '../render/webgpu/painter.ts';
import { INSTANCED } from '../render/webgpu/programs.baked.ts';
import { compileSwarmPainters, GpuSwarmFlock } from '../render/webgpu/swarm-flock.ts';
import { type GpuFlock, WebGpuRenderer } from '../render/webgpu/webgpu-renderer.ts';
import type { GpuSwarm } from '../swarm/gpu/gpu-swarm.ts';
import { measureSteps } from './measure.ts';
import { openScene, scenePilot } from './scenes.ts';
import { medianMsPerTick } from './timing.ts';

export interface DrawingMeasurement {
  /** The swarm alone, with no scenery, effects or bloom. */
  readonly swarmMs: number;
  readonly instancedQuadsMs: number;
  /** A tick and everything drawn at full quality. */
  readonly tickAndFrameMs: number;
}

/** The atlas is blank, since painting it needs a browser; sampling it costs the same. */
async function offscreenRenderer(gpu: Gpu): Promise<WebGpuRenderer> {
  const format = 'rgba8unorm';
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
  const view = gpu.device.createTexture({ size: [FIELD.width, FIELD.height], format, usage }).createView();
  const atlas = gpu.device.createTexture({
    size: [ATLAS_WIDTH / 2, ATLAS_HEIGHT / 2],
    mipLevelCount: 4,
    format,
    usage,
  });
  return WebGpuRenderer.create(gpu, { format, size: { ...FIELD }, currentView: () => view }, atlas);
}

export async function measureDrawing(gpu: Gpu, swarm: GpuSwarm, warmupTicks: number): Promise<DrawingMeasurement> {
  const renderer = await offscreenRenderer(gpu);
  const flock = new GpuSwarmFlock(renderer, await compileSwarmPainters(renderer), swarm);
  const painter = await Painter.compile(gpu, INSTANCED, renderer.surface.format);
  const group = painter.bind(flock.resources);
  const textbook: GpuFlock = {
    prepare: () => 0,
    draw(pass: GPURenderPassEncoder): void {
      painter.use(pass, 'quads', group);
      pass.drawIndexed(6, swarm.slotBound);
    },
    destroy(): void {},
  };

  const run = openScene(swarm, 'stream');
  await drive(run, warmupTicks, scenePilot);
  const picture = new Picture();
  const view = new RunView();
  picture.camera.setScreen(FIELD.width, FIELD.height);
  const playFrames = async (frames: number): Promise<void> => {
    await drive(run, frames, (_, command) => {
      view.observe(picture, run, TICK_SECONDS);
      view.paint(picture, run, 1);
      renderer.draw(picture, flock);
      scenePilot(run, command);
    });
  };
  await playFrames(REPORT_DELAY);
  const tickAndFrameMs = await medianMsPerTick(playFrames, SORTING.intervalTicks / (gpu.isSoftware ? 8 : 1));

  picture.sprites.clear();
  Object.assign(picture, { sceneryEnd: 0, effectsEnd: 0, bloom: 0 });
  const timeFlock = (timed: GpuFlock): Promise<number> =>
    measureSteps(async (frames) => {
      for (let frame = 0; frame < frames; frame++) renderer.draw(picture, timed);
      await gpu.device.queue.onSubmittedWorkDone();
    });
  const result = { swarmMs: await timeFlock(flock), instancedQuadsMs: await timeFlock(textbook), tickAndFrameMs };
  flock.destroy();
  return result;
}
