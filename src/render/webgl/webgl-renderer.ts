// Draws a Picture with WebGL2. Its flocks live on the CPU, and list their sprites like everything else.
import fragmentSource from '../../../shaders/webgl/sprite.frag?raw';
import vertexSource from '../../../shaders/webgl/sprite.vert?raw';
import { CAPS } from '../../data/caps.ts';
import { COLOURS } from '../../data/looks.ts';
import type { Picture } from '../picture.ts';
import { type AtlasPainter, type Flock, QUADS_PER_BATCH, quadIndices, type Renderer } from '../renderer.ts';
import { SpriteBatch } from '../sprite-batch.ts';
import { Bloom } from './bloom.ts';
import { bindTextures, buildProgram, createTexture, type Program } from './program.ts';
import { SpriteSheet } from './sprite-sheet.ts';

export interface CpuFlock extends Flock {
  dress(batch: SpriteBatch, picture: Picture): void;
}

const UNIFORMS = ['matrix', 'first', 'end', 'quadsPerBatch'] as const;

export class WebGlRenderer implements Renderer<CpuFlock> {
  readonly maxSize: number;
  private readonly program: Program<(typeof UNIFORMS)[number]>;
  private readonly atlas: WebGLTexture;
  private readonly bloom: Bloom;
  private readonly listedSheet: SpriteSheet;
  private readonly flockSheet: SpriteSheet;
  private readonly flockSprites = new SpriteBatch(CAPS.cpuFlockSprites);

  constructor(
    private readonly gl: WebGL2RenderingContext,
    paintAtlas: AtlasPainter,
  ) {
    const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((limit) => gl.getParameter(limit));
    this.maxSize = Math.min(...limits, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
    this.program = buildProgram(gl, [vertexSource, fragmentSource], ['sprites', 'atlas'], UNIFORMS);
    gl.uniform1i(this.program.uniforms.quadsPerBatch, QUADS_PER_BATCH);
    this.bloom = new Bloom(gl);
    this.listedSheet = new SpriteSheet(gl, CAPS.sprites);
    this.flockSheet = new SpriteSheet(gl, CAPS.cpuFlockSprites);

    const atlasLevels = paintAtlas(this.maxSize);
    this.atlas = createTexture(gl, gl.RGBA8, atlasLevels[0].width, atlasLevels[0].height, atlasLevels.length);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (const [level, image] of atlasLevels.entries())
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);

    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(QUADS_PER_BATCH), gl.STATIC_DRAW);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    // A texture that could not be made draws as black, and throws nothing.
    if (gl.getError() !== gl.NO_ERROR) throw new Error('its textures could not be made');
  }

  resize(width: number, height: number): void {
    const { canvas } = this.gl;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.bloom.dropTextures();
  }

  draw(picture: Picture, flock: CpuFlock | undefined): void {
    const { gl, listedSheet, flockSheet, flockSprites } = this;
    flockSprites.clear();
    flock?.dress(flockSprites, picture);
    flockSheet.upload(flockSprites);
    listedSheet.upload(picture.sprites);

    const blooms = picture.bloom > 0;
    const water = blooms ? COLOURS.black : picture.sea.water;
    if (blooms) this.bloom.capture();
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(water[0], water[1], water[2], 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.drawSprites(picture, listedSheet, 0, picture.sceneryEnd);
    this.drawSprites(picture, flockSheet, 0, flockSprites.count);
    this.drawSprites(picture, listedSheet, picture.sceneryEnd, picture.effectsEnd);
    if (blooms) this.bloom.compose(picture.bloom, picture.sea.sunlight);
    this.drawSprites(picture, listedSheet, picture.effectsEnd, picture.sprites.count);
  }

  async capture(picture: Picture, flock: CpuFlock | undefined, into: CanvasRenderingContext2D): Promise<void> {
    this.resize(into.canvas.width, into.canvas.height);
    this.draw(picture, flock);
    into.drawImage(this.gl.canvas, 0, 0);
  }

  private drawSprites(picture: Picture, sheet: SpriteSheet, first: number, end: number): void {
    const { gl } = this;
    const { handle, uniforms } = this.program;
    const quads = end - first;
    if (quads === 0) return;
    gl.useProgram(handle);
    gl.uniformMatrix4fv(uniforms.matrix, false, picture.camera.matrix);
    gl.uniform1i(uniforms.first, first);
    gl.uniform1i(uniforms.end, end);
    bindTextures(gl, sheet.texture, this.atlas);
    const batches = Math.ceil(quads / QUADS_PER_BATCH);
    gl.drawElementsInstanced(gl.TRIANGLES, 6 * Math.min(quads, QUADS_PER_BATCH), gl.UNSIGNED_SHORT, 0, batches);
  }
}
