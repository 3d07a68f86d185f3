// Checksums of 32-bit words.
import { scramble } from './random.ts';

/** One word from many. It finds accidents, not forgeries. */
export function hashWords(words: Int32Array, start = 0, end: number = words.length): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = scramble(hash + words[at] + 1);
  return hash;
}

export function hashText(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
