import { describe, expect, it } from 'vitest';
import { RUSH, WALL } from '../../src/data/crowd.ts';
import { MOTION, type MotionName } from '../../src/data/enemies.ts';
import { FIELD, TICK_RATE } from '../../src/data/world.ts';
import { ONE, wave } from '../../src/rules/fixed.ts';
import { takeBearing } from '../../src/rules/ships.ts';
import { hatch } from '../../src/rules/spawning.ts';
import { advance, followWish, hasEscaped, steer } from '../../src/rules/steering.ts';
import { Bearing, Body, Crowd, Patch, Scene, ShipPose } from '../../src/rules/swarm-records.generated.ts';
import { IDS, STEP, trait } from '../../src/rules/traits.ts';
import { PIXEL, PIXEL_A_SECOND, STRIDE_BITS, toLength, toSpeed } from '../../src/rules/units.ts';
import { distance, expectBetween, expectWithin } from '../support/numbers.ts';

const EVERY_ID = Array.from({ length: IDS }, (_, id) => id);
const PLAYER_AT = { x: 400, y: 300 };

/** Where a lone enemy from the right is in each tick, in pixels, until it escapes or half a minute is up. */
function swim(motion: MotionName, moveShip = (_ship: ShipPose, _body: Body) => {}) {
  const ship = { ...new ShipPose(), x: toLength(PLAYER_AT.x), y: toLength(PLAYER_AT.y) };
  const body = {
    ...new Body(),
    x: toLength(FIELD.width),
    y: toLength(700),
    speed: toSpeed(120),
    motion: MOTION[motion],
  };
  const toward = new Bearing();
  const path = [];
  while (!hasEscaped(body) && path.length < 30 * TICK_RATE) {
    moveShip(ship, body);
    Object.assign(body, { kickX: 0, kickY: 0, wishX: 0, wishY: 0 });
    takeBearing(toward, body, ship);
    steer(body, new Crowd(), ship, toward, new Scene());
    followWish(body);
    advance(body);
    path.push({ x: body.x / PIXEL, y: body.y / PIXEL, vx: body.vx / PIXEL_A_SECOND, vy: body.vy / PIXEL_A_SECOND });
  }
  return path;
}

const closest = (path: Body[], to = PLAYER_AT) => Math.min(...path.map((body) => distance(body, to)));
const steepest = (path: Body[]) => Math.max(...path.map(({ vy }) => Math.abs(vy)));

describe('a lone enemy', () => {
  it('streams across and escapes, or weaves far more on the way', () => {
    const [stream, weave] = [swim('stream'), swim('weave')];
    expectWithin(stream.length / TICK_RATE, FIELD.width / 120, 0.1);
    expect(steepest(weave)).toBeGreaterThan(2 * steepest(stream));
    expect(weave.at(-1).x).toBeLessThan(0);
  });

  it('seeks the player, and stays', () => {
    expect(distance(swim('seek').at(-1), PLAYER_AT)).toBeLessThan(30);
  });

  it('stalks the player along a winding path', () => {
    const bearing = ({ x, y }: Body) => Math.atan2(y - PLAYER_AT.y, x - PLAYER_AT.x);
    const veers = (path: Body[]) =>
      path
        .filter((body) => distance(body, PLAYER_AT) > 100)
        .map((body) => Math.sin(Math.atan2(-body.vy, -body.vx) - bearing(body)));
    expect(closest(swim('stalk'))).toBeLessThan(30);
    expect(Math.min(...veers(swim('stalk')))).toBeLessThan(-0.2);
    expect(Math.max(...veers(swim('stalk')))).toBeGreaterThan(0.2);
    expect(Math.max(...veers(swim('seek')).map(Math.abs))).toBeLessThan(0.05);
  });

  it('rushes at a player who stands still, and past one who steps aside late', () => {
    const aside = { x: PLAYER_AT.x, y: PLAYER_AT.y + 150 };
    const dodged = swim('rush', (ship, body) => {
      if (body.x - ship.x < toLength(RUSH.commitDistance)) ship.y = toLength(aside.y);
    });
    expect(closest(swim('rush'))).toBeLessThan(10);
    expect(closest(dodged, aside)).toBeGreaterThan(100);
    expectWithin(-dodged.at(-1).vx, 120 * RUSH.speedFactor, 0.01);
  });

  it("slides toward the player's row in a wall", () => {
    expectWithin(-swim('wall')[TICK_RATE].vy, WALL.slideSpeed, 0.01);
  });
});

describe('ids', () => {
  it.each(Object.entries(STEP))('each have their own %s trait', (_, step) => {
    expect(new Set(EVERY_ID.map((id) => trait(id, step))).size).toBe(IDS);
  });

  it('are all used before any repeats, in a patch that they fill evenly', () => {
    const patch = {
      ...new Patch(),
      x: toLength(200),
      y: toLength(100),
      width: toLength(400),
      height: toLength(200),
      stride: 2 ** STRIDE_BITS / IDS,
    };
    const blocks = new Array(16).fill(0);
    const ids = EVERY_ID.map((index) => {
      const body = new Body();
      hatch(body, patch, index, new Scene());
      blocks[Math.floor(body.x / toLength(100)) + 4 * Math.floor(body.y / toLength(50))]++;
      return body.id;
    });
    expect(ids.sort((a, b) => a - b)).toEqual(EVERY_ID);
    for (const count of blocks) expectWithin(count, IDS / 16, 0.02);
  });
});

it('has a wave that follows the sine', () => {
  for (let turns = -3; turns < 3; turns += 0.01)
    expectBetween(wave(Math.round(turns * ONE)) / ONE - Math.sin(2 * Math.PI * turns), -0.06, 0.06);
});
