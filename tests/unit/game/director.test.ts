import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../src/data/boss.ts';
import { CAPS } from '../../../src/data/caps.ts';
import { FODDER_TYPES, HEAVY_TYPES, MOTION } from '../../../src/data/enemies.ts';
import { RUN_SECONDS } from '../../../src/data/modes.ts';
import { DIRECTOR, FORMATIONS, SHOALS, WAVES } from '../../../src/data/waves.ts';
import { BASE_SWARM, REPORT_DELAY } from '../../../src/data/world.ts';
import { direct } from '../../../src/game/director.ts';
import { keepAlive } from '../../../src/game/refill.ts';
import { growthAt, spawnHeavy } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { expectBetween, expectWithin, sum } from '../../support/numbers.ts';

/** All that the director orders, with no swarm to obey it. `salts` numbers are drawn each tick, as weapons would. */
function script(until: number, { seed = 1, size = BASE_SWARM, salts = 0 } = {}) {
  const { run } = new Sandbox({}, { seed, size });
  run.cheats.noWaves = false;
  const spawns = [];
  const warnings = [];
  for (; run.seconds < until; run.clock++) {
    direct(run);
    for (const { kind, motion, health, y, count } of [...inUse(run.orders.patches), ...inUse(run.orders.arrivals)])
      spawns.push({ at: run.seconds, kind, motion, health, y, bodies: (count ?? 0) / run.enemiesPerBody });
    if (run.warnings.count > 0) warnings.push(run.seconds);
    for (let salt = 0; salt < salts; salt++) run.random.next();
    for (const entry of run.roster.entries) entry.taken = false;
    run.warnings.clear();
    run.orders.clear();
  }
  return { spawns, warnings };
}

const { spawns, warnings } = script(RUN_SECONDS);
const between = (from: number, to: number) => spawns.filter(({ at }) => at >= from && at < to);

/** When the first wave or tide that names a type starts. */
function debutOf(name: string) {
  const wave = WAVES.find(
    ({ shoals, heavies = {} }) => name in heavies || Object.keys(shoals).some((shoal) => SHOALS[shoal].fodder === name),
  );
  return Math.min(wave?.at ?? Number.POSITIVE_INFINITY, name === SHOALS.tide.fodder ? FORMATIONS.tide[0] : RUN_SECONDS);
}

/** Seconds within which a type is all but sure to be drawn: a rare heavy may wait for several of its turns. */
function patienceFor(name: string) {
  const { heavies = {}, heavyFlow = 0 } = WAVES.find(({ at }) => at === debutOf(name)) ?? {};
  return name in heavies ? Math.max(20, (5 * sum(Object.values(heavies))) / heavies[name] / heavyFlow) : 20;
}

describe('the director', () => {
  const types = Object.entries({ ...FODDER_TYPES, ...HEAVY_TYPES }).filter(
    ([name]) => !(name in BOSSES) && name !== 'core' && name !== 'queen',
  );

  it.each(types)('brings in the %s at its time, with health that grows with the clock', (name, { kind, health }) => {
    const all = spawns.filter((spawn) => spawn.kind === kind);
    expectBetween(all[0].at, debutOf(name), debutOf(name) + patienceFor(name));
    // The least, because elites have more.
    const excess = all.map((spawn) => spawn.health - health * growthAt(spawn.at));
    expectBetween(Math.min(...excess), -0.501, 0.501);
  });

  it('grows health ever faster at first, and steadily late in a run', () => {
    const gainIn = (minute: number) => growthAt(60 * (minute + 1)) - growthAt(60 * minute);
    expect(growthAt(0)).toBe(1);
    expect(growthAt(120)).toBeCloseTo(3.34);
    expect(growthAt(300)).toBeCloseTo(15.25);
    expect(growthAt(600)).toBeCloseTo(51.24);
    for (let minute = 1; minute < 8; minute++) expect(gainIn(minute)).toBeGreaterThan(gainIn(minute - 1));
    expect(gainIn(8)).toBeGreaterThan(0);
    expect(gainIn(9)).toBeCloseTo(gainIn(8));
  });

  it('sends as much fodder as the waves say', () => {
    const ends = [...WAVES.slice(1).map(({ at }) => at), Number.POSITIVE_INFINITY];
    const flows = WAVES.map(({ at, flow }, index) => flow * Math.max(Math.min(ends[index], RUN_SECONDS) - at, 0));
    // Formations come on top.
    expectBetween(sum(spawns.map(({ bodies }) => bodies)) / sum(flows), 0.95, 1.25);
  });

  it.each(['rush', 'wall'] as const)('warns of every %s before it comes', (formation) => {
    const lead = DIRECTOR.warningTicks / seconds(1);
    for (const at of FORMATIONS[formation]) {
      const msparks = between(at, at + lead + 1).filter(({ motion, kind }) => {
        return motion === MOTION[formation] && (formation === 'wall' || kind === FODDER_TYPES[SHOALS.rush.fodder].kind);
      });
      expect(warnings).toContain(at);
      expectBetween(msparks[0].at - at, lead - 0.05, lead + 0.5);
      if (formation === 'wall') expect(msparks.length).toBe(DIRECTOR.wall.count);
    }
  });

  it('has no two formations at one time, since only one would come', () => {
    const times = Object.values(FORMATIONS).flat();
    expect(new Set(times).size).toBe(times.length);
  });

  it('sends the same waves at any size and whatever else draws random numbers, but others for another seed', () => {
    const heavies = (options: object) => script(200, options).spawns.filter(({ bodies }) => bodies === 0);
    const mass = (options: object) => sum(script(200, options).spawns.map(({ bodies }) => bodies));
    const other = { size: 40_000, salts: 3 };
    expect(heavies(other)).toEqual(heavies({}));
    expectWithin(mass(other), mass({}), 0.01);
    expect(heavies({ seed: 2 })).not.toEqual(heavies({}));
  });
});

describe('spawning', () => {
  it('refuses heavies past the cap, and reuses a slot only once a report shows it empty', () => {
    const game = new Sandbox();
    const { run } = game;
    const send = () => spawnHeavy(run, 'tank', 'stream', 1500, 500);
    const leaver = game.addDummy(-run.ships[0].x, 0, { speed: 100 });
    for (let tick = 0; tick < CAPS.heavies / CAPS.arrivals + 1; tick++) {
      while (send());
      game.play(1);
    }
    game.playUntil(() => leaver.health === 0);
    // The boss's slot is kept for it.
    expect(run.senses.heavies.count).toBe(CAPS.heavies - 1);
    expect(game.playUntil(send)).toBe(REPORT_DELAY);
    expect([run.stats.kills, game.events('heavyKill').length]).toEqual([0, 0]);
  });

  it('keeps a count alive without overshooting', () => {
    const game = new Sandbox();
    keepAlive(game.run, 300);
    game.play(seconds(2));
    expectWithin(game.run.senses.enemies, 300, 0.02);
  });
});
