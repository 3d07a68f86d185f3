// Reads a texture back as an image. Copying from a WebGPU canvas instead gives a blank in some browsers, with no error.
import type { Gpu } from '../../gpu/gpu.ts';

/** A copied row is a multiple of 256 bytes. */
const ROW_PIXELS = 64;

/** The image is opaque, and may be wider than the texture. The texture may be destroyed as soon as this has returned. */
export async function readPixels(gpu: Gpu, texture: GPUTexture): Promise<ImageData> {
  const { width, height, format } = texture;
  const bytesPerRow = 4 * ROW_PIXELS * Math.ceil(width / ROW_PIXELS);
  const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
  const buffer = gpu.device.createBuffer({ size: bytesPerRow * height, usage });
  gpu.encoder().copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  gpu.submit();
  try {
    await buffer.mapAsync(GPUMapMode.READ);
    const bytes = new Uint8Array(buffer.getMappedRange());
    const image = new ImageData(bytesPerRow / 4, height);
    const { data } = image;
    const red = format === 'bgra8unorm' ? 2 : 0;
    for (let at = 0; at < bytes.length; at += 4) {
      data[at] = bytes[at + red];
      data[at + 1] = bytes[at + 1];
      data[at + 2] = bytes[at + 2 - red];
      data[at + 3] = 255;
    }
    return image;
  } finally {
    buffer.destroy();
  }
}
