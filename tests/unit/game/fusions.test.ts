// Every fusion, evolution and synergy does what its card says. Evolutions with longer tests are with their weapons'.
import { describe, expect, it } from 'vitest';
import { CROWN, FUSION_IDS, type FusionId, HIVE, REAPER, recipesOf, SUN } from '../../../src/data/fusions.ts';
import { REGEN_SECONDS } from '../../../src/data/passives.ts';
import { STATE, STIMULUS } from '../../../src/data/states.ts';
import { CULTURE, MINEFIELD, SYNERGIES, type SynergyId } from '../../../src/data/synergies.ts';
import { COLONY_WEAPON, EVOLVED_LEVEL, FLAME, LIGHTNING, WEAPONS } from '../../../src/data/weapons.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { isHurt, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectWithin, sum } from '../../support/numbers.ts';

/** Fodder outlives the test, and has no instincts. */
function arena(loadout: object) {
  const game = new Sandbox(loadout).dropGenes();
  game.run.director.toughness = 1000;
  game.run.cheats.god = true;
  return game;
}

const spent = (game: Sandbox, keys = {}) => game.playUntil(() => game.ship.projectiles.count === 0, keys);
const gives = (game: Sandbox, stimulus: keyof typeof STIMULUS) =>
  game.shapes.some((shape) => shape.stimulus === STIMULUS[stimulus]);
const drags = (game: Sandbox) => game.shapes.some(({ recoil }) => recoil < 0);
const reacts = (game: Sandbox, id: string) => game.sees(() => game.ship.damageDealt[id] > 0, seconds(3));

type Check = (game: Sandbox, stats: Record<string, number>) => void;

const FUSION_CHECKS: Record<FusionId, Check> = {
  railgun(game) {
    const biggest = game.addDummy(300, 0, { radius: 50 });
    const dummies = [biggest, game.addDummy(FIELD.width - game.ship.x, 0), game.addDummy(-50, -150)];
    for (const x of [600, 1100]) game.addFodder(60, x, 0, 160);
    game.fireOnce();
    expect(dummies.map(isHurt)).toEqual([true, true, false]);
    const branches = game.events('bolt').map(({ x }) => x - game.ship.x > 850);
    expect(new Set(branches)).toEqual(new Set([false, true]));
  },
  reaper(game, { speed, duration }) {
    game.addDummy(400, 0);
    const [scythe] = game.fireOnce();
    game.play(seconds(duration) - 1);
    expectWithin(distance(scythe, game.ship), speed * duration, 0.02);
    const outward = game.ship.damageDealt.reaper;
    game.play(20, { moveY: 1 });
    spent(game);
    expect(distance(scythe, game.ship)).toBeLessThan(REAPER.catchWithin);
    expect([outward > 0, game.ship.damageDealt.reaper > outward]).toEqual([true, true]);
  },
  lighthouse(game, { count, cooldown }) {
    const dummies = [game.addDummy(1300, 300), game.addDummy(-300, -400)];
    game.play(1);
    expect(game.sees(() => game.ship.beams.count !== count, seconds(2.5 * cooldown))).toBe(false);
    expect(dummies.map(isHurt)).toEqual([true, true]);
  },
  sun(game, { size }) {
    const dummy = game.addDummy(400, 0);
    game.fireOnce();
    game.playUntil(() => dummy.state === STATE.burning && drags(game));
    spent(game);
    expect(game.events('blast').map(({ amount }) => amount)).toEqual([size * SUN.novaSize]);
  },
  avalanche(game, { size }) {
    const dummy = game.addDummy(0.9 * size, 0);
    game.playUntil(() => dummy.state === STATE.frozen);
    expect(reacts(game, 'shatter')).toBe(true);
  },
  requiem(game) {
    game.addDummy(100, -300);
    game.addFodder(80, 600, 200, 150);
    game.fireOnce();
    expect(reacts(game, 'thrall')).toBe(true);
    const crowd = { x: game.ship.x + 600, y: game.ship.y + 200 };
    expect(Math.min(...game.events('spores').map((song) => distance(song, crowd)))).toBeLessThan(150);
  },
  crown(game, { count, size }) {
    const dummy = game.addDummy(500, 0);
    const mines = game.fireOnce();
    game.play(30, { moveY: 1 });
    expect(mines.map((mine) => Math.round(distance(mine, game.ship)))).toEqual(Array(count).fill(CROWN.orbit));
    spent(game);
    expect(game.events('blast').filter((blast) => distance(blast, dummy) < size).length).toBe(count);
  },
  hive(game, { size }) {
    const dummy = game.addDummy(400, 0);
    game.fireOnce();
    game.play(2 * HIVE.hatchTicks);
    expect([gives(game, 'lure'), game.shots('colony').length]).toEqual([true, 3]);
    game.playUntil(() => game.shots('hive').length === 0);
    expect([isHurt(dummy), dummy.state]).toEqual([true, STATE.charmed]);
    expect(game.events('song').map(({ amount }) => amount)).toContain(size * HIVE.charmReach);
  },
  geyser(game) {
    const dummy = game.addDummy(500, 0);
    game.playUntil(() => dummy.state === STATE.frozen);
    expect(reacts(game, 'steam')).toBe(true);
  },
  wisp(game) {
    game.addFodder(80, 600, 200, 150);
    const [ball] = game.fireOnce();
    game.playUntil(() => gives(game, 'lure'));
    game.play(seconds(1));
    expect(distance(ball, { x: game.ship.x + 600, y: game.ship.y + 200 })).toBeLessThan(200);
    expect(game.ship.damageDealt.wisp).toBeGreaterThan(0);
  },
  escort(game, { count, cooldown }) {
    const dummies = [game.addDummy(400, 0), game.addDummy(700, 0, { radius: 150 })];
    game.play(1);
    expect(game.sees(() => game.shots('escort').length < count, seconds(2.5 * cooldown))).toBe(false);
    expect(dummies.map(isHurt)).toEqual([true, true]);
  },
  quasar(game, { count, size }) {
    game.addDummy(400, 0);
    const aside = game.addDummy(400 + size + 150, 0);
    game.fireOnce();
    game.playUntil(() => gives(game, 'gravity') && drags(game));
    expect(game.ship.beams.count).toBe(2 * count);
    spent(game);
    expect(isHurt(aside)).toBe(true);
  },
};

