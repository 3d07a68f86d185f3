/** A fixed number of reusable objects, so that the hot path allocates nothing. The first `count` are in use. */
export class Pool<T> {
  readonly items: T[];
  count = 0;

  constructor(
    readonly cap: number,
    create: (index: number) => T,
  ) {
    this.items = Array.from({ length: cap }, (_, index) => create(index));
  }

  /** An object with stale contents to fill in, or nothing if the pool is full. */
  add(): T | undefined {
    return this.count < this.cap ? this.items[this.count++] : undefined;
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
