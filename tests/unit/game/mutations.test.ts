// Every mutation does what its card says, and is offered only to a build that it would do something for.
import { describe, expect, it } from 'vitest';
import { FODDER_TYPES } from '../../../src/data/enemies.ts';
import { ARM_IDS, isFusion } from '../../../src/data/fusions.ts';
import { MUTATION_IDS, MUTATIONS, type MutationId, SCALE_NAMES } from '../../../src/data/mutations.ts';
import { PICKUPS, PLAYER, ULTIMATE } from '../../../src/data/player.ts';
import { REACTION_SLOTS, STATE, STIMULUS } from '../../../src/data/states.ts';
import { EVOLVED_LEVEL } from '../../../src/data/weapons.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { mutationDeck } from '../../../src/game/deck.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { groundAt } from '../../../src/game/sea.ts';
import { healShip, scratchShip, strikeShip } from '../../../src/game/ship.ts';
import { rechargeTicksOf } from '../../../src/game/ultimate.ts';
import { isHurt, Sandbox, seconds } from '../../support/game.ts';
import { distance, expectBetween, expectWithin } from '../../support/numbers.ts';

const M = MUTATIONS;
const holding = (id: MutationId | undefined, loadout = {}, setup = {}) =>
  new Sandbox(loadout, setup).dropGenes().mutate(...(id ? [id] : []));

/** Kills fresh fodder far ahead, and waits for the report of it. */
function kill(game: Sandbox, bodies: number) {
  game.addFodder(bodies, 1100, 0, 300);
  game.addShape(1e4, { x: game.ship.x + 1100, y: game.ship.y, radius: 300 });
  game.play(REPORT_DELAY + 1);
}

/** Gives fresh fodder a state, with no damage. */
function afflict(game: Sandbox, bodies: number, stimulus: keyof typeof STIMULUS) {
  game.addFodder(bodies, 1100, 0, 300);
  game.addShape(0, { x: game.ship.x + 1100, y: game.ship.y, radius: 300, stimulus: STIMULUS[stimulus] });
  game.play(REPORT_DELAY + 1);
}

/** Kills a heavy, and returns the one beside it. */
function slay(game: Sandbox) {
  game.addDummy(600, 0, { health: 1, radius: 5 });
  const neighbour = game.addDummy(660, 0);
  game.addShape(10, { x: game.ship.x + 600, y: game.ship.y, radius: 5 });
  game.play(REPORT_DELAY + 1);
  return neighbour;
}

/** The ticks that one tick takes off the axe's reload. */
function reloadRate(game: Sandbox, keys = {}) {
  const { axe } = game.ship.build.weapons;
  axe.reload = 1000;
  game.play(1, keys);
  return 1000 - axe.reload;
}

/** What a hit at that distance is multiplied by. */
function powerAt(game: Sandbox, range: number) {
  game.addShape(1, { x: game.ship.x + range, y: game.ship.y, radius: 1 });
  game.play(1);
  return game.shapes[0].damage;
}

function lends(weapon: string, state: keyof typeof STATE) {
  return (id: MutationId) => {
    const ofFamily = { [weapon]: 1 };
    for (const loadout of [ofFamily, { colony: 1 }]) {
      const game = holding(id, loadout);
      const dummy = game.addDummy(70, 0, { radius: 60 });
      expect(game.sees(() => dummy.state === STATE[state], seconds(1))).toBe(loadout === ofFamily);
    }
  };
}

function burstsOnSlay(state: keyof typeof STATE) {
  return (id: MutationId) => expect(slay(holding(id)).state).toBe(STATE[state]);
}

function byRange(id: 'longshot' | 'brawler') {
  const { near, far, range } = M[id];
  expect([range - 1, range + 1].map((at) => powerAt(holding(id), at))).toEqual([near, far]);
}

