import { describe, expect, it } from 'vitest';
import { PLAYER, ULTIMATE } from '../../../src/data/player.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { distance, expectWithin } from '../../support/numbers.ts';

const CHARGE = { charge: true };

describe('the ship', () => {
  it('is no faster on a diagonal, and stays in the field', () => {
    const game = new Sandbox();
    const { ship } = game;
    game.play(seconds(1), { moveX: 1, moveY: 1 });
    expect(distance(ship, { x: PLAYER.startX, y: PLAYER.startY })).toBeCloseTo(PLAYER.speed);
    game.play(seconds(15), { moveX: 1, moveY: -1 });
    expect(ship).toMatchObject({ x: FIELD.width - PLAYER.edgeInset, y: PLAYER.edgeInset });
  });

  it('takes one blow in each grace period, and dies at no health', () => {
    const game = new Sandbox();
    const contactDamage = Math.ceil(PLAYER.health / 3);
    game.addDummy(0, 0, { contactDamage });
    game.playUntil(() => game.run.outcome);
    const { outcome } = game.run;
    const { ship } = game;
    expect(game.events('blow').map(({ tick }) => tick)).toEqual([0, 1, 2].map((n) => 1 + n * PLAYER.graceTicks));
    expect([outcome, ship.health, game.events('playerDeath').length]).toEqual(['died', 0, 1]);
  });

  it.each([0, 5, 9])('loses health to a pile no faster than the cap, which has grown by minute %i', (minute) => {
    const game = new Sandbox().dropGenes();
    const { atFirst, perMinute } = game.run.mode.sting;
    const cap = PLAYER.maxScratchRate * (atFirst + perMinute * minute);
    // Just past the breeding, which would give the pile traits again.
    game.run.clock = seconds(60 * minute) + 1;
    game.addFodder(200, 0, 0, 60, 'grunt', true);
    game.play(REPORT_DELAY + seconds(1));
    expectWithin(PLAYER.health - game.ship.health, cap, 0.05);
  });
});

describe('the ultimate', () => {
  it('fires after an unbroken hold, and wipes the lane ahead', () => {
    const game = new Sandbox();
    const { stats } = game.run;
    const { ship } = game;
    game.play(ULTIMATE.chargeTicks - 1, CHARGE);
    game.play(1);
    game.play(ULTIMATE.chargeTicks - 1, CHARGE);
    expect(game.events('ultimate')).toEqual([]);

    game.addFodder(100, 800, 0, 2 * ULTIMATE.halfWidth);
    game.addDummy(FIELD.width - ship.x, 0, { health: ULTIMATE.damage / 2 });
    game.addDummy(500, ULTIMATE.halfWidth + 100, { health: 1 });
    game.play(1, CHARGE);
    game.play(seconds(1));
    expect([game.events('ultimate').length, stats.kills, game.run.senses.enemies]).toEqual([1, 101, 1]);
  });

  it('must recharge before it charges again', () => {
    const game = new Sandbox();
    game.play(2 * ULTIMATE.chargeTicks + ULTIMATE.rechargeTicks, CHARGE);
    const [first, second] = game.events('ultimate').map(({ tick }) => tick);
    expect(game.events('ultimateReady').map(({ tick }) => tick)).toEqual([first + ULTIMATE.rechargeTicks]);
    expect(second - first).toBe(ULTIMATE.rechargeTicks + ULTIMATE.chargeTicks);
  });

  it('slows the ship while it charges', () => {
    const game = new Sandbox();
    game.play(2, { ...CHARGE, moveX: 1 });
    expect(game.ship.vx).toBeCloseTo(PLAYER.speed * ULTIMATE.chargeSpeedFactor);
  });

  it.each([
    ['a blow', true, (game: Sandbox) => game.addDummy(0, 0, { contactDamage: 1, speed: 300, vx: -300 })],
    ['a pile of fodder', true, (game: Sandbox) => game.addFodder(60, 0, 0, 60, 'grunt', true)],
    ['a scratch', false, (game: Sandbox) => game.addFodder(1, 0, 0, 0)],
  ])('meets %s: broken is %s', (_, broken, attack) => {
    const game = new Sandbox();
    game.run.cheats.god = true;
    game.run.clock = seconds(60);
    attack(game);
    game.play(ULTIMATE.chargeTicks, CHARGE);
    expect(game.run.stats.damageTaken).toBeGreaterThan(0);
    expect([game.events('chargeBreak').length > 0, game.events('ultimate').length > 0]).toEqual([broken, !broken]);
  });

  it('can be charged again soon after a break', () => {
    const game = new Sandbox();
    game.addDummy(0, 0, { contactDamage: 1, speed: 300, vx: -300 });
    game.playUntil(() => game.events('ultimate').length > 0, CHARGE);
    const waited = game.events('ultimate')[0].tick - game.events('chargeBreak')[0].tick;
    expect(waited).toBe(ULTIMATE.brokenTicks + ULTIMATE.chargeTicks - 1);
  });
});
