// Buffers that are made, read and destroyed together.
import type { Gpu } from './gpu.ts';
import { Readback } from './readback.ts';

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

  /** Submits what is recorded, and resolves to the buffer's contents after it. Never awaited inside a frame. */
  async read(buffer: GPUBuffer, bytes = buffer.size): Promise<ArrayBuffer> {
    const { gpu } = this;
    let copy: ArrayBuffer | undefined;
    const readback = new Readback(gpu.device, bytes, (data) => {
      copy = data.slice(0);
    });
    gpu.encoder().copyBufferToBuffer(buffer, 0, readback.buffer, 0, bytes);
    gpu.readbacks.add(readback, 0);
    gpu.submit();
    await readback.arrival;
    readback.buffer.destroy();
    if (!copy) throw new Error('The GPU stopped answering.');
    return copy;
  }

  destroy(): void {
    // A frame that names a destroyed buffer cannot be submitted.
    this.gpu.submit();
    for (const buffer of this.all) buffer.destroy();
  }
}
