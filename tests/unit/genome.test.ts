import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { COLONY_CAPS } from '../../src/data/colony.ts';
import { changesBetween, describeChange, undoChange } from '../../src/genome/changes.ts';
import {
  breedDna,
  DnaSchema,
  geneIndex,
  mutateDna,
  randomDna,
  toggleCaste,
  turnDna,
  turnsOf,
  withGene,
} from '../../src/genome/dna.ts';
import { crossGenes, mutateGenes } from '../../src/genome/genes.ts';
import { PRESET_DNA, presetNamed, seededColony } from '../../src/genome/presets.ts';
import { dnaFile, encodeDna, importDna } from '../../src/genome/share.ts';
import { Random } from '../../src/util/random.ts';

test('moving up the food chain keeps who chases its prey, and four moves come full circle', () => {
  const wolves = presetNamed('Wolves');
  const [once, , thrice] = turnsOf(wolves);
  const chase = (colony, feeler, felt) => colony.genes[geneIndex({ feeler, toward: 'enemy', felt })];
  expect([once.castes, chase(once, 1, 0)]).toEqual([[1, 2], chase(wolves, 0, 2)]);
  expect(turnDna(thrice)).toEqual(wolves);
});

const dna = { ...presetNamed('Gliders'), name: '<b>Zoë</b> 🐙' };
const code = encodeDna(dna);
const fileWith = (changes) => JSON.stringify({ ...JSON.parse(dnaFile(dna)), ...changes });

describe('variation', () => {
  test('only ever makes valid DNA, which survives a code and a file exactly', () => {
    fc.assert(
      fc.property(fc.nat(), fc.double({ min: 0, max: 5, noNaN: true }), (seed, strength) => {
        const random = new Random(seed);
        const child = mutateDna(breedDna(randomDna('A', random), seededColony(seed), random), strength, random);
        for (const each of [child, seededColony(seed), PRESET_DNA[seed % PRESET_DNA.length]]) {
          expect(v.parse(DnaSchema, each)).toEqual(each);
          expect(importDna(encodeDna(each))).toEqual({ ok: true, dna: each });
          expect(importDna(dnaFile(each))).toEqual({ ok: true, dna: each });
        }
      }),
    );
  });

  test('moves genes in proportion to the strength', () => {
    const spread = (strength) => Math.hypot(...mutateGenes(Array(4000).fill(0), strength, new Random(1)));
    expect(spread(0)).toBe(0);
    expect(spread(0.3) / spread(0.1)).toBeCloseTo(3, 1);
  });

  test('inherits linked genes together, from both parents', () => {
    const child = crossGenes(Array(64).fill(1), Array(64).fill(-1), new Random(1), 4);
    expect(child).toEqual(child.map((_, index) => child[index - (index % 4)]));
    expect(new Set(child)).toEqual(new Set([1, -1]));
  });

  test('never leaves fewer than two castes', () => {
    expect(toggleCaste(dna, 1)).toBe(dna);
    expect(toggleCaste(dna, 0).castes).toEqual([0, 1, 3]);
  });
});

describe('importing', () => {
  test.each([
    ['spaces and line breaks', `  ${code.replace(/.{9}/g, '$& \r\n')}\t`],
    ['a byte-order mark and invisible characters', `\ufeff${code.slice(0, 20)}\u200b${code.slice(20)}`],
    ['a link', `https://example.test/teem/?mode=colony&dna=${code}&seed=4#top`],
    ['a link whose host looks like a code', `https://teem2-beta.example.test/teem1-old/?dna=${code}`],
    ['a false start', `teem1-is-great ${code}`],
    ['an escaped link', encodeURIComponent(`https://example.test/#${code}`).replaceAll('-', '%2D')],
    ['a sentence', `Try ${code} and weep`],
    ['a file quoted in a message', `Try this:\n~~~json\n${dnaFile(dna)}~~~\n`],
    ['a file with a byte-order mark', `\ufeff\n${dnaFile(dna).replaceAll('\n', '\r\n')}`],
  ])('accepts %s', (_, text) => expect(importDna(text)).toEqual({ ok: true, dna }));

  test.each([
    ['  \n', /empty/],
    ['hello', /No colony code/],
    [code.replace('teem1', 'teem2'), /another version/],
    [`${code.slice(0, 20)}${code[20] === 'B' ? 'C' : 'B'}${code.slice(21)}`, /damaged/],
    [code + ' '.repeat(COLONY_CAPS.importLength), /too large/],
    [encodeDna({ ...dna, genes: dna.genes.with(3, 1.2) }), /a gene is 1.2, outside -1 to 1/],
    [encodeDna({ ...dna, castes: [2] }), /2 to 4 different castes/],
    [dnaFile(dna).slice(0, 150), /cut short/],
    ['{"a": nope}', /not valid JSON/],
    ['{"name": "x"}', /not a DNA file/],
    [fileWith({ version: 9 }), /another version/],
    [fileWith({ genes: dna.genes.slice(1) }), /31 genes instead of 32/],
    [fileWith({ genes: dna.genes.with(0, -7) }), /a gene is -7/],
    [fileWith({ genes: dna.genes.with(0, null) }), /not a number/],
    [fileWith({ genes: undefined }), /"genes" is missing/],
    [fileWith({ castes: [1, 1] }), /different castes/],
    [fileWith({ castes: [1, 4] }), /caste is 4, not a number from 0 to 3/],
    [fileWith({ name: 'x'.repeat(25) }), /longer than 24/],
    [fileWith({ name: '\u202e\u0000' }), /name is empty/],
  ])('names what is wrong with bad input %#', (text, cause) => {
    expect(importDna(text)).toEqual({ ok: false, problem: expect.stringMatching(cause) });
  });

  test('knows a code that is cut short anywhere', () => {
    for (let length = 6; length < code.length; length++) {
      expect(importDna(code.slice(0, length)).problem).toMatch(/cut short/);
    }
  });

  test('never throws', () => {
    const openings = fc.constantFrom('', '{', 'teem1-', code.slice(0, 30), '%');
    fc.assert(
      fc.property(openings, fc.string({ unit: 'binary' }), (opening, rest) => !importDna(opening + rest).ok),
      { numRuns: 500 },
    );
  });
});

test('changes are listed largest first, in words, without dormant genes, and can be undone', () => {
  const chase = { feeler: 1, toward: 'enemy', felt: 2 };
  const cling = { feeler: 3, toward: 'own', felt: 3 };
  const dormant = { feeler: 2, toward: 'own', felt: 2 };
  const before = withGene(withGene(dna, chase, -0.3), cling, 0.9);
  const after = toggleCaste(withGene(withGene(withGene(before, chase, 0.8), cling, 0.5), dormant, 1), 0);
  const changes = changesBetween(before, after);
  expect(changes.map(describeChange)).toEqual([
    'Now fields workers',
    'Soldiers now chase enemy guards (−0.30 → +0.80)',
    'Scouts cling to each other less (+0.90 → +0.50)',
  ]);
  expect(changesBetween(before, after, [0, 1])).toHaveLength(2);
  expect(changes.reduce(undoChange, after)).toEqual(withGene(before, dormant, 1));
});
