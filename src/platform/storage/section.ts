// A named part of the save. Each feature defines its own, in its own file.
import * as v from 'valibot';

export interface Section<T> {
  readonly name: string;
  /** Plain JSON in and out: what it gives must pass it again. */
  readonly schema: v.GenericSchema<unknown, T>;
  readonly createDefault: () => T;
}

/** A section with more is given up as damaged, because each one costs a pass over the whole. */
const MAX_BAD_ENTRIES = 100;

/** Every section whose file has been loaded, by name. */
export const definedSections = new Map<string, Section<unknown>>();

export function defineSection<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  createDefault: () => NoInfer<T>,
): Section<T> {
  const section = { name, schema, createDefault };
  definedSections.set(name, section);
  return section;
}

const foreignSections = new Map<string, Section<unknown>>();

/** One that no loaded file defines is carried along as it is. */
export function sectionNamed(name: string): Section<unknown> {
  if (!foreignSections.has(name)) foreignSections.set(name, { name, schema: v.unknown(), createDefault: () => null });
  return definedSections.get(name) ?? (foreignSections.get(name) as Section<unknown>);
}

/** The section's value, or the dotted path of the first thing wrong with the data. */
export function validate<T>(section: Section<T>, data: unknown): { value: T } | { invalidAt: string } {
  const result = v.safeParse(section.schema, data, { abortEarly: true });
  // Valibot lets a list pass for an object whose fields are all optional.
  if (result.success && Array.isArray(data) === Array.isArray(result.output)) return { value: result.output };
  const path = result.issues && v.getDotPath(result.issues[0]);
  return { invalidAt: path ? `${section.name}.${path}` : section.name };
}

/**
 * Takes the bad entries out of `data`, one by one, until it passes. An entry is an item of the outermost list that
 * holds the fault, or else the field at fault, or else the object that cannot do without that field.
 */
export function salvage<T>(section: Section<T>, data: unknown): { value: T } | undefined {
  for (let removed = 0; removed < MAX_BAD_ENTRIES; removed++) {
    const result = v.safeParse(section.schema, data, { abortEarly: true });
    if (result.success) return removed > 0 ? { value: result.output } : undefined;
    const steps = (result.issues[0].path ?? []) as readonly { readonly input: object; readonly key: string }[];
    const inList = steps.find(({ input }) => Array.isArray(input));
    const field = [...steps].reverse().find(({ input, key }) => Object.keys(input).includes(key));
    if (inList) (inList.input as unknown[]).splice(Number(inList.key), 1);
    else if (field) Reflect.deleteProperty(field.input, field.key);
    else break;
  }
  return undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `next`, plus the fields of `stored` that the schema left out of `known`: they belong to another build. */
export function keepUnknownFields(stored: unknown, known: unknown, next: unknown): unknown {
  if (stored === next) return next;
  if (Array.isArray(stored) && Array.isArray(known) && Array.isArray(next)) {
    // Items move about in a list, so only the untouched ones can be traced.
    const originals = new Map(known.map((item, index) => [item, stored[index]]));
    return next.map((item) => keepUnknownFields(originals.get(item), item, item));
  }
  if (!isRecord(stored) || !isRecord(known) || !isRecord(next)) return next;
  const knownKeys = new Set(Object.keys(known));
  return Object.fromEntries([
    ...Object.entries(stored).filter(([key]) => !knownKeys.has(key)),
    ...Object.entries(next).map(([key, value]) => [key, keepUnknownFields(stored[key], known[key], value)]),
  ]);
}
