// The save. Each section has a key of its own, so a checkpoint never rewrites the records and damage stays local.
import { decodeFile, decodeSection, encodeFile, encodeSection, MAX_FILE_BYTES } from './format.ts';
import { keepUnknownFields, type Section } from './section.ts';
import { Shelf } from './shelf.ts';

export type ImportResult = { ok: true } | { ok: false; reason: string };
type Change = (current: unknown) => unknown;

const PROBLEMS = {
  blocked: 'This browser blocks storage here, so progress is not being kept. Export your save to keep it.',
  full: 'Storage is full, so progress is not being kept. Export your save to keep it.',
  damaged: 'Part of your save cannot be read. It is left untouched, so some progress is not being kept.',
  newer: 'Your save is from a newer version of Teem, so progress is not being kept. Reload to update the game.',
  invalid: 'Something could not be saved, so some progress is not being kept.',
};

const SAVE = 'save.';
const SET_ASIDE = 'damaged.';
const MAX_UNSAVED_CHANGES = 100;

interface Entry {
  readonly section: Section<unknown>;
  /** What storage held when last seen, as text, as data, and as the schema gives it. */
  text: string | null;
  stored?: { data: unknown; value: unknown };
  /** What the game sees: the stored value with the unsaved changes on top. */
  value: unknown;
  /** Kept to be applied again if another tab writes before they are saved. */
  unsaved: Change[];
  trouble?: keyof typeof PROBLEMS;
}

export class Store {
  private readonly shelf: Shelf;
  private readonly entries = new Map<string, Entry>();
  private readonly listeners = new Set<() => void>();

  /** `loadSections` imports every lazily loaded file that defines a section, so that an import can check them all. */
  constructor(
    private readonly loadSections: () => Promise<unknown> = async () => {},
    view: Window = window,
  ) {
    this.shelf = new Shelf(view);
    view.addEventListener('storage', () => this.catchUp());
    // A page restored by the Back button has missed the storage events.
    view.addEventListener('pageshow', () => this.catchUp());
  }

  /** A sentence for the player while progress is not being kept. */
  get problem(): string | undefined {
    if (this.shelf.blocked) return PROBLEMS.blocked;
    for (const { trouble } of this.entries.values()) if (trouble) return PROBLEMS[trouble];
    return undefined;
  }

  /** The same object until the section changes. Do not modify it. */
  read<T>(section: Section<T>): T {
    return this.entryOf(section).value as T;
  }

  /** Applies `change` to what is in storage now, and writes at once. It must be pure, because it may run again. */
  update<T>(section: Section<T>, change: (current: T) => T): void {
    const entry = this.refresh(this.entryOf(section));
    const { value, unsaved } = entry;
    entry.value = change(value as T);
    entry.unsaved = [...unsaved, change as Change].slice(-MAX_UNSAVED_CHANGES);
    this.write(entry);
    // A value that fails its schema is dropped, or it would spoil every later change.
    if (entry.trouble === 'invalid') Object.assign(entry, { value, unsaved });
    // This write may have made room.
    for (const other of this.entries.values()) {
      if (!entry.trouble && other.trouble === 'full') this.write(this.refresh(other));
    }
    this.notify();
  }

  /** Fires after any change, here or in another tab, and when a problem is found. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Everything readable, including progress that storage would not take. */
  exportText(): string {
    this.catchUp();
    const sections = new Map<string, unknown>();
    for (const key of this.shelf.names()) {
      const name = key.slice(SAVE.length);
      const text = key.startsWith(SAVE) && this.shelf.get(key);
      const stored = text && decodeSection(name, text);
      if (typeof stored === 'object' && stored) sections.set(name, stored.data);
    }
    for (const [name, entry] of this.entries) {
      if (entry.unsaved.length && typeof decodeSection(name, encodeSection(entry.value)) === 'object') {
        sections.set(name, dataOf(entry));
      }
    }
    return encodeFile(sections);
  }

  /** Replaces the sections that the file has, all of them or none, and leaves the others. */
  async importFile(file: Blob): Promise<ImportResult> {
    const refuse = (reason: string): ImportResult => ({ ok: false, reason });
    if (file.size > MAX_FILE_BYTES) return refuse('This file is over 5 MB, which is too large for a Teem save.');
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return refuse('This file could not be read.');
    try {
      await this.loadSections();
    } catch {
      return refuse('The game could not load what it needs to check this save. Check your connection.');
    }
    const sections = decodeFile(text);
    if (typeof sections === 'string') return refuse(sections);

    const writes = new Map<string, string>();
    for (const [name, sectionText] of sections) {
      const before = this.shelf.get(SAVE + name);
      const state = before === null ? undefined : decodeSection(name, before);
      if (state === 'newer')
        return refuse('The save in this browser is from a newer version. Reload to update the game.');
      // Importing is the way out of a damaged save, but what was there may still be worth repairing.
      if (state === 'damaged') writes.set(`${SET_ASIDE}${name}.${Date.now()}`, before as string);
      writes.set(SAVE + name, sectionText);
    }
    if (!this.shelf.setAll(writes)) return refuse('Storage is too full for this save. Nothing was changed.');
    for (const name of sections.keys()) this.entries.delete(name);
    this.notify();
    return { ok: true };
  }

  private entryOf(section: Section<unknown>): Entry {
    let entry = this.entries.get(section.name);
    if (!entry) {
      entry = this.refresh({ section, text: null, value: section.createDefault(), unsaved: [] });
      this.entries.set(section.name, entry);
      // Later, because the reader may be in the middle of drawing a screen.
      if (entry.trouble) queueMicrotask(() => this.notify());
    }
    return entry;
  }

  private refresh(entry: Entry): Entry {
    const { name, createDefault } = entry.section;
    const text = this.shelf.get(SAVE + name);
    if (text === entry.text) return entry;
    entry.text = text;
    const stored = text === null ? undefined : decodeSection(name, text);
    if (typeof stored === 'string') entry.trouble = stored;
    else {
      entry.stored = stored;
      entry.value = entry.unsaved.reduce((value, change) => change(value), stored ? stored.value : createDefault());
      entry.trouble = entry.unsaved.length ? 'full' : undefined;
    }
    return entry;
  }

  private write(entry: Entry): void {
    if (entry.trouble === 'damaged' || entry.trouble === 'newer') return;
    const { name } = entry.section;
    const text = encodeSection(dataOf(entry));
    // What could not be read back must not replace the last good copy.
    const stored = decodeSection(name, text);
    if (typeof stored === 'string') entry.trouble = 'invalid';
    else if (!this.shelf.set(SAVE + name, text)) entry.trouble = 'full';
    else Object.assign(entry, { text, stored, value: stored.value, unsaved: [], trouble: undefined });
  }

  private catchUp(): void {
    let changed = false;
    for (const entry of this.entries.values()) {
      const { text } = entry;
      if (this.refresh(entry).text !== text) changed = true;
    }
    if (changed) this.notify();
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

function dataOf({ stored, value }: Entry): unknown {
  return keepUnknownFields(stored?.data, stored?.value, value);
}
