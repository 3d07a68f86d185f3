// Brings buffers back to the CPU without ever waiting for them.

/** A staging buffer that is copied into, mapped after the submit, and handed to `receive` whenever it arrives. */
export class Readback {
  readonly buffer: GPUBuffer;
  /** What the owner knows this copy by. Buffers may arrive in any order. */
  stamp = 0;
  busy = false;
  /** Settles when the latest copy has arrived, or never will. */
  arrival: Promise<void> = Promise.resolve();

  constructor(
    device: GPUDevice,
    bytes: number,
    private readonly receive: (data: ArrayBuffer, stamp: number) => void,
  ) {
    this.buffer = device.createBuffer({ size: bytes, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  }

  map(): void {
    this.arrival = this.buffer.mapAsync(GPUMapMode.READ).then(this.deliver, this.abandon);
  }

  private readonly deliver = (): void => {
    if (this.buffer.mapState !== 'mapped') return;
    this.receive(this.buffer.getMappedRange(), this.stamp);
    this.buffer.unmap();
    this.busy = false;
  };

  /** Mapping fails only when the buffer is destroyed or the device is lost, and `device.lost` reports that. */
  private readonly abandon = (): void => {};
}

/** The readbacks of the frame being recorded. A buffer may not be mapped before its copy is submitted. */
export class ReadbackQueue {
  private readonly queued: Readback[] = [];

  add(readback: Readback, stamp: number): void {
    readback.stamp = stamp;
    readback.busy = true;
    this.queued.push(readback);
  }

  mapQueued(): void {
    for (let next = this.queued.shift(); next; next = this.queued.shift()) next.map();
  }
}
