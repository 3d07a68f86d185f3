import { describe, expect, it } from 'vitest';
import { ATTACKS, BOSS } from '../../../src/data/boss.ts';
import { HEAVY_TYPES } from '../../../src/data/enemies.ts';
import { PLAYER, ULTIMATE } from '../../../src/data/player.ts';
import { EVOLVED_LEVEL } from '../../../src/data/weapons.ts';
import { FIELD } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { BOSS_SLOT } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { distance } from '../../support/numbers.ts';

/** The boss has just come, with a share of its health. */
function fight(share = 1, loadout = {}) {
  const game = new Sandbox(loadout);
  game.run.cheats.god = true;
  game.run.boss.health = Math.ceil(share * HEAVY_TYPES.boss.health);
  summonBoss(game.run);
  return game;
}

describe('the boss', () => {
  it('arrives on time, and advances from the right', () => {
    const game = new Sandbox();
    const { run } = game;
    Object.assign(run.cheats, { noWaves: false, god: true });
    run.clock = seconds(BOSS.arrivesAt - 1);
    game.play(seconds(1));
    expect(run.boss.state).toBe('absent');
    game.play(1);
    const body = game.swarm.heavies.bodies[BOSS_SLOT];
    expect([body.health, body.x - body.radius > FIELD.width]).toEqual([HEAVY_TYPES.boss.health, true]);
    game.playUntil(() => run.boss.state === 'windup');
    expect(body.x).toBeLessThan(FIELD.width);
    expect(distance(body, run.boss)).toBeLessThan(0.01);
  });

  it.each(BOSS.phases.map((phase, index) => ({ ...phase, index, number: index + 1 })))(
    'warns of each attack of phase $number before it makes it',
    ({ until, attacks, index }) => {
      const game = fight(until + 0.01);
      const { run } = game;
      const { boss } = run;
      const threats = () => game.events('bossShot').length + run.orders.totalAsked;
      for (const attack of attacks) {
        game.playUntil(() => boss.state === 'windup');
        const [warning] = inUse(run.warnings).map((shown) => ({ ...shown }));
        const before = { threats: threats(), x: boss.x, y: boss.y };
        expect([boss.phase, boss.attack, distance(warning, boss)]).toEqual([index, attack, 0]);

        expect(game.playUntil(() => boss.state === 'attacking')).toBe(ATTACKS[attack].windupTicks);
        expect({ threats: threats(), x: boss.x, y: boss.y }).toEqual(before);
        game.playUntil(() => boss.state === 'resting');
        if (attack !== 'lunge') {
          expect(threats()).toBeGreaterThan(before.threats);
          continue;
        }
        const share = distance(before, boss) / Math.hypot(warning.dx, warning.dy);
        expect(share > 0 && share < 1).toBe(true);
        expect(distance(boss, { x: warning.x + share * warning.dx, y: warning.y + share * warning.dy })).toBeLessThan(
          1,
        );
      }
    },
  );

  it('is immune to the ultimate', () => {
    const game = fight();
    const { run } = game;
    game.playUntil(() => run.boss.state === 'windup');
    run.player.y = run.boss.y;
    run.ultimate.beamTicks = ULTIMATE.beamTicks;
    game.play(seconds(1));
    expect(run.boss.health).toBe(HEAVY_TYPES.boss.health);
  });

  it('ends the run in victory when it dies, and nothing can hurt the ship by then', () => {
    const game = fight(0.001, { dagger: EVOLVED_LEVEL });
    const { run } = game;
    game.playUntil(() => run.boss.state === 'dying');
    expect(run.hostileShots.count).toBe(0);
    run.cheats.god = false;
    game.addDummy(0, 0, { sting: PLAYER.health });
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
    const { player, hostileShots } = game.run;
    for (const angle of [0, Math.PI]) fireHostileShot(game.run, player.x + 200, player.y, angle, 400);
    game.playUntil(() => hostileShots.count === 0);
    expect(game.events('blow').length).toBe(1);
  });
});
