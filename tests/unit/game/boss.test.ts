import { describe, expect, it } from 'vitest';
import { ATTACKS, BOSS, BOSS_IDS, BOSSES, type BossId } from '../../../src/data/boss.ts';
import { HEAVY_TYPES } from '../../../src/data/enemies.ts';
import { MODE_IDS, MODES } from '../../../src/data/modes.ts';
import { PLAYER, ULTIMATE } from '../../../src/data/player.ts';
import { EVOLVED_LEVEL } from '../../../src/data/weapons.ts';
import { FIELD } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { fireHostileShot, type Warning } from '../../../src/game/hazards.ts';
import { BOSS_SLOT, toughnessOf } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween, expectWithin } from '../../support/numbers.ts';

/** A boss has just come, with a share of its health. */
function fight(share = 1, loadout = {}, id: BossId = 'boss', game = new Sandbox(loadout)) {
  const maxHealth = HEAVY_TYPES[id].health;
  game.run.cheats.god = true;
  Object.assign(game.run.boss, { id, maxHealth, health: Math.ceil(share * maxHealth) });
  summonBoss(game.run);
  return game;
}

const PHASES = MODE_IDS.flatMap((mode) =>
  BOSS_IDS.flatMap((id) => BOSSES[id].phases.map((phase, index) => ({ ...phase, mode, id, index }))),
);

