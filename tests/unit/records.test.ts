import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recordSources } from '../../scripts/lib/record-source.ts';
import { decodeHeavy, encodeHeavy, FloatBody, HEAVY_WORDS } from '../../src/rules/swarm-records.generated.ts';
import { count, packed, placeFields, record } from '../../src/rules/table.ts';

it.each(recordSources())('has %s as `npm run records` writes it', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});

it('rounds what it encodes to the nearest step, and holds it to its range without touching its neighbours', () => {
  const words = new Int32Array(HEAVY_WORDS);
  encodeHeavy(words, 0, {
    ...new FloatBody(),
    x: 100.0009,
    y: -1e9,
    radius: 1e9,
    speed: 30,
    strain: 2,
    armour: -5,
    kind: 9,
  });
  expect(decodeHeavy(words, 0, new FloatBody())).toMatchObject({
    x: 100,
    y: -256,
    radius: 255,
    speed: 30,
    strain: 2,
    armour: 0,
    kind: 9,
  });
});

it('refuses a word with too many bits', () => {
  const table = record('Pair', { first: count(1), second: count(1) });
  const layout = packed(table, { name: 'Pair', codecs: [], words: [{ first: 20, second: 13 }] });
  expect(() => placeFields(layout)).toThrow('Word 0 of Pair has more than 32 bits.');
});
