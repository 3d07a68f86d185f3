// The table of feats, how near each is, what they unlock, and the grid of wins.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addMarks, nextFeats } from '../../src/app/feat-marks.ts';
import { rewardName } from '../../src/app/feat-news.ts';
import { linkQuery } from '../../src/app/links.ts';
import { dailyPlan, Planner } from '../../src/app/planner.ts';
import { grant, lockOn, progressSection, recordsSection, winOf } from '../../src/app/progress.ts';
import { Runs } from '../../src/app/runs.ts';
import { replaysSection, unfinishedSection } from '../../src/app/saves.ts';
import { CURSE_IDS } from '../../src/data/curses.ts';
import { FEAT_GROUPS, FEAT_IDS, FEATS, featOpening } from '../../src/data/feats.ts';
import { FUSION_IDS, FUSIONS } from '../../src/data/fusions.ts';
import { MUTATION_IDS, MUTATIONS } from '../../src/data/mutations.ts';
import { REACTION_IDS } from '../../src/data/reactions.ts';
import { SEA_IDS } from '../../src/data/seas.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../../src/data/weapons.ts';
import { TICK_RATE } from '../../src/data/world.ts';
import { USUAL_CHOICES } from '../../src/game/run.ts';
import { readUrlOptions } from '../../src/platform/url-options.ts';
import { progressText } from '../../src/ui/feat-text.ts';
import { begin } from '../support/keeper.ts';
import { FakeStorage, openTab } from '../support/tab.ts';

const marksOf = (store) => store.read(progressSection).marks;

describe('the table', () => {
  test('has at least 50 feats, with distinct ids, names and rewards', () => {
    const ids = FEAT_GROUPS.flatMap((group) => group.ids);
    const rewards = ids.flatMap((id) => FEATS[id].opens ?? []).map(({ kind, id }) => `${kind} ${id}`);
    expect(ids.length).toBeGreaterThanOrEqual(50);
    for (const list of [ids, ids.map((id) => FEATS[id].name), rewards]) expect([...new Set(list)]).toEqual(list);
  });

  test('keeps what each released feat unlocked', () => {
    const released = {
      ...{ breath: 'Orbiting Blades', moult: 'Gravity Well', slayer: 'Mines', naturalist: 'Blight' },
      ...{ rival: 'Your Colony', focus: 'Lancer', shell: 'Nautilus', frenzy: 'Remora', symbiosis: 'Anemone' },
      ...{ lean: 'Siphon', dusk: 'Midnight', night: 'Abyss', trench: 'Hadal' },
    };
    for (const [id, reward] of Object.entries(released)) expect(rewardName(FEATS[id].opens)).toBe(reward);
  });

  test('suggests every feat in the end, and none before what it needs is open', () => {
    const earned = [];
    for (let [id] = nextFeats([], {}); id; [id] = nextFeats(earned, {})) earned.push(id);
    expect(earned.toSorted()).toEqual(FEAT_IDS.toSorted());

    const earlier = (id) => (FEATS[id].follows ?? []).flatMap((other) => [other, ...earlier(other)]);
    for (const id of FEAT_IDS) {
      const { only: { ship, difficulty, curses = 0 } = {}, measure } = FEATS[id];
      const parts = measure?.startsWith('picks:') ? FUSIONS[measure.slice(6)].parts : [];
      const keys = [featOpening('ship', ship), featOpening('difficulty', difficulty)];
      keys.push(...parts.map((part) => featOpening('weapon', part)));
      expect(earlier(id), id).toEqual(expect.arrayContaining(keys.filter(Boolean)));
      const open = CURSE_IDS.filter((curse) => earlier(id).includes(featOpening('curse', curse)));
      expect(open.length, id).toBeGreaterThanOrEqual(curses);
    }
  });

  test('says "all" only of as many as there are', () => {
    const { alchemist, darwin, smith, voyager, doomed } = FEATS;
    expect([alchemist.goal, darwin.goal, smith.goal, voyager.goal, doomed.only.curses]).toEqual(
      [REACTION_IDS, WEAPON_IDS, FUSION_IDS, SEA_IDS, CURSE_IDS].map(({ length }) => length),
    );
  });

  test('leaves a new player at least 22 mutations, several with drawbacks, and no curse', () => {
    const { store } = openTab();
    const { withheld } = new Planner(store).choices;
    const open = MUTATION_IDS.filter((id) => !withheld.includes(id));
    expect(open.length).toBeGreaterThanOrEqual(22);
    expect(withheld.length).toBeGreaterThanOrEqual(MUTATION_IDS.length / 4);
    expect(open.filter((id) => MUTATIONS[id].drawback).length).toBeGreaterThanOrEqual(5);
    expect(CURSE_IDS.filter((id) => !lockOn(store, 'curse', id))).toEqual([]);
  });
});