/** What a row's `scales` cannot say. */
const BEHAVIOURS: Partial<Record<MutationId, (id: MutationId) => void>> = {
  volatile(id) {
    const [plain, volatile] = [undefined, id].map((held) => {
      const game = holding(held);
      game.run.director.toughness = 1 / FODDER_TYPES.grunt.health;
      game.addFodder(400, 900, 0, 400);
      game.addShape(100, { x: game.ship.x + 900, y: game.ship.y, radius: 40 });
      game.play(seconds(1));
      return game.run.stats.kills;
    });
    expect([plain < 50, volatile > 300]).toEqual([true, true]);
  },
  wake(id) {
    const game = holding(id);
    game.play(seconds(M.wake.wait) + 1);
    expect(game.shots('pool')).toEqual([]);
    game.play(seconds(0.7), { moveY: 1 });
    const dummy = game.addDummy(0, -120);
    expect(game.sees(() => dummy.state === STATE.burning, seconds(1))).toBe(true);
  },
  bow(id) {
    const hurtAt = (moveY: number) => {
      const game = holding(id);
      const dummies = [1.2, -1.2].map((way) => game.addDummy(0, way * M.bow.attack.size, { radius: 5 }));
      game.play(5, { moveY });
      return dummies.map(isHurt);
    };
    expect([...hurtAt(1), ...hurtAt(0.5)]).toEqual([true, false, false, false]);
  },
  coldBlood(id) {
    const game = holding(id);
    const dummy = game.addDummy(-0.8 * M.coldBlood.attack.size, 0);
    const rings = () => {
      scratchShip(game.run, game.ship, 1);
      return game.shots('shockwave').length;
    };
    expect([rings(), rings()]).toEqual([1, 1]);
    game.playUntil(() => dummy.state === STATE.frozen, {}, seconds(1));
    game.play(seconds(M.coldBlood.wait) - game.run.tick - 1);
    expect(rings()).toBe(0);
    game.play(1);
    expect(rings()).toBe(1);
  },
  nettle(id) {
    const game = holding(id);
    const { size } = M.nettle.attack;
    const dummies = [size / 2, size + 50].map((x) => game.addDummy(-x, 0));
    game.addFodder(1, 0, 0, 1, 'grunt', true);
    game.playUntil(() => game.events('blast').length > 0, {}, seconds(1));
    expect([game.run.stats.damageTaken > 0, ...dummies.map(isHurt)]).toEqual([true, true, false]);
  },
  bubble(id) {
    const game = holding(id);
    const lostAfter = (ticks: number) => {
      game.play(ticks);
      game.ship.health = PLAYER.health;
      strikeShip(game.run, game.ship, 10);
      return PLAYER.health - game.ship.health;
    };
    scratchShip(game.run, game.ship, 1);
    const rest = seconds(M.bubble.wait) - PLAYER.graceTicks;
    expect([lostAfter(0), lostAfter(PLAYER.graceTicks), lostAfter(rest)]).toEqual([0, 10, 0]);
  },
  heart(id) {
    const game = holding(id);
    const { run, ship } = game;
    const dummy = game.addDummy(0.8 * M.heart.attack.size, 0);
    ship.health = 1;
    // The shot that would kill is one of several, all of which are cleared.
    for (const offset of [300, 0, 200]) fireHostileShot(run, ship.x + offset, ship.y, 0, 0);
    game.play(seconds(1));
    expect([ship.health, run.hostileShots.count, isHurt(dummy)]).toEqual([M.heart.share * PLAYER.health, 0, true]);
    strikeShip(run, ship, 1000);
    expect(run.outcome).toBe('died');
  },
  static(id) {
    const game = holding(id);
    const dummy = game.addDummy(200, 0);
    const hurtAfter = (bodies: number) => {
      kill(game, bodies);
      return isHurt(dummy);
    };
    expect([hurtAfter(M.static.bodies - 1), hurtAfter(1)]).toEqual([false, true]);
  },
  brood(id) {
    const game = holding(id);
    const dummy = game.addDummy(200, 0, { radius: 120 });
    kill(game, M.brood.bodies);
    expect(game.shots('colony').length).toBe(1);
    game.playUntil(() => isHurt(dummy), {}, seconds(3));
    game.playUntil(() => game.ship.projectiles.count === 0);
    expect(game.shapes.map(({ stimulus }) => stimulus)).toEqual([STIMULUS.charm]);
  },
  bloodlust(id) {
    const game = holding(id, { axe: 1 });
    expect(reloadRate(game)).toBe(1);
    kill(game, 2 * M.bloodlust.bodies);
    expectBetween(reloadRate(game) - 1, 0.9 * M.bloodlust.most, M.bloodlust.most);
    game.play(Math.ceil(1 / M.bloodlust.fade));
    expect(reloadRate(game) - 1).toBeLessThan(M.bloodlust.most / 2);
  },
  piper: burstsOnSlay('charmed'),
  carrion: burstsOnSlay('blighted'),
  caltrops(id) {
    const game = holding(id);
    const neighbour = slay(game);
    const near = game.shots('mines').filter((mine) => distance(mine, neighbour) < 100);
    expect(near.length).toBe(M.caltrops.attack.count);
    expect(game.sees(() => game.ship.damageDealt.caltrops > 0, seconds(M.caltrops.attack.duration + 1))).toBe(true);
  },
  pearl(id) {
    const game = holding(id);
    const dummy = game.addDummy(0.8 * M.pearl.attack.size, 0);
    dropPickup(game.run, 'heal', game.ship.x, game.ship.y);
    expect(game.sees(() => isHurt(dummy), seconds(2))).toBe(true);
  },
  lodestone(id) {
    const game = holding(id);
    game.ship.health = 1;
    dropPickup(game.run, 'gem', FIELD.width, 0);
    game.playUntil(() => game.run.stats.gems === 1, {}, seconds(FIELD.width / PICKUPS.homingSpeed + 1));
    expect(game.ship.health).toBe(1 + M.lodestone.heals);
  },
  hail(id) {
    const game = holding(id);
    afflict(game, M.hail.bodies, 'frost');
    const [stone] = game.shots('hailstone');
    game.play(30, { moveY: 1 });
    expect(distance(stone, game.ship)).toBeCloseTo(M.hail.attack.size, 1);
    const dummy = game.addDummy(M.hail.attack.size, 0);
    expect(game.sees(() => isHurt(dummy), seconds(M.hail.attack.duration))).toBe(true);
  },
  backdraft(id) {
    const gained = (stimulus: 'fire' | 'frost') => {
      const game = holding(id);
      game.ship.ultimate.rechargeTicks = 1000;
      afflict(game, 20, stimulus);
      return 1000 - game.ship.ultimate.rechargeTicks - game.run.tick;
    };
    expect([gained('fire'), gained('frost')]).toEqual([Math.round(20 * M.backdraft.ticksForBody), 0]);
  },
  lamprey(id) {
    for (const stimulus of ['fire', 'frost', 'blight', 'charm'] as const) {
      const game = holding(id);
      game.ship.health = 1;
      afflict(game, 10 * M.lamprey.bodies, stimulus);
      expect(game.ship.health, stimulus).toBe(1 + M.lamprey.heals);
    }
    expect(M.lamprey.wait, 'its card says so much a second').toBe(1);
  },
  phosphor: lends('dagger', 'burning'),
  rime(id) {
    lends('shockwave', 'frozen')(id);
    const game = holding(id, { avalanche: EVOLVED_LEVEL });
    game.addDummy(100, 0);
    expect(game.sees(() => game.ship.damageDealt.shatter > 0, seconds(2))).toBe(true);
  },
  septic: lends('laser', 'blighted'),
  flak(id) {
    const stoppedBy = (weapon: string) => {
      const game = holding(id, { [weapon]: 1 });
      game.addDummy(100, 0);
      for (const y of [0, 200]) fireHostileShot(game.run, game.ship.x + 150, game.ship.y + y, 0, 0);
      game.play(seconds(0.5));
      return game.events('shotStopped').length;
    };
    expect([stoppedBy('laser'), stoppedBy('sword')]).toEqual([1, 0]);
  },
  echo(id) {
    const game = holding(id, { dagger: 1 });
    const { every, afterTicks } = M.echo;
    const { dagger } = game.ship.build.weapons;
    game.addDummy(300, 0);
    game.playUntil(() => dagger.shotsFired > 2 * (every + 1));
    const ticks = game.events('dagger').map(({ tick }) => tick);
    const echoes = [...ticks.keys()].filter((shot) => ticks[shot] - ticks[shot - 1] <= afterTicks);
    expect(echoes).toEqual([every, 2 * every + 1]);
  },
  splinter(id) {
    for (const sea of ['open', 'canyon']) {
      const game = holding(id, { light: 1 }, { sea });
      game.addDummy(100, 20);
      game.fireOnce();
      game.playUntil(() => game.shots('shard').length > 0, {}, seconds(2));
      const shards = game.shots('shard');
      expect(shards.map(({ touch }) => touch)).toEqual(Array(M.splinter.pieces).fill('entry'));
      const [{ x, y }] = game.events('bounce');
      expect(sea === 'open' ? FIELD.height - y : groundAt(game.run, x, y).distance).toBeLessThan(20);
    }
  },
  roe(id) {
    const game = holding(id, { dagger: 1 });
    const [victim, bystander] = [game.addDummy(300, 0, { radius: 10 }), game.addDummy(320, M.roe.radius / 2)];
    game.fireOnce();
    game.playUntil(() => game.ship.projectiles.count === 0);
    expect(distance(game.events('blast')[0], victim)).toBeLessThan(M.roe.radius / 2);
    expect(isHurt(bystander)).toBe(true);
  },

  monoculture(id) {
    const game = holding(undefined, { dagger: 1, axe: 1, mines: 1 });
    const { build, damageDealt } = game.ship;
    const before = build.weaponsHeld.map(({ stats }) => stats);
    damageDealt.axe = 1;
    game.mutate(id);
    const gains = (name: string) => build.weaponsHeld.map(({ stats }, at) => stats[name] / before[at][name]);
    const { favourite, others } = M.monoculture;
    expect([...gains('damage'), ...gains('cooldown')]).toEqual(
      [1, favourite, 1, others, 1, others].map((gain) => expect.closeTo(gain)),
    );
    const shown = build.statsAt('reaper', EVOLVED_LEVEL);
    build.fuse('reaper');
    expect([build.favourite, build.weapons.reaper.stats]).toEqual(['reaper', shown]);
  },
  sixth(id) {
    expect(holding(id).ship.build.weaponSlots).toBe(holding(undefined).ship.build.weaponSlots + 1);
  },
  fever(id) {
    const game = holding(id);
    const floor = M.fever.floor * PLAYER.health;
    const afterASecond = (health: number) => {
      game.ship.health = health;
      game.play(seconds(1));
      return game.ship.health;
    };
    expect([PLAYER.health, floor + 0.01, 1].map(afterASecond)).toEqual([
      expect.closeTo(PLAYER.health - M.fever.drain),
      floor,
      1,
    ]);
  },
  berserk(id) {
    const game = holding(id);
    expect(powerAt(game, 100)).toBeCloseTo(1);
    game.ship.health = 1e-6;
    expect(powerAt(game, 100)).toBeCloseTo(M.berserk.most);
  },
  overload(id) {
    const game = holding(id);
    const afterAUse = (health: number) => {
      game.ship.health = health;
      Object.assign(game.ship.ultimate, { rechargeTicks: 0, chargeTicks: ULTIMATE.chargeTicks - 1 });
      game.play(1, { charge: true });
      return game.ship.health;
    };
    expect([PLAYER.health, 2, 0.5].map(afterAUse)).toEqual([PLAYER.health - M.overload.cost, 1, 0.5]);
  },
  restless(id) {
    const game = holding(id, { axe: 1 });
    expect([reloadRate(game, { moveX: 1 }), reloadRate(game)]).toEqual([expect.closeTo(M.restless.moving), 0]);
  },
  longshot: byRange,
  brawler: byRange,
  chum(id) {
    const game = holding(id);
    const lures = [];
    for (let tick = 0; tick <= seconds(M.chum.wait); tick++) {
      game.play(1);
      if (game.shapes.some(({ stimulus }) => stimulus === STIMULUS.lure)) lures.push(tick);
    }
    expect(game.events('blast').map(({ tick }) => tick)).toEqual([0, seconds(M.chum.wait)]);
    expect(lures.at(-1)).toBe(seconds(M.chum.wait) - 1);
    expectWithin(lures.length, seconds(M.chum.lureSeconds), 0.02);
  },
};

