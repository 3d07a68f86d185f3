import { describe, expect, it } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { DIFFICULTIES } from '../../../src/data/difficulties.ts';
import { MODES } from '../../../src/data/modes.ts';
import { PICKUPS, ULTIMATE } from '../../../src/data/player.ts';
import { REACTIONS } from '../../../src/data/reactions.ts';
import { BOMB, ENDLESS, GUN, GUN_MODES, RING, SCORE, SUPPLIES } from '../../../src/data/siege.ts';
import { REACTION_SLOTS } from '../../../src/data/states.ts';
import { FIELD, REPORT_DELAY } from '../../../src/data/world.ts';
import { currentWave, direct } from '../../../src/game/director.ts';
import { FORM } from '../../../src/game/formations.ts';
import { isOutside } from '../../../src/game/geometry.ts';
import { dropPickup, PICKUP_KINDS } from '../../../src/game/pickups.ts';
import { orderStates } from '../../../src/game/reactions.ts';
import { strikeShip } from '../../../src/game/ship.ts';
import { growthAt, toughnessOf } from '../../../src/game/spawning.ts';
import { canGoOn } from '../../../src/game/tick.ts';
import { inUse, isHurt, Sandbox, seconds } from '../../support/game.ts';
import { expectBetween, expectWithin } from '../../support/numbers.ts';

const armed = () => new Sandbox({}, { mode: 'siege' });

function collect(game: Sandbox, kind: string) {
  dropPickup(game.run, kind, game.ship.x, game.ship.y);
  game.play(PICKUPS.settleTicks + 1);
}

describe("Siege's ship", () => {
  it('turns to the nearest enemy and fires, unless it is aimed', () => {
    const game = armed();
    game.play(seconds(1));
    expect(game.events('gun')).toEqual([]);
    const [near, far] = [game.addDummy(-200, -100), game.addDummy(0, 400)];
    game.play(seconds(1));
    expect([near, far].map(isHurt)).toEqual([true, false]);
    game.play(seconds(1), { aiming: true, aim: Math.PI / 2 });
    expect([Math.sin(game.ship.facing), isHurt(far)]).toEqual([expect.closeTo(1), true]);
  });

  it('turns only slowly while the beam of its ultimate is on', () => {
    const game = armed();
    game.playUntil(() => game.ship.ultimate.beamTicks > 0, { charge: true });
    game.play(seconds(0.5), { aiming: true, aim: Math.PI / 2 });
    expect(game.ship.facing).toBeCloseTo(ULTIMATE.turnRate / 2);
  });
});

describe("Siege's waves", () => {
  it('come in over all four edges, bound for the far one', () => {
    const { run } = armed();
    run.cheats.noWaves = false;
    const headings = { patches: new Set(), arrivals: new Set() };
    const strays = [];
    for (run.clock = 1; run.seconds < MODES.siege.winsAt / 2; run.clock++) {
      direct(run);
      for (const pool of ['patches', 'arrivals']) {
        for (const { x, y, heading } of inUse(run.orders[pool])) {
          headings[pool].add(heading);
          const behindItsEdge = [x - FIELD.width, -x, y - FIELD.height, -y][heading];
          if (behindItsEdge <= 0 || isOutside(x, y, FIELD.height / 10)) strays.push({ x, y, heading });
        }
      }
      for (const entry of run.roster.entries) entry.taken = false;
      run.orders.clear();
    }
    expect([headings.patches.size, headings.arrivals.size, strays]).toEqual([4, 4, []]);
  });

  it('close in a ring with gaps', () => {
    const { run } = armed();
    FORM.ring(run, 0);
    const pieces = inUse(run.orders.patches);
    expect([pieces.length, new Set(pieces.map(({ heading }) => heading)).size]).toEqual([RING.pieces - RING.gaps, 4]);
  });

  it('are harder in every way at each difficulty', () => {
    const [first, ...rest] = DIFFICULTIES.map((_, difficulty) => {
      const { run } = new Sandbox({}, { mode: 'siege', difficulty });
      strikeShip(run, run.ships[0], 10);
      return [toughnessOf(run), run.stats.damageTaken, run.nemesis.budget, run.difficulty.flow];
    });
    rest.reduce((easier, harder) => {
      expect(harder.filter((value, at) => value < easier[at])).toEqual([]);
      expect(harder).not.toEqual(easier);
      return harder;
    }, first);
  });
});

describe('the gun', () => {
  it.each(Object.entries(GUN_MODES).slice(1))('fires as %s says after that pickup, for a while', (mode, type) => {
    const game = armed();
    const { gun, projectiles } = game.ship;
    collect(game, mode);
    const [near, behind] = [game.addDummy(120, 0, { radius: 90 }), game.addDummy(260, 0)];
    game.playUntil(() => projectiles.count > 0);
    expect(inUse(projectiles).map(({ damage }) => damage)).toEqual(Array(type.shots).fill(GUN.damage * type.power));
    game.play(seconds(3));
    expectBetween(game.events('gun').length - 3 / type.cooldown, -0.01, 1.01);
    expect(isHurt(near)).toBe(true);
    // A homing shot turns back for the nearer one.
    if (type.turnRate === 0) expect(isHurt(behind)).toBe(type.pierces);
    game.playUntil(() => gun.mode === 'plain');
    expect(game.run.tick - game.events('gunPickup')[0].tick).toBe(GUN.modeTicks + 1);
  });

  it.each(['pierce', 'homing'])('finds an enemy that it is not aimed at only if homing: %s', (mode) => {
    const game = armed();
    game.ship.gun.switchTo(mode);
    const dummy = game.addDummy(200, 400);
    game.play(seconds(2), { aiming: true, aim: 0 });
    expect(isHurt(dummy)).toBe(mode === 'homing');
  });

  it('is not carried in Lane', () => {
    const game = new Sandbox();
    game.addDummy(200, 0);
    game.play(seconds(1));
    expect([game.events('gun'), game.run.sea.layout.terrain]).toEqual([[], undefined]);
  });
});

