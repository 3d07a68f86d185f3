// tests/saves/ holds an export of every released format. Those files are never edited: they stand for players' own.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matchSection } from '../../src/app/colony/progress.ts';
import { keepReplay, runToContinue } from '../../src/app/run-lists.ts';
import { replaysSection, unfinishedSection } from '../../src/app/saves.ts';
import { whyNotPlayable } from '../../src/app/watch-replay.ts';
import { DIFFICULTIES } from '../../src/data/difficulties.ts';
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
  const { nemesis, ...fields } = released;
  expect(converted).toMatchObject(entry);
  expect({ ...checkpoint, ...checkpoint.ships[0] }).toMatchObject({ ...fields, exploit: nemesis.exploit });
  const budget = DIFFICULTIES[entry.setup.choices.difficulty].traits;
  expect(checkpoint.nemesis.generations.flat()).toMatchObject(
    nemesis.generations.flat().map(({ genes, parents }) => ({ traits: strainFromGenes(genes, budget), parents })),
  );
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
