// No number in a save is without bounds, and whatever is within them can be played.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unfinishedSection } from '../../src/app/saves.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Command } from '../../src/game/command.ts';
import { Run } from '../../src/game/run.ts';
import { tick } from '../../src/game/tick.ts';
import { decodeSection, encodeFile, encodeSection } from '../../src/platform/storage/format.ts';
import { definedSections } from '../../src/platform/storage/section.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { FakeStorage, openTab } from '../support/tab.ts';
import '../../src/app/colony/progress.ts';
import '../../src/app/planner.ts';
import '../../src/platform/storage/settings.ts';

const { sections } = JSON.parse(readFileSync(new URL('../saves/version-1.json', import.meta.url), 'utf8'));
const [saved] = decodeSection('unfinished', JSON.stringify({ version: 1, data: sections.unfinished })).value;

/** The path and schema of every number that a schema can hold. */
function numbersIn(schema, path) {
  if (schema.type === 'number') return [{ path, schema }];
  const { entries, item, value, wrapped, options = [], items = [] } = schema;
  const parts = [
    ...Object.entries(entries ?? {}),
    ...[item, value, wrapped, ...options, ...items].map((part) => ['*', part]),
  ];
  return parts.flatMap(([key, part]) => (part?.kind === 'schema' ? numbersIn(part, `${path}.${key}`) : []));
}

function pathsToNumbers(data, path = []) {
  if (typeof data === 'number') return [path];
  if (typeof data !== 'object' || !data) return [];
  return Object.entries(data).flatMap(([key, part]) => pathsToNumbers(part, [...path, key]));
}

function withNumber(data, [key, ...rest], number) {
  return Object.assign(structuredClone(data), { [key]: rest.length ? withNumber(data[key], rest, number) : number });
}

test('every number of every section has both bounds', () => {
  const numbers = [...definedSections].flatMap(([name, { schema }]) => numbersIn(schema, name));
  expect(numbers.length).toBeGreaterThan(80);
  const unbounded = numbers.filter(({ schema }) => v.is(schema, 2 ** 53) || v.is(schema, -(2 ** 53)));
  expect(unbounded.map(({ path }) => path)).toEqual([]);
});

test('a checkpoint with any numbers is refused, or else plays on', () => {
  // The long lists of genes and samples would crowd the other fields out.
  const paths = pathsToNumbers(saved.checkpoint).filter((path) => !/genes|parents|killHistory/.test(path.join()));
  const number = fc.constantFrom(-1e12, -1, 0, 0.5, 160, 240, 3840, 1e6, 5e6, 1e12, 1e15, 1e300);
  let played = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...paths), number), { minLength: 1, maxLength: 2 }), (changes) => {
      const checkpoint = changes.reduce((data, [path, value]) => withNumber(data, path, value), saved.checkpoint);
      if (!v.is(checkpointSchema, checkpoint)) return;
      const run = new Run(new CpuSwarm(BASE_SWARM), saved.setup.seed, saved.setup.choices);
      restoreCheckpoint(run, v.parse(checkpointSchema, checkpoint));
      for (let step = 0; step < 20; step++) tick(run, [Object.assign(new Command(), { pick: 0 })]);
      const after = takeCheckpoint(run);
      const [{ x, y, health }] = after.ships;
      expect(JSON.stringify(after).length).toBeLessThan(1e6);
      expect([x, y, health, after.clock].every(Number.isFinite)).toBe(true);
      played++;
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(played).toBeGreaterThan(100);
});

test('a run with an absurd clock is left out of the save, and refused by name in a file', async () => {
  const unfinished = [withNumber(saved, ['checkpoint', 'clock'], 1e12), { ...saved, id: 'sound' }];
  const { store } = openTab(new FakeStorage([['teem.save.unfinished', encodeSection(unfinished)]]));
  expect(store.read(unfinishedSection).map(({ id }) => id)).toEqual(['sound']);
  const file = encodeFile(new Map([['unfinished', unfinished]]));
  expect((await store.importFile(new Blob([file]))).reason).toContain('unfinished.0.checkpoint.clock');
});
