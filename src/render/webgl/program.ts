// The WebGL2 plumbing that the sprite and bloom passes share.

export interface Program<Uniform extends string> {
  readonly handle: WebGLProgram;
  readonly uniforms: Record<Uniform, WebGLUniformLocation | null>;
}

/** `samplers` are given texture units in their order. */
export function buildProgram<Uniform extends string>(
  gl: WebGL2RenderingContext,
  sources: readonly [vertex: string, fragment: string],
  samplers: readonly string[],
  uniforms: readonly Uniform[],
): Program<Uniform> {
  const handle = gl.createProgram();
  const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage, index) => {
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    return () => gl.getShaderInfoLog(shader);
  });
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
    throw new Error(`a shader was refused: ${logs.map((log) => log()).join(' ')} ${gl.getProgramInfoLog(handle)}`);
  }
  gl.useProgram(handle);
  for (const [unit, name] of samplers.entries()) gl.uniform1i(gl.getUniformLocation(handle, name), unit);
  const locations = uniforms.map((name) => [name, gl.getUniformLocation(handle, name)]);
  return { handle, uniforms: Object.fromEntries(locations) };
}

export function createTexture(
  gl: WebGL2RenderingContext,
  format: GLenum,
  width: number,
  height: number,
  levels = 1,
): WebGLTexture {
  const texture = gl.createTexture();
  // Float textures hold data, and cannot be filtered without an extension.
  const filter = format === gl.RGBA32F ? gl.NEAREST : gl.LINEAR;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_NEAREST : filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

export function bindTextures(gl: WebGL2RenderingContext, first: WebGLTexture, second: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE1);
  gl.bindTexture(gl.TEXTURE_2D, second);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, first);
}
