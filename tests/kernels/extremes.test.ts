// JavaScript does not wrap where WGSL does, so the back ends agree only while nothing overflows. Here every field goes
// to the ends of its range, with the primitives checking theirs.

import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { STEERING } from '../../src/data/crowd.ts';
import { MOTION } from '../../src/data/enemies.ts';
import { STRAINS } from '../../src/data/nemesis.ts';
import { BASE_SWARM, TILE_COUNT } from '../../src/data/world.ts';
import { SHAPE_KIND } from '../../src/rules/shapes.ts';
import { BOUNDS } from '../../src/rules/steering.ts';
import {
  CROWD_WORDS,
  encodeGround,
  FODDER_WORDS,
  GROUND_WORDS,
  storeCrowd,
  storeFodder,
} from '../../src/rules/swarm-records.generated.ts';
import * as tables from '../../src/rules/swarm-records.table.ts';
import { FIRST_HEAVY_ID } from '../../src/rules/traits.ts';
import { toSpeed } from '../../src/rules/units.ts';
import { FODDER_SPEEDS } from '../../src/swarm/fodder-kinds.ts';
import { REPORT } from '../../src/swarm/report.ts';
import { hashSwarm } from '../../src/swarm/snapshot.ts';
import { STRIP_TILES } from '../../src/swarm/terrain.ts';
import { SENT, TILES } from '../../src/swarm/tile-state.ts';
import { BACKENDS } from '../support/engines.ts';
import { extremeRecord } from '../support/extremes.ts';
import { Rig } from '../support/rig.ts';

vi.mock('../../src/rules/exact.ts', () => import('../support/checked-exact.ts'));

const fastest = toSpeed(STEERING.maxVelocity);
const OF_FODDER = { kind: [0, FODDER_SPEEDS.length - 1], motion: [0, MOTION.stalk], strain: [0, STRAINS - 1] };
const many = (record, count: number) => fc.array(record, { minLength: count, maxLength: count });

const world = fc.record({
  size: fc.constantFrom(BASE_SWARM, 9999, 200_000),
  fodder: many(
    extremeRecord([tables.FODDER_LAYOUT], {
      ...OF_FODDER,
      ...{ x: [BOUNDS.least, BOUNDS.right], y: [BOUNDS.least, BOUNDS.bottom] },
      ...{ vx: [-fastest, fastest], vy: [-fastest, fastest], health: [1, 2 ** 14 - 1] },
    }),
    600,
  ),
  crowds: many(extremeRecord([tables.CROWD_LAYOUT]), 37),
  grounds: many(extremeRecord([tables.GROUND_LAYOUT], {}, true), 41),
  heavies: many(
    extremeRecord([tables.HEAVY_LAYOUT], { motion: [0, MOTION.stalk], proxy: [1, 1] }, true),
    CAPS.arrivals,
  ),
  patches: many(extremeRecord([tables.PATCH_LAYOUT], { ...OF_FODDER, health: [1, 2 ** 29 - 2 ** 15] }, true), 3),
  shapes: many(many(extremeRecord([tables.OUTLINE_LAYOUT, tables.IMPACT_LAYOUT], {}, true), 12), 13),
  ships: many(extremeRecord([tables.SHIP_POSE_LAYOUT], {}, true), CAPS.ships),
  strains: many(extremeRecord([tables.STRAIN_LAYOUT], {}, true), STRAINS),
  sources: many(extremeRecord([tables.SOURCE_LAYOUT], {}, true), CAPS.damageSources),
  creatures: fc.record({
    skeletons: many(extremeRecord([tables.SKELETON_LAYOUT], {}, true), CAPS.skeletons),
    bones: many(extremeRecord([tables.BONE_LAYOUT], {}, true), 41),
    mouth: extremeRecord([tables.MOUTH_LAYOUT], {}, true),
  }),
  scene: extremeRecord([tables.SCENE_LAYOUT], {}, true),
});

async function play(
  backend,
  { size, fodder, crowds, grounds, heavies, patches, shapes, ships, strains, sources, scene, creatures },
) {
  const rig = await Rig.open(backend, size, CAPS.ships);
  const snapshot = {
    size,
    tick: 1,
    fodder: new Int32Array(fodder.length * FODDER_WORDS),
    tiles: new Int32Array(TILES.words),
    sent: new Int32Array(SENT.words),
    reports: [new Int32Array(REPORT.words)],
  };
  for (const [slot, body] of fodder.entries()) storeFodder(snapshot.fodder, slot * FODDER_WORDS, body);
  for (let tile = 0; tile < TILE_COUNT; tile++)
    storeCrowd(snapshot.tiles, TILES.at.crowds + tile * CROWD_WORDS, crowds[tile % crowds.length]);
  snapshot.reports[0][REPORT.at.live] = fodder.length;
  rig.swarm.restore(snapshot);

  const { aimLeadTicks } = scene;
  Object.assign(rig.orders.scene, { aimLeadTicks });
  for (const [index, skeleton] of creatures.skeletons.entries()) Object.assign(rig.orders.skeletons[index], skeleton);
  for (const [index, bone] of rig.orders.bones.entries())
    Object.assign(bone, creatures.bones[index % creatures.bones.length]);
  const { terrainShift, terrainSpeed, erupting } = scene;
  Object.assign(rig.orders.scene, { terrainShift, terrainSpeed, erupting });
  const terrain = new Int32Array(STRIP_TILES * GROUND_WORDS);
  for (let tile = 0; tile < STRIP_TILES; tile++)
    encodeGround(terrain, tile * GROUND_WORDS, grounds[tile % grounds.length]);
  if (scene.hasTerrain) rig.orders.terrain = terrain;
  for (const [index, ship] of ships.entries()) Object.assign(rig.orders.ships[index], ship);
  for (const [index, source] of sources.entries()) Object.assign(rig.orders.sources[index], source);
  for (const [index, strain] of strains.entries()) Object.assign(rig.orders.strains[index], strain);
  for (const [slot, heavy] of heavies.entries()) {
    const motion = heavy.motion === MOTION.member ? MOTION.steered : heavy.motion;
    rig.addHeavy(slot, { ...heavy, motion, id: FIRST_HEAVY_ID + slot, health: heavy.health * 2 ** heavy.healthShift });
  }
  // The last may be on one spot, deeper than a cell can count.
  for (const [index, { first, count, stride, ...patch }] of patches.entries())
    rig.addFodder([1, 300, 5000][index], patch);
  await rig.step(shapes.length, (tick) => {
    Object.assign(rig.orders.mouth, creatures.mouth);
    for (const [slot, shape] of shapes[tick].entries()) {
      const shorter = shape.kind === SHAPE_KIND.dart ? 1 / 13.5 : 1;
      rig.addShape({ ...shape, slot, dx: shape.dx * shorter, dy: shape.dy * shorter });
    }
  });
  return hashSwarm(await rig.swarm.snapshot());
}

it('overflows nothing, and gives one state on both back ends, whatever the records hold', async () => {
  const property = fc.asyncProperty(world, async (start) => {
    const [gpu, cpu] = [await play(BACKENDS[0], start), await play(BACKENDS[1], start)];
    expect(gpu).toBe(cpu);
  });
  // A counterexample is thousands of lines, so only the error is shown.
  await fc.assert(property, {
    seed: 1,
    numRuns: 15,
    endOnFailure: true,
    reporter: ({ failed, errorInstance }) => {
      if (failed) throw errorInstance;
    },
  });
});
