// How a save is spelled: one text a section in storage, and one file for them all.
import type { Trail } from './lineage.ts';
import { MIGRATIONS } from './migrations.ts';
import { definedSections, isRecord, salvage, sectionNamed, validate } from './section.ts';

export const FORMAT_VERSION = MIGRATIONS.length + 1;
/** Storage holds five million characters, of up to three bytes each, and an export adds what did not fit there. */
const MAX_FILE_MB = 25;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
const MAX_SECTIONS = 200;
const FILE_MARK = 'teem-save';

/** A section as it was written, and as its schema gives it. */
export interface Contents {
  readonly data: unknown;
  readonly value: unknown;
  readonly trail?: Trail;
  /** Bad entries have been taken out of both. */
  readonly salvaged?: boolean;
}

function isVersion(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

function migrate(name: string, data: unknown, version: number): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(name, older), data);
}

export function encodeSection(data: unknown, trail?: Trail): string {
  return JSON.stringify({ version: FORMAT_VERSION, data, trail });
}

export function decodeSection(name: string, text: string): Contents | 'damaged' | 'newer' {
  try {
    const stored = JSON.parse(text);
    if (!isVersion(stored.version)) return 'damaged';
    if (stored.version > FORMAT_VERSION) return 'newer';
    const data = migrate(name, stored.data, stored.version);
    const trail = Array.isArray(stored.trail) ? stored.trail : undefined;
    const checked = validate(sectionNamed(name), data);
    if ('value' in checked) return { data, trail, ...checked };
    const rest = salvage(sectionNamed(name), data);
    return rest ? { data, trail, ...rest, salvaged: true } : 'damaged';
  } catch {
    return 'damaged';
  }
}

export function encodeFile(sections: Map<string, unknown>): string {
  return JSON.stringify({ format: FILE_MARK, version: FORMAT_VERSION, sections: Object.fromEntries(sections) });
}

/** The sections of a file, or a sentence saying what is wrong with it. */
export async function readFile(
  file: Blob,
  loadSections: () => Promise<unknown>,
): Promise<Map<string, Contents> | string> {
  if (file.size > MAX_FILE_BYTES) return `This file is over ${MAX_FILE_MB} MB, which is too large for a Teem save.`;
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return 'This file could not be read.';
  try {
    await loadSections();
  } catch {
    return 'The game could not load what it needs to check this save. Check your connection.';
  }
  return decodeFile(text);
}

function decodeFile(text: string): Map<string, Contents> | string {
  const foreign = 'This file is not a Teem save. Choose one made by Export, saved as UTF-8 text.';
  const trimmed = text.trim();
  if (!trimmed) return 'This file is empty.';
  try {
    const file: unknown = JSON.parse(trimmed);
    if (!isRecord(file) || file.format !== FILE_MARK) return foreign;
    if (!isVersion(file.version)) return 'This save is damaged: it has no valid version.';
    if (file.version > FORMAT_VERSION) return 'This save is from a newer version of Teem. Reload to update the game.';
    if (!isRecord(file.sections)) return 'This save is damaged: it has no sections.';
    if (Object.keys(file.sections).length > MAX_SECTIONS)
      return `This save is damaged: it has over ${MAX_SECTIONS} sections.`;
    const sections = new Map<string, Contents>();
    for (const [name, older] of Object.entries(file.sections)) {
      // Written and read back, so that whatever could not be stored is refused here.
      const data = JSON.parse(JSON.stringify(migrate(name, older, file.version)));
      const checked = validate(sectionNamed(name), data);
      if ('invalidAt' in checked) return `This save has an invalid value at ${checked.invalidAt.slice(0, 60)}.`;
      sections.set(name, { data, ...checked });
    }
    const holdsProgress = [...sections.keys()].some((name) => definedSections.has(name));
    return holdsProgress ? sections : 'This save holds no progress and no settings, so nothing was changed.';
  } catch {
    const looksLikeSave = trimmed.includes(FILE_MARK) || encodeFile(new Map()).startsWith(trimmed);
    return looksLikeSave ? 'This save is cut short or damaged: it is not valid JSON.' : foreign;
  }
}
