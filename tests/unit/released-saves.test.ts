// tests/saves/ holds an export of every released format. Those files are never edited: they stand for players' own.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matchSection } from '../../src/app/colony/progress.ts';
import { keepReplay, runToContinue } from '../../src/app/run-lists.ts';
import { replaysSection, unfinishedSection } from '../../src/app/saves.ts';
import { whyNotPlayable } from '../../src/app/watch-replay.ts';
import { DIFFICULTIES } from '../../src/data/difficulties.ts';
import { PASSIVES } from '../../src/data/passives.ts';
import { RULES_VERSION } from '../../src/data/rules-version.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Run } from '../../src/game/run.ts';
import { strainFromGenes } from '../../src/genome/strain.ts';
import { FORMAT_VERSION } from '../../src/platform/storage/format.ts';
import { definedSections } from '../../src/platform/storage/section.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { FakeStorage, openTab } from '../support/tab.ts';
import '../../src/app/planner.ts';
import '../../src/platform/storage/settings.ts';
import '../../src/ui/hud/hints.tsx';

const FOLDER = new URL('../saves/', import.meta.url);
const FILES = readdirSync(FOLDER);

async function open(file) {
  const text = readFileSync(new URL(file, FOLDER), 'utf8');
  const store = openTab().store;
  expect(await store.importFile(new Blob([text]))).toEqual({ ok: true });
  return { store, sections: JSON.parse(text).sections };
}

test('there is a save of the present format', () => {
  expect(FILES).toContain(`version-${FORMAT_VERSION}.json`);
});

/** The sections whose shape has changed since format 1. Each has a test of its own below. */
const CONVERTED = ['unfinished', 'replays', 'bout'];

test.each(FILES)('every section of %s is read whole', async (file) => {
  const { store, sections } = await open(file);
  for (const [name, data] of Object.entries(sections))
    if (file !== 'version-1.json' || !CONVERTED.includes(name))
      expect(store.read(definedSections.get(name))).toMatchObject(data);
  expect(store.problem).toBeUndefined();
});

test.each(FILES)('the unfinished run of %s goes on where it was', async (file) => {
  const { setup, checkpoint } = runToContinue((await open(file)).store);
  const run = new Run(new CpuSwarm(setup.size), setup.seed, setup.choices);
  restoreCheckpoint(run, checkpoint);
  expect(takeCheckpoint(run)).toMatchObject({
    ...checkpoint,
    // Format 1 listed the weapons that were never held too.
    ships: checkpoint.ships.map((ship) => ({
      ...ship,
      weapons: Object.fromEntries(Object.entries(ship.weapons).filter(([, { level }]) => level > 0)),
    })),
    // The swarm has been ordered, but not yet counted.
    bodies: 0,
    heavies: 0,
    met: expect.arrayContaining(checkpoint.met),
    stats: { ...checkpoint.stats, massSpawned: expect.any(Number) },
  });
});

test('a run of format 1 keeps every field, with its ship in a list and its genes as traits', async () => {
  const { store, sections } = await open('version-1.json');
  const [{ segments, checkpoint: released, ...entry }] = sections.unfinished;
  const [{ checkpoint, ...converted }] = store.read(unfinishedSection);
  const { nemesis, gemMeter, ...fields } = released;
  expect(converted).toMatchObject(entry);
  expect({ ...checkpoint, ...checkpoint.ships[0] }).toMatchObject({ ...fields, exploit: nemesis.exploit });
  expect(checkpoint.gemMeter).toMatchObject({ fill: gemMeter.fill, earned: released.stats.gems });
  const budget = DIFFICULTIES[entry.setup.choices.difficulty].traits;
  expect(checkpoint.nemesis.generations.flat()).toMatchObject(
    nemesis.generations.flat().map(({ genes, parents }) => ({ traits: strainFromGenes(genes, budget), parents })),
  );
});

/** What each level of a passive gave in version 0.1, which had eight of all but Budding. */
const FIRST_STEPS = {
  ...{ speed: 0.07, magnet: 0.35, damage: 0.1, rate: 0.07, area: 0.06, health: 20 },
  ...{ regen: 1, armour: 0.05, count: 1, duration: 0.1, crit: 0.07, recharge: 0.25 },
};

test.each(Object.entries(FIRST_STEPS))('a run of format 1 loses none of its %s, nor a pick of it', async (id, step) => {
  const file = JSON.parse(readFileSync(new URL('version-1.json', FOLDER), 'utf8'));
  const [{ checkpoint: released }] = file.sections.unfinished;
  const levels = id === 'count' ? 1 : 8;
  for (let level = 0; level <= levels; level++) {
    released.passives[id] = level;
    Object.assign(released, {
      bankedPicks: 1,
      offer: level < levels ? [{ kind: 'passive', id, level: level + 1 }] : null,
    });
    const { store } = openTab();
    expect(await store.importFile(new Blob([JSON.stringify(file)]))).toEqual({ ok: true });
    const [{ passives, offer, bankedPicks }] = runToContinue(store).checkpoint.ships;
    expect(passives[id] * PASSIVES[id].step).toBeGreaterThan(level * step - 1e-9);
    expect(passives[id]).toBeLessThanOrEqual(PASSIVES[id].levels);
    expect([bankedPicks, offer?.[0].level ?? passives[id] + 1]).toEqual([1, passives[id] + 1]);
  }
});

test('the match of format 1 becomes the first of the list', async () => {
  const { store, sections } = await open('version-1.json');
  expect(store.read(matchSection)).toEqual([{ ...sections.bout.unfinished, id: 0 }]);
});

test('a replay of format 1 stays listed with its result, and says why it cannot play', async () => {
  const { store, sections } = await open('version-1.json');
  const [{ segments, ...released }] = sections.replays;
  keepReplay(store, { ...released, id: 'later', rules: RULES_VERSION });
  const [, replay] = store.read(replaysSection);
  expect(replay).toMatchObject({ ...released, won: false, kills: 1713, score: 95_950 });
  expect(whyNotPlayable(replay, { maxSwarm: 1_000_000 })).toMatch(/another version of Teem/);
});

test('format 1 opens from storage as from a file, and is written back under a version that 0.1 leaves alone', async () => {
  const { store: imported, sections } = await open('version-1.json');
  const texts = Object.entries(sections).map(([name, data]) => [
    `teem.save.${name}`,
    JSON.stringify({ version: 1, data }),
  ]);
  const { store, storage } = openTab(new FakeStorage(texts));
  for (const name of Object.keys(sections)) {
    const section = definedSections.get(name);
    store.update(section, (value) => value);
    expect(store.read(section)).toEqual(imported.read(section));
    expect(JSON.parse(storage.get(`teem.save.${name}`)).version).toBe(FORMAT_VERSION);
  }
  expect(store.exportText()).not.toContain('segments');
});
