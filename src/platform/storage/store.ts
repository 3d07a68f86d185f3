// The save. Each section has a key of its own, so a checkpoint never rewrites the records and damage stays local.
import { batch, type Signal, signal, untracked } from '@preact/signals';
import { Backups } from './backups.ts';
import { Claim, type Claimant, OWNER } from './claim.ts';
import { type Contents, decodeSection, encodeFile, encodeSection, readFile } from './format.ts';
import { type Change, extend, Lineage, NO_TRAIL, type Trail } from './lineage.ts';
import { keepUnknownFields, type Section, sectionNamed } from './section.ts';
import { Shelf } from './shelf.ts';
import { Snapshots } from './snapshots.ts';

/** `unkept` is what the import replaced, as a save file, if storage had no room for it. */
export type ImportResult = { ok: true; unkept?: string } | { ok: false; reason: string };

const PROBLEMS = {
  blocked: 'This browser blocks storage here, so progress is not being kept. Export your save to keep it.',
  full: 'Storage is full, so progress is not being kept. Export your save to keep it.',
  damaged: 'Part of your save cannot be read. It is left untouched, so some progress is not being kept.',
  newer: 'Your save is from a newer version of Teem, so progress is not being kept. Reload to update the game.',
  invalid: 'Something could not be saved, so some progress is not being kept.',
  salvaged: 'An entry in your save cannot be read, and is left out. The rest is whole.',
};

const SAVE = 'save.';
const SET_ASIDE = 'damaged.';
const MAX_UNSAVED_CHANGES = 100;

interface Entry {
  readonly section: Section<unknown>;
  /** What storage held when last seen. */
  text: string | null;
  stored?: Contents;
  trail?: Trail;
  /** The text has parts that cannot be read, so it is copied before it is replaced. */
  flawed?: boolean;
  /** The stored value with the unsaved changes on top. */
  value: unknown;
  /** The value as the game sees it. */
  readonly shown: Signal<unknown>;
  /** Kept to be applied again if another tab writes before they are saved. */
  unsaved: Change[];
  readonly lineage: Lineage;
  trouble?: keyof typeof PROBLEMS;
}

export class Store {
  readonly backups: Backups;
  readonly snapshots = new Snapshots();
  private readonly shelf: Shelf;
  private readonly entries = new Map<string, Entry>();
  private readonly trouble = signal<keyof typeof PROBLEMS>();
  private claims: { readonly section: string; readonly claim: Claim }[] = [];
  private salvaged = false;

  /** `loadSections` imports every lazily loaded file that defines a section, so that an import can check them all. */
  constructor(
    private readonly loadSections: () => Promise<unknown> = async () => {},
    private readonly view: Window = window,
  ) {
    this.shelf = new Shelf(view);
    this.backups = new Backups(this.shelf);
    this.publish();
    view.addEventListener('storage', () => this.catchUp());
    // A page restored by the Back button has missed the storage events.
    view.addEventListener('pageshow', () => this.catchUp());
  }

  /** A sentence for the player while progress is not being kept. */
  get problem(): string | undefined {
    return this.trouble.value && PROBLEMS[this.trouble.value];
  }

  /** Whether the browser will erase the save after a week without a visit. */
  get expires(): boolean {
    return this.shelf.expires.value;
  }

  /** The same object until the section changes, here or in another tab. It reads a signal. Do not modify it. */
  read<T>(section: Section<T>): T {
    return this.entryOf(section).shown.value as T;
  }

  /** False while what is stored is damaged or from a newer version, so that `read` does not show it. */
  canRead(section: Section<unknown>): boolean {
    return isReadable(this.entryOf(section));
  }

  /** Applies `change` to what is in storage now, and writes at once. It must be pure, because it may run again. */
  update<T>(section: Section<T>, change: (current: T) => T): void {
    const entry = this.refresh(this.entryOf(section));
    const { value, unsaved } = entry;
    entry.value = untracked(() => change(value as T));
    entry.unsaved = [...unsaved, change as Change].slice(-MAX_UNSAVED_CHANGES);
    this.write(entry);
    // A value that fails its schema is dropped, or it would spoil every later change.
    if (entry.trouble === 'invalid') Object.assign(entry, { value, unsaved });
    // This write may have made room.
    if (!entry.trouble) this.writeWaiting();
    this.publish();
  }

  /** Makes this tab the one owner of the run or match that `section` holds under `id`, taking it from any other. */
  claim(section: Section<unknown>, id: string, claimant: Claimant): Claim {
    const claim = new Claim(this.shelf, this.view, `${section.name}.${id}`, claimant);
    this.claims = [...this.claims.filter((other) => other.claim.held), { section: section.name, claim }];
    return claim;
  }

  /** An update that only the owner may make. False if it is not the owner, and then nothing is written. */
  updateOwned<T>(claim: Claim, section: Section<T>, change: (current: T) => T): boolean {
    if (!claim.held) return false;
    this.update(section, (current) => (claim.lost ? current : change(current)));
    return true;
  }

  /** Everything readable, including progress that storage would not take. */
  exportText(): string {
    this.catchUp();
    const entries = [...this.shelf.namesUnder(SAVE), ...this.entries.keys()].map((name) => this.entryNamed(name));
    return encodeEntries(entries.filter(({ stored, unsaved }) => stored || unsaved.length > 0));
  }

