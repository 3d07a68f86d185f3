// Runs with several ships.
import { describe, expect, it } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { FODDER_TYPES, SPITTER } from '../../../src/data/enemies.ts';
import { PICKUPS, PLAYER } from '../../../src/data/player.ts';
import { REPORT_DELAY } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { Command } from '../../../src/game/command.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { healShip, strikeShip } from '../../../src/game/ship.ts';
import { Spawner, spawnHeavy } from '../../../src/game/spawning.ts';
import { tick } from '../../../src/game/tick.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { distance, sum } from '../../support/numbers.ts';

const command = (keys: Partial<Command> = {}) => Object.assign(new Command(), keys);

/** Two ships, far apart. */
function pair(loadout = {}) {
  const game = new Sandbox(loadout, { otherShips: ['manta'] });
  const [top, bottom] = game.run.ships;
  top.y = 100;
  bottom.y = 980;
  return { game, run: game.run, top, bottom };
}

describe('each ship', () => {
  it('starts apart with its own build, and follows its own command', () => {
    const { run } = new Sandbox({}, { otherShips: ['lancer', 'nautilus', 'remora'] });
    expect(run.ships.map(({ health }) => health)).toEqual([100, 60, 160, 100]);
    expect(new Set(run.ships.map(({ y }) => y)).size).toBe(CAPS.ships);
    tick(run, [command(), command({ moveX: 1 }), command({ charge: true }), command({ moveX: -1 })]);
    expect(run.ships.map(({ vx, ultimate }) => [Math.sign(vx), ultimate.chargeTicks])).toEqual([
      [0, 0],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]);
    expect(() => new Sandbox({}, { otherShips: Array(CAPS.ships).fill('manta') })).toThrow('at most');
  });

  it('takes the pickups nearest to it, and holds the world still until every offer is answered', () => {
    const { game, run, top, bottom } = pair();
    run.cheats.frozenLevel = false;
    for (const ship of run.ships) dropPickup(run, 'gem', ship.x, ship.y);
    game.play(PICKUPS.settleTicks + 5);
    const stoppedAt = run.tick;
    tick(run, [command({ reroll: true }), command({ pick: 0 })]);
    tick(run, [command(), command({ pick: 0, moveX: 1 })]);
    expect([run.tick, top.offer?.length, bottom.offer, bottom.rerolls - top.rerolls]).toEqual([
      stoppedAt,
      3,
      undefined,
      1,
    ]);
    game.play(2, { pick: 0 });
    expect(run.tick).toBe(stoppedAt + 1);
  });

  it('is struck by the hostile shots that reach it', () => {
    const { game, run, top, bottom } = pair();
    fireHostileShot(run, bottom.x + 100, bottom.y, Math.PI, 400);
    game.play(seconds(1));
    expect([top.health, bottom.health < PLAYER.health]).toEqual([PLAYER.health, true]);
    expect(game.events('blow').map(({ ship }) => ship)).toEqual([bottom.index]);
  });

  it('comes back from a checkpoint', () => {
    const { run, bottom } = pair();
    bottom.build.setWeapon('axe', 3);
    Object.assign(bottom, { health: 7, exploit: 'rate', rerolls: 1 });
    const resumed = pair().run;
    restoreCheckpoint(resumed, takeCheckpoint(run));
    expect(takeCheckpoint(resumed).ships).toEqual(takeCheckpoint(run).ships);
    expect(resumed.ships[1]).toMatchObject({ health: 7, exploit: 'rate', rerolls: 1 });
  });
});