describe('marks', () => {
  test('a total counts each run once, however often it is saved, left and continued in another tab', () => {
    const moves = fc.array(fc.tuple(fc.nat(3), fc.constantFrom('save', 'continue', 'restart', 'die')), {
      maxLength: 8,
    });
    const property = fc.property(moves, (steps) => {
      const items = new FakeStorage();
      let { store } = openTab(items);
      let [id, total] = [0, 0];
      let playing = begin(store, { id: '0', seconds: 30 });
      for (const [slain, move] of steps) {
        const giantsSlain = playing.run.stats.giantsSlain + slain;
        playing.run.stats.giantsSlain = giantsSlain;
        total += slain;
        if (move === 'die') playing.end();
        else playing.keeper.keep();
        if (move === 'save') continue;
        playing.keeper.close(move === 'restart' ? 'restarted' : 'left');
        ({ store } = openTab(items));
        const saved = move === 'continue' ? store.read(unfinishedSection)[0] : undefined;
        playing = begin(store, { id: saved?.id ?? String(++id), seconds: 30, saved });
        if (saved) playing.run.stats.giantsSlain = giantsSlain;
      }
      expect(marksOf(openTab(items).store).leviathan ?? 0).toBe(total);
    });
    fc.assert(property, { seed: 14, numRuns: 25 });
  });

  test('a total is granted in the moment that this run completes it', () => {
    const { store } = openTab();
    const first = begin(store);
    first.run.stats.giantsSlain = FEATS.whaler.goal - 1;
    expect(first.end()).toMatchObject({ feats: [], marks: { whaler: FEATS.whaler.goal - 1 } });
    expect(nextFeats([], marksOf(store))[0]).toBe('whaler');
    const { run, keeper, host } = begin(store, { id: 'b' });
    run.stats.giantsSlain = 1;
    keeper.played(1000);
    expect(host.notices.all.map(({ text }) => text)).toEqual(['Feat earned: Whaler. It unlocks the curse Titans.']);
    expect(lockOn(store, 'curse', 'titans')).toBeUndefined();
  });

  test('a feat to stay under keeps the least, and only a slain boss counts', () => {
    const { store } = openTab();
    grant(store, { feats: ['dusk'] });
    const fight = (seconds, state, mode = 'lane') => {
      const { run, end } = begin(store, { mode });
      Object.assign(run.boss, { state, fightTicks: seconds * TICK_RATE });
      return [end().feats.includes('melt'), marksOf(store).melt];
    };
    const { goal } = FEATS.melt;
    expect(fight(1, 'resting')).toEqual([false, undefined]);
    expect(fight(1, 'dying', 'siege')).toEqual([false, undefined]);
    expect(fight(goal + 5, 'dying')).toEqual([false, goal + 5]);
    expect(fight(goal + 9, 'dying')).toEqual([false, goal + 5]);
    expect(fight(goal, 'dying')).toEqual([true, goal]);
  });

  test('a feat that follows another needs a later run, even if this one is continued', () => {
    const { store } = openTab();
    const withSun = (options) => {
      const playing = begin(store, { seconds: 30, ...options });
      playing.run.ships[0].build.fuse('sun');
      playing.keeper.keep();
      playing.keeper.close();
      return store.read(progressSection).feats;
    };
    expect(withSun({ id: 'a' })).toEqual(['moult']);
    expect(withSun({ id: 'a', saved: store.read(unfinishedSection)[0] })).toEqual(['moult']);
    expect(withSun({ id: 'b' })).toEqual(['moult', 'eclipse']);
  });

  test('a lent run adds to none', () => {
    const { store } = openTab();
    begin(store, { seconds: 100, borrowed: true }).end();
    expect(marksOf(store)).toEqual({});
  });

  test('the parts of a fusion count as taken and evolved', () => {
    const { store } = openTab();
    const { run, end } = begin(store, { seconds: 300 });
    const [{ build }] = run.ships;
    for (const id of ['well', 'flame', 'axe']) build.setWeapon(id, EVOLVED_LEVEL);
    build.fuse('sun');
    expect(end().feats).toEqual(['breath', 'moult']);
    expect(store.read(progressSection).met).toEqual(expect.arrayContaining(['fusion:sun', 'evolution:well']));
  });

  test('a near miss never reads as done', () => {
    const { goal } = FEATS.frenzy;
    const [reached, , target] = progressText('frenzy', goal - 1)
      .split(' ')
      .slice(1);
    expect(reached).not.toBe(target);
    expect(progressText('breath', 1.999, 0.5)).toBe('Best 1:59 of 2:00 · this run 0:30');
    expect(progressText('melt', FEATS.melt.goal + 0.1)).toBe(`Best ${FEATS.melt.goal + 1} s`);
    expect(progressText('regicide', addMarks({ regicide: 4 }, { regicide: 3 }, {}).regicide, 3)).toBe(
      `7 of ${FEATS.regicide.goal} · +3 this run`,
    );
  });
});

