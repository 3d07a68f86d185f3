// How a simulation's records are described. A `*.table.ts` file lists each record's fields once, and says how they are
// laid out in words. From it, `npm run records` writes the classes and codecs of `*.generated.ts`, and
// src/gpu/records.ts makes the WGSL structs and codecs, so the two cannot disagree.
import { ONE } from './fixed.ts';

export interface Field {
  /** The integer that stands for 1 in the game's own terms: a pixel, a pixel a second, a whole. */
  readonly unit: number;
  /** As integers. The rules may rely on this range: encoding holds a value to it, and tests go to its ends. */
  readonly min: number;
  readonly max: number;
  readonly initial: number;
}

export function field(unit: number, min: number, max: number, initial = 0): Field {
  return { unit, min: Math.round(min * unit), max: Math.round(max * unit), initial: Math.round(initial * unit) };
}

export const count = (max: number, initial = 0): Field => field(1, 0, max, initial);
export const share = (min = 0, max = 1, initial = 0): Field => field(ONE, min, max, initial);
export const flag = count(1);

/** It gives a class of integers for the rules, and one named `Float…` in the game's terms if a layout converts to it. */
export interface RecordTable<Name extends string = string> {
  readonly name: string;
  readonly fields: Readonly<Record<Name, Field>>;
}

export function record<Name extends string>(name: string, fields: Record<Name, Field>): RecordTable<Name> {
  return { name, fields };
}

/** A field's width in bits. Given with `dropped`, that many low bits are not stored. It is signed if its range is. */
export type Width = number | { readonly bits: number; readonly dropped: number };

/** `load` and `store` move a record of integers, and `decode` and `encode` convert one of floats. */
export type Codec = 'load' | 'store' | 'decode' | 'encode';

export interface Layout<Name extends string = string> {
  readonly name: string;
  readonly record: RecordTable<Name>;
  /** The fields in each word, lowest bits first. */
  readonly words: readonly Partial<Record<Name, Width>>[];
  /** Those that TypeScript needs. */
  readonly codecs: readonly Codec[];
  /** Set if another layout holds the rest of the record. Otherwise reading it resets the fields that it lacks. */
  readonly partial?: boolean;
}

export function packed<Name extends string>(
  record: RecordTable<Name>,
  layout: Omit<Layout<NoInfer<Name>>, 'record'>,
): Layout<Name> {
  return { record, ...layout };
}

/** A word for each field, which is also how WGSL lays out the record's struct. */
export function plain(record: RecordTable, codecs: readonly Codec[]): Layout {
  return { name: record.name, record, codecs, words: Object.keys(record.fields).map((name) => ({ [name]: 32 })) };
}

/** Where a field lies in a layout. Its range is narrowed to what its bits hold. */
export interface PlacedField extends Field {
  readonly name: string;
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
  readonly dropped: number;
  readonly signed: boolean;
}

export function placeFields({ name: layoutName, record, words }: Layout): PlacedField[] {
  return words.flatMap((widths, word) => {
    let end = 0;
    return Object.entries(widths as Record<string, Width>).map(([name, width]) => {
      const { bits, dropped } = typeof width === 'number' ? { bits: width, dropped: 0 } : width;
      const source = record.fields[name];
      const signed = source.min < 0;
      const step = 1 << dropped;
      const steps = (1 << Math.min(signed ? bits - 1 : bits, 31)) >>> 0;
      const min = Math.max(Math.ceil(source.min / step), signed ? -steps : 0) * step;
      const max = Math.min(Math.floor(source.max / step), steps - 1) * step;
      const shift = end;
      end += bits;
      if (end > 32) throw new RangeError(`Word ${word} of ${layoutName} has more than 32 bits.`);
      return { ...source, min, max, name, word, shift, bits, dropped, signed };
    });
  });
}

/** The fields that reading a layout resets, with their entries. */
export function fieldsToReset(layout: Layout): [string, Field][] {
  const isStored = (name: string): boolean => layout.words.some((widths) => name in widths);
  return layout.partial ? [] : Object.entries(layout.record.fields).filter(([name]) => !isStored(name));
}

function maskOf(bits: number): number {
  return -1 >>> (32 - bits);
}

// These two expressions mean the same in TypeScript and in WGSL.

/** The integer value of a field, from the word that holds it. */
export function extraction({ shift, bits, dropped, signed }: PlacedField, word: string): string {
  if (bits === 32) return word;
  const above = 32 - shift - bits;
  const raised = above > 0 ? `(${word} << ${above})` : word;
  const lowered = shift > 0 ? `(${word} >> ${shift})` : word;
  const stored = signed ? `${raised} >> ${32 - bits}` : `${lowered} & ${maskOf(bits)}`;
  return dropped > 0 ? `(${stored}) << ${dropped}` : stored;
}

/** A field's bits in its word, from its integer value. */
export function insertion({ shift, bits, dropped }: PlacedField, value: string): string {
  if (bits === 32) return value;
  const stored = `(${dropped > 0 ? `(${value} >> ${dropped})` : value} & ${maskOf(bits)})`;
  return shift > 0 ? `(${stored} << ${shift})` : stored;
}
