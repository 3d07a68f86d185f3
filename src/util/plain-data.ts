// Copies every field of a tree of objects out as plain data, puts such data back, and hashes it. No field is named here,
// so one that is added to a class later is saved without further work. State must be in ordinary fields, with no cycles.

import { hashWords } from './hash.ts';
import { Pool } from './pool.ts';
import { scramble } from './random.ts';

type TypedArray = Int32Array | Uint8Array | Float32Array | Float64Array;
type Fields = Record<string, unknown>;

/** Marks the fields of a class's instance, which cannot be made from data and so is filled in where it stands. */
const INSTANCE = '$instance';

const isTypedArray = (value: unknown): value is TypedArray => ArrayBuffer.isView(value);
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isInstance = (value: unknown): value is Fields =>
  isObject(value) && Object.getPrototypeOf(value) !== Object.prototype;

function mapFields(fields: object, change: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}

/** The result shares nothing with the original, and survives `structuredClone`. */
export function toPlainData(value: unknown): unknown {
  if (typeof value === 'function') throw new TypeError('A function cannot be saved.');
  if (!isObject(value)) return value;
  if (isTypedArray(value)) return value.slice();
  if (Array.isArray(value)) return value.map(toPlainData);
  if (value instanceof Map || value instanceof Set) return structuredClone(value);
  const fields = value instanceof Pool ? { ...value, items: value.items.slice(0, value.peak) } : value;
  const data = mapFields(fields, toPlainData);
  return isInstance(value) ? { [INSTANCE]: data } : data;
}

/**
 * Gives back what `data` was made from. `blank` is the same tree, newly constructed: its instances and typed arrays are
 * filled in and reused. Its arrays and plain objects are left alone, since they may be shared tables.
 */
export function fromPlainData(data: unknown, blank: unknown): unknown {
  if (!isObject(data)) return data;
  if (isTypedArray(data)) {
    if (!isTypedArray(blank)) return data.slice();
    blank.set(data);
    return blank;
  }
  if (data instanceof Map || data instanceof Set) return structuredClone(data);
  const part = (value: unknown, key: string | number): unknown =>
    fromPlainData(value, isObject(blank) ? blank[key] : undefined);
  if (Array.isArray(data)) return data.map(part);
  if (!isObject(data[INSTANCE])) return mapFields(data, part);
  if (!isInstance(blank)) throw new TypeError('An instance can be restored only where a constructor has made one.');
  const fields = mapFields(data[INSTANCE], part);
  // A pool keeps all of its items. Those that were saved have just been filled in.
  return Object.assign(blank, fields, blank instanceof Pool && { items: blank.items });
}

const number = new Float64Array(1);
const numberWords = new Int32Array(number.buffer);

function mix(hash: number, word: number): number {
  return scramble(hash + word + 1);
}

/** A 32-bit hash of plain data. The order of an object's fields does not count, nor does a field that is undefined. */
export function hashData(data: unknown): number {
  let hash = 0;
  if (typeof data === 'number') {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    number[0] = data + 0;
    return hashWords(numberWords);
  }
  if (!isObject(data)) {
    const text = String(data);
    for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  } else if (Symbol.iterator in data) {
    for (const item of data as Iterable<unknown>) hash = mix(hash, hashData(item));
  } else {
    for (const [key, value] of Object.entries(data))
      if (value !== undefined) hash = (hash + mix(hashData(key), hashData(value))) | 0;
  }
  return hash;
}

/** What a value that is not a typed array is taken to cost in memory. */
const BYTES_A_VALUE = 16;

/** Roughly how much memory plain data holds. */
export function bytesIn(data: unknown): number {
  if (isTypedArray(data) || data instanceof ArrayBuffer) return data.byteLength;
  return (isObject(data) ? Object.values(data) : []).reduce((sum: number, part) => sum + bytesIn(part), BYTES_A_VALUE);
}
