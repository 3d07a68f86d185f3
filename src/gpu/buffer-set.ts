// Buffers that are made, read and destroyed together.
import { READ_PIECE_BYTES } from '../data/platform.ts';
import type { Gpu } from './gpu.ts';

export class BufferSet {
  private readonly all: GPUBuffer[] = [];

  constructor(private readonly gpu: Gpu) {}

  get bytes(): number {
    return this.all.reduce((sum, buffer) => sum + buffer.size, 0);
  }

  /** A buffer of that many zero bytes, or a copy of the data. */
  create(contents: number | ArrayBufferView<ArrayBuffer>): GPUBuffer {
    const { device } = this.gpu;
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const size = typeof contents === 'number' ? contents : contents.byteLength;
    const buffer = device.createBuffer({ size, usage: STORAGE | UNIFORM | COPY_SRC | COPY_DST });
    if (typeof contents !== 'number') device.queue.writeBuffer(buffer, 0, contents);
    this.all.push(buffer);
    return buffer;
  }

  /**
   * Submits what is recorded, and resolves to the buffer's words after it. Frames may go on meanwhile: it is brought
   * over a piece at a time, so that none of them pays for the whole copy.
   */
  async read(buffer: GPUBuffer, bytes = buffer.size, from = 0): Promise<Int32Array<ArrayBuffer>> {
    const { gpu } = this;
    const staging = gpu.device.createBuffer({ size: bytes, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    gpu.encoder().copyBufferToBuffer(buffer, from, staging, 0, bytes);
    gpu.submit();
    const words = new Int32Array(bytes / 4);
    try {
      for (let offset = 0; offset < bytes; offset += READ_PIECE_BYTES) {
        const size = Math.min(READ_PIECE_BYTES, bytes - offset);
        await staging.mapAsync(GPUMapMode.READ, offset, size);
        words.set(new Int32Array(staging.getMappedRange(offset, size)), offset / 4);
        staging.unmap();
      }
    } finally {
      staging.destroy();
    }
    return words;
  }

  destroy(): void {
    // A frame that names a destroyed buffer cannot be submitted.
    this.gpu.submit();
    for (const buffer of this.all) buffer.destroy();
  }
}
