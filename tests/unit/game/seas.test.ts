import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { linkQuery } from '../../../src/app/links.ts';
import { dailyPlan } from '../../../src/app/planner.ts';
import { MODE_IDS, MODES } from '../../../src/data/modes.ts';
import { PLAYER } from '../../../src/data/player.ts';
import { SEA_IDS, STRIP_LENGTH, TERRAIN, VENTS } from '../../../src/data/seas.ts';
import { SHIP_IDS } from '../../../src/data/ships.ts';
import { FIELD, SCROLL_SPEED } from '../../../src/data/world.ts';
import { Command } from '../../../src/game/command.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { dropPickup } from '../../../src/game/pickups.ts';
import { choicesSchema } from '../../../src/game/recording.ts';
import { USUAL_CHOICES } from '../../../src/game/run.ts';
import { floatShip, groundAt, Sea, sampleGround } from '../../../src/game/sea.ts';
import { hashRun, resumeRun, snapshotRun } from '../../../src/game/snapshot.ts';
import { tick } from '../../../src/game/tick.ts';
import { readUrlOptions } from '../../../src/platform/url-options.ts';
import { traceRock } from '../../../src/render/scene/rock-face.ts';
import { CpuSwarm } from '../../../src/swarm/cpu/cpu-swarm.ts';
import { Sandbox, seconds } from '../../support/game.ts';

const ROCKY = [
  ['lane', 'canyon'],
  ['lane', 'dark'],
  ['siege', 'open'],
  ['siege', 'canyon'],
  ['siege', 'dark'],
] as const;
const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const STEP = 16;

/** The points of a grid, over all that a ship can ever be over, at which it has room to spare. */
function water(layout, mode) {
  const scrolls = MODES[mode].scrollSpeed > 0;
  const points = new Set<number>();
  for (let x = scrolls ? 0 : 2 * STEP; x < (scrolls ? STRIP_LENGTH : FIELD.width - STEP); x += STEP)
    for (let y = 2 * STEP; y < FIELD.height - STEP; y += STEP)
      if (sampleGround(layout, x, y, 0).distance > PLAYER.radius + 5) points.add(y * STRIP_LENGTH + x);
  return points;
}

/** Takes out every point that can be reached from one. */
function drain(points: Set<number>, x: number, y: number) {
  const open = [[x, y]];
  for (const [x, y] of open) {
    if (!points.delete(y * STRIP_LENGTH + ((x + STRIP_LENGTH) % STRIP_LENGTH))) continue;
    for (const dx of [-STEP, 0, STEP]) for (const dy of [-STEP, 0, STEP]) open.push([(x + dx) % STRIP_LENGTH, y + dy]);
  }
}

function deepestPoint({ run }: Sandbox) {
  const points = Array.from({ length: 60 * 30 }, (_, at) => ({ x: 32 * (at % 60), y: 60 + 32 * Math.floor(at / 60) }));
  const depths = points.map(({ x, y }) => groundAt(run, x, y).distance);
  return points[depths.indexOf(Math.min(...depths))];
}