const EVOLUTION_CHECKS: Record<string, Check> = {
  light(game, { count, bounces }) {
    game.addDummy(300, 60);
    game.fireOnce();
    const rays = new Set();
    game.playUntil(() => {
      // A ray that has just split off has not yet flown.
      for (const { id, age } of game.shots('light')) if (age === 0) rays.add(`${id} ${game.run.tick}`);
      return game.ship.projectiles.count === 0;
    });
    expect(rays.size).toBe(count * bounces);
  },
  lightning(game, { count, size }) {
    game.addDummy(200, 0);
    game.fireOnce();
    expect(game.events('blast').map(({ amount }) => amount)).toEqual(Array(count).fill(size * LIGHTNING.clap.size));
  },
  blight(game, { size }) {
    game.addDummy(900, 0);
    game.fireOnce();
    const passed = game.addDummy(400, size / 2);
    game.playUntil(() => passed.state === STATE.blighted, {}, seconds(1));
    expect(game.events('spores')).toEqual([]);
  },
  shockwave(game) {
    game.addDummy(100, 0);
    game.addFodder(80, 650, 200, 100);
    const beyond = game.addDummy(750, 200);
    game.fireOnce();
    spent(game);
    expect(isHurt(beyond)).toBe(true);
  },
  colony(game, { count }) {
    game.fireOnce();
    game.play(3 * COLONY_WEAPON.divideTicks);
    expect(game.shots('colony').length).toBe(2 * count);
  },
  flame(game, { count }) {
    game.addDummy(200, 0);
    game.fireOnce();
    game.playUntil(() => game.shots('flame').length === 0);
    const pools = game.shots('pool');
    expect(pools.length).toBe(count * Math.floor(FLAME.puffs / FLAME.pool.every));
    const dummy = game.addDummy(pools[0].x - game.ship.x, pools[0].y - game.ship.y);
    expect(game.sees(() => dummy.state === STATE.burning, seconds(1))).toBe(true);
  },
  siren(game, { count, bounces }) {
    const places = [-400, 0, 400].flatMap((y) => [300, 700].map((x) => [x, y]));
    const dummies = places.map(([x, y]) => game.addDummy(x, y));
    game.fireOnce();
    spent(game);
    expect(game.events('song').length).toBe(count * (1 + bounces));
    expect(dummies.filter(isHurt).length).toBeGreaterThan(count);
  },
};

function check(id: string, run: Check) {
  const game = arena({ [id]: EVOLVED_LEVEL });
  run(game, game.ship.build.weapons[id].stats);
}

it.each(FUSION_IDS)('the %s does what its card says', (id) => check(id, FUSION_CHECKS[id]));
it.each(Object.entries(EVOLUTION_CHECKS))('the evolved %s does what its card says', check);

