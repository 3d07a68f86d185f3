/** A fixed number of reusable objects, so that the hot path allocates nothing. The first `count` are in use. */
export class Pool<T> {
  readonly items: T[];
  count = 0;
  /** The most that have been in use at once. Those after it are as they were made. */
  peak = 0;

  constructor(
    readonly cap: number,
    create: (index: number) => T,
  ) {
    this.items = Array.from({ length: cap }, (_, index) => create(index));
  }

  /** An object with stale contents to fill in, or nothing if the pool is full. */
  add(): T | undefined {
    if (this.count === this.cap) return undefined;
    this.peak = Math.max(this.peak, this.count + 1);
    return this.items[this.count++];
  }

  /** Swaps the last object into the gap, so loop backwards when removing. */
  remove(index: number): void {
    const removed = this.items[index];
    this.items[index] = this.items[--this.count];
    this.items[this.count] = removed;
  }

  clear(): void {
    this.count = 0;
  }
}
