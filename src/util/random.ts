/** One well-mixed 32-bit word from another. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return mixed ^ (mixed >>> 16);
}

/** A seeded stream of numbers: a counter, scrambled. */
export class Random {
  // A typed array keeps the full 32-bit state from being boxed.
  private readonly counter = new Int32Array(1);

  constructor(seed: number) {
    this.counter[0] = scramble(seed);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.counter[0] += 0x9e3779b9;
    return (scramble(this.counter[0]) >>> 0) / 0x1_0000_0000;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** One of the options, each as likely as its weight. */
  weighted<T extends { readonly weight: number }>(options: readonly T[]): T {
    let total = 0;
    for (const option of options) total += option.weight;
    let left = this.next() * total;
    for (const option of options) {
      left -= option.weight;
      if (left < 0) return option;
    }
    return options[options.length - 1];
  }
}
