// What Colony keeps: the Lab's history, the library, unfinished matches, and the rival's study.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Campaign } from '../../src/app/colony/campaign.ts';
import { Lab } from '../../src/app/colony/lab.ts';
import { keepRecent, librarySection, removeColony, saveAsNew } from '../../src/app/colony/library.ts';
import { trainingSection } from '../../src/app/colony/progress.ts';
import { Training } from '../../src/app/colony/training.ts';
import { UnfinishedMatches } from '../../src/app/colony/unfinished-matches.ts';
import { seedOf } from '../../src/colony/gauntlet.ts';
import { COLONY_CAPS } from '../../src/data/colony.ts';
import { EFFORT } from '../../src/data/colony-play.ts';
import { presetLike, presetNamed, seededColony } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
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

function openMatches(storage = undefined) {
  const tab = openTab(storage);
  const notices = { post: vi.fn() };
  return { ...tab, notices, matches: new UnfinishedMatches(tab.store, notices) };
}

const matchOf = (id, spentTicks) => ({
  ...{ id, spentTicks, opponent: 'bot', colonies: [presetNamed('Cells'), presetNamed('Worms')], arena: 'soup' },
  ...{ count: 2500, seed: 1, shares: [], survival: [1, 1] },
});
const claimant = { keep() {}, lost() {} };

test('a tab that has not heard of another’s play can neither overwrite a match, finish it, nor bring it back', () => {
  const { matches: stale, storage } = openMatches();
  const { matches: owner } = openMatches(storage);
  const saved = () => openMatches(storage).matches.all;
  stale.add(matchOf(1, 0));
  stale.open(matchOf(1, 0), claimant);
  owner.open(matchOf(1, 0), claimant);
  owner.save(matchOf(1, 900));
  stale.save(matchOf(1, 5));
  expect([stale.remove(matchOf(1, 5)), saved()]).toEqual([false, [matchOf(1, 900)]]);
  expect(owner.remove(matchOf(1, 900))).toBe(true);
  stale.open(matchOf(1, 5), claimant);
  stale.save(matchOf(1, 6));
  expect([saved(), stale.remove(matchOf(1, 6))]).toEqual([[], false]);
});

test('one match too many drops the shortest, and says so', () => {
  const { matches, notices } = openMatches();
  for (let id = 1; id <= COLONY_CAPS.unfinishedMatches; id++) matches.add(matchOf(id, id === 4 ? 1 : 600));
  expect(notices.post).not.toHaveBeenCalled();
  matches.add(matchOf(99, 0));
  expect(matches.all.map(({ id }) => id)).toEqual([99, 10, 9, 8, 7, 6, 5, 3, 2, 1]);
  expect(notices.post).toHaveBeenCalledOnce();
});

test('the rival studies without a model that the player stops waiting for', async () => {
  const { store, matches } = openMatches();
  const advise = (_, signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));
  const even = { population: [100, 100], ticks: 1 };
  const referee = { effort: EFFORT.cpu, play: async (_, trials) => trials.map(() => even) };
  const runner = { run: (work) => work(referee, {}), cancel() {} };
  const campaign = new Campaign(store, matches, runner, { choices: { enabled: true }, advise }, 1);
  const round = { ...matchOf(1, 0), opponent: 'rival', seed: seedOf(campaign.gauntlet) };
  campaign.record(round, { winner: 0, seconds: 9, survival: [1, 0] });
  campaign.asking.value.abort();
  await expect.poll(() => campaign.findings?.advice).toMatch('not waited for');
  expect([campaign.asking.value, campaign.gauntlet.mustStudy]).toEqual([undefined, false]);
});

test('a cancelled search can be taken up again, in the Lab and until the Gauntlet’s next round is begun', () => {
  const { store, matches } = openMatches();
  const runner = { run: vi.fn(async () => undefined), cancel() {} };
  const training = new Training(store, new Lab(store, new Random(1)), runner);
  training.start(5);
  const { request } = store.read(trainingSection);
  training.cancel();
  expect(store.read(trainingSection).request).toBeNull();
  training.undoCancel();
  expect([store.read(trainingSection).request, runner.run.mock.calls.length]).toEqual([request, 2]);

  const campaign = new Campaign(store, matches, runner, { choices: {} }, 1);
  const roundDue = () => ({ ...matchOf(1, 0), opponent: 'rival', seed: seedOf(campaign.gauntlet) });
  campaign.record(roundDue(), { winner: 0, seconds: 9, survival: [1, 0] });
  campaign.skipStudy();
  campaign.undoSkip();
  expect(campaign.gauntlet.mustStudy).toBe(true);
  campaign.skipStudy();
  matches.add(roundDue());
  expect(campaign.canUndoSkip).toBe(false);
});