describe('the grid of wins', () => {
  const cell = { mode: 'siege', ship: 'lancer', difficulty: 2 };

  test('keeps the most curses of any win, and no loss', () => {
    const { store } = openTab();
    const play = (curses, outcome) => {
      begin(store, { mode: 'siege', picks: { ...cell, curses } }).end(outcome);
      return winOf(store, cell);
    };
    const plays = [play([], 'died'), play([], 'won'), play(['barbs', 'hides'], 'won'), play(['barbs'], 'won')];
    expect(plays).toEqual([undefined, 0, 2, 2]);
    expect(Object.keys(store.read(recordsSection).wins)).toHaveLength(1);
  });

  test('takes the wins among an imported save’s replays', async () => {
    const { store } = openTab();
    new Runs({ store });
    const setup = { seed: 1, size: 2500, pinned: false, borrowed: false, daily: null };
    const replays = [true, false].map((won, index) => ({
      ...{ id: String(index), won, endedAt: 0, seconds: 600, kills: 1, score: 1, segments: [] },
      setup: { ...setup, choices: { ...cell, difficulty: 2 + index, weapons: ['dagger'] } },
    }));
    const sections = { replays, records: { modes: {}, daily: {} } };
    await store.importFile(new Blob([JSON.stringify({ format: 'teem-save', version: 1, sections })]));
    expect(store.read(replaysSection)).toHaveLength(2);
    expect(store.read(recordsSection).wins).toEqual({ 'siege/lancer/2': 0 });
  });
});

describe('links', () => {
  async function follow(store, query) {
    const { options, problems } = readUrlOptions(query);
    const runs = new Runs({ store });
    await runs.followLink(options);
    return { ...runs.planner.take(), problems };
  }

  test('carry any curses and any pool of mutations, and lend what is locked', async () => {
    const { store } = openTab();
    grant(store, { feats: FEAT_IDS.filter((id) => !['whaler', 'icebreaker'].includes(id)) });
    const property = fc.asyncProperty(
      fc.subarray([...CURSE_IDS]),
      fc.subarray([...MUTATION_IDS]),
      async (curses, withheld) => {
        const { choices, borrowed, problems } = await follow(
          store,
          linkQuery({ seed: 3, choices: { ...USUAL_CHOICES, curses, withheld } }),
        );
        expect([choices.curses ?? [], choices.withheld, problems]).toEqual([curses, withheld, []]);
        expect(borrowed).toBe(curses.includes('titans') || !withheld.includes('hail'));
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 30 });
  });

  test('leave out the player’s own curses, as the daily run does', async () => {
    const { store } = openTab();
    new Planner(store).choose({ curses: ['barbs'] });
    expect((await follow(store, '?mode=lane')).choices.curses).toBeUndefined();
    expect((await follow(store, '')).choices.curses).toEqual(['barbs']);
    const { curses = [], withheld = [] } = dailyPlan(0).choices;
    expect([curses, withheld]).toEqual([[], []]);
  });

  test('Play again adds the mutations that have been opened since', () => {
    const { store } = openTab();
    const planner = new Planner(store);
    const plan = planner.take();
    grant(store, { feats: ['icebreaker'] });
    const again = planner.again(plan);
    expect(again.choices.withheld).toEqual(plan.choices.withheld.filter((id) => id !== 'hail'));
    expect(again.borrowed).toBe(false);
  });

  test('carry a daily score', () => {
    expect(readUrlOptions(linkQuery(dailyPlan(0), 1234)).options).toMatchObject({ daily: 0, beat: 1234 });
  });

  test.each(['curses=barbs-luck', 'curses=', 'withheld=wings', 'beat=5', 'daily&beat=-1', 'daily&beat=1e99'])(
    'refuse %s, and name it',
    (query) => {
      const name = query.split(/[&=]/).at(-2);
      const { options, problems } = readUrlOptions(`?${query}`);
      expect([options[name], problems]).toEqual([undefined, [expect.stringContaining(`sets ${name} to`)]]);
    },
  );
});
