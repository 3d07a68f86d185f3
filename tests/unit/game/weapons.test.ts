import { describe, expect, it } from 'vitest';
import { BULK, HIT_ROLL, MOTION } from '../../../src/data/enemies.ts';
import { MAX_PASSIVE_LEVEL } from '../../../src/data/passives.ts';
import { AXE, DAGGER, EVOLVED_LEVEL, LASER, MINES, SWORD, WEAPON_IDS, WELL } from '../../../src/data/weapons.ts';
import { FIELD, TICK_SECONDS } from '../../../src/data/world.ts';
import { DUMMY_HEALTH, inUse, isHurt, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween, expectWithin } from '../../support/numbers.ts';

const heading = ({ vx, vy }: { vx: number; vy: number }) => Math.atan2(vy, vx);

/** The second kind of hit that an evolution brings, as a multiple of the weapon's damage. */
const EVOLVED_POWERS = { sword: SWORD.wave.power, well: WELL.collapsePulses, mines: MINES.cluster.power };

describe.each(WEAPON_IDS)('the %s', (id) => {
  /** Twenty seconds against a target in reach of anything. */
  function practise(level: number, passive?: 'damage' | 'rate') {
    const game = new Sandbox({ [id]: level });
    if (passive) game.ship.build.setPassive(passive, MAX_PASSIVE_LEVEL);
    // The Siren would turn anything but a boss, and then have nothing to sing at.
    Object.assign(game.run.boss, { x: game.ship.x + 70, y: game.ship.y });
    game.addDummy(70, 0, { radius: 60, ...(id === 'siren' && { motion: MOTION.steered, radius: BULK.radiusStep }) });
    game.play(seconds(20));
    return { game, weapon: game.ship.build.weapons[id] };
  }

  it.each([
    [1, undefined],
    [1, 'damage'],
    [EVOLVED_LEVEL, 'rate'],
  ] as const)('fires as often and hits as hard as its numbers say, at level %i with passive %s', (level, passive) => {
    const { game, weapon } = practise(level, passive);
    const { cooldown, damage } = weapon.stats;
    const shots = game.events(id);
    const hits = game.events('hit');
    expectWithin(((shots.at(-1).tick - shots[0].tick) * TICK_SECONDS) / (shots.length - 1), cooldown, 0.01);
    expect(hits.length).toBeGreaterThan(0);
    const powers = [1, (weapon.evolved && EVOLVED_POWERS[id]) || 1];
    const fits = (amount: number, wanted: number) => Math.abs(amount - wanted) <= wanted * HIT_ROLL.spread + 0.501;
    expect(hits.filter(({ amount }) => !powers.some((power) => fits(amount, power * damage)))).toEqual([]);
    expect(game.ship.damageDealt[id]).toBeGreaterThan(0);
  });
});

describe('the dagger', () => {
  it('holds fire with nothing to aim at, then flies at the nearest enemy', () => {
    const game = new Sandbox({ dagger: 1 });
    game.play(seconds(1));
    expect(game.events('dagger')).toEqual([]);
    const dummies = [game.addDummy(400, 0), game.addDummy(-200, 200), game.addDummy(-300, 300)];
    game.play(seconds(2));
    expect(dummies.map(isHurt)).toEqual([false, true, false]);
  });

  it('leads a target that crosses its path', () => {
    const game = new Sandbox({ dagger: 1 });
    const dummy = game.addDummy(300, -400, { speed: 150, vx: -150, radius: 15 });
    game.fireOnce();
    game.play(seconds(1));
    expect(isHurt(dummy)).toBe(true);
  });

  it('fans out with upgrades, and closes into three faster parallel streams', () => {
    const [fan, stream] = [EVOLVED_LEVEL - 1, EVOLVED_LEVEL].map((level) => {
      const game = new Sandbox({ dagger: level });
      game.addDummy(900, 0);
      return { daggers: game.fireOnce(), stats: game.ship.build.weapons.dagger.stats };
    });
    const angles = fan.daggers.map(heading);
    expect(Math.max(...angles) - Math.min(...angles)).toBeCloseTo((fan.stats.count - 1) * DAGGER.fanAngle);
    expect(new Set(stream.daggers.map(heading)).size).toBe(1);
    expect(new Set(stream.daggers.map(({ y }) => Math.round(y))).size).toBe(3);
    expect(stream.stats.cooldown).toBeLessThan(fan.stats.cooldown);
  });

  it('hits once with every throw as slots are reused', () => {
    const game = new Sandbox({ dagger: EVOLVED_LEVEL });
    const [near, behind] = [game.addDummy(150, 0, { radius: 60 }), game.addDummy(400, 0, { radius: 60 })];
    const { dagger } = game.ship.build.weapons;
    game.play(seconds(5));
    dagger.reload = Number.POSITIVE_INFINITY;
    game.play(seconds(1));
    expect(game.events('hit').length + game.events('crit').length).toBe(dagger.shotsFired * dagger.stats.count);
    expect([isHurt(near), isHurt(behind), game.ship.projectiles.count]).toEqual([true, false, 0]);
  });
});

