// What Colony keeps: the Lab's history, the library, and the bounds on every stored number.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lab } from '../../src/app/colony/lab.ts';
import { keepRecent, librarySection, removeColony, saveAsNew } from '../../src/app/colony/library.ts';
import { COLONY_CAPS } from '../../src/data/colony.ts';
import { presetLike, presetNamed, seededColony } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
import { definedSections, validate } from '../../src/platform/storage/section.ts';
import { Random } from '../../src/util/random.ts';
import { openTab } from '../support/tab.ts';

function openLab(storage = undefined) {
  const tab = openTab(storage);
  return { ...tab, lab: new Lab(tab.store, new Random(1)) };
}

const genomeOf = (dna) => encodeDna({ ...dna, name: '' });

const STEPS = {
  mutate: (lab) => lab.mutate(),
  randomise: (lab) => lab.randomise(),
  preset: (lab) => lab.loadGenes(presetNamed('Worms')),
  load: (lab) => lab.load(seededColony(3)),
};
const steps = fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 15 });

test('after a reload, Undo goes back through every colony and Redo forward again', () => {
  const property = fc.property(steps, (names) => {
    const { lab, storage } = openLab();
    const seen = [lab.choices.dna];
    for (const name of names) {
      STEPS[name](lab);
      if (encodeDna(lab.choices.dna) !== encodeDna(seen.at(-1))) seen.push(lab.choices.dna);
    }
    const reloaded = openLab(storage).lab;
    for (const dna of seen.toReversed()) {
      expect(reloaded.choices.dna).toEqual(dna);
      reloaded.undo();
    }
    for (const dna of seen) {
      expect(reloaded.choices.dna).toEqual(dna);
      reloaded.redo();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('no run of saving, replacing, removing and loading loses a colony that the player made', () => {
  const actions = {
    ...STEPS,
    save: (lab, store) => saveAsNew(store, lab.choices.dna),
    replace: (lab) => lab.replaceInLibrary(lab.choices.dna),
    remove: (_, store) =>
      store
        .read(librarySection)
        .colonies.slice(0, 1)
        .map((dna) => removeColony(store, dna)),
  };
  const property = fc.property(fc.array(fc.constantFrom(...Object.keys(actions)), { maxLength: 18 }), (names) => {
    const { lab, store } = openLab();
    const made = new Set();
    for (const name of names) {
      // An edit is meant to change the colony before it.
      if (name === 'mutate') made.delete(genomeOf(lab.choices.dna));
      actions[name](lab, store);
      if (['mutate', 'save', 'replace'].includes(name) && !presetLike(lab.choices.dna))
        made.add(genomeOf(lab.choices.dna));
    }
    const { colonies, recent } = store.read(librarySection);
    const kept = [lab.choices.dna, ...colonies, ...recent.map(({ dna }) => dna)].map(genomeOf);
    expect([...made].filter((genome) => !kept.includes(genome))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('neither many opponents nor many random colonies push out one that was unsaved', () => {
  const { lab, store } = openLab();
  lab.mutate();
  const own = lab.choices.dna;
  for (let seed = 0; seed <= COLONY_CAPS.recentOfEachKind; seed++) {
    lab.randomise();
    keepRecent(store, seededColony(seed), 'opponent');
  }
  const { recent } = store.read(librarySection);
  expect(recent).toHaveLength(COLONY_CAPS.recentOfEachKind + 1);
  expect(recent.at(-1)).toMatchObject({ dna: own, kind: 'unsaved' });
});

/** Every copy of the data that has one number replaced. */
function withEachNumber(data, number) {
  if (typeof data === 'number') return [number];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, part]) =>
    withEachNumber(part, number).map((changed) => Object.assign(structuredClone(data), { [key]: changed })),
  );
}

test.each(['library', 'bench', 'ladder', 'gauntlet', 'bout', 'undo', 'training'])(
  'an absurd number anywhere in %s is refused',
  (name) => {
    const { sections } = JSON.parse(readFileSync(new URL('../saves/version-1.json', import.meta.url), 'utf8'));
    const dna = presetNamed('Cells');
    sections.library.recent = [{ dna, kind: 'unsaved', at: 1 }];
    sections.bout.unfinished.id = 1;
    sections.undo = { past: [{ dna, action: 'edit', renamed: false }], future: [] };
    sections.training = { request: { dna, foe: dna, arena: 'soup', seed: 1 }, result: sections.gauntlet.findings };
    const accepts = (data) => 'value' in validate(definedSections.get(name), data);
    expect(accepts(sections[name])).toBe(true);
    const absurd = [1e16, -1e12].flatMap((number) => withEachNumber(sections[name], number));
    expect(absurd).not.toEqual([]);
    expect(absurd.filter(accepts)).toEqual([]);
  },
);