describe('supplies', () => {
  it('set off a bomb, which hits everything in reach once', () => {
    const game = Sandbox.siege();
    const dummies = [100, 80 - BOMB.reach, BOMB.reach + 80].map((x) => game.addDummy(x, 0));
    collect(game, 'bomb');
    game.playUntil(() => game.ship.projectiles.count === 0);
    game.play(REPORT_DELAY);
    expect(dummies.map(isHurt)).toEqual([true, true, false]);
    expect(game.events('hit').length + game.events('crit').length).toBe(2);
    expect(game.ship.damageDealt.bomb).toBeGreaterThan(0);
  });

  it('fall from the first kill after each interval, and fade if left', () => {
    const game = Sandbox.siege({ dagger: 1 });
    const { pickups, gemMeter } = game.run;
    gemMeter.ticksSinceSupplies = SUPPLIES.everyTicks;
    for (const x of [-350, 380]) game.addDummy(x, 0, { health: 1 });
    game.playUntil(() => game.run.stats.kills === 2);
    const supplies = inUse(pickups).filter(({ kind }) => kind !== 'gem');
    expect(supplies.length).toBe(1);
    expect(PICKUP_KINDS).toContain(supplies[0].kind);
    game.playUntil(() => !inUse(pickups).includes(supplies[0]));
    expect(supplies[0].age).toBe(SUPPLIES.lastsTicks + 1);
  });
});

describe('the score', () => {
  it.each([2500, 25_000])('counts bodies, not heads, at %i', (size) => {
    const game = Sandbox.siege({}, { size });
    const bodies = Math.floor(SCORE.comboStep / 2);
    game.run.director.toughness = 0.1;
    game.addFodder(bodies, 200, 0, 100);
    collect(game, 'bomb');
    game.play(seconds(1));
    expectWithin(game.run.stats.score, bodies * SCORE.perBody, 1e-6);
  });

  it('is multiplied by a combo, which a blow cuts and a pause ends', () => {
    const game = Sandbox.siege();
    const { stats } = game.run;
    game.play(CAPS.reports);
    stats.scoreKills(4 * SCORE.comboStep);
    expect([stats.multiplier, stats.score]).toEqual([3, 3 * 4 * SCORE.comboStep * SCORE.perBody]);
    strikeShip(game.run, game.ship, 1);
    expect(stats.combo).toBe(4 * SCORE.comboStep * SCORE.keptAfterBlow);
    stats.scoreKills(1e9);
    expect(stats.multiplier).toBe(SCORE.maxMultiplier);
    expect(game.playUntil(() => stats.multiplier === 1)).toBe(SCORE.comboTicks);
  });
});

describe('the end of Siege', () => {
  it('is a win at ten minutes, after which Endless grows harder, with more bosses, until death', () => {
    const game = Sandbox.siege();
    const { run } = game;
    const { bosses } = MODES.siege;
    run.clock = seconds(600 - 1);
    run.stats.bossesMet = bosses.length;
    expect(game.playUntil(() => run.outcome, { endless: true })).toBe(seconds(1));
    expect([run.outcome, canGoOn(run), run.endless]).toEqual(['won', true, false]);

    const toughness = toughnessOf(run);
    run.cheats.noWaves = false;
    game.play(2, { endless: true });
    expect([run.outcome, run.boss.state]).toEqual([undefined, 'absent']);
    expect(currentWave(run).at).toBeLessThanOrEqual(ENDLESS.loopFrom);
    run.clock = seconds(bosses.at(-1) + ENDLESS.bossEverySeconds);
    game.play(1);
    expect([run.boss.state, toughnessOf(run) > toughness]).toEqual(['resting', true]);

    strikeShip(run, run.ships[0], 1e6);
    game.play(1, { endless: true });
    expect([run.outcome, canGoOn(run)]).toEqual(['died', false]);
  });

  it('leaves states and reactions ever weaker against the swarm in Endless', () => {
    const game = Sandbox.siege();
    const { run } = game;
    run.endless = true;
    const shareAt = (minute: number) => {
      run.clock = seconds(60 * minute);
      orderStates(run, game.ship);
      return run.orders.sources[REACTION_SLOTS.shatter].blastDamage / growthAt(run.seconds);
    };
    expectWithin(shareAt(5), shareAt(10), 0.01);
    expect(shareAt(10) / shareAt(20)).toBeGreaterThan(2);
    const thrall = run.orders.sources[REACTION_SLOTS.thrall];
    expect(thrall.duration).toBeLessThan(REACTIONS.thrall.linger / 2);
  });

  it('has no like in Lane, where only the boss ends a run', () => {
    const game = new Sandbox();
    game.run.clock = seconds(601);
    game.play(1);
    expect(game.run.outcome).toBeUndefined();
    game.run.outcome = 'won';
    expect(canGoOn(game.run)).toBe(false);
  });
});
