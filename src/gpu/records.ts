// The WGSL side of src/rules/table.ts and src/util/parts.ts: structs, codecs and buffer schemas, made from the tables.
import tgpu, { type TgpuFn } from 'typegpu';
import * as d from 'typegpu/data';
import { extraction, fieldsToReset, insertion, type Layout, placeFields, type RecordTable } from '../rules/table.ts';
import type { Parts } from '../util/parts.ts';

/** WGSL tells structs apart by name, so each is made once. */
const structs = new Map<string, d.WgslStruct>();

function uniformStruct(name: string, fields: object, type: d.I32 | d.F32): d.WgslStruct {
  const made = structs.get(name) ?? d.struct(Object.fromEntries(Object.keys(fields).map((key) => [key, type])));
  structs.set(name, made);
  return made.$name(name);
}

export type Structs<Tables extends Record<string, RecordTable>> = {
  readonly [Name in keyof Tables]: d.WgslStruct<Record<keyof Tables[Name]['fields'] & string, d.I32>>;
};

export function structsOf<Tables extends Record<string, RecordTable>>(tables: Tables): Structs<Tables> {
  const made = Object.entries(tables).map(([key, { name, fields }]) => [key, uniformStruct(name, fields, d.i32)]);
  return Object.fromEntries(made);
}

/** The record in the game's terms, for drawing. */
export function floatStructOf<Name extends string>(table: RecordTable<Name>): d.WgslStruct<Record<Name, d.F32>> {
  return uniformStruct(`Float${table.name}`, table.fields, d.f32) as d.WgslStruct<Record<Name, d.F32>>;
}

/** So many words, as a vector where that lets one instruction load them. */
function wordsSchema(count: number): d.AnyWgslData {
  return { 1: d.i32, 2: d.vec2i, 4: d.vec4i }[count] ?? d.arrayOf(d.i32, count);
}

/** `Packed` is the type of its words. A partial layout is loaded as `load(words, record)`, over the rest. */
export type WgslCodec = { readonly Packed: d.AnyWgslData } & Readonly<Record<'load' | 'store' | 'decode', TgpuFn>>;

export function codecOf(layout: Layout): WgslCodec {
  const fields = placeFields(layout);
  const count = layout.words.length;
  const Packed = wordsSchema(count);
  const Integers = uniformStruct(layout.record.name, layout.record.fields, d.i32);
  const Floats = floatStructOf(layout.record);
  const wordAt = (index: number): string => (count === 1 ? 'words' : `words[${index}]`);

  const reading = (Record: d.WgslStruct, convert: (value: string, unit: number) => string): TgpuFn => {
    const lines = [
      ...fields.map((field) => [field.name, convert(extraction(field, wordAt(field.word)), field.unit)]),
      ...fieldsToReset(layout).map(([name, { initial, unit }]) => [name, convert(`${initial}`, unit)]),
    ].map(([name, value]) => `  record.${name} = ${value};\n`);
    const [shell, parameters, start] = layout.partial
      ? [tgpu.fn([Packed, Record], Record), 'words, rest', ' = rest']
      : [tgpu.fn([Packed], Record), 'words', ': Record'];
    const text = `(${parameters}) {\n  var record${start};\n${lines.join('')}  return record;\n}`;
    return shell(text).$uses(layout.partial ? {} : { Record }) as TgpuFn;
  };
  const stored = layout.words.map((_, word) =>
    fields.filter((field) => field.word === word).map((field) => insertion(field, `record.${field.name}`)),
  );
  const words = stored.map((terms) => terms.join(' | ') || '0').join(', ');
  return {
    Packed,
    load: reading(Integers, (value) => value).$name(`load${layout.name}`),
    decode: reading(Floats, (value, unit) => `f32(${value}) * ${1 / unit}`).$name(`decode${layout.name}`),
    store: tgpu
      .fn(
        [Integers],
        Packed,
      )(`(record) { return Packed(${words}); }`)
      .$uses({ Packed })
      .$name(`store${layout.name}`) as TgpuFn,
  };
}

/** The struct of a buffer. `types` gives the type of an item in those parts that are not just words. */
export function schemaOf<Name extends string>(
  name: string,
  parts: Parts<Name>,
  types: Partial<Record<NoInfer<Name>, d.AnyWgslData>> = {},
): d.WgslStruct<Record<Name, d.AnyWgslData>> {
  const members = Object.entries<Parts<Name>[Name]>(parts).map(([key, { count, words = 1, atomic }]) => {
    const item = types[key as Name] ?? (atomic ? d.atomic(d.i32) : wordsSchema(words));
    return [key, count === undefined ? item : d.arrayOf(item, count)];
  });
  return d.struct(Object.fromEntries(members) as Record<Name, d.AnyWgslData>).$name(name);
}
