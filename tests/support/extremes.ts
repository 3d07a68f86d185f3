// Records whose fields lie anywhere in their table's ranges, and often at the very ends.
import fc from 'fast-check';
import { type Layout, placeFields } from '../../src/rules/table.ts';

export function upToTheEnds(min: number, max: number, step = 1) {
  const inside = fc.noBias(fc.integer({ min: min / step, max: max / step })).map((steps) => steps * step);
  return fc.oneof(fc.constantFrom(min, max, Math.min(Math.max(0, min), max)), inside, inside);
}

/** `narrowed` gives other ranges, in integers, to some fields. With `floats` the record is in the game's terms. */
export function extremeRecord(layouts: Layout[], narrowed: Record<string, number[]> = {}, floats = false) {
  const fields = layouts.flatMap(placeFields).map(({ name, unit, min, max, dropped }) => {
    const values = upToTheEnds(...(narrowed[name] ?? [min, max]), 2 ** dropped);
    return [name, floats ? values.map((value) => value / unit) : values];
  });
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}
