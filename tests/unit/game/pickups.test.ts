import { describe, expect, it } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { ELITE } from '../../../src/data/enemies.ts';
import { GEMS, PICKUPS, PLAYER } from '../../../src/data/player.ts';
import { REPORT_DELAY, SCROLL_SPEED } from '../../../src/data/world.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween, sum } from '../../support/numbers.ts';
import { EVERYWHERE } from '../../support/rig.ts';

describe('a gem', () => {
  it('falls where the kill that fills the meter was', () => {
    const game = new Sandbox({ dagger: 1 });
    game.run.gemMeter.fill = 0.999;
    const victim = game.addDummy(500, 200, { health: 1 });
    game.playUntil(() => game.run.pickups.count > 0);
    expect(distance(game.run.pickups.items[0], victim)).toBeLessThan(4);
  });

  it('costs more kills than the last, and comes as soon as they are made', () => {
    const game = new Sandbox().dropGenes();
    const { run } = game;
    const kill = (bodies: number) => {
      game.addFodder(bodies, 900, 0, 500);
      game.addShape(1000, EVERYWHERE);
      game.play(REPORT_DELAY + 1);
      return run.gemMeter.earned;
    };
    const costs = [];
    for (let earned = 0; earned < 3; earned++) {
      costs.push(run.gemMeter.cost);
      const owed = Math.round((1 - run.gemMeter.fill) * run.gemMeter.cost);
      expect([kill(owed - 1), kill(2)]).toEqual([earned, earned + 1]);
    }
    expect([costs[0], costs[1] > costs[0], costs[2] > costs[1]]).toEqual([GEMS.cost.first, true, true]);
    expectBetween(run.stats.kills - sum(costs), 0, 2);
    expect(inUse(run.pickups).map(({ kind }) => kind)).toEqual(['gem', 'gem', 'gem']);
  });

  it('is not earned by waiting, or by hits that kill nothing', () => {
    const game = new Sandbox({ dagger: 1 });
    game.addDummy(300, 0);
    game.play(seconds(30));
    expect([game.run.gemMeter.fill, game.run.pickups.count]).toEqual([0, 0]);
  });

  it('scrolls past and is lost outside the magnet', () => {
    const game = new Sandbox();
    const { pickups, stats } = game.run;
    const { ship } = game;
    dropPickup(game.run, 'gem', ship.x + 100, ship.y + PICKUPS.magnetRange + 1);
    game.play(seconds(1));
    expect(pickups.items[0].x).toBeCloseTo(ship.x + 100 - SCROLL_SPEED);
    game.playUntil(() => pickups.count === 0);
    expect(stats.gems).toBe(0);
  });

  it('homes inside the magnet, even on a fleeing ship, and banks a pick', () => {
    const game = new Sandbox();
    const { run } = game;
    run.cheats.frozenLevel = false;
    dropPickup(run, 'gem', run.ships[0].x, run.ships[0].y + 0.9 * PICKUPS.magnetRange);
    game.play(PICKUPS.settleTicks + 1);
    game.playUntil(() => run.ships[0].offer, { moveY: -1 }, seconds(1));
    expect([run.stats.gems, run.ships[0].bankedPicks, run.pickups.count]).toEqual([1, 1, 0]);
  });
});

it.each([true, false])('a mutagen falls from a heavy only if it is an elite (%s), and banks a mutation', (elite) => {
  const game = new Sandbox({ dagger: 1 });
  game.run.cheats.frozenLevel = false;
  game.addDummy(100, 0, { health: 1 }, elite);
  game.play(seconds(2));
  expect([game.ship.bankedMutations, game.ship.offer?.[0].kind]).toEqual(elite ? [1, 'mutation'] : [0, undefined]);
});

describe('healing', () => {
  it('is dropped by some elites and by no other heavy', () => {
    const healsFrom = (elite: boolean) => {
      const game = new Sandbox({ laser: 1 });
      for (let index = 0; index < CAPS.arrivals; index++) game.addDummy(300 + 70 * index, 0, { health: 1 }, elite);
      game.play(seconds(0.5));
      expect(game.events('heavyKill').length).toBe(CAPS.arrivals);
      return inUse(game.run.pickups).filter(({ kind }) => kind === 'heal').length / CAPS.arrivals;
    };
    expectBetween(healsFrom(true), Math.max(ELITE.healChance - 0.35, 0.01), ELITE.healChance + 0.35);
    expect(healsFrom(false)).toBe(0);
  });

  it.each([1, PLAYER.health - 1])('restores a ship with %i health, up to its maximum', (health) => {
    const game = new Sandbox();
    const { ship } = game;
    ship.health = health;
    dropPickup(game.run, 'heal', ship.x, ship.y);
    game.play(seconds(1));
    expect(ship.health).toBe(Math.min(health + PICKUPS.healAmount, PLAYER.health));
  });
});
