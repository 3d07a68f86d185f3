// Unlocks, records, links and the lists of runs, as they reach the save from one tab or two.
import { expect, test } from 'vitest';
import { linkQuery, readColonies } from '../../src/app/links.ts';
import { dailyPlan, Planner } from '../../src/app/planner.ts';
import { lockOn, progressSection, recordsOf, recordsSection } from '../../src/app/progress.ts';
import { keepReplay, runToContinue, setAsideUnfinished } from '../../src/app/run-lists.ts';
import { Runs } from '../../src/app/runs.ts';
import { replaysSection, unfinishedSection } from '../../src/app/saves.ts';
import { STUB_SECONDS, UNFINISHED } from '../../src/data/platform.ts';
import { REPLAYS } from '../../src/data/replays.ts';
import { SHIP_IDS } from '../../src/data/ships.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../../src/data/weapons.ts';
import { TICK_RATE } from '../../src/data/world.ts';
import { PRESET_DNA } from '../../src/genome/presets.ts';
import { readUrlOptions } from '../../src/platform/url-options.ts';
import { begin } from '../support/keeper.ts';
import { FakeStorage, openTab } from '../support/tab.ts';

test('a new player has one ship, two difficulties and ten weapons', () => {
  const store = openTab().store;
  expect(SHIP_IDS.filter((id) => !lockOn(store, 'ship', id))).toEqual(['manta']);
  expect([0, 1, 2, 3, 4].filter((id) => !lockOn(store, 'difficulty', id))).toEqual([0, 1]);
  expect(new Planner(store).choices.weapons.join()).toBe(
    'dagger,sword,light,axe,laser,lightning,shockwave,flame,frost,lure',
  );
});

test('a reaction goes into the Codex with one notice, the first time ever, even in a borrowed run', () => {
  const store = openTab().store;
  const notices = ['a', 'b'].map((id) => {
    const { run, keeper, host } = begin(store, { id, borrowed: true });
    run.ships[0].damageDealt.steam = 1;
    keeper.grantFeats();
    return host.notices.all.map(({ text }) => text);
  });
  expect(notices).toEqual([[expect.stringContaining('Steam. Fire and ice')], []]);
  expect(store.read(progressSection).met).toContain('reaction:steam');
});

test('a feat is announced once, and opens its reward for the next run', () => {
  const store = openTab().store;
  const planner = new Planner(store);
  const plan = planner.take();
  expect(begin(store, { seconds: 130 }).end().feats).toEqual(['breath']);
  expect(begin(store, { seconds: 130 }).end().feats).toEqual([]);
  expect(planner.again(plan).choices.weapons).toContain('orbit');
});

test('dev tools set nothing, and a lent run sets records but earns no feats', () => {
  const items = new FakeStorage();
  const store = openTab(items).store;
  const cheat = begin(store, { seconds: 600 });
  cheat.run.cheats.used = true;
  cheat.end('won');
  expect([...items.keys()].filter((key) => key.includes('.save.'))).toEqual(['teem.save.unfinished']);
  expect(begin(store, { seconds: 600, borrowed: true }).end('won').feats).toEqual([]);
  expect(recordsOf(store, 'lane').wins).toBe(1);
});

test('a run that goes on into Endless is counted once', () => {
  const store = openTab().store;
  const { run, keeper, end } = begin(store, { mode: 'siege', seconds: 600 });
  end('won');
  Object.assign(run, { outcome: undefined, endless: true, clock: 700 * TICK_RATE });
  run.stats.score = 99;
  keeper.played(0);
  expect(end().bests).toEqual(['seconds', 'score']);
  expect(recordsOf(store, 'siege')).toMatchObject({ runs: 1, wins: 1, seconds: 700, score: 99 });
  expect(store.read(replaysSection).length).toBe(1);
});

test('two tabs keep each other’s feats, records and unfinished runs', () => {
  const items = new FakeStorage();
  const [left, right] = [openTab(items).store, openTab(items).store];
  const [first, second] = [begin(left, { seconds: 130 }), begin(right, { id: 'b' })];
  right.read(progressSection);
  second.run.ships[0].build.setWeapon('axe', EVOLVED_LEVEL);
  second.keeper.keep();
  first.keeper.keep();
  setAsideUnfinished(left);
  expect(runToContinue(left)).toBeUndefined();
  second.run.clock++;
  second.keeper.keep();
  first.end();
  expect(runToContinue(openTab(items).store).id).toBe('b');
  second.end();
  expect(openTab(items).store.read(progressSection).feats).toEqual(['moult', 'breath']);
  expect(recordsOf(openTab(items).store, 'lane').runs).toBe(2);
});

test('the daily run follows the UTC date, and keeps its best score', () => {
  const plan = dailyPlan(Date.UTC(2030, 0, 5, 0, 0));
  expect(dailyPlan(Date.UTC(2030, 0, 5, 23, 59))).toEqual(plan);
  expect(dailyPlan(Date.UTC(2030, 0, 6)).seed).not.toBe(plan.seed);
  expect(plan.choices.weapons).toEqual(WEAPON_IDS);
  const store = openTab().store;
  for (const score of [50, 20]) {
    const { run, end } = begin(store, { daily: plan.daily });
    run.stats.score = score;
    end();
  }
  expect(store.read(recordsSection).daily).toEqual({ '2030-01-05': 50 });
});

