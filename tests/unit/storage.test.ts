// The save, against a fake localStorage that can be shared, filled, blocked and damaged.
import { effect } from '@preact/signals';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/data/settings.ts';
import { MAX_FILE_BYTES } from '../../src/platform/storage/format.ts';
import { defineSection } from '../../src/platform/storage/section.ts';
import { defaultSettings, settingsSection } from '../../src/platform/storage/settings.ts';
import { Store } from '../../src/platform/storage/store.ts';
import { FakeStorage, openTab } from '../support/tab.ts';

const tally = defineSection('tally', v.object({ runs: v.number() }), () => ({ runs: 0 }));
const addRun = ({ runs }) => ({ runs: runs + 1 });
const TALLY_KEY = 'teem.save.tally';
const fileOf = (sections, version = 1) => JSON.stringify({ format: 'teem-save', version, sections }, null, 2);

test('two tabs keep every change, in any order and through spells of full storage', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.boolean())), (steps) => {
      const storage = new FakeStorage();
      const tabs = [openTab(storage), openTab(storage)];
      for (const [tab, full] of [...steps, [0, false], [1, false]]) {
        storage.room = full ? 0 : Infinity;
        tabs[tab].store.update(tally, addRun);
        expect(tabs[tab].store.problem).toEqual(full ? expect.stringContaining('full') : undefined);
      }
      expect(openTab(storage).store.read(tally).runs).toBe(steps.length + 2);
    }),
    { seed: 1 },
  );
});

test("readers hear of another tab's write", () => {
  const { store, view, storage } = openTab();
  const seen = [];
  const stop = effect(() => void seen.push(store.read(tally).runs));
  openTab(storage).store.update(tally, addRun);
  view.dispatchEvent(new Event('storage'));
  stop();
  store.update(tally, addRun);
  expect(seen).toEqual([0, 1]);
});

test('blocked storage plays, imports and exports from memory', async () => {
  const { view } = openTab();
  Object.defineProperty(view, 'localStorage', {
    get() {
      throw new Error('SecurityError');
    },
  });
  const store = new Store(undefined, view);
  expect(store.problem).toContain('blocks storage');
  await store.importFile(new Blob([fileOf({ tally: { runs: 4 } })]));
  store.update(tally, addRun);
  expect(JSON.parse(store.exportText()).sections).toEqual({ tally: { runs: 5 } });
});

test.each([
  ['{"version":1,"da', 'cannot be read'],
  ['null', 'cannot be read'],
  ['{"version":1,"data":{"runs":"many"}}', 'cannot be read'],
  ['{"version":99,"data":{"runs":9}}', 'newer version'],
])('never overwrites %s', async (text, cause) => {
  const { store, storage } = openTab(new FakeStorage([[TALLY_KEY, text]]));
  store.update(tally, addRun);
  expect([store.read(tally).runs, storage.get(TALLY_KEY)]).toEqual([1, text]);
  expect(store.problem).toContain(cause);
  const { ok } = await store.importFile(new Blob([fileOf({ tally: { runs: 4 } })]));
  expect(ok).toBe(cause === 'cannot be read');
  expect([...storage.values()]).toContain(text);
});

test('a change that fails its schema is reported and dropped', () => {
  const { store, storage } = openTab();
  store.update(tally, () => ({ runs: Number.NaN }));
  expect(store.problem).toContain('could not be saved');
  store.update(tally, addRun);
  expect([store.problem, openTab(storage).store.read(tally).runs]).toEqual([undefined, 1]);
});

test('a hand-saved file loads, and what is unknown in it survives an update', async () => {
  const { store } = openTab();
  const sections = { settings: { music: 0.1, haptics: 1, bindings: { dash: ['KeyX'] } }, pets: [{ name: 'Eel' }] };
  const text = `\uFEFF \r\n${fileOf(sections).replaceAll('\n', '\r\n')}\u00a0\r\n`;
  expect(await store.importFile(new Blob([text]))).toEqual({ ok: true });
  expect(store.read(settingsSection)).toEqual({ ...DEFAULT_SETTINGS, music: 0.1 });
  store.update(settingsSection, (settings) => ({ ...settings, muted: true }));
  expect(JSON.parse(store.exportText()).sections).toMatchObject({
    ...sections,
    settings: { ...sections.settings, muted: true },
  });
});

test.each([
  ['too large', ' '.repeat(MAX_FILE_BYTES + 1)],
  ['holds no progress', fileOf({})],
  ['holds no progress', fileOf({ pets: [] })],
  ['empty', '\n'],
  ['cut short', fileOf({ tally: { runs: 4 } }).slice(0, -5)],
  ['not a Teem save', '{"level":3}'],
  ['not a Teem save', '<html>'],
  ['newer version', fileOf({}, 99)],
  ['settings.music', fileOf({ tally: { runs: 4 }, settings: { music: 7 } })],
  ['at settings', fileOf({ settings: [] })],
  ['over 200 sections', fileOf({ tally: { runs: 4 }, ...Array(200).fill(1) })],
  ['damaged', fileOf({ tally: { runs: 4 }, deep: 'HERE' }).replace('"HERE"', '['.repeat(1e6) + ']'.repeat(1e6))],
  ['lazy', fileOf({ lazy: 'text' })],
])('refuses a file and changes nothing: %s', async (cause, text) => {
  const { store, storage } = openTab(undefined, undefined, async () => defineSection('lazy', v.number(), () => 0));
  store.update(tally, addRun);
  const before = [...storage];
  expect(await store.importFile(new Blob([text]))).toEqual({ ok: false, reason: expect.stringContaining(cause) });
  expect([[...storage], store.read(tally).runs]).toEqual([before, 1]);
});

