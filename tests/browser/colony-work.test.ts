// No ordinary action in Colony loses a player's work or counts anything twice.
import { expect, it } from 'vitest';
import { seededColony } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
import { dnaOf, field, finishMatch, labOpener, savedSections, shortenSearches } from './colony-shortcuts.ts';
import { useBrowser } from './support/browser.ts';

const open = useBrowser('webgl');
const openLab = labOpener(open);

/** Named as every new player's colony is. */
const FRIEND = { ...seededColony(7), name: 'My colony' };
const FRIEND_LINK = `mode=colony&dev&dna=${encodeDna(FRIEND)}`;

const libraryOf = async (game) => (await savedSections(game)).library.colonies;
const foeOf = (game) => game.run(() => teem.dev.app.colony.lab.choices.foe);
const matchesRated = async (game) => {
  const {
    wins = 0,
    draws = 0,
    losses = 0,
  } = (await savedSections(game)).ladder?.find(({ id }) => id === 'player') ?? {};
  return wins + draws + losses;
};

async function reload(game, screen) {
  await game.page.reload();
  await game.reaches(screen);
}

async function chord(game, ...keys) {
  for (const key of keys) await game.page.keyboard.down(key);
  for (const key of keys.reverse()) await game.page.keyboard.up(key);
}

/** With a moment between the two, in which the screen changes under the pointer. */
async function doubleClick(game, name) {
  const control = await game.control(name);
  await control.scrollIntoView();
  const { x, y } = await control.clickablePoint();
  await game.page.mouse.move(x, y);
  // The first press must count, so neither the control nor the last press may be new.
  await game.outlastGuard();
  await game.outlastGuard();
  for (const clickCount of [1, 2]) {
    await game.page.mouse.down({ clickCount });
    await game.page.mouse.up({ clickCount });
  }
}

it('keeps an unsaved colony through a preset, a friend’s code and a reload, and undoes the right step', async () => {
  const game = await openLab();
  await game.click('Mutate');
  const own = await dnaOf(game);
  await game.click('Preset: next');
  await game.click('Preset: previous');
  expect(await dnaOf(game)).toEqual(own);

  await game.click('Share');
  await (await field(game, 'Paste')).type(`${encodeDna({ ...FRIEND, name: 'Theirs' })}\n`);
  await game.shows('Loaded Theirs. What you had is in the library');
  await reload(game, 'lab');
  await game.control('Mutate');
  await chord(game, 'Control', 'z');
  expect(await dnaOf(game)).toEqual(own);
  await chord(game, 'Meta', 'Shift', 'Z');
  expect((await dnaOf(game)).name).toBe('Theirs');
  await game.click('Library');
  await game.click('Load My colonyUnsaved');
  expect(await dnaOf(game)).toEqual(own);

  // The same gene is moved before and after a visit to another page, where the colony is renamed.
  const nudge = async () => {
    await game.click('DNA');
    await game.page.focus('.gene-slider input');
    await game.press('ArrowLeft');
    await game.press('ArrowLeft');
    return (await dnaOf(game)).genes;
  };
  const rename = async (name) => {
    await game.click('Library');
    await game.page.locator('.text-field input').fill(name);
  };
  const nudged = await nudge();
  await rename('First');
  expect(await nudge()).not.toEqual(nudged);
  await rename('Second');
  await game.click('DNA');
  await game.click('Undo');
  expect(await dnaOf(game)).toMatchObject({ name: 'Second', genes: nudged });
  await game.click('Undo');
  expect(await dnaOf(game)).toEqual({ ...own, name: 'Second' });
  await chord(game, 'Control', 'y');
  expect((await dnaOf(game)).genes).toEqual(nudged);
});

it('saves and removes once for a double click, takes an ally along on Replace, and puts both back after a reload', async () => {
  const game = await openLab();
  await game.click('Mutate');
  await game.click('Library');
  await doubleClick(game, 'Save as new');
  const [first, ...copies] = await libraryOf(game);
  expect(copies).toEqual([]);
  await game.run((dna) => teem.dev.app.runs.planner.choose({ ally: dna, foe: dna }), first);

  await game.run(() => teem.dev.app.colony.lab.mutate());
  await game.frames(1);
  await game.click('Replace');
  const second = await dnaOf(game);
  expect((await savedSections(game)).picks).toMatchObject({ ally: second, foe: second });
  await game.run(() => teem.dev.app.colony.lab.mutate());
  await game.click('Save as new');
  await doubleClick(game, 'Remove My colony 2');
  expect(await libraryOf(game)).toEqual([second]);

  await reload(game, 'lab');
  await game.click('Library');
  await game.click('Put back My colony 2');
  await game.click('Put back My colony');
  expect(await libraryOf(game)).toEqual([first, await dnaOf(game)]);
  expect((await savedSections(game)).picks.ally).toEqual(first);
});

