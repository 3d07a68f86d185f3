// tests/saves/ holds an export of every released format. Those files are never edited: they stand for players' own.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { whyNotPlayable } from '../../src/app/replay-stage.ts';
import { keepReplay, runToContinue } from '../../src/app/run-lists.ts';
import { replaysSection } from '../../src/app/saves.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Run } from '../../src/game/run.ts';
import { FORMAT_VERSION } from '../../src/platform/storage/format.ts';
import { definedSections } from '../../src/platform/storage/section.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { openTab } from '../support/tab.ts';
import '../../src/app/colony/progress.ts';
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

test.each(FILES)('every section of %s is read whole', async (file) => {
  const { store, sections } = await open(file);
  for (const [name, data] of Object.entries(sections))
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
    // Genes become traits, as tests/unit/game/nemesis.test.ts checks.
    nemesis: {
      exploit: checkpoint.nemesis.exploit,
      generations: checkpoint.nemesis.generations.map((strains) => strains.map(({ parents }) => ({ parents }))),
      tallies: checkpoint.nemesis.tallies.map(({ harm, menace }) => ({ harm, menace })),
    },
    met: expect.arrayContaining(checkpoint.met),
    stats: { ...checkpoint.stats, massSpawned: expect.any(Number) },
  });
});

test('a replay of format 1 stays listed with its result, and says why it cannot play', async () => {
  const { store, sections } = await open('version-1.json');
  const [released] = sections.replays;
  keepReplay(store, { ...released, id: 'later', segments: undefined, file: '' });
  const [, replay] = store.read(replaysSection);
  expect(replay).toMatchObject(released);
  expect(replay.setup.choices.sea).toBe('open');
  expect(replay).toMatchObject({ won: false, kills: 1713, score: 95_950 });
  expect(whyNotPlayable(replay, { maxSwarm: 1_000_000 })).toMatch(/another version of Teem/);
});
