// The small arithmetic that effects and music share.
import { Random as RandomStream } from '../util/random.ts';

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

export function seededRandom(seed: number): Random {
  const stream = new RandomStream(seed);
  return (): number => stream.next();
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
