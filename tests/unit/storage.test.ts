// The save, against a fake localStorage that can be shared, filled, blocked and damaged.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/data/settings.ts';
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

test("subscribers hear of another tab's write", () => {
  const { store, view, storage } = openTab();
  const seen = [store.read(tally).runs];
  const stop = store.subscribe(() => seen.push(store.read(tally).runs));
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
  ['{"version":2,"data":{"runs":9}}', 'newer version'],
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
  ['over 5 MB', ' '.repeat(6e6)],
  ['empty', '\n'],
  ['cut short', fileOf({ tally: { runs: 4 } }).slice(0, -5)],
  ['not a Teem save', '{"level":3}'],
  ['not a Teem save', '<html>'],
  ['newer version', fileOf({}, 2)],
  ['settings.music', fileOf({ tally: { runs: 4 }, settings: { music: 7 } })],
  ['at settings', fileOf({ settings: [] })],
  ['lazy', fileOf({ lazy: 'text' })],
  ['too full', fileOf({ tally: { runs: 4 }, small: 1, large: 'x'.repeat(200) })],
])('refuses a file and changes nothing: %s', async (cause, text) => {
  const { store, storage } = openTab(undefined, undefined, async () => defineSection('lazy', v.number(), () => 0));
  storage.room = 200;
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
