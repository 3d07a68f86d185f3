import { describe, expect, it, vi } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { SPARK, STEERING } from '../../../src/data/crowd.ts';
import { FODDER_TYPES, HEAVY_TYPES, MOTION } from '../../../src/data/enemies.ts';
import { NO_STRAIN } from '../../../src/data/nemesis.ts';
import { FIELD, MARGIN, REPORT_DELAY, SWARM_SIZES, TILE } from '../../../src/data/world.ts';
import { WORKGROUP_SIZE } from '../../../src/gpu/program.ts';
import { layoutOf } from '../../../src/gpu/schema.ts';
import { CELL_STEPS, stepsAlong } from '../../../src/rules/cells.ts';
import { CLAIM } from '../../../src/rules/separation.ts';
import { landmarkAt } from '../../../src/rules/ships.ts';
import { BOUNDS } from '../../../src/rules/steering.ts';
import { Scene } from '../../../src/rules/swarm-records.generated.ts';
import { FODDER_LAYOUT, HEAVY_LAYOUT } from '../../../src/rules/swarm-records.table.ts';
import { placeFields } from '../../../src/rules/table.ts';
import { toDistance, toLength, toSpeed } from '../../../src/rules/units.ts';
import { SwarmBuffers } from '../../../src/swarm/gpu/buffers.ts';
import { BYTES, PASSES } from '../../../src/swarm/gpu/passes.baked.ts';
import { OrdersData, Tally, Tick } from '../../../src/swarm/gpu/schemas.ts';
import { cellOriginX, cellOriginY, FineGrid } from '../../../src/swarm/grids.ts';
import { Landmark } from '../../../src/swarm/landmark.ts';
import { ORDERS, TICK } from '../../../src/swarm/order-words.ts';
import { REPORT, Report } from '../../../src/swarm/report.ts';
import { LINK } from '../../../src/swarm/shape-bins.ts';

const rangesOf = (layout) => Object.fromEntries(placeFields(layout).map((field) => [field.name, field]));

const DEFAULT_LIMITS = {
  storageBytes: 2 ** 27,
  uniformBytes: 2 ** 16,
  storageBuffers: 8,
  workgroups: 65_535,
  threads: 256,
};

/** The buffers of a swarm as sizes alone. */
function measureBuffers(size: number) {
  vi.stubGlobal('GPUBufferUsage', {});
  return new SwarmBuffers({ device: { createBuffer: ({ size }) => ({ size }) } }, size);
}

describe('GPU memory', () => {
  it('fits the default limits at the largest swarm', () => {
    const { shared, cells, capacity } = measureBuffers(CAPS.gpuSwarm);
    for (const { size } of [...Object.values(shared), cells])
      expect(size).toBeLessThanOrEqual(DEFAULT_LIMITS.storageBytes);
    expect(BYTES.tick).toBeLessThanOrEqual(DEFAULT_LIMITS.uniformBytes);
    expect(capacity / WORKGROUP_SIZE).toBeLessThanOrEqual(DEFAULT_LIMITS.workgroups);
    expect(CAPS.heavies).toBeLessThanOrEqual(DEFAULT_LIMITS.threads);
    for (const { bindings } of Object.values(PASSES)) {
      const storage = Object.values(bindings).filter(({ buffer }) => buffer?.type?.endsWith('storage'));
      expect(storage.length).toBeLessThanOrEqual(DEFAULT_LIMITS.storageBuffers);
    }
  });

  it('is at most 64 bytes an enemy at a million, readbacks included', () => {
    const bytes = measureBuffers(1_000_000).bytes + CAPS.reports * new Report().words.byteLength;
    expect(bytes / 1_000_000).toBeLessThanOrEqual(64);
  });

  it('lays orders and reports out as TypeScript does', () => {
    expect(layoutOf(Tick).at).toEqual(TICK.at);
    expect(layoutOf(OrdersData).at).toEqual(ORDERS.at);
    expect(layoutOf(Tally).at).toMatchObject(REPORT.at);
  });
});

describe('the tunables', () => {
  it('fit the records that hold them', () => {
    const [fodder, heavy] = [rangesOf(FODDER_LAYOUT), rangesOf(HEAVY_LAYOUT)];
    const types = [...Object.values(FODDER_TYPES), ...Object.values(HEAVY_TYPES)];
    expect(FODDER_LAYOUT.words.length, 'words in a record').toBe(4);
    expect(types.map(({ kind }) => kind)).toEqual(types.map((_, index) => index));
    expect(types.filter(({ contactDamage, armour = 0 }) => contactDamage % 1 !== 0 || armour % 1 !== 0)).toEqual([]);
    for (const [field, most] of [
      [fodder.kind, Math.max(Object.keys(FODDER_TYPES).length, 8) - 1],
      [fodder.motion, Math.max(MOTION.member, MOTION.spark)],
      [heavy.motion, Math.max(...Object.values(MOTION))],
      [fodder.strain, NO_STRAIN],
      [fodder.health, SPARK.ticks],
      [fodder.vx, toSpeed(STEERING.maxVelocity)],
      [fodder.x, BOUNDS.right],
      [fodder.stateSource, CAPS.damageSources - 1],
      [heavy.kind, types.length - 1],
      [heavy.vx, toSpeed(STEERING.maxBossVelocity)],
    ])
      expect(field.max, field.name).toBeGreaterThanOrEqual(most);
  });

  it('fit the words and the buffers that hold them', () => {
    expect(CAPS.shapes).toBeLessThanOrEqual(LINK.shapeMask + 1);
    expect(CAPS.shapeLinks).toBeLessThanOrEqual(2 ** (31 - LINK.nextShift));
    expect(CAPS.heavies).toBeLessThanOrEqual(CLAIM.slotMask + 1);
    expect([CAPS.shapes % 32, CAPS.ticksPerSubmit % 2, MARGIN % TILE]).toEqual([0, 0, 0]);
    expect(Math.log2(CAPS.sourcesPerShip) % 1).toBe(0);
    expect(CAPS.reports, 'a snapshot waits for reports while ticks go on').toBeGreaterThan(2 * (REPORT_DELAY + 1));
    expect(STEERING.escapeDistance).toBeLessThan(MARGIN - 1);
  });
});

it('ranks landmarks by nearness, and keeps even the farthest', () => {
  const corner = [toLength(FIELD.width), toLength(FIELD.height)];
  const landmark = new Landmark();
  landmark.unpack(landmarkAt(toDistance(3000), ...corner));
  expect(landmark).toMatchObject({ found: true, x: FIELD.width + 1, y: FIELD.height + 1 });
  expect(landmarkAt(0, 0, 0)).toBeGreaterThan(landmarkAt(toDistance(1), ...corner));
});

it.each([...SWARM_SIZES, 73_331, CAPS.gpuSwarm])('the fine grid holds the cells round any enemy at %i', (size) => {
  const grid = new FineGrid(size);
  const scene = { ...new Scene(), cellScale: grid.scale };
  const ticks = Array.from({ length: 2 * CELL_STEPS ** 2 }, (_, tick) => tick);
  const axes = [
    { origins: ticks.map(cellOriginX), end: BOUNDS.right, cells: grid.columns },
    { origins: ticks.map(cellOriginY), end: BOUNDS.bottom, cells: grid.cellCount / grid.columns },
  ];
  for (const { origins, end, cells } of axes) {
    expect(stepsAlong(BOUNDS.least, Math.min(...origins), scene)).toBeGreaterThanOrEqual(CELL_STEPS);
    expect(stepsAlong(end, Math.max(...origins), scene)).toBeLessThan((cells - 1) * CELL_STEPS);
  }
});
