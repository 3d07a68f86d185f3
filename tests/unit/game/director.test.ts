import { describe, expect, it, vi } from 'vitest';
import { BOSSES } from '../../../src/data/boss.ts';
import { CAPS } from '../../../src/data/caps.ts';
import {
  FODDER_TYPES,
  HEAVY_GROWTH_PER_MINUTE,
  HEAVY_TYPES,
  LATE_HEALTH_GROWTH,
  MOTION,
} from '../../../src/data/enemies.ts';
import { MODES, RUN_SECONDS } from '../../../src/data/modes.ts';
import { DIRECTOR, EVENTS, LANE_EVENTS, SHOALS, WAVES } from '../../../src/data/waves.ts';
import { BASE_SWARM, REPORT_DELAY } from '../../../src/data/world.ts';
import { direct } from '../../../src/game/director.ts';
import { FORM } from '../../../src/game/formations.ts';
import { keepAlive } from '../../../src/game/refill.ts';
import { growthAt, spawnHeavy } from '../../../src/game/spawning.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { expectBetween, expectWithin, sum } from '../../support/numbers.ts';

/** All that the director orders, with no swarm to obey it. `salts` numbers are drawn each tick, as weapons would. */
function script(until: number, { seed = 1, size = BASE_SWARM, salts = 0, staged = true } = {}) {
  const { run } = new Sandbox({}, { seed, size });
  run.cheats.noWaves = false;
  const spawns = [];
  const warnings = [];
  const events = [];
  const spies = Object.entries(FORM).map(([name, form]) =>
    vi.spyOn(FORM, name).mockImplementation((_, heading) => {
      events.push({ name, at: run.seconds });
      if (staged) form(run, heading);
    }),
  );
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
  for (const spy of spies) spy.mockRestore();
  return { spawns, warnings, events };
}

const { spawns, warnings, events } = script(RUN_SECONDS);
const between = (from: number, to: number) => spawns.filter(({ at }) => at >= from && at < to);

/** The earliest that a wave, an event or an elite can bring a type. */
function debutOf(name: string) {
  const waves = WAVES.filter(
    ({ shoals, heavies = {}, prey }) =>
      name in heavies ||
      (prey && name === SHOALS.krill.fodder) ||
      Object.keys(shoals).some((shoal) => SHOALS[shoal].fodder === name),
  );
  const kinds = LANE_EVENTS.kinds.filter((kind) => SHOALS[kind.name]?.fodder === name);
  const elite = name === DIRECTOR.plainHeavy ? EVENTS.elites.from : RUN_SECONDS;
  return Math.min(...waves.map(({ at }) => at), ...kinds.map(({ from }) => from), elite);
}

/** Seconds within which even a rare type is all but sure to be drawn. */
const PATIENCE = 100;

describe('the director', () => {
  const types = Object.entries({ ...FODDER_TYPES, ...HEAVY_TYPES }).filter(
    ([name]) => !(name in BOSSES) && name !== 'core' && name !== 'queen',
  );

  it.each(types)('brings in the %s at its time, with health that grows with the clock', (name, { kind, health }) => {
    const all = spawns.filter((spawn) => spawn.kind === kind);
    expectBetween(all[0].at, debutOf(name), debutOf(name) + PATIENCE);
    const extra = name in HEAVY_TYPES ? HEAVY_GROWTH_PER_MINUTE / 60 : 0;
    // The least, because elites have more.
    const excess = all.map(
      (spawn) =>
        spawn.health -
        health * growthAt(spawn.at) * (1 + extra * spawn.at) * (1 + (MODES.lane.hardening * spawn.at) / 60),
    );
    expectBetween(Math.min(...excess), -0.501, 0.501);
  });

  it('grows health ever faster at first, and steadily late in a run', () => {
    const gainIn = (minute: number) => growthAt(60 * (minute + 1)) - growthAt(60 * minute);
    expect(growthAt(0)).toBe(1);
    const { fromMinute, perMinute } = LATE_HEALTH_GROWTH;
    for (let minute = 1; minute < fromMinute; minute++) expect(gainIn(minute)).toBeGreaterThan(gainIn(minute - 1));
    expect([gainIn(fromMinute), gainIn(fromMinute + 1)]).toEqual(Array(2).fill(expect.closeTo(perMinute)));
  });

  it('sends as much fodder as the waves say', () => {
    const ends = [...WAVES.slice(1).map(({ at }) => at), Number.POSITIVE_INFINITY];
    const flows = WAVES.map(
      ({ at, flow, prey = 0 }, index) => (flow + prey) * Math.max(Math.min(ends[index], RUN_SECONDS) - at, 0),
    );
    expectWithin(sum(script(RUN_SECONDS, { staged: false }).spawns.map(({ bodies }) => bodies)), sum(flows), 0.1);
  });

  it.each(['rush', 'wall'] as const)('warns of every %s before it comes', (formation) => {
    const lead = DIRECTOR.warningTicks / seconds(1);
    const staged = events.filter(({ name }) => name === formation);
    expect(staged.length).toBeGreaterThan(0);
    for (const { at } of staged) {
      const comers = between(at, at + lead + 1).filter(({ motion, kind }) => {
        return motion === MOTION[formation] && (formation === 'wall' || kind === FODDER_TYPES[SHOALS.rush.fodder].kind);
      });
      expect(warnings).toContain(at);
      expectBetween(comers[0].at - at, lead - 0.05, lead + 0.5);
      if (formation === 'wall') expect(comers.length).toBe(DIRECTOR.wall.count);
    }
  });

  it('stages one event in each stretch and in its season, which the seed draws', () => {
    const { everySeconds, until, kinds } = LANE_EVENTS;
    expect(events.map(({ at }) => Math.floor(at / everySeconds))).toEqual([...events.keys()]);
    expectBetween(events.at(-1).at, until - 2 * everySeconds, until);
    expect(events.filter(({ name, at }) => at < kinds.find((kind) => kind.name === name).from)).toEqual([]);

    const first = events.filter(({ at }) => at < 300);
    expect(script(300, { salts: 1 }).events).toEqual(first);
    const other = script(300, { seed: 2 }).events;
    for (const field of ['at', 'name'])
      expect(other.map((event) => event[field])).not.toEqual(first.map((event) => event[field]));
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