it('keeps a search through a double click, Esc, a match and a reload, and gives the result to its own colony', async () => {
  const game = await openLab();
  const isSearching = () => game.run(() => teem.dev.app.colony.training.runner.progress !== undefined);
  // Too long for any machine to finish.
  await game.run(() => Object.assign(teem.dev.app.colony.training.runner, { effort: { generations: 500 } }).effort);
  await game.click('Train');
  await doubleClick(game, 'Start training');
  await game.press('Escape');
  await game.reaches('title');
  await game.click('Colony');
  await game.click('Take it to the Arena');
  await game.click('Fight');
  await game.reaches('playing');
  expect(await isSearching()).toBe(true);
  await reload(game, 'paused');
  await game.until(() => {
    const { runner, result } = teem.dev.app.colony.training;
    return Boolean(runner.progress ?? result);
  });
  await game.run(() => {
    const { training } = teem.dev.app.colony;
    training.cancel();
    training.decline();
  });
  await game.click('Leave match');
  await game.click('Lab');
  await game.click('Train');

  // Genes of zero lose every trial, so that even a short search improves on them.
  await game.run(() => {
    const { lab, training } = teem.dev.app.colony;
    lab.load({ name: 'Pupil', castes: [0, 1], genes: Array(32).fill(0) });
    training.runner.effort = { generations: 1, population: 8, starts: 1 };
  });
  await game.click('Start training');
  await game.control('Use these genes');
  const { result } = (await savedSections(game)).training;
  await reload(game, 'lab');
  await game.control('Use these genes');

  await game.run((dna) => teem.dev.app.colony.lab.load(dna), FRIEND);
  await game.shows('This was trained from Pupil');
  await game.click('Take it to the Arena');
  expect(await dnaOf(game)).toEqual(FRIEND);
  await game.run(() => teem.dev.app.colony.lab.undo());
  await game.shows('Your trained genes are ready');
  await game.click('Lab');
  await game.click('Take it to the Arena');
  await game.click('Fight');
  await game.reaches('playing');
  expect(await game.run(() => teem.dev.app.colony.session.state.colonies[0])).toEqual(result.after);
});

it('keeps a paused round through a link, the friend through an arrow and reloads, and a rival through Start over', async () => {
  const game = await openLab();
  await game.click('Gauntlet');
  await game.click('Fight round 1');
  await game.reaches('playing');
  await game.run(() => teem.dev.app.colony.skipTo(20));
  await game.visit(FRIEND_LINK);
  await game.shows(/Gauntlet round against.*0:(20|19) left/);
  await reload(game, 'arena');
  await game.click('Their colony: next');
  await reload(game, 'arena');
  await game.click('Their colony: previous');
  expect(await foeOf(game)).toEqual(FRIEND);
  await doubleClick(game, 'Keep their colony');
  expect(await libraryOf(game)).toEqual([FRIEND]);

  await game.click('Fight');
  await game.reaches('playing');
  await reload(game, 'paused');
  await game.shows(/My colony.*My colony/);
  await game.click('Resume');
  await finishMatch(game);
  await game.click('Continue');
  await game.run((dna) => teem.dev.app.colony.chooseFoe(dna), { ...seededColony(8), name: FRIEND.name });
  await game.click('Fight');
  await finishMatch(game);
  await game.click('Continue');
  await game.click('Ladder');
  await game.shows(/My colony\d.*My colony \(2\)/);

  await shortenSearches(game);
  await game.click('Gauntlet');
  await game.click('Continue round 1');
  await game.shows(/0:(20|19) left/);
  await game.click('Resume');
  await finishMatch(game);
  await game.click('See what it learns');
  await game.shows(/Trials won|its genes stay/);
  const { gauntlet } = await savedSections(game);
  await game.click('Rounds');
  await doubleClick(game, 'A new rival');
  await game.shows('No round has been fought yet');
  await reload(game, 'gauntlet');
  await game.click('Rounds');
  await game.click(gauntlet.gauntlet.rival.name);
  expect((await savedSections(game)).gauntlet).toEqual(gauntlet);
});

it('gives a match to one tab at a time, rates it once, and does not bring it back', async () => {
  const first = await openLab();
  await first.click('Take it to the Arena');
  await first.click('Fight');
  await first.reaches('playing');
  await first.run(() => teem.dev.app.colony.skipTo(40));
  // The browser's Back pauses, and then goes to the title with the match kept.
  for (const screen of ['paused', 'title']) {
    await first.run(() => history.back());
    await first.reaches(screen);
  }
  await first.click('Colony');
  await first.reaches('paused');

  // The notice goes by itself, so it is looked for from the start.
  const isTold = first.shows(/another tab/);
  const second = await open('mode=colony&dev', { site: first.site });
  await second.shows(/0:(40|39) left/);
  await second.click('Resume');
  await second.reaches('playing');
  await second.run(() => teem.dev.app.colony.skipTo(20));
  await second.press('Escape');
  await first.page.bringToFront();
  await first.reaches('arena');
  await isTold;
  await first.shows(/0:(20|19) left/);

  await second.page.bringToFront();
  await second.click('Resume');
  await finishMatch(second);
  await first.page.bringToFront();
  await reload(first, 'arena');
  expect((await savedSections(first)).bout).toEqual([]);
  expect(await matchesRated(first)).toBe(1);
});
