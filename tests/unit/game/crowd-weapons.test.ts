import { describe, expect, it } from 'vitest';
import { COLONY_WEAPON, EVOLVED_LEVEL, LIGHTNING, MINES, ORBIT, WELL } from '../../../src/data/weapons.ts';
import { REPORT_DELAY, TILE } from '../../../src/data/world.ts';
import { PRESET_DNA } from '../../../src/genome/presets.ts';
import { isHurt, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween, expectWithin, mean } from '../../support/numbers.ts';
import { livingFodder } from '../../support/rig.ts';

const LEVELS = [1, EVOLVED_LEVEL];

/** Fodder that outlives the test, and has no instincts. */
function arena(id: string, level: number) {
  const game = new Sandbox({ [id]: level }).dropGenes();
  game.run.director.toughness = 1000;
  game.run.cheats.god = true;
  return { game, run: game.run, stats: game.ship.build.weapons[id].stats };
}

const spent = (game: Sandbox) => game.playUntil(() => game.ship.projectiles.count === 0);

describe.each(LEVELS)('at level %i', (level) => {
  const evolved = level === EVOLVED_LEVEL;

  it('the well lands in the thickest crowd and drags it in, and evolved it collapses', async () => {
    const { game, run, stats } = arena('well', level);
    game.addDummy(100, -200);
    game.addFodder(60, 500, 200, 200);
    const [well] = game.fireOnce();
    const centre = { x: well.originX, y: well.originY };
    expect(distance(centre, { x: run.ships[0].x + 500, y: run.ships[0].y + 200 })).toBeLessThan(4 * TILE);
    game.playUntil(() => well.ticksLeft === 1);
    const held = (await livingFodder(game.swarm)).filter((body) => distance(body, centre) < stats.size);

    const { game: control } = arena('well', 0);
    control.addFodder(60, 500, 200, 200);
    control.play(run.tick);
    const free = (await livingFodder(control.swarm)).filter((body) => distance(body, centre) < stats.size);
    expect(held.length).toBeGreaterThan(free.length + 10);
    game.play(REPORT_DELAY + 2);
    const hardest = Math.max(...game.events('hit').map(({ amount }) => amount));
    expect([game.events('blast').length, hardest > (stats.damage * WELL.collapsePulses) / 2]).toEqual([
      +evolved,
      evolved,
    ]);
  });

  it('lightning waits for something in range, then jumps on through a crowd', () => {
    const { game, stats } = arena('lightning', level);
    game.addDummy(LIGHTNING.range + 50, 400);
    game.play(30);
    expect(game.events('bolt')).toEqual([]);
    game.addFodder(1200, 800, 0, 1000);
    // Long enough for the crowd to be counted.
    game.ship.build.weapons.lightning.reload = 30;
    game.fireOnce();
    const bolts = game.events('bolt');
    const [first, second] = bolts;
    expectBetween(bolts.length, 1 + (stats.count * stats.bounces) / 2, 1 + stats.count * stats.bounces);
    const end = {
      x: first.x + Math.cos(first.angle) * first.amount,
      y: first.y + Math.sin(first.angle) * first.amount,
    };
    expect(distance(second, end)).toBeCloseTo(0);
    expect(bolts.filter((bolt) => distance(bolt, end) < 0.01).length).toBe(stats.count);
  });

  it('each ring of the shockwave hits everything in reach once, and throws fodder back', async () => {
    const { game, run, stats } = arena('shockwave', level);
    const dummies = [
      [-100, 0],
      [0, stats.size - 40],
      [stats.size + 60, 0],
    ].map(([x, y]) => game.addDummy(x, y, { radius: 20 }));
    expect(game.fireOnce().length).toBe(stats.count);
    // Until it ends, when an evolved one sets off another.
    game.playUntil(() => game.ship.projectiles.items[0].radius >= stats.size);
    game.ship.projectiles.clear();
    game.play(REPORT_DELAY + 1);
    expect(dummies.map(isHurt)).toEqual([true, true, false]);
    expect(game.events('hit').length + game.events('crit').length).toBe(2 * stats.count);

    game.addFodder(1, 100, 0, 1);
    run.ships[0].build.weapons.shockwave.reload = 0;
    game.playUntil(() => game.swarm.reports.newest.tally.damageLow.some(Boolean));
    expect((await livingFodder(game.swarm))[0].vx).toBeGreaterThan(0);
  });

  it('blades circle a moving ship for as long as they say, and evolved also the other way, farther out', () => {
    const { game, run, stats } = arena('orbit', level);
    const blades = game.fireOnce();
    game.play(30, { moveY: 1 });
    expect(blades.length).toBe(stats.count);
    for (const [index, blade] of blades.entries()) {
      const outer = evolved && index % 2 === 1;
      expect(distance(blade, run.ships[0])).toBeCloseTo(stats.size * (outer ? ORBIT.outerRing : 1), 1);
      expect(Math.sign(blade.turnRate)).toBe(outer ? -1 : 1);
    }
    expect(30 + spent(game)).toBe(seconds(stats.duration));
  });

  it('mines lie ahead until something comes near, and evolved scatter smaller ones', () => {
    const { game, run, stats } = arena('mines', level);
    const [mine] = game.fireOnce();
    game.play(seconds(1));
    expect([game.events('blast'), mine.x > run.ships[0].x]).toEqual([[], true]);
    const dummy = game.addDummy(mine.x - run.ships[0].x, mine.y - run.ships[0].y);
    game.play(REPORT_DELAY + 2);
    expect(isHurt(dummy)).toBe(true);
    spent(game);
    const radii = game.events('blast').map(({ amount }) => amount);
    expect(radii.filter((radius) => radius === stats.size).length).toBe(stats.count);
    expect(radii.filter((radius) => radius < stats.size).length).toBe(evolved ? stats.count * MINES.cluster.count : 0);
  });

  it('the colony keeps by the ship, and hunts what comes within its leash', () => {
    const { game, run, stats } = arena('colony', level);
    const far = game.addDummy(2 * COLONY_WEAPON.leash, 0);
    const cells = game.fireOnce();
    game.play(seconds(1));
    expect(cells.length).toBe(stats.count);
    expect(mean(cells.map((cell) => distance(cell, run.ships[0])))).toBeLessThan(COLONY_WEAPON.leash / 3);
    const near = game.addDummy(0, 0.6 * COLONY_WEAPON.leash, { radius: 50 });
    expectWithin(seconds(1) + spent(game), seconds(stats.duration), 0.01);
    expect([near, far].map(isHurt)).toEqual([true, false]);
  });
});

it('has a colony whose cells come back even if no gene turns them', () => {
  const ally = { ...PRESET_DNA[0], castes: [0, 0], genes: PRESET_DNA[0].genes.map(() => 0) };
  const game = new Sandbox({ colony: 1 }, { ally });
  const cells = game.fireOnce();
  game.play(seconds(1.5));
  expect(Math.max(...cells.map((cell) => distance(cell, game.ship)))).toBeLessThan(COLONY_WEAPON.leash / 2);
});

it.each(['a runner that swims at the ship', 'a heavy that swims past'])('has lightning that strikes %s', (victim) => {
  const { game, run } = arena('lightning', 1);
  if (victim.includes('runner')) game.addFodder(1, 0.8 * LIGHTNING.range, 0, 1, 'runner', true);
  else game.addDummy(0, 0.8 * LIGHTNING.range, { speed: 170, vx: -170, radius: 20 });
  game.fireOnce();
  game.play(REPORT_DELAY);
  expect(run.ships[0].damageDealt.lightning).toBeGreaterThan(0);
});
