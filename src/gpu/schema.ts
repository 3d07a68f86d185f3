// Derives TypeGPU schemas from plain records, so that code which never sees a GPU can share their layout.
import * as d from 'typegpu/data';

/** A struct with an f32 for each field of the record. */
export function floatStruct<T extends object>(name: string, record: T): d.WgslStruct<Record<keyof T & string, d.F32>> {
  const fields = Object.fromEntries(Object.keys(record).map((field) => [field, d.f32]));
  return d.struct(fields as Record<keyof T & string, d.F32>).$name(name);
}

/** Where each field of a struct starts, in 4-byte words. */
export function wordOffsets<Fields extends Record<string, d.BaseData>>(
  struct: d.WgslStruct<Fields>,
): Record<keyof Fields, number> {
  const offsets = Object.keys(struct.propTypes).map((field) => [
    field,
    d.memoryLayoutOf(struct, (value) => (value as never)[field]).offset / 4,
  ]);
  return Object.fromEntries(offsets);
}