describe.each(ROCKY)('the rock of %s in the sea "%s"', (mode, sea) => {
  it('leaves every seed a free start, and one body of water with a way through', () => {
    const property = fc.property(anySeed, (seed) => {
      const { layout } = new Sea(sea, MODES[mode], seed);
      const { startX } = MODES[mode];
      for (const aside of [-1.5, 0, 1.5])
        expect(sampleGround(layout, startX, PLAYER.startY + aside * PLAYER.startGap, 0).distance).toBeGreaterThan(50);
      const points = water(layout, mode);
      const columns = new Set([...points].map((point) => point % STRIP_LENGTH));
      expect(columns.size).toBe(mode === 'lane' ? STRIP_LENGTH / STEP : FIELD.width / STEP - 3);
      drain(points, STEP * Math.round(startX / STEP), 34 * STEP);
      expect(points.size).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('never holds a ship, wherever it presses', () => {
    const press = fc.record({ x: fc.integer({ min: -1, max: 1 }), y: fc.integer({ min: -1, max: 1 }) });
    const property = fc.property(anySeed, fc.array(press, { minLength: 14, maxLength: 14 }), (seed, presses) => {
      const { run, ship } = new Sandbox({}, { mode, sea, seed });
      let least = Number.POSITIVE_INFINITY;
      for (; run.seconds < STRIP_LENGTH / SCROLL_SPEED; run.clock++) {
        const { x, y } = presses[Math.floor(run.seconds / 5)];
        const from = { x: ship.x, y: ship.y };
        ship.x += 5 * x;
        ship.y += 5 * y;
        floatShip(run, ship);
        least = Math.min(least, groundAt(run, ship.x, ship.y).distance);
        if (Math.hypot(ship.x - from.x, ship.y - from.y) > 18) throw new Error(`It jumped at ${run.seconds} s.`);
      }
      expect(least).toBeGreaterThan(PLAYER.radius / 2);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('is drawn where it is', () => {
    const { layout } = new Sea(sea, MODES[mode], 5);
    const { shore, stones } = traceRock(layout);
    const errors = shore.map(({ x, y, dx, dy }) => Math.abs(sampleGround(layout, x + dx / 2, y + dy / 2, 0).distance));
    expect(shore.length).toBeGreaterThan(100);
    expect(Math.max(...errors)).toBeLessThan(4);
    expect(stones.filter(({ x, y, radius }) => sampleGround(layout, x, y, 0).distance > -0.8 * radius)).toEqual([]);
  });

  it('gives up a pickup that is dropped in it', () => {
    const game = new Sandbox({}, { mode, sea });
    const { x, y } = deepestPoint(game);
    const gem = dropPickup(game.run, 'gem', x, y);
    game.play(2);
    expect(groundAt(game.run, gem.x, gem.y).distance).toBeGreaterThan(TERRAIN.pickupClearance - 3);
  });
});

it('stops a hostile shot that runs into rock, but not one that a boss fires from over it', () => {
  const game = Sandbox.siege();
  const { x, y } = deepestPoint(game);
  fireHostileShot(game.run, x - 110, y, 0, 200);
  fireHostileShot(game.run, x, y, 0, 200);
  game.play(seconds(0.6));
  expect(game.run.hostileShots.count).toBe(1);
  expect(game.run.hostileShots.items[0].x).toBeCloseTo(x + 120);
});

describe.each(MODE_IDS)('the vents of %s', (mode) => {
  it('lie in a current, which carries a ship a little', () => {
    const game = new Sandbox({}, { mode, sea: 'vents' });
    const { x, y } = game.run.sea.layout.vents[1];
    const { currentX, currentY } = groundAt(game.run, x, y);
    Object.assign(game.ship, { x, y });
    game.play(1);
    expect(Math.hypot(currentX, currentY)).toBeGreaterThan(100);
    expect([game.ship.vx, game.ship.vy]).toEqual(
      [currentX, currentY].map((speed) => expect.closeTo(speed * TERRAIN.shipDrift)),
    );
  });

  it('burn the swarm, and are credited', () => {
    const game = new Sandbox({}, { mode, sea: 'vents' }).dropGenes();
    const { x, y } = game.run.sea.layout.vents[0];
    // Or they would swim out of the field before the fire had killed them.
    game.run.orders.scene.pace = 0;
    game.ship.gun.reload = Number.POSITIVE_INFINITY;
    game.addFodder(30, x - game.ship.x, y - game.ship.y, VENTS.radius, 'mite');
    game.play(seconds(2));
    expect(game.run.stats.kills).toBeGreaterThan(30 / 2);
    expect(game.ship.damageDealt.vents).toBeGreaterThan(0);
  });
});

it('resumes a run whose sea has changed, exactly', async () => {
  const game = new Sandbox({ dagger: 3 }, { sea: 'vents' });
  game.addFodder(300, 900, 0, 900);
  game.play(20);
  game.run.sea.id = 'canyon';
  game.play(20);
  const resumed = resumeRun((size) => new CpuSwarm(size), structuredClone(await snapshotRun(game.run)));
  game.play(60);
  for (let count = 0; count < 60; count++) tick(resumed, [new Command()]);
  expect(await hashRun(resumed)).toBe(await hashRun(game.run));
});

describe('the choice of sea', () => {
  it('is open water where a save names none', () => {
    const { sea, ...released } = USUAL_CHOICES;
    expect(v.parse(choicesSchema, released).sea).toBe('open');
  });

  it.each(SEA_IDS)('is carried by a link (%s)', (sea) => {
    const query = linkQuery({
      seed: 1,
      choices: { ...USUAL_CHOICES, sea },
      daily: null,
      pinned: true,
      borrowed: false,
    });
    expect(readUrlOptions(query)).toMatchObject({ options: { sea }, problems: [] });
  });

  it('takes turns in the daily run, so that every ship meets every sea', () => {
    const days = Array.from({ length: 60 }, (_, day) => dailyPlan(Date.UTC(2027, 0, 1 + day)).choices);
    expect(new Set(days.map(({ ship, sea }) => ship + sea)).size).toBe(SHIP_IDS.length * SEA_IDS.length);
  });
});