describe('the sword', () => {
  it.each([1, EVOLVED_LEVEL])('cleaves what is in reach ahead, and evolved sends a wave on: level %i', (level) => {
    const game = new Sandbox({ sword: level });
    const reach = game.ship.build.weapons.sword.stats.size;
    const aside = [game.addDummy(reach + 20, 0, { radius: 10 }), game.addDummy(-reach / 2, 0, { radius: 10 })];
    game.play(seconds(1));
    expect(game.events('sword')).toEqual([]);
    const cut = [-1, 1].map((side) => game.addDummy(0.7 * reach, side * 0.7 * reach, { radius: 10 }));
    game.play(seconds(1));
    expect([...aside, ...cut].map(isHurt)).toEqual([level === EVOLVED_LEVEL, false, true, true]);
  });

  it.each([2500, 40_000])('is drawn by one body of fodder at %i', (size) => {
    const game = new Sandbox({ sword: 1 }, { size });
    game.addFodder(1, 100, 0, 10);
    game.play(seconds(1));
    expect(game.ship.damageDealt.sword).toBeGreaterThan(0);
  });
});

describe('the piercing light', () => {
  it.each([
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ])('leaves at 45° toward an enemy at (%i, %i)', (x, y) => {
    const game = new Sandbox({ light: 1 });
    game.addDummy(300 * x, 60 * y);
    expect(heading(game.fireOnce()[0])).toBeCloseTo(Math.atan2(y, x));
  });

  it('pierces everything in its way', () => {
    const game = new Sandbox({ light: 1 });
    const dummies = [100, 200, 300].map((offset) => game.addDummy(offset, offset));
    game.fireOnce();
    game.play(seconds(0.6));
    expect(dummies.map(isHurt)).toEqual([true, true, true]);
  });

  it.each([1, EVOLVED_LEVEL])('bounces off top and bottom as often as it says, at level %i', (level) => {
    const game = new Sandbox({ light: level });
    game.addDummy(300, 60);
    const ways = game.fireOnce().map(({ vy }) => Math.sign(vy));
    game.playUntil(() => game.ship.projectiles.count === 0);
    const bounces = game.events('bounce');
    expect(ways).toEqual(level === 1 ? [1] : [1, -1]);
    expect(bounces.length).toBe(ways.length * game.ship.build.weapons.light.stats.bounces);
    expect(bounces.filter(({ y }) => y >= 0 && y <= FIELD.height)).toEqual([]);
  });
});

describe('the axe', () => {
  it('is lobbed, falls under gravity and pierces', () => {
    const game = new Sandbox({ axe: 1 });
    const [axe] = game.fireOnce();
    const { vx, vy } = axe;
    const dummies = [0.3, 0.6].map((time) => game.addDummy(vx * time, vy * time + (AXE.gravity * time ** 2) / 2));
    game.play(seconds(1));
    expect(vy).toBeLessThan(0);
    expect([axe.vx, axe.vy]).toEqual([vx, expect.closeTo(vy + AXE.gravity)]);
    expect(dummies.map(isHurt)).toEqual([true, true]);
    game.play(seconds(10));
    expect(game.ship.projectiles.count).toBe(0);
  });

  it('evolves into giant blades that spiral outward', () => {
    const game = new Sandbox({ axe: EVOLVED_LEVEL });
    const { ship } = game;
    const { build, projectiles } = ship;
    const [blade] = game.fireOnce();
    expect(blade.radius).toBeGreaterThan(build.statsAt('axe', EVOLVED_LEVEL - 1).size);
    const quadrants = new Set<string>();
    let reach = 0;
    while (projectiles.count > 0) {
      expect(distance(ship, blade)).toBeGreaterThan(reach);
      reach = distance(ship, blade);
      quadrants.add(`${blade.x > ship.x} ${blade.y > ship.y}`);
      game.play(1);
    }
    expect(quadrants.size).toBe(4);
    expectWithin(reach, AXE.spiralReach, 0.02);
  });
});

describe('the laser', () => {
  it('pulses down the whole lane for as long as it says', () => {
    const game = new Sandbox({ laser: 1 });
    const { ship } = game;
    const { build, beams } = ship;
    const { duration, damage } = build.weapons.laser.stats;
    const dummies = [game.addDummy(200, 0), game.addDummy(FIELD.width - ship.x, 0), game.addDummy(200, 100)];
    game.fireOnce();
    const ticks = game.playUntil(() => beams.count === 0);
    const pulses = Math.floor(ticks / LASER.pulseTicks);
    expect(ticks).toBe(seconds(duration));
    expect(dummies.map(isHurt)).toEqual([true, true, false]);
    expectBetween((DUMMY_HEALTH - dummies[0].health) / damage / pulses, 0.8, 1.7);
  });

  it.each(['a heavy', 'fodder'])('evolves to split and shrink where it meets %s', (obstacle) => {
    const game = new Sandbox({ laser: EVOLVED_LEVEL }).dropGenes();
    const { ship } = game;
    const { beams } = ship;
    game.play(1);
    expect(beams.count).toBe(1);
    game.run.director.toughness = 100;
    if (obstacle === 'fodder') game.addFodder(30, 450, 0, 100);
    else game.addDummy(400, 0);
    const aside = game.addDummy(400 + 300 * Math.cos(LASER.forkAngle), 300 * Math.sin(LASER.forkAngle), { radius: 50 });
    game.play(seconds(0.6));

    const [trunk, ...branches] = inUse(beams);
    const end = { x: trunk.x + trunk.dx, y: trunk.y + trunk.dy };
    expectWithin(end.x - ship.x, 400, 0.2);
    expect(branches.slice(0, 2)).toMatchObject([end, end]);
    expect(branches[0].dy).toBeLessThan(0);
    expect(branches[1].dy).toBeGreaterThan(0);
    for (const { halfWidth } of branches) expect(halfWidth).toBeLessThan(trunk.halfWidth);
    expect(isHurt(aside)).toBe(true);
  });
});
