// Draws a Picture with WebGPU, into the same encoder that holds the frame's ticks.

import { CAPS } from '../../data/caps.ts';
import { COLOURS } from '../../data/looks.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Moment } from '../../rules/drawing.ts';
import { offsetsOf } from '../../rules/math.ts';
import type { Picture } from '../picture.ts';
import { type Flock, QUADS_PER_BATCH, quadIndices, type Renderer } from '../renderer.ts';
import { SPRITE_FLOATS } from '../sprite-batch.ts';
import { Bloom } from './bloom.ts';
import { Painter, Target } from './painter.ts';
import { BYTES, POST, type PostStep, SPRITES, VIEW } from './programs.baked.ts';
import { readPixels } from './read-pixels.ts';

export interface GpuFlock extends Flock {
  /** Records whatever must come before the scene's pass. Returns how many pixels long its splats are, if any. */
  prepare(picture: Picture): number;
  draw(pass: GPURenderPassEncoder): void;
}

/** Where the picture goes: a canvas, or a texture for benchmarks. */
export interface Surface {
  readonly format: GPUTextureFormat;
  readonly size: { width: number; height: number };
  currentView(): GPUTextureView;
}

const MOMENT = offsetsOf(new Moment());

/** Draws that many quads of the pipeline in use, which numbers them with `quadIndex`. */
export function drawBatches(pass: GPURenderPassEncoder, quads: number): void {
  pass.drawIndexed(6 * Math.min(quads, QUADS_PER_BATCH), Math.ceil(quads / QUADS_PER_BATCH));
}

export class WebGpuRenderer implements Renderer<GpuFlock> {
  readonly maxSize: number;
  /** What the shaders of flocks may bind too. */
  readonly shared: {
    view: GPUBuffer;
    sprites: GPUBuffer;
    darts: GPUBuffer;
    atlas: GPUTextureView;
    filtering: GPUSampler;
  };
  private readonly indices: GPUBuffer;
  private readonly group: GPUBindGroup;
  private readonly viewFloats = new Float32Array(VIEW.bytes / 4);
  private readonly plainScene = new Target('scene', COLOURS.water);
  private readonly bloomingScene = new Target('scene', COLOURS.black);
  private readonly composed = new Target('compose', COLOURS.black);
  private bloom: Bloom | undefined;

  private constructor(
    readonly gpu: Gpu,
    readonly surface: Surface,
    atlas: GPUTexture,
    private readonly sprites: Painter<'listed'>,
    private readonly post: Painter<PostStep>,
  ) {
    const { device } = gpu;
    const buffers = new BufferSet(gpu);
    this.maxSize = device.limits.maxTextureDimension2D;
    this.shared = {
      view: buffers.create(VIEW.bytes),
      sprites: buffers.create(BYTES.sprites),
      darts: buffers.create(BYTES.darts),
      atlas: atlas.createView(),
      filtering: device.createSampler({ magFilter: 'linear', minFilter: 'linear', mipmapFilter: 'nearest' }),
    };
    const indices = quadIndices(CAPS.sprites);
    this.indices = device.createBuffer({
      size: indices.byteLength,
      usage: GPUBufferUsage.INDEX | GPUBufferUsage.COPY_DST,
    });
    device.queue.writeBuffer(this.indices, 0, indices);
    this.group = sprites.bind(this.shared);
  }

  static async create(gpu: Gpu, surface: Surface, atlas: GPUTexture): Promise<WebGpuRenderer> {
    const painters = [
      Painter.compile(gpu, SPRITES, surface.format),
      Painter.compile(gpu, POST, surface.format),
    ] as const;
    return new WebGpuRenderer(gpu, surface, atlas, ...(await Promise.all(painters)));
  }

  resize(width: number, height: number): void {
    const { size } = this.surface;
    if (size.width === width && size.height === height) return;
    size.width = width;
    size.height = height;
    this.bloom?.destroy();
    this.bloom = undefined;
  }

  draw(picture: Picture, flock: GpuFlock | undefined, view = this.surface.currentView()): void {
    const { gpu, surface, shared } = this;
    this.writeView(picture, flock?.prepare(picture) ?? 0);
    gpu.device.queue.writeBuffer(shared.sprites, 0, picture.sprites.floats, 0, picture.sprites.count * SPRITE_FLOATS);
    if (picture.bloom > 0) this.bloom ??= new Bloom(gpu, this.post, shared, surface.size, surface.format);
    const bloom = picture.bloom > 0 ? this.bloom : undefined;

    let pass = bloom
      ? this.bloomingScene.begin(gpu, bloom.views[0])
      : this.plainScene.clearTo(picture.sea.water).begin(gpu, view);
    this.drawSprites(pass, 0, picture.sceneryEnd);
    flock?.draw(pass);
    this.drawSprites(pass, picture.sceneryEnd, picture.effectsEnd);
    if (bloom) {
      pass.end();
      bloom.blur();
      pass = this.composed.begin(gpu, view);
      bloom.compose(pass);
    }
    this.drawSprites(pass, picture.effectsEnd, picture.sprites.count);
    pass.end();
    gpu.submit();
  }

  async capture(picture: Picture, flock: GpuFlock | undefined, into: CanvasRenderingContext2D): Promise<void> {
    const { width, height } = into.canvas;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    const texture = this.gpu.device.createTexture({ size: [width, height], format: this.surface.format, usage });
    this.resize(width, height);
    this.draw(picture, flock, texture.createView());
    const reading = readPixels(this.gpu, texture);
    texture.destroy();
    into.putImageData(await reading, 0, 0);
  }

  private drawSprites(pass: GPURenderPassEncoder, first: number, end: number): void {
    pass.setIndexBuffer(this.indices, 'uint16');
    if (end === first) return;
    this.sprites.use(pass, 'listed', this.group);
    pass.drawIndexed(6 * (end - first), 1, 6 * first);
  }

  private writeView({ camera, moment, bloom, sea }: Picture, splatTaps: number): void {
    const floats = this.viewFloats;
    floats.set(camera.matrix, VIEW.at.matrix);
    floats[VIEW.at.pixels] = this.surface.size.width;
    floats[VIEW.at.pixels + 1] = this.surface.size.height;
    floats.set(sea.sunlight, VIEW.at.sunlight);
    floats[VIEW.at.bloom] = bloom;
    floats[VIEW.at.splatTaps] = splatTaps;
    floats[VIEW.at.moment + MOMENT.seconds] = moment.seconds;
    floats[VIEW.at.moment + MOMENT.lag] = moment.lag;
    floats[VIEW.at.moment + MOMENT.spacing] = moment.spacing;
    floats[VIEW.at.moment + MOMENT.flashes] = moment.flashes;
    floats[VIEW.at.moment + MOMENT.playerX] = moment.playerX;
    floats[VIEW.at.moment + MOMENT.playerY] = moment.playerY;
    this.gpu.device.queue.writeBuffer(this.shared.view, 0, floats);
  }
}
