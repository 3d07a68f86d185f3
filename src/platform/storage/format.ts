// How a save is spelled: one text a section in storage, and one file for them all.
import { definedSections, isRecord, validate } from './section.ts';

/** Step `i` takes a section's data from version `i + 1` to the next. Adding a section or a field needs no step. */
const MIGRATIONS: readonly ((sectionName: string, data: unknown) => unknown)[] = [];
export const FORMAT_VERSION = MIGRATIONS.length + 1;
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
const FILE_MARK = 'teem-save';

function isVersion(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

function migrate(name: string, data: unknown, version: number): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(name, older), data);
}

export function encodeSection(data: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, data });
}

/** `value` is `data` as its schema gives it, for a section that is defined. */
export function decodeSection(name: string, text: string): { data: unknown; value: unknown } | 'damaged' | 'newer' {
  try {
    const stored = JSON.parse(text);
    if (!isVersion(stored.version)) return 'damaged';
    if (stored.version > FORMAT_VERSION) return 'newer';
    const data = migrate(name, stored.data, stored.version);
    const section = definedSections.get(name);
    const checked = section ? validate(section, data) : { value: data };
    return 'value' in checked ? { data, value: checked.value } : 'damaged';
  } catch {
    return 'damaged';
  }
}

export function encodeFile(sections: Map<string, unknown>): string {
  return JSON.stringify({ format: FILE_MARK, version: FORMAT_VERSION, sections: Object.fromEntries(sections) });
}

/** The text to store for each section of a file, or a sentence saying what is wrong with it. */
export function decodeFile(text: string): Map<string, string> | string {
  const foreign = 'This file is not a Teem save. Choose one made by Export, saved as UTF-8 text.';
  const trimmed = text.trim();
  if (!trimmed) return 'This file is empty.';
  try {
    const file: unknown = JSON.parse(trimmed);
    if (!isRecord(file) || file.format !== FILE_MARK) return foreign;
    if (!isVersion(file.version)) return 'This save is damaged: it has no valid version.';
    if (file.version > FORMAT_VERSION) return 'This save is from a newer version of Teem. Reload to update the game.';
    if (!isRecord(file.sections)) return 'This save is damaged: it has no sections.';
    const texts = new Map<string, string>();
    for (const [name, older] of Object.entries(file.sections)) {
      const data = migrate(name, older, file.version);
      const section = definedSections.get(name);
      const checked = section && validate(section, data);
      if (checked && 'invalidAt' in checked)
        return `This save has an invalid value at ${checked.invalidAt.slice(0, 60)}.`;
      texts.set(name, encodeSection(data));
    }
    return texts;
  } catch {
    const looksLikeSave = trimmed.includes(FILE_MARK) || encodeFile(new Map()).startsWith(trimmed);
    return looksLikeSave ? 'This save is cut short or damaged: it is not valid JSON.' : foreign;
  }
}