it.each([false, true])('spitters and the boss aim at the nearest living ship (it has fallen: %s)', (fallen) => {
  const { game, run, top, bottom } = pair();
  bottom.x += 300;
  if (fallen) strikeShip(run, bottom, 1e6);
  const prey = fallen ? top : bottom;
  run.cheats.god = true;
  Object.assign(spawnHeavy(run, 'spitter', 'stream', 1500, 700), { speed: 0, vx: 0 });
  game.playUntil(() => run.hostileShots.count > 0, {}, 2 * SPITTER.everyTicks);
  expect(Math.sign(inUse(run.hostileShots)[0].vy)).toBe(Math.sign(prey.y - 700));
  summonBoss(run);
  game.playUntil(() => run.boss.state === 'windup');
  expect(run.boss.aim).toBeCloseTo(Math.atan2(prey.y - run.boss.y, prey.x - run.boss.x));
});

it('goes on while one ship lives, and a fallen one neither moves, fires nor heals', () => {
  const { game, run, top, bottom } = pair({ axe: 1 });
  strikeShip(run, top, 1e6);
  healShip(run, top, 10);
  game.play(5, { moveX: 1 });
  expect([run.outcome, top.health, top.x, top.projectiles.count]).toEqual([undefined, 0, PLAYER.startX, 0]);
  expect([bottom.x > top.x, bottom.projectiles.count]).toEqual([true, 1]);
  strikeShip(run, bottom, 1e6);
  expect(run.outcome).toBe('died');
});

describe.each([2, 3, 4])('in a real run, each of %i ships', (count) => {
  /** In the corners of Siege, each with seekers that are nearest to it. */
  function corners(loadout = {}) {
    const game = Sandbox.siege(loadout, { otherShips: Array(count - 1).fill('manta') }).dropGenes();
    for (const ship of game.run.ships) {
      Object.assign(ship, { x: ship.index % 2 ? 1800 : 120, y: ship.index > 1 ? 1000 : 80 });
      const x = ship.x + (ship.index % 2 ? -250 : 250);
      new Spawner().reset(game.run, 'goblin', 'seek').place(game.run, 3 + ship.index, x, ship.y, 40, 40);
    }
    return game;
  }

  it('is hunted and hurt, until the fallen are left for the living', () => {
    const game = corners();
    const [first, ...others] = game.run.ships;
    game.playUntil(() => game.run.ships.every(({ health }) => health < PLAYER.health), {}, seconds(3));
    expect(new Set(game.events('scratch').map(({ ship }) => ship)).size).toBe(count);
    strikeShip(game.run, first, 1e6);
    game.run.cheats.god = true;
    game.play(seconds(3));
    expect(game.run.senses.massAround(first.x, first.y)).toBe(0);
    for (const { x, y } of others) expect(game.run.senses.massAround(x, y)).toBeGreaterThan(0);
  });

  it('has its own target, and is credited with its own damage', () => {
    const game = corners({ dagger: 1 });
    const { ships, stats } = game.run;
    game.play(REPORT_DELAY + 1);
    for (const ship of ships) expect(distance(ship, ship.target)).toBeLessThan(300);
    for (const { build, index } of ships) if (index % 2) build.setWeapon('dagger', 0);
    game.run.cheats.god = true;
    for (const { build, index } of ships) if (index % 2) build.setWeapon('shockwave', 3);
    game.play(seconds(2.5));
    const health = FODDER_TYPES.goblin.health;
    expect(stats.kills).toBeGreaterThan(count);
    for (const { damageDealt, index } of ships) {
      expect(sum(Object.values(damageDealt))).toBe((3 + index) * health);
      expect(damageDealt.shockwave > 0).toBe(index % 2 === 1);
    }
  });
});

describe('a blow', () => {
  it('is announced as soon as it is reported, once, and lands REPORT_DELAY ticks after it was struck', () => {
    const game = new Sandbox();
    game.addDummy(0, 0, { contactDamage: 10 });
    game.play(REPORT_DELAY);
    expect([game.events('blow').map(({ tick }) => tick), game.ship.health]).toEqual([[1], PLAYER.health]);
    game.play(1);
    expect([game.events('blow').length, game.ship.health]).toEqual([1, PLAYER.health - 10]);
  });
});
