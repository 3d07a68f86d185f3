// The textures and passes of shaders/webgl/post.frag.

import postSource from '../../../shaders/webgl/post.frag?raw';
import screenSource from '../../../shaders/webgl/screen.vert?raw';
import type { Colour } from '../../data/looks.ts';
import { BLOOM_DIVISORS } from '../renderer.ts';
import { bindTextures, buildProgram, createTexture, type Program } from './program.ts';

const STEPS = ['brighten', 'shrink', 'widen', 'compose'] as const;
type Step = (typeof STEPS)[number];

interface Level {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly width: number;
  readonly height: number;
}

export class Bloom {
  private readonly programs: Record<Step, Program<'strength' | 'sunlight'>>;
  /** The scene at full size, then each smaller level. Empty until a frame of this size blooms. */
  private levels: Level[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {
    const programs = STEPS.map((step) => [
      step,
      buildProgram(
        gl,
        [screenSource, postSource.replace('STEP()', `${step}()`)],
        ['source', 'scene'],
        ['strength', 'sunlight'],
      ),
    ]);
    this.programs = Object.fromEntries(programs);
  }

  /** Sends what is drawn next to the scene's texture. */
  capture(): void {
    if (this.levels.length === 0) this.levels = [1, ...BLOOM_DIVISORS].map((divisor) => this.createLevel(divisor));
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.levels[0].framebuffer);
  }

  /** Blurs the scene and puts both on the canvas. */
  compose(strength: number, sunlight: Colour): void {
    const { gl, levels } = this;
    const { handle, uniforms } = this.programs.compose;
    gl.useProgram(handle);
    gl.uniform3f(uniforms.sunlight, sunlight[0], sunlight[1], sunlight[2]);
    for (let level = 1; level < levels.length; level++)
      this.step(level === 1 ? 'brighten' : 'shrink', level - 1, levels[level], 0);
    for (let level = levels.length - 1; level > 1; level--) this.step('widen', level, levels[level - 1], 0);
    this.step('compose', 1, undefined, strength);
    gl.enable(gl.BLEND);
  }

  dropTextures(): void {
    for (const { texture, framebuffer } of this.levels) {
      this.gl.deleteFramebuffer(framebuffer);
      this.gl.deleteTexture(texture);
    }
    this.levels = [];
  }

  private step(step: Step, from: number, to: Level | undefined, strength: number): void {
    const { gl, levels } = this;
    const { handle, uniforms } = this.programs[step];
    const { width, height } = to ?? levels[0];
    gl.bindFramebuffer(gl.FRAMEBUFFER, to?.framebuffer ?? null);
    gl.viewport(0, 0, width, height);
    if (step === 'widen') gl.enable(gl.BLEND);
    else gl.disable(gl.BLEND);
    gl.useProgram(handle);
    gl.uniform1f(uniforms.strength, strength);
    bindTextures(gl, levels[from].texture, levels[0].texture);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  private createLevel(divisor: number): Level {
    const { gl } = this;
    const width = Math.ceil(gl.drawingBufferWidth / divisor);
    const height = Math.ceil(gl.drawingBufferHeight / divisor);
    const texture = createTexture(gl, gl.RGBA8, width, height);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { texture, framebuffer, width, height };
  }
}
