import { describe, expect, it } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { ELITE } from '../../../src/data/enemies.ts';
import { GEMS, PICKUPS, PLAYER } from '../../../src/data/player.ts';
import { SCROLL_SPEED } from '../../../src/data/world.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween } from '../../support/numbers.ts';

describe('a gem', () => {
  it('falls where the kill that fills the meter was', () => {
    const game = new Sandbox({ dagger: 1 });
    game.run.gemMeter.fill = 0.999;
    const victim = game.addDummy(500, 200, { health: 1 });
    game.playUntil(() => game.run.pickups.count > 0);
    expect(distance(game.run.pickups.items[0], victim)).toBeLessThan(4);
  });

  it('comes no sooner than the least gap to a strong build, and by the longest to a weak one', () => {
    const gapWith = (fill: number) => {
      const game = new Sandbox({ dagger: 1 });
      game.run.clock = seconds(300);
      game.run.director.toughness = 0.05;
      Object.assign(game.run.gemMeter, { fill, ticksSinceGem: 0 });
      while (game.run.pickups.count === 0 && game.run.tick < 2 * GEMS.maxGapTicks) {
        game.addFodder(1, 500, 0, 20);
        game.play(seconds(1));
      }
      return game.run.tick;
    };
    expectBetween(gapWith(1), GEMS.minGapTicks, GEMS.minGapTicks + seconds(3));
    expectBetween(gapWith(0), GEMS.maxGapTicks, GEMS.maxGapTicks + seconds(3));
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
