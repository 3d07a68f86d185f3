import { describe, expect, it } from 'vitest';
import { STEERING } from '../../src/data/crowd.ts';
import { FODDER_TYPES, MOTION } from '../../src/data/enemies.ts';
import { FIELD, TICK_RATE } from '../../src/data/world.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, Rig } from '../support/rig.ts';

/** Left, right, up and down. */
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The point that is `past` the edge by which a heading leaves. */
function atExit(heading: number, past: number) {
  const [x, y] = WAYS[heading];
  return { x: CENTRE.x + x * (FIELD.width / 2 + past), y: CENTRE.y + y * (FIELD.height / 2 + past) };
}

describe.each(BACKENDS)('on the %s', (backend) => {
  it('enemies come in over every edge at their speed, and a rush bends towards the ship', async () => {
    const rig = await Rig.open(backend);
    rig.placePlayer(CENTRE.x + 200, CENTRE.y + 200);
    for (const heading of WAYS.keys()) {
      const entry = atExit(heading ^ 1, STEERING.escapeDistance + 10);
      rig.addFodder(20, { ...entry, width: 30, height: 30, heading }, 'runner');
      rig.addHeavy(heading, { ...entry, heading, speed: 100, vx: 0, motion: MOTION.rush });
    }
    await rig.step(TICK_RATE);
    const fodder = await rig.fodder();
    for (const [heading, [x, y]] of WAYS.entries()) {
      const own = fodder.filter((body) => body.heading === heading);
      const { vx, vy } = rig.heavy(heading);
      expect(own.length).toBe(20);
      expectWithin(mean(own.map((body) => body.vx * x + body.vy * y)), FODDER_TYPES.runner.speed, 0.15);
      expect([vx * x + vy * y > 100, (heading < 2 ? vy : vx) > 10]).toEqual([true, true]);
    }
  });

  it('they escape by the far edge, except for seekers and stalkers, which turn back', async () => {
    const rig = await Rig.open(backend);
    rig.placePlayer(CENTRE.x, CENTRE.y);
    for (const heading of WAYS.keys()) {
      const exit = { ...atExit(heading, STEERING.escapeDistance - 5), heading };
      for (const motion of ['stream', 'weave', 'rush'] as const) rig.addFodder(2, exit, 'runner', motion);
      for (const motion of ['seek', 'stalk'] as const)
        rig.addFodder(1, { ...atExit(heading, STEERING.escapeDistance + 5), heading }, 'runner', motion);
      rig.addHeavy(heading, { ...exit, speed: 100, vx: 0 });
    }
    await rig.step(TICK_RATE);
    const left = await rig.fodder();
    expect([rig.sums.escaped[0], rig.sums.heavyKills[0], left.length, rig.heavies()]).toEqual([24, 0, 8, []]);
    for (const body of left) expect(distance(body, CENTRE)).toBeLessThan(distance(atExit(body.heading, 0), CENTRE));
  });
});
