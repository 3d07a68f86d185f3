// Routes and curses: when a route is offered, and what each of them changes.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { CURSE_IDS, CURSES, type FactorName } from '../../../src/data/curses.ts';
import { GIANT } from '../../../src/data/giants.ts';
import { MODES } from '../../../src/data/modes.ts';
import { CARDS_OFFERED } from '../../../src/data/passives.ts';
import { PLAYER } from '../../../src/data/player.ts';
import { SEA_IDS } from '../../../src/data/seas.ts';
import { REWARD_IDS, REWARDS, RISK_IDS, RISKS } from '../../../src/data/voyage.ts';
import { WAVES } from '../../../src/data/waves.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { direct } from '../../../src/game/director.ts';
import { stepGiant } from '../../../src/game/giants/giant.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { feedGemMeter } from '../../../src/game/pickups.ts';
import { groundAt } from '../../../src/game/sea.ts';
import { healShip, strikeShip } from '../../../src/game/ship.ts';
import { hashRun, resumeRun, snapshotRun } from '../../../src/game/snapshot.ts';
import { fodderHealth } from '../../../src/game/spawning.ts';
import { rechargeTicksOf } from '../../../src/game/ultimate.ts';
import { takeRoute } from '../../../src/game/voyage.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { expectWithin, sum } from '../../support/numbers.ts';
import { createSwarm } from '../../support/recorded.ts';

/** Just after the giant of that second has come. */
function meetGiant(at: number, setup = {}) {
  const game = new Sandbox({}, setup);
  Object.assign(game.run.cheats, { god: true, frozenLevel: false, noWaves: false });
  game.run.clock = seconds(at);
  game.run.stats.bossesMet = game.run.mode.bosses.length;
  game.play(1);
  game.run.cheats.noWaves = true;
  return game;
}

function endGiant(game: Sandbox, fate: 'slain' | 'left') {
  const { giant } = game.run;
  if (fate === 'slain') game.setHealth(giant.coreSlot, 0);
  else giant.fightTicks = GIANT.stayTicks;
  game.playUntil(() => giant.state === 'absent' || game.run.choosing);
  expect([giant.state, game.run.stats.giantsSlain]).toEqual(['absent', Number(fate === 'slain')]);
  return game;
}

const atFork = (setup = {}) => {
  const game = new Sandbox({}, setup);
  game.run.cheats.frozenLevel = false;
  game.run.voyage.forkAhead = true;
  return game;
};

describe('the next sea', () => {
  it.each([
    [0, 'slain'],
    [1, 'left'],
  ] as const)('is chosen once giant %i of Lane has been %s', (index, fate) => {
    const game = endGiant(meetGiant(MODES.lane.giants[index].at), fate);
    const { run, ship } = game;
    const { offer, rerolls, banishes } = ship;
    expect(offer.map(({ kind, id }) => `${kind} ${id}`)).toEqual(SEA_IDS.slice(1).map((id) => `route ${id}`));
    for (const field of ['risk', 'reward']) expect(new Set(offer.map((card) => card[field])).size).toBe(CARDS_OFFERED);
    game.play(1, { reroll: true });
    game.play(1, { pick: 0, banish: true });
    expect(ship).toMatchObject({ offer, rerolls, banishes });
    game.play(1, { pick: 1 });
    const { id, risk, reward } = offer[1];
    expect(run).toMatchObject({ sea: { id }, voyage: { risk, reward, forkAhead: false } });
  });

  it('is not chosen after the last giant of Lane, or in Siege', () => {
    const later = [
      meetGiant(MODES.lane.giants.at(-1).at),
      ...MODES.siege.giants.map(({ at }) => meetGiant(at, { mode: 'siege' })),
    ];
    expect(later.map(({ run }) => [run.giant.isAlive, run.voyage.forkAhead])).toEqual(later.map(() => [true, false]));
  });

  it('is chosen by the first of a crew, before any picks, and rewards them all', () => {
    const game = atFork({ otherShips: ['lancer'] });
    const [first, second] = game.run.ships;
    second.bankedPicks = 1;
    game.play(1);
    expect([first.offer[0].kind, second.offer]).toEqual(['route', undefined]);
    first.offer = [{ ...first.offer[0], reward: 'relic' }];
    game.playUntil(() => second.build.mutationsHeld.length > 0 && !game.run.choosing, { pick: 0 }, 10);
    expect([first.build.mutationsHeld.length, second.build.mutationsHeld.length, second.bankedPicks]).toEqual([
      1, 1, 0,
    ]);
  });

  it.each(REWARD_IDS)('gives what %s says at once', (reward) => {
    const { run, ship } = new Sandbox();
    const { picks = 0, mutations = 0, heals = 0 } = REWARDS[reward];
    ship.health = 1;
    takeRoute(run, { id: 'dark', risk: RISK_IDS[0], reward });
    expect(ship).toMatchObject({ bankedPicks: picks, bankedMutations: mutations, health: heals ? PLAYER.health : 1 });
  });

  it.each(SEA_IDS)('leaves no ship in the rock of %s', (id) => {
    const game = new Sandbox();
    const { run, ship } = game;
    const stuck = [];
    takeRoute(run, { id, risk: RISK_IDS[0], reward: REWARD_IDS[0] });
    Object.assign(ship, { bankedPicks: 0, bankedMutations: 0 });
    for (let place = 0; place < 150; place++) {
      const from = { x: 30 + ((place * 733) % (FIELD.width - 60)), y: 30 + ((place * 277) % (FIELD.height - 60)) };
      run.clock = seconds(200 + place);
      Object.assign(ship, from);
      if (!game.sees(() => groundAt(run, ship.x, ship.y).distance > 0, seconds(0.5))) stuck.push(from);
    }
    expect(stuck).toEqual([]);
  });

  it('lasts through a checkpoint and a snapshot, before the choice, at it and after it', async () => {
    const game = atFork();
    const { run, ship } = game;
    for (const keys of [{}, { pick: 2 }, {}]) {
      const { run: opened } = new Sandbox();
      restoreCheckpoint(opened, v.parse(checkpointSchema, JSON.parse(JSON.stringify(takeCheckpoint(run)))));
      const resumed = resumeRun(createSwarm, await snapshotRun(run));
      for (const { voyage, sea, ships } of [opened, resumed])
        expect([voyage, sea.layout, ships[0].offer]).toEqual([run.voyage, run.sea.layout, ship.offer]);
      expect(await hashRun(resumed)).toBe(await hashRun(run));
      game.play(1, keys);
    }
    expect(run.sea.id).toBe(SEA_IDS[3]);
  });
});

