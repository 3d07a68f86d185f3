// The weapons that burn, freeze, sicken, charm and lure, and what the game makes of states and reactions.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { playShowcase } from '../../../src/bench/showcases.ts';
import { FODDER_TYPES, HEAVY_TYPES, SPITTER } from '../../../src/data/enemies.ts';
import { featOpening } from '../../../src/data/feats.ts';
import { REACTION_IDS } from '../../../src/data/reactions.ts';
import { STATE } from '../../../src/data/states.ts';
import { EVOLVED_LEVEL, FLAME, WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { REPORT_DELAY } from '../../../src/data/world.ts';
import { Build } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { reactionsMade } from '../../../src/game/reactions.ts';
import { healthGrowth } from '../../../src/game/spawning.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { distance, expectWithin } from '../../support/numbers.ts';
import { livingFodder } from '../../support/rig.ts';

/** Four minutes in, when fodder outlives a hit. */
function arena(loadout) {
  const game = new Sandbox(loadout).dropGenes();
  game.run.clock = seconds(241);
  game.run.cheats.god = true;
  return game;
}

const countIn = ({ run }: Sandbox, state: keyof typeof STATE) => run.senses.report.tally.stateCounts[STATE[state]];

async function staged(name) {
  const game = new Sandbox();
  await playShowcase(game.run, name, (span) => game.play(seconds(span)));
  return game;
}

it('gives a new player at least two states', () => {
  const starters = WEAPON_IDS.filter((id) => !featOpening('weapon', id));
  expect(starters.map((id) => WEAPONS[id].stimulus)).toEqual(expect.arrayContaining(['fire', 'frost']));
});

it.each([
  ['burn', 'burning'],
  ['freeze', 'frozen'],
  ['blight', 'blighted'],
  ['charm', 'charmed'],
] as const)('puts a crowd in its state with the weapon that is to %s', async (name, state) => {
  expect(countIn(await staged(name), state)).toBeGreaterThan(60);
});

it.each(REACTION_IDS)('sets off %s with real weapons, announces it, and credits and saves its damage', async (id) => {
  const game = await staged(id);
  expect(reactionsMade(game.ship)).toContain(id);
  expect(game.events(id).length).toBeGreaterThan(0);
  const resumed = new Sandbox();
  restoreCheckpoint(resumed.run, v.parse(checkpointSchema, JSON.parse(JSON.stringify(takeCheckpoint(game.run)))));
  expect(resumed.ship.damageDealt[id]).toBe(game.ship.damageDealt[id]);
});

it.each([180, 540])("takes the share of a grunt's health that the card says, %i seconds in", (clock) => {
  const game = arena({ frost: 1 });
  game.run.clock = seconds(clock + 1);
  const dummy = game.addDummy(300, 0);
  game.fireOnce();
  game.playUntil(() => game.ship.projectiles.count === 0);
  const before = dummy.health;
  game.play(seconds(3));
  const { to } = describeCard(new Build(), { kind: 'weapon', id: 'frost', level: 1 }).lines[1];
  const grunt = FODDER_TYPES.grunt.health * healthGrowth(game.run);
  expectWithin(before - dummy.health, (3 * grunt * Number.parseFloat(to)) / 100, 0.3);
});

it('says on a new weapon’s card which held weapons it reacts with', () => {
  const build = new Build();
  const reacts = () =>
    describeCard(build, { kind: 'weapon', id: 'frost', level: 1 }).synergies.filter(({ name }) => name === 'Reacts');
  expect(reacts()).toEqual([]);
  for (const id of ['mines', 'orbit', 'flame'] as const) build.setWeapon(id, 1);
  expect(reacts().map(({ text }) => text)).toEqual(['With Mines, Ghostfire']);
});

describe('Ghostfire', () => {
  it('waits for something in reach, and then swings its jet across the way ahead', () => {
    const game = arena({ flame: 1 });
    game.addDummy(900, 0);
    game.play(seconds(1));
    expect(game.events('flame')).toEqual([]);
    game.addDummy(300, 0);
    game.fireOnce();
    game.play(FLAME.puffs * FLAME.puffTicks);
    const angles = game.ship.projectiles.items.slice(0, game.ship.projectiles.count).map(({ angle }) => angle);
    expect(angles.length).toBe(FLAME.puffs);
    expectWithin(Math.max(...angles) - Math.min(...angles), 2 * FLAME.swingAngle, 0.1);
  });
});

describe('the Ice Wall', () => {
  it('lies square to the way that it came, and evolved it creeps on', () => {
    for (const level of [1, EVOLVED_LEVEL]) {
      const game = arena({ frost: level });
      const dummies = [
        [300, 0],
        [300, 130],
        [300, -130],
        [440, 0],
      ].map(([x, y]) => game.addDummy(x, y, { radius: 20 }));
      game.fireOnce();
      game.play(seconds(2));
      expect(dummies.map(({ state }) => state === STATE.frozen)).toEqual([true, true, true, level === EVOLVED_LEVEL]);
    }
  });

  it('stops hostile shots', () => {
    const [open, dammed] = [0, 1].map((level) => {
      const game = arena({ frost: level });
      game.addFodder(200, 500, 0, 300);
      game.play(seconds(1));
      fireHostileShot(game.run, game.ship.x + 700, game.ship.y, Math.PI, 600);
      game.playUntil(() => game.run.hostileShots.count === 0);
      return game.events('shotStopped').length;
    });
    expect([open, dammed]).toEqual([0, 1]);
  });
});

it.each([
  ['none', true],
  ['frozen', false],
  ['charmed', false],
])('has a spitter whose state is %s shoot: %s', (state, shoots) => {
  const game = arena({});
  game.addDummy(900, 0, { kind: HEAVY_TYPES.spitter.kind, state: STATE[state], stateTimer: 63 });
  game.play(SPITTER.everyTicks + REPORT_DELAY + 1);
  expect(game.run.hostileShots.peak > 0).toBe(shoots);
});

describe('the Siren', () => {
  it('follows the biggest heavy, and not the nearest', () => {
    const game = arena({ siren: 1 });
    const near = game.addDummy(200, -200, { radius: 20 });
    const big = game.addDummy(700, 250, { radius: 40, speed: 120, vx: -120 });
    game.fireOnce();
    game.play(seconds(1.6));
    expect([near.state, big.state]).toEqual([STATE.none, STATE.charmed]);
  });

  it('leaves converts that no weapon fires at', () => {
    const game = arena({ siren: 4 });
    game.addFodder(20, 110, 0, 80);
    game.addDummy(110, 0);
    game.fireOnce();
    game.play(seconds(0.7));
    expect(countIn(game, 'charmed')).toBe(20);
    for (const id of ['sword', 'lightning', 'shockwave'] as const) game.ship.build.setWeapon(id, EVOLVED_LEVEL);
    game.play(seconds(0.5));
    expect(['sword', 'lightning', 'shockwave'].flatMap((id) => game.events(id))).toEqual([]);
  });
});

it('has a colony whose cells end by turning enemies', () => {
  const game = arena({ colony: 1 });
  game.fireOnce();
  game.play(seconds(5));
  game.addFodder(300, 150, 0, 500);
  game.playUntil(() => game.ship.projectiles.count === 0);
  expect(countIn(game, 'charmed')).toBe(0);
  game.play(2 * REPORT_DELAY);
  expect(countIn(game, 'charmed')).toBeGreaterThan(5);
});

it.each([1, EVOLVED_LEVEL])(
  'has a Lantern that gathers a crowd and bursts, and at level 5 burns it: level %i',
  async (level) => {
    const game = arena({ lure: level });
    game.run.director.toughness = 20;
    game.addFodder(100, 450, 0, 500);
    const [lantern] = game.fireOnce();
    game.playUntil(() => lantern.ticksLeft === 1);
    const gathered = (await livingFodder(game.swarm)).filter((body) => distance(body, lantern) < 150);
    expect(gathered.length).toBeGreaterThan(60);
    expect(countIn(game, 'burning') > 0).toBe(level === EVOLVED_LEVEL);
    game.play(3);
    expect(game.events('blast').length).toBe(1);
  },
);