test('a copied link gives a new player the same run, once', () => {
  const [ally, foe] = PRESET_DNA;
  const choices = { mode: 'siege', sea: 'dark', ship: 'siphon', difficulty: 4, weapons: ['axe', 'well'], ally, foe };
  const { options, problems } = readUrlOptions(linkQuery({ seed: 12, choices }));
  const { mode, seed, sea, ship, difficulty, weapons } = options;
  const planner = new Planner(openTab().store);
  planner.follow({
    mode,
    seed,
    sea,
    ship,
    difficulty,
    weapons,
    ...readColonies(options, (text) => problems.push(text)),
  });
  expect(problems).toEqual([]);
  expect(planner.take()).toMatchObject({ seed: 12, choices, borrowed: true });
  expect(planner.take()).toMatchObject({ pinned: false, borrowed: false, choices: { ship: 'manta' } });
});

test('a bad colony code is named and refused', () => {
  const problems = [];
  expect(readColonies(readUrlOptions('?foe=teem1-AAAA').options, (text) => problems.push(text)).foe).toBeUndefined();
  expect(problems).toEqual([expect.stringMatching(/teem1-AAAA.*cut short/)]);
});

test.each([
  [10, REPLAYS.kept],
  [REPLAYS.totalSize / 3 - 1000, 3],
])('of replays with %i letters, the newest %i are kept', (letters, kept) => {
  const store = openTab().store;
  begin(store, { id: '0', seconds: 60 }).end();
  const [replay] = store.read(replaysSection);
  const file = 'A'.repeat(letters);
  for (let index = 0; index < 12; index++) keepReplay(store, { ...replay, id: String(index), file });
  expect(store.read(replaysSection).map(({ id }) => Number(id))).toEqual([...Array(kept).keys()].map((at) => 11 - at));
});

const unfinishedIds = (store) => store.read(unfinishedSection).map(({ id }) => id);

test('a tab that has lost its run neither writes it nor counts it', async () => {
  const items = new FakeStorage();
  const old = begin(openTab(items).store, { seconds: 60 });
  old.keeper.keep();
  const { store } = openTab(items);
  const continued = begin(store, { seconds: 90 });
  continued.end();
  continued.keeper.close();

  old.run.clock++;
  old.keeper.keep();
  old.end();
  await Promise.resolve();
  expect(old.host.showTitle).toHaveBeenCalledOnce();
  const after = openTab(items).store;
  expect([unfinishedIds(after), recordsOf(after, 'lane')]).toMatchObject([[], { runs: 1, seconds: 90 }]);
  expect([...items.keys()].filter((key) => key.includes('owner'))).toEqual([]);
});

test('stubs push out only stubs, and real play goes with a word, a restarted run first', () => {
  const { store } = openTab();
  const leave = (id, seconds, why?) => {
    const { keeper, host } = begin(store, { id, seconds });
    keeper.close(why);
    return host.notices.all.map(({ text }) => text).join();
  };
  const real = [...Array(UNFINISHED.kept).keys()].map(String);
  for (const id of real) expect(leave(id, 60, id === '2' ? 'restarted' : 'left')).toBe('');
  for (const id of 'abcdefgh') expect(leave(id, STUB_SECONDS - 1)).toBe('');
  expect(unfinishedIds(store).sort()).toEqual([...real, 'f', 'g', 'h']);

  expect(leave('x', 60)).toMatch(/1-minute Lane run was removed/);
  expect(unfinishedIds(store)).not.toContain('2');
  expect(leave('y', 60)).toMatch(/was removed/);
  expect(unfinishedIds(store)).not.toContain('0');
});

test('a stub displaces no real replay, and a real one says what it displaced', () => {
  const { store } = openTab();
  const finish = (id, seconds) => begin(store, { id, seconds }).end().displaced;
  for (let index = 0; index < REPLAYS.kept; index++) expect(finish(`real ${index}`, 60)).toBe(0);
  for (const id of 'abcde') expect(finish(id, 5)).toBe(0);
  expect(store.read(replaysSection).length).toBe(REPLAYS.kept + UNFINISHED.stubsKept);
  expect(finish('one more', 60)).toBe(1);
});

test('a feat and a daily score count while the run goes on, and a win keeps its Endless', () => {
  const { store } = openTab();
  const { run, keeper, end } = begin(store, { mode: 'siege', seconds: 130, daily: '2030-01-05' });
  keeper.played(1000);
  expect(store.read(progressSection).feats).toEqual(['breath']);
  run.stats.score = 70;
  keeper.keep();
  expect(store.read(recordsSection).daily).toEqual({ '2030-01-05': 70 });
  expect(end('won')).toMatchObject({ feats: ['breath', 'dusk'], bests: ['daily'] });
  keeper.close();
  expect(runToContinue(store).checkpoint.endless).toBe(true);
});

test('a daily run’s link names its day, and a day that has not begun is refused', () => {
  const plan = dailyPlan(Date.UTC(2020, 1, 29, 13));
  expect(dailyPlan(readUrlOptions(linkQuery(plan)).options.daily)).toEqual(plan);
  for (const day of ['9999-01-01', '2021-02-30', '2020', 'soon'])
    expect(readUrlOptions(`?daily=${day}`).problems).toEqual([expect.stringContaining(day)]);
});

test('feats that an older version kept with an unfinished run are granted', () => {
  const { store } = openTab();
  new Runs({ store });
  begin(store).keeper.close();
  store.update(unfinishedSection, ([run]) => [{ ...run, feats: ['lean'] }]);
  expect(store.read(progressSection).feats).toEqual(['lean']);
});