/** How far a point is from the line down the middle of a warning. */
function offLine(point: { x: number; y: number }, { x, y, dx, dy }: Warning) {
  const share = Math.min(Math.max(((point.x - x) * dx + (point.y - y) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return distance(point, { x: x + share * dx, y: y + share * dy });
}

describe('the boss', () => {
  it('arrives on time, and advances from the right', () => {
    const game = new Sandbox();
    const { run } = game;
    Object.assign(run.cheats, { noWaves: false, god: true });
    run.clock = seconds(MODES.lane.bosses[0] - 1);
    game.play(seconds(1));
    expect(run.boss.state).toBe('absent');
    game.play(1);
    const body = game.heavy(BOSS_SLOT);
    expect([body.health, body.x - body.radius > FIELD.width]).toEqual([run.boss.maxHealth, true]);
    expectWithin(body.health, HEAVY_TYPES[run.boss.id].health * toughnessOf(run), 1e-4);
    game.playUntil(() => run.boss.state === 'windup');
    expect(body.x).toBeLessThan(FIELD.width);
    expect(distance(body, run.boss)).toBeLessThan(0.01);
  });

  it.each([1, 2, 3, -4])('is each of the three in turn in Siege, where its death leaves a gem (seed %i)', (seed) => {
    const game = Sandbox.siege({}, { seed });
    const { run } = game;
    const met = MODES.siege.bosses.map((at) => {
      Object.assign(run.cheats, { noWaves: false, god: true });
      run.clock = seconds(at) - 1;
      expect(game.playUntil(() => run.boss.state !== 'absent')).toBe(2);
      run.cheats.noWaves = true;
      run.pickups.clear();
      game.setHealth(BOSS_SLOT, 1);
      game.addShape(100, { x: run.boss.x, y: run.boss.y, radius: 50 });
      game.playUntil(() => run.boss.state === 'absent');
      expect(inUse(run.pickups).map(({ kind }) => kind)).toContain('gem');
      return run.boss.id;
    });
    expect(new Set(met)).toEqual(new Set(BOSS_IDS));
    expect([run.outcome, run.stats.bossesSlain]).toEqual([undefined, met.length]);
  });

  it.each(PHASES)(
    '$id warns of each attack of phase $index in $mode, and where',
    ({ until, attacks, index, mode, id }) => {
      const game = fight(until + 0.01, {}, id, mode === 'siege' ? Sandbox.siege() : new Sandbox());
      const { run } = game;
      const { boss } = run;
      // What it wears grows back all the time, and is no attack.
      run.retinue.members.spawn = () => undefined;
      const threats = () => game.events('bossShot').length + run.orders.totalAsked;
      for (const attack of attacks) {
        game.playUntil(() => boss.state === 'windup');
        const warnings = inUse(run.warnings).map((shown) => ({ ...shown }));
        const [warning] = warnings;
        const before = { threats: threats(), x: boss.x, y: boss.y };
        expect([boss.phase, boss.attack, distance(warning, boss)]).toEqual([index, attack, 0]);

        expect(game.playUntil(() => boss.state === 'attacking')).toBe(ATTACKS[attack].windupTicks);
        expect({ threats: threats(), x: boss.x, y: boss.y }).toEqual(before);
        run.hostileShots.clear();
        game.play(1);
        for (const shot of inUse(run.hostileShots))
          expect(Math.min(...warnings.map((shown) => offLine(shot, shown)))).toBeLessThan(
            1.25 * HEAVY_TYPES.boss.radius,
          );
        game.playUntil(() => boss.state === 'resting');
        if (attack !== 'lunge' && attack !== 'snap') {
          expect(threats()).toBeGreaterThan(before.threats);
          continue;
        }
        expect(distance(before, boss)).toBeGreaterThan(0);
        expect(offLine(boss, warning)).toBeLessThan(1);
      }
    },
  );

  it('has the same health whatever the build, and falls several times sooner to ten times the damage', () => {
    const [weak, strong] = [1, 10].map((power) => {
      const game = new Sandbox();
      const { run } = game;
      const { boss } = run;
      run.cheats.god = true;
      game.ship.build.setPassive('damage', power);
      run.retinue.members.spawn = () => undefined;
      summonBoss(run);
      game.play(BOSS.entranceTicks);
      const ticks = game.playUntil(() => {
        game.addShape((power * boss.maxHealth) / seconds(30), { x: boss.x, y: boss.y, radius: 1, critChance: 0 });
        return boss.state === 'dying';
      });
      return { ticks, maxHealth: boss.maxHealth };
    });
    const pauses = (BOSSES.boss.phases.length - 1) * BOSS.moultTicks;
    expect(strong.maxHealth).toBe(weak.maxHealth);
    expectWithin(weak.ticks - pauses, seconds(30), 0.1);
    expectWithin(strong.ticks - pauses, seconds(3), 0.15);
    expect(weak.ticks / strong.ticks).toBeGreaterThan(4);
  });

  it('pauses between phases for a short while, in which it neither attacks nor feels a hit', () => {
    const game = fight(BOSSES.boss.phases[0].until - 0.01);
    const { boss } = game.run;
    game.playUntil(() => boss.state === 'moulting');
    const { health } = game.heavy(BOSS_SLOT);
    const hurt = () => {
      game.addShape(1000, { x: boss.x, y: boss.y, radius: 1 });
      // Any hit takes at least one point.
      return game.heavy(BOSS_SLOT).health < health - 2 * BOSS.moultTicks;
    };
    expectBetween(game.playUntil(hurt), BOSS.moultTicks - 1, BOSS.moultTicks);
    expect([boss.phase, boss.state, boss.attacksMade]).toEqual([1, 'resting', 0]);
    expect(BOSS.moultTicks).toBeLessThanOrEqual(seconds(2));
  });

  it('is immune to the ultimate', () => {
    const game = fight();
    const { run } = game;
    game.playUntil(() => run.boss.state === 'windup');
    run.ships[0].y = run.boss.y;
    run.ships[0].ultimate.beamTicks = ULTIMATE.beamTicks;
    game.play(seconds(1));
    expect(run.boss.health).toBe(HEAVY_TYPES.boss.health);
  });

  it('ends the run in victory when it dies, and nothing can hurt the ship by then', () => {
    const game = fight(0.001, { dagger: EVOLVED_LEVEL });
    const { run } = game;
    game.playUntil(() => run.boss.state === 'dying');
    expect(run.hostileShots.count).toBe(0);
    run.cheats.god = false;
    game.addDummy(0, 0, { contactDamage: PLAYER.health });
    expect(game.playUntil(() => run.outcome)).toBe(BOSS.deathTicks - 1);
    expect([run.outcome, game.events('bossDeath').length]).toEqual(['won', 1]);
  });

  it('ends the run in defeat for a ship that only waits', () => {
    const game = fight();
    game.run.cheats.god = false;
    game.playUntil(() => game.run.outcome, {}, seconds(300));
    expect(game.run.outcome).toBe('died');
  });

  it('has shots that strike once, or leave the field', () => {
    const game = new Sandbox();
    const { hostileShots } = game.run;
    const { ship } = game;
    for (const angle of [0, Math.PI]) fireHostileShot(game.run, ship.x + 200, ship.y, angle, 400);
    game.playUntil(() => hostileShots.count === 0);
    expect(game.events('blow').length).toBe(1);
  });
});