/** Each sets its scene, and gives the sign that the synergy has acted. A dummy is in reach of every weapon. */
const SYNERGY_SIGNS: Record<SynergyId, (game: Sandbox, dummy: { state: number }) => () => unknown> = {
  assassin(game) {
    const behind = game.addDummy(500, 0);
    return () => isHurt(behind);
  },
  bulwark: stopsShots,
  twinRay: (game) => firesEarly(game, 'light'),
  heavyHand: (game) => () => game.events('blast').length > 0,
  overcharge: (_, dummy) => () => dummy.state === STATE.burning,
  horizon: stopsShots,
  conductor: (game) => () => game.shapes.some(({ stimulus, recoil }) => stimulus === STIMULUS.shock && recoil < 0),
  culture(game) {
    game.ship.health = 1;
    game.addFodder(CULTURE.bodies, 900, 0, 200);
    game.addShape(0, { x: game.ship.x + 900, y: game.ship.y, radius: 200, stimulus: STIMULUS.blight });
    const regained = () => (game.ship.build.bonus('regen') * game.run.seconds) / REGEN_SECONDS;
    return () => game.ship.health - 1 - regained() > CULTURE.heals / 2;
  },
  aftershock: (game) => firesEarly(game, 'mines'),
  flywheel: (game) => () => game.shots('shard').length > 0,
  minefield(game) {
    game.addDummy(-300, -400);
    // The one in reach would set them off.
    game.play(1);
    game.setHealth(1, 0);
    return () => game.shots('mines').some(({ age, vy }) => age > seconds(1) && vy < -MINEFIELD.speed / 4);
  },
  carriers: (_, dummy) => () => dummy.state === STATE.blighted,
  mothTrap: (game) => () => game.shots('flame').some(({ angle, vx, vy }) => Math.abs(Math.atan2(vy, vx) - angle) > 0.2),
  permafrost(game) {
    const behind = game.addDummy(-140, 0);
    return () => behind.state === STATE.frozen;
  },
  duet: (game) => firesEarly(game, 'colony'),
  angler(game) {
    const { ship } = game;
    const pickup = dropPickup(game.run, 'gem', ship.x + 100, ship.y + 200);
    ship.build.magnetRange = 0;
    return () => pickup.homing;
  },
};

function stopsShots(game: Sandbox) {
  game.addHostileShots();
  return () => game.events('shotStopped').length > 0;
}

function firesEarly(game: Sandbox, id: string) {
  const weapon = game.ship.build.weapons[id];
  weapon.reload = seconds(60);
  return () => weapon.shotsFired > 0;
}

describe.each(SYNERGIES)('$name', ({ id, weapon, partner }) => {
  function paired(loadout: object) {
    const game = arena({ ...(partner in WEAPONS && { [partner]: 1 }), ...loadout });
    if (!(partner in WEAPONS)) game.ship.build.setPassive(partner, 1);
    return game;
  }

  it('does what its cards say, which the pair does not do without it', () => {
    const acts = [true, false].map((held) => {
      const game = paired({ [weapon]: 1 });
      const { build } = game.ship;
      build.synergies.find((perk) => perk.id === id).held = held;
      // Blight's own spores would pass for the Colony's.
      if (id === 'carriers') build.weapons.blight.reload = Number.POSITIVE_INFINITY;
      const sign = SYNERGY_SIGNS[id](game, game.addDummy(100, 0, { radius: 60 }));
      return game.sees(sign, seconds(1.5), { moveY: Number(id === 'flywheel') });
    });
    expect(acts).toEqual([true, false]);
  });

  it.each(recipesOf(weapon))('does not run away on the $fusion', ({ fusion }) => {
    const game = paired({});
    const { build } = game.ship;
    build.fuse(fusion);
    game.addDummy(300, 0, { radius: 60 });
    game.play(seconds(2) + REPORT_DELAY, { moveY: 0.6 });
    const volleys = build.weaponsHeld.map(({ stats }) => 1 + Math.floor(game.run.seconds / stats.cooldown));
    // One weapon may also fire whenever the other does.
    for (const { shotsFired } of build.weaponsHeld) expect(shotsFired).toBeLessThanOrEqual(sum(volleys));
    for (const held of build.weaponsHeld) held.reload = Number.POSITIVE_INFINITY;
    expect(game.sees(() => game.ship.projectiles.count === 0, seconds(15), { moveX: 0.6 })).toBe(true);
  });
});