describe('a condition', () => {
  /** Each thing that a condition can change, as the game works it out. */
  function measure({ run, ship }: Sandbox): Record<FactorName, number> & { giants: number } {
    const { director, boss, giant } = run;
    run.cheats.noWaves = false;
    run.clock = seconds(MODES.lane.giants[0].at);
    stepGiant(run);
    run.clock = seconds(WAVES.findLast(({ heavyFlow }) => heavyFlow).at);
    // In debt, so that nothing is sent.
    Object.assign(director, { fodderOwed: -1000, heaviesOwed: -1000 });
    direct(run);
    summonBoss(run);
    fireHostileShot(run, 0, 0, 0, 100);
    strikeShip(run, ship, 1);
    ship.health = 1;
    healShip(run, ship, 1);
    feedGemMeter(run, 1);
    const toughness = fodderHealth(run, 'grunt');
    return {
      ...{ flow: director.fodderOwed + 1000, heavies: director.heaviesOwed + 1000 },
      ...{ toughness, titans: boss.maxHealth / toughness, giants: giant.fullMass },
      ...{ shots: run.hostileShots.items[0].vx, harm: run.stats.damageTaken, healing: ship.health - 1 },
      ...{ gems: run.gemMeter.fill, recharge: 1 / rechargeTicksOf(run, ship) },
    };
  }

  const plain = measure(new Sandbox());

  function expectFactors(game: Sandbox, ...conditions: { factors?: object }[]) {
    for (const [name, value] of Object.entries(measure(game))) {
      const factors = conditions.map(({ factors }) => factors?.[name === 'giants' ? 'titans' : name] ?? 1);
      expectWithin(
        value / plain[name],
        factors.reduce((all, factor) => all * factor),
        0.005,
        name,
      );
    }
  }

  it.each(CURSE_IDS)('changes only what the curse %s says', (id) => {
    expectFactors(new Sandbox({}, { curses: [id] }), CURSES[id]);
  });

  it.each(RISK_IDS.map((risk, at) => [risk, REWARD_IDS[at % REWARD_IDS.length]]))(
    'changes only what %s and %s say, on top of the curses and in place of the last route',
    (risk, reward) => {
      const curses = CURSE_IDS.filter((id) => CURSES[id].factors.healing !== 0);
      const game = new Sandbox({}, { curses });
      takeRoute(game.run, { id: 'dark', risk: RISK_IDS[0], reward: REWARD_IDS.at(-1) });
      takeRoute(game.run, { id: 'open', risk, reward });
      expectFactors(game, RISKS[risk], REWARDS[reward], ...curses.map((id) => CURSES[id]));
    },
  );

  it('gives only true numbers in its text', () => {
    const untrue = [CURSES, RISKS, REWARDS].flatMap(Object.values).filter(({ text, factors = {} }) => {
      const truths = Object.values(factors).map((factor) => `${Math.round(Math.abs(100 * (factor - 1)))}%`);
      return (text.match(/\d+%/g) ?? []).some((said) => !truths.includes(said));
    });
    expect(untrue).toEqual([]);
  });

  it('adds the bonus of every curse to the score', () => {
    const [uncursed, cursed] = [[], CURSE_IDS].map((curses) => {
      const game = Sandbox.siege({}, { curses });
      game.addFodder(10, 300, 0, 100);
      game.addShape(1000, { x: game.ship.x + 300, y: game.ship.y, radius: 200 });
      game.play(REPORT_DELAY + 1);
      return game.run.stats.score;
    });
    expect(cursed / uncursed).toBeCloseTo(1 + sum(CURSE_IDS.map((id) => CURSES[id].bonus)));
  });
});