it.each(Object.keys(BEHAVIOURS))('%s does what its card says', (id) => BEHAVIOURS[id](id));

it('has a test of every mutation', () => {
  expect(MUTATION_IDS.filter((id) => !BEHAVIOURS[id] && !M[id].scales)).toEqual([]);
});

it('gives an attack its full damage in the first tick after any card', () => {
  const game = holding('chum');
  game.play(1);
  expect(game.shapes[0].damage).toBeCloseTo(M.chum.attack.damage * FODDER_TYPES.grunt.health);
});

describe('a mutation that scales', () => {
  /** Each thing that can be scaled, as play shows it. */
  function measure(id?: MutationId) {
    const game = holding(id, { axe: 1, flame: 1 });
    const { run, ship } = game;
    const { axe, flame } = ship.build.weapons;
    const { health } = ship;
    game.play(1, { moveY: 1 });
    const [{ damage, radius }] = game.shapes;
    const early = {
      ...{ health, hits: damage, size: radius, pace: ship.vy, reload: axe.reload },
      states: run.orders.sources[flame.sourceSlot].stateDamage,
      reactions: run.orders.sources[REACTION_SLOTS.shatter].blastDamage,
      recharge: 1 / rechargeTicksOf(run, ship),
    };
    strikeShip(run, ship, 1);
    ship.health = 1;
    healShip(run, ship, 1);
    const late = { harm: run.stats.damageTaken, healing: ship.health - 1 };
    kill(game, 1);
    return { ...early, ...late, gems: run.gemMeter.fill };
  }

  it.each(MUTATION_IDS.filter((id) => M[id].scales))('changes only what its row says: %s', (id) => {
    const [plain, mutated] = [measure(), measure(id)];
    const { power = 1, ...scales } = M[id].scales;
    for (const name of SCALE_NAMES.filter((other) => other !== 'power')) {
      const wanted = (scales[name] ?? 1) * (['hits', 'states', 'reactions'].includes(name) ? power : 1);
      expectWithin(mutated[name] / plain[name], wanted, 0.005, name);
    }
  });
});

