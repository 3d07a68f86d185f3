// The address's parameters: good values are read, and bad ones are reported and left out.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readUrlOptions } from '../../src/platform/url-options.ts';

test('reads every parameter and ignores unknown ones', () => {
  expect(readUrlOptions('?mode=Siege&seed=0&swarm=auto&backend=webgl&quality=low&overlay=1&dev=0&bench&x=1')).toEqual({
    options: {
      mode: 'siege',
      seed: 0,
      swarm: 'auto',
      backend: 'webgl',
      quality: 'low',
      overlay: true,
      dev: false,
      bench: true,
    },
    problems: [],
  });
});

test('reads a run’s choices, and keeps the case of a code', () => {
  const { options } = readUrlOptions('?ship=Lancer&difficulty=Abyss&weapons=well,axe&foe=teem1-aB');
  expect(options).toMatchObject({ ship: 'lancer', difficulty: 3, weapons: ['axe', 'well'], foe: 'teem1-aB' });
  expect(readUrlOptions('?difficulty=1').options.difficulty).toBe(0);
});

test.each(['100000', '100,000', '100_000'])('reads a swarm of %s', (text) => {
  expect(readUrlOptions(`?swarm=${text}`).options.swarm).toBe(100_000);
});

test.each([
  'swarm=2499',
  'swarm=1000001',
  'swarm=2500,5',
  'seed=-1',
  'seed=4294967296',
  'seed=',
  'mode=x',
  'ship=raft',
  'difficulty=0',
  'difficulty=6',
  'weapons=',
  'weapons=axe-spoon',
  'overlay=2',
])('reports %s and uses the default', (query) => {
  expect(readUrlOptions(query)).toEqual({
    options: readUrlOptions('').options,
    problems: [expect.stringContaining(query.split('=')[0])],
  });
});

test('any value gives either an option or one short sentence', () => {
  fc.assert(
    fc.property(fc.constantFrom('mode', 'seed', 'swarm'), fc.string({ maxLength: 500, size: 'max' }), (name, text) => {
      const { options, problems } = readUrlOptions(new URLSearchParams({ [name]: text }).toString());
      expect(problems.length).toBe(options[name] === undefined ? 1 : 0);
      expect(problems.join().length).toBeLessThan(140);
    }),
    { seed: 1 },
  );
});