  /** Replaces the sections that the file has, and leaves the others. What it replaces goes into `backups`. */
  async importFile(file: Blob): Promise<ImportResult> {
    const sections = await readFile(file, this.loadSections);
    if (typeof sections === 'string') return { ok: false, reason: sections };
    const entries = [...sections.keys()].map((name) => this.refresh(this.entryNamed(name)));
    if (entries.some(({ trouble }) => trouble === 'newer'))
      return { ok: false, reason: 'The save in this browser is from a newer version. Reload to update the game.' };

    const before = encodeEntries(entries);
    for (const entry of entries) this.replace(entry, sections.get(entry.section.name) as Contents);
    // Twice, because a section that shrinks makes room for one that did not fit.
    this.writeWaiting();
    this.writeWaiting();
    this.publish();
    return this.backups.add(before) ? { ok: true } : { ok: true, unkept: before };
  }

  private replace(entry: Entry, stored: Contents): void {
    const { name } = entry.section;
    const { value } = stored;
    entry.lineage.takeLost();
    Object.assign(entry, { stored, value, trail: undefined, unsaved: [() => value], trouble: 'full' });
    // A run that is open in any tab would write itself over the imported one.
    for (const id of this.shelf.namesUnder(`${OWNER}${name}.`)) this.shelf.set(`${OWNER}${name}.${id}`, null);
    for (const { section, claim } of this.claims) if (section === name) claim.revoke();
  }

  private entryNamed(name: string): Entry {
    return this.entryOf(sectionNamed(name));
  }

  private entryOf(section: Section<unknown>): Entry {
    const known = this.entries.get(section.name);
    if (known?.section === section) return known;
    const value = section.createDefault();
    const empty = { text: null, trail: NO_TRAIL, unsaved: [], lineage: new Lineage() };
    const read = this.refresh({ section, value, shown: signal(), ...empty });
    const entry = { ...read, shown: signal(read.value) };
    this.entries.set(section.name, entry);
    // Later, because the reader may be in the middle of drawing a screen.
    if (entry.trouble || entry.flawed) queueMicrotask(() => this.publish());
    return entry;
  }

  private refresh(entry: Entry): Entry {
    const { name, createDefault } = entry.section;
    const text = this.shelf.get(SAVE + name);
    if (text === entry.text) return entry;
    entry.text = text;
    const stored = text === null ? undefined : decodeSection(name, text);
    if (typeof stored === 'string') return Object.assign(entry, { trouble: stored, flawed: true });
    const unsaved = [...entry.lineage.takeLost(stored?.trail), ...entry.unsaved];
    const value = unsaved.reduce((value, change) => change(value), stored ? stored.value : createDefault());
    const trouble = unsaved.length > 0 ? 'full' : undefined;
    this.salvaged ||= stored?.salvaged === true;
    const trail = stored?.trail ?? NO_TRAIL;
    return Object.assign(entry, { stored, trail, flawed: stored?.salvaged, value, unsaved, trouble });
  }

  private write(entry: Entry): void {
    if (!isReadable(entry)) return;
    const { name } = entry.section;
    const trail = extend(entry.trail);
    const text = encodeSection(dataOf(entry), trail);
    // What could not be read back must not replace the last good copy.
    const stored = decodeSection(name, text);
    if (typeof stored === 'string' || stored.salvaged) entry.trouble = 'invalid';
    else if (!this.setFlawAside(entry) || !this.shelf.set(SAVE + name, text)) entry.trouble = 'full';
    else {
      entry.lineage.record(trail, entry.unsaved);
      Object.assign(entry, { text, stored, trail, value: stored.value, unsaved: [], trouble: undefined });
    }
  }

  /** What cannot be read may still be worth repairing. False if there is no room for it. */
  private setFlawAside(entry: Entry): boolean {
    entry.flawed &&= !this.shelf.set(`${SET_ASIDE}${entry.section.name}.${Date.now()}`, entry.text);
    return !entry.flawed;
  }

  private writeWaiting(): void {
    for (const entry of this.entries.values()) if (entry.trouble === 'full') this.write(this.refresh(entry));
  }

  private catchUp(): void {
    for (const entry of this.entries.values()) this.refresh(entry);
    this.writeWaiting();
    this.backups.refresh();
    this.publish();
  }

  private publish(): void {
    const entries = [...this.entries.values()];
    const trouble = entries.find((entry) => entry.trouble)?.trouble ?? (this.salvaged ? 'salvaged' : undefined);
    batch(() => {
      for (const { shown, value } of entries) shown.value = value;
      this.trouble.value = this.shelf.blocked ? 'blocked' : trouble;
    });
  }
}

function isReadable({ trouble }: Entry): boolean {
  return trouble !== 'damaged' && trouble !== 'newer';
}

function dataOf({ stored, value }: Entry): unknown {
  return keepUnknownFields(stored?.data, stored?.value, value);
}

/** Leaves out what an import would refuse. */
function encodeEntries(entries: readonly Entry[]): string {
  const sections = new Map<string, unknown>();
  for (const entry of entries) {
    const { name } = entry.section;
    const readBack = decodeSection(name, encodeSection(dataOf(entry)));
    if (typeof readBack === 'object') sections.set(name, readBack.data);
  }
  return encodeFile(sections);
}