describe('a mutation with a need', () => {
  const entered = (state: keyof typeof STATE) => (game: Sandbox) =>
    game.run.senses.report.tally.statesEntered[STATE[state]] > 0;
  const reacted = ({ ship }: Sandbox) => Object.keys(REACTION_SLOTS).some((id) => ship.damageDealt[id] > 0);

  /** The sign that each has acted. */
  const SIGNS: Partial<Record<MutationId, (game: Sandbox) => unknown>> = {
    hail: (game) => game.ship.build.mutations.hail.charge > 0 || game.shots('hailstone').length > 0,
    backdraft: entered('burning'),
    lamprey: ({ ship }) => ship.build.mutations.lamprey.charge > 0 || ship.build.mutations.lamprey.waitTicks > 0,
    virulence: ({ ship }) => ship.build.weaponsHeld[0].stats.potency > 0,
    catalyst: reacted,
    phosphor: entered('burning'),
    rime: entered('frozen'),
    septic: entered('blighted'),
    flak: (game) => game.events('shotStopped').length > 0,
    splinter: (game) => game.shots('shard').length > 0,
    roe: ({ ship }) => ship.build.mutations.roe.waitTicks > 0,
    monoculture: ({ ship }) => ship.build.weaponsHeld.length > 1,
  };

  const offeredTo = ({ run, ship }: Sandbox) =>
    mutationDeck(run, ship.build).flatMap(({ card }) => (M[card.id].needs ? card.id : []));

  it('has a sign here', () => {
    expect(MUTATION_IDS.filter((id) => M[id].needs && !SIGNS[id])).toEqual([]);
  });

  it('is not offered to a ship with no weapon', () => {
    expect(offeredTo(new Sandbox())).toEqual([]);
  });

  it.each(ARM_IDS)('is offered with the %s only if it then acts', (arm) => {
    const loadout = { [arm]: isFusion(arm) ? EVOLVED_LEVEL : 1 };
    const idle = offeredTo(new Sandbox(loadout)).filter((id) => {
      const game = holding(id, loadout);
      // A dagger strays only when it misses, as it does what is gone before it gets there.
      if (id === 'splinter') game.addDummy(0, -400, { radius: 1 });
      else game.addDummy(70, 0, { radius: 60 });
      if (id === 'flak') game.addHostileShots();
      game.fireOnce();
      if (id === 'splinter') game.setHealth(1, 0);
      return !game.sees(() => SIGNS[id](game), seconds(15));
    });
    expect(idle).toEqual([]);
  });

  it.each([
    ['frost', 'laser'],
    ['blight', 'flame'],
    ['avalanche', 'railgun'],
  ])('is offered as Catalyst with %s and %s, which react', (first, second) => {
    const game = holding(undefined, { [first]: EVOLVED_LEVEL, [second]: EVOLVED_LEVEL });
    game.addDummy(70, 0, { radius: 60 });
    expect([offeredTo(game).includes('catalyst'), game.sees(() => reacted(game), seconds(15))]).toEqual([true, true]);
  });
});
