import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filesThatDecideRuns } from '../../scripts/vite/rules-version.mjs';

const covered = filesThatDecideRuns();

it.each(['src/game/weapons', 'src/swarm/cpu', 'src/swarm/gpu', 'shaders/swarm'])('covers all of %s', (folder) => {
  const files = readdirSync(new URL(`../../${folder}`, import.meta.url)).map((name) => `${folder}/${name}`);
  expect(covered).toEqual(expect.arrayContaining(files));
});

it.each(['data/weapons', 'data/waves', 'data/ships', 'rules/hits', 'game/checkpoint', 'util/random', 'gpu/link'])(
  'covers %s',
  (name) => expect(covered).toContain(`src/${name}.ts`),
);

it('leaves out what cannot change a run', () => {
  const cosmetic = /looks|drawing|audio|music|hints|screens|controls|bots|-text/;
  expect(covered.filter((file) => cosmetic.test(file))).toEqual([]);
});
