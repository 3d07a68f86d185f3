// A batch of sprites and the float texture that carries it to the vertex shader.
import { SPRITE_FLOATS, type SpriteBatch } from '../sprite-batch.ts';
import { createTexture } from './program.ts';

const SPRITES_PER_ROW = 256;
const TEXELS_PER_SPRITE = SPRITE_FLOATS / 4;

export class SpriteSheet {
  readonly texture: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    cap: number,
  ) {
    this.texture = createTexture(gl, gl.RGBA32F, SPRITES_PER_ROW * TEXELS_PER_SPRITE, Math.ceil(cap / SPRITES_PER_ROW));
  }

  /** The full rows in one call, and the rest in another. */
  upload({ floats, count }: SpriteBatch): void {
    const { gl } = this;
    const rows = Math.floor(count / SPRITES_PER_ROW);
    const rest = count - rows * SPRITES_PER_ROW;
    const restStart = rows * SPRITES_PER_ROW * SPRITE_FLOATS;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, SPRITES_PER_ROW * TEXELS_PER_SPRITE, rows, gl.RGBA, gl.FLOAT, floats, 0);
    if (rest > 0)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, rows, rest * TEXELS_PER_SPRITE, 1, gl.RGBA, gl.FLOAT, floats, restStart);
  }
}
