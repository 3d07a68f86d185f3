// Derives TypeGPU schemas from plain records, so that code which never sees a GPU can share their layout.
import * as d from 'typegpu/data';

/** A struct with an f32 for each field of the record. */
export function floatStruct<T extends object>(name: string, record: T): d.WgslStruct<Record<keyof T & string, d.F32>> {
  const fields = Object.fromEntries(Object.keys(record).map((field) => [field, d.f32]));
  return d.struct(fields as Record<keyof T & string, d.F32>).$name(name);
}

export interface Layout<Field extends PropertyKey> {
  readonly bytes: number;
  /** Where each field starts, in 4-byte words. */
  readonly at: Record<Field, number>;
}

export function layoutOf<Fields extends Record<string, d.BaseData>>(
  struct: d.WgslStruct<Fields>,
): Layout<keyof Fields> {
  const offsets = Object.keys(struct.propTypes).map((field) => [
    field,
    d.memoryLayoutOf(struct, (value) => (value as never)[field]).offset / 4,
  ]);
  return { bytes: d.sizeOf(struct as d.WgslStruct), at: Object.fromEntries(offsets) };
}