test.each([
  ['Chrome/96', 1],
  ['Firefox/96', 0],
])('%s is asked to persist %i times', (userAgent, times) => {
  const persist = vi.fn(async () => true);
  const { store } = openTab(undefined, { userAgent, storage: { persist } });
  store.update(tally, addRun);
  store.update(tally, addRun);
  expect(persist).toHaveBeenCalledTimes(times);
});

test('reduced motion lowers the default shake and flashes', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  const settings = defaultSettings();
  vi.unstubAllGlobals();
  expect(settings).toMatchObject({ shake: 0, flashes: 0.2, bloom: 1 });
});

test('two tabs keep every change, even when each writes before it has heard of the other', () => {
  // Each tab has a copy of storage. Writes reach the real one in order, and a copy catches up only now and then.
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.boolean()), { maxLength: 6 }), (steps) => {
      const tabs = [openTab(), openTab()];
      let real = null;
      const act = ({ storage }, action) => {
        const before = storage.getItem(TALLY_KEY);
        action();
        if (storage.getItem(TALLY_KEY) !== before) real = storage.getItem(TALLY_KEY);
      };
      const hear = (tab) => {
        if (real) tab.storage.set(TALLY_KEY, real);
        act(tab, () => tab.view.dispatchEvent(new Event('storage')));
      };
      for (const [index, hears] of steps) {
        if (hears) hear(tabs[index]);
        act(tabs[index], () => tabs[index].store.update(tally, addRun));
      }
      for (const tab of [...tabs, ...tabs]) hear(tab);
      expect(tabs.map(({ store }) => store.read(tally).runs)).toEqual([steps.length, steps.length]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a write that waited for room is dropped once another tab owns the play', () => {
  const { store, storage } = openTab();
  const claimant = { keep() {}, lost() {} };
  const claim = store.claim(tally, 'run', claimant);
  storage.room = 0;
  store.updateOwned(claim, tally, () => ({ runs: 1 }));
  storage.room = Infinity;
  const other = openTab(storage).store;
  other.updateOwned(other.claim(tally, 'run', claimant), tally, () => ({ runs: 7 }));
  store.update(tally, addRun);
  expect([claim.held, store.read(tally).runs]).toEqual([false, 8]);
});

test('a bad entry is left out, and the text is copied before it is replaced', async () => {
  const pets = defineSection('pets of two', v.array(v.object({ legs: v.array(v.number()) })), () => []);
  const text = JSON.stringify({ version: 1, data: [{ legs: [1] }, { legs: [2, 'x'] }, null, { legs: [], fur: 1 }] });
  const settings = JSON.stringify({ version: 1, data: { music: 1e12, muted: true } });
  const { store, storage } = openTab(
    new FakeStorage([
      ['teem.save.pets of two', text],
      ['teem.save.settings', settings],
    ]),
  );
  expect(store.read(settingsSection)).toEqual({ ...DEFAULT_SETTINGS, muted: true });
  store.update(pets, (all) => [...all, { legs: [4] }]);
  expect(JSON.parse(store.exportText()).sections['pets of two']).toEqual([
    { legs: [1] },
    { legs: [], fur: 1 },
    { legs: [4] },
  ]);
  expect([...storage.values()]).toContain(text);
  expect(store.problem).toContain('left out');
});

test('an import can be undone after a reload, and closes the play that it replaces in every tab', async () => {
  const { store, storage } = openTab();
  store.update(tally, addRun);
  const claim = openTab(storage).store.claim(tally, 'run', { keep() {}, lost() {} });
  await store.importFile(new Blob([fileOf({ tally: { runs: 4 }, settings: { muted: true } })]));
  expect(claim.held).toBe(false);
  const later = openTab(storage).store;
  await later.importFile(new Blob([later.backups.textOf(later.backups.times[0])]));
  expect([later.read(tally).runs, later.read(settingsSection).muted]).toEqual([1, false]);
  expect(JSON.parse(later.backups.textOf(later.backups.times[0])).sections.tally).toEqual({ runs: 4 });
});

test('an export made when storage is full imports whole, and keeps as much as fits', async () => {
  const words = defineSection('words', v.string(), () => '');
  const [full, fresh] = [openTab(), openTab()];
  full.storage.room = fresh.storage.room = 5 * 1024 * 1024;
  full.store.update(tally, addRun);
  full.store.update(words, () => '魚'.repeat(full.storage.room));
  expect(full.store.problem).toContain('full');
  expect(await fresh.store.importFile(new Blob([full.store.exportText()]))).toEqual({ ok: true });
  expect(fresh.store.read(words).length).toBe(full.storage.room);
  expect([fresh.store.problem, openTab(fresh.storage).store.read(tally).runs]).toEqual([full.store.problem, 1]);
});

test.each([
  [{ vendor: 'Apple Computer, Inc.', storage: { persist: async () => false } }, true],
  [{ vendor: 'Apple Computer, Inc.' }, true],
  [{ vendor: 'Apple Computer, Inc.', storage: { persist: async () => true } }, false],
  [{ vendor: 'Apple Computer, Inc.', standalone: true }, false],
  [{ vendor: 'Google Inc.', storage: { persist: async () => false } }, false],
])('knows whether the save expires in %j', async (navigator, expires) => {
  const { store } = openTab(undefined, { userAgent: '', ...navigator });
  store.update(tally, addRun);
  await new Promise((resume) => setTimeout(resume));
  expect(store.expires).toBe(expires);
});
