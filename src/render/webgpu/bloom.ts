// The textures and passes of shaders/draw/post.wgsl, for one size of screen.

import { COLOURS } from '../../data/looks.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import type { Resources } from '../../gpu/shader-library.ts';
import { BLOOM_DIVISORS } from '../renderer.ts';
import { type Painter, Target } from './painter.ts';
import type { PostStep } from './programs.baked.ts';

export class Bloom {
  /** The scene at full size, then each smaller level. */
  readonly views: GPUTextureView[];
  private readonly textures: GPUTexture[];
  /** One for reading each of the views. */
  private readonly groups: GPUBindGroup[];
  private readonly fresh = new Target('bloom', COLOURS.black);
  private readonly kept = new Target('bloom');

  constructor(
    private readonly gpu: Gpu,
    private readonly painter: Painter<PostStep>,
    shared: Resources,
    canvas: { width: number; height: number },
    format: GPUTextureFormat,
  ) {
    this.textures = [1, ...BLOOM_DIVISORS].map((divisor) =>
      gpu.device.createTexture({
        size: [Math.ceil(canvas.width / divisor), Math.ceil(canvas.height / divisor)],
        format,
        usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING,
      }),
    );
    this.views = this.textures.map((texture) => texture.createView());
    this.groups = this.views.map((source) => painter.bind({ ...shared, source, scene: this.views[0] }));
  }

  blur(): void {
    const last = this.views.length - 1;
    for (let level = 1; level <= last; level++)
      this.step(this.fresh, level === 1 ? 'brighten' : 'shrink', level - 1, level);
    for (let level = last; level > 1; level--) this.step(this.kept, 'widen', level, level - 1);
  }

  compose(pass: GPURenderPassEncoder): void {
    this.painter.use(pass, 'compose', this.groups[1]);
    pass.draw(3);
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy();
  }

  private step(target: Target, name: PostStep, from: number, to: number): void {
    const pass = target.begin(this.gpu, this.views[to]);
    this.painter.use(pass, name, this.groups[from]);
    pass.draw(3);
    pass.end();
  }
}
