// The small arithmetic that effects and music share.

export type Random = () => number;

/** NaN becomes `low`, because an AudioParam throws on it. */
export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` towards `target` as a decay with the given time constant would in `elapsed`. */
export function approach(value: number, target: number, elapsed: number, timeConstant: number): number {
  return mix(target, value, Math.exp(-elapsed / timeConstant));
}

export function semitoneRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** A counter through an integer hash, so that neighbouring seeds give unrelated streams in [0, 1). */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
