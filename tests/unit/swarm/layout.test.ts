import fc from 'fast-check';
import { sizeOf } from 'typegpu/data';
import { describe, expect, it, vi } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { EMBER, FODDER, STEERING } from '../../../src/data/crowd.ts';
import { FODDER_TYPES, HEAVY_TYPES, MOTION } from '../../../src/data/enemies.ts';
import { NO_STRAIN, STRAINS } from '../../../src/data/nemesis.ts';
import { FIELD, MARGIN, SWARM_SIZES, TILE, TILE_COUNT } from '../../../src/data/world.ts';
import { WORKGROUP_SIZE } from '../../../src/gpu/program.ts';
import { layoutOf } from '../../../src/gpu/schema.ts';
import { IDS } from '../../../src/rules/math.ts';
import { Body } from '../../../src/rules/records.ts';
import { COURSE, FODDER_WORDS, FodderRecords } from '../../../src/swarm/fodder-record.ts';
import { SwarmBuffers } from '../../../src/swarm/gpu/buffers.ts';
import { PASSES } from '../../../src/swarm/gpu/passes.baked.ts';
import { HeavyArray, Tally } from '../../../src/swarm/gpu/schemas.ts';
import { CELL, CLAIM, FineGrid } from '../../../src/swarm/grids.ts';
import { BODY_FLOATS, readBody, writeBody } from '../../../src/swarm/heavy-record.ts';
import { Landmark, packLandmark } from '../../../src/swarm/landmark.ts';
import { HEAVIES_BYTES, Report, TALLY_BYTES } from '../../../src/swarm/report.ts';
import { LINK } from '../../../src/swarm/shape-bins.ts';

const FODDER_MOTIONS = Object.values(MOTION).filter((motion) => motion !== MOTION.rock);
const VELOCITY_LIMIT = 2 ** (COURSE.velocityBits - 1);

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
  return new SwarmBuffers({ device: { createBuffer: ({ size }) => ({ size }) } }, size, new FineGrid(size));
}

describe('GPU memory', () => {
  it('fits the default limits at the largest swarm', () => {
    const { shared, cells, orders, capacity } = measureBuffers(CAPS.gpuSwarm);
    for (const { size } of [...Object.values(shared), cells])
      expect(size).toBeLessThanOrEqual(DEFAULT_LIMITS.storageBytes);
    expect(orders[0].size, 'the orders are also bound as a uniform').toBeLessThanOrEqual(DEFAULT_LIMITS.uniformBytes);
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

  it('lays the tally out as a report reads it', () => {
    const report = new Report();
    for (const [part, offset] of Object.entries(layoutOf(Tally).at))
      expect(report[part].byteOffset, part).toBe(4 * offset);
    expect([sizeOf(Tally), sizeOf(HeavyArray)]).toEqual([TALLY_BYTES, HEAVIES_BYTES]);
  });
});

describe('the tunables', () => {
  it('fit the bits and the buffers that hold them', () => {
    const fodder = Object.values(FODDER_TYPES);
    const types = [...fodder, ...Object.values(HEAVY_TYPES)];
    expect(types.map(({ kind }) => kind)).toEqual(types.map((_, index) => index));
    expect(fodder.length, 'kinds of fodder').toBeLessThanOrEqual(4);
    expect(types.filter(({ contactDamage, armour = 0 }) => contactDamage % 1 !== 0 || armour % 1 !== 0)).toEqual([]);
    expect(Math.max(...FODDER_MOTIONS, NO_STRAIN)).toBeLessThan(8);
    expect(FODDER.flashTicks).toBeLessThan(4);
    expect(EMBER.ticks).toBeLessThanOrEqual(FODDER.maxHealth);
    expect(STEERING.maxVelocity * STEERING.velocitySteps).toBeLessThan(VELOCITY_LIMIT);
    expect(CAPS.shapes).toBeLessThanOrEqual(Math.min(LINK.shapeMask + 1, TILE_COUNT));
    expect(CAPS.shapeLinks).toBeLessThanOrEqual(2 ** (31 - LINK.nextShift));
    expect(CAPS.heavies).toBeLessThanOrEqual(CLAIM.slotMask + 1);
    expect([CAPS.shapes % 32, CAPS.ticksPerSubmit % 2, MARGIN % TILE]).toEqual([0, 0, 0]);
  });

  it('leave room for everything in flight', () => {
    expect(CAPS.reports).toBeGreaterThan(CAPS.reportDelay + 1);
    expect(STEERING.escapeDistance).toBeLessThan(MARGIN - 1);
  });
});

describe('records', () => {
  const velocity = fc
    .integer({ min: -VELOCITY_LIMIT, max: VELOCITY_LIMIT - 1 })
    .map((steps) => steps / STEERING.velocitySteps);
  const fields = fc.record({
    x: fc.float({ noNaN: true }),
    y: fc.float({ noNaN: true }),
    vx: velocity,
    vy: velocity,
    health: fc.nat(FODDER.maxHealth),
    id: fc.nat(IDS - 1),
    kind: fc.nat(Object.keys(FODDER_TYPES).length - 1),
    motion: fc.constantFrom(...FODDER_MOTIONS),
    heading: fc.nat(3),
    strain: fc.nat(STRAINS - 1),
    flash: fc.nat(FODDER.flashTicks),
    bearer: fc.nat(1),
  });

  it('give fodder back as it was packed', () => {
    const records = new FodderRecords(new ArrayBuffer(2 * 4 * FODDER_WORDS));
    const property = fc.property(fields, (packed) => {
      const body = new Body();
      records.pack(1, { ...body, ...packed });
      records.unpack(1, body);
      expect(body).toMatchObject({ ...packed });
    });
    fc.assert(property, { seed: 1 });
  });

  it('give a heavy back with every field but its kick', () => {
    const written = Object.fromEntries(Object.keys(new Body()).map((field, index) => [field, index + 1]));
    const floats = new Float32Array(2 * BODY_FLOATS);
    const body = new Body();
    writeBody(floats, BODY_FLOATS, written);
    readBody(floats, BODY_FLOATS, body);
    expect({ ...body }).toEqual({ ...written, kickX: 0, kickY: 0 });
  });

  it('rank landmarks by nearness, and keep even the farthest', () => {
    const landmark = new Landmark();
    landmark.unpack(packLandmark(10_000, FIELD.width, FIELD.height));
    expect(landmark).toMatchObject({ found: true, x: FIELD.width + 1, y: FIELD.height + 1 });
    expect(packLandmark(0, 0, 0)).toBeGreaterThan(packLandmark(1, FIELD.width, FIELD.height));
  });
});

it.each([...SWARM_SIZES, 73_331, CAPS.gpuSwarm])('the fine grid holds the cells round any enemy at %i', (size) => {
  const grid = new FineGrid(size);
  const ticks = Array.from({ length: 2 * CELL.steps ** 2 }, (_, tick) => tick);
  const axes = [
    { origins: ticks.map((tick) => grid.originX(tick)), extent: FIELD.width, cells: grid.columns },
    { origins: ticks.map((tick) => grid.originY(tick)), extent: FIELD.height, cells: grid.cellCount / grid.columns },
  ];
  for (const { origins, extent, cells } of axes) {
    expect(Math.min(...origins) - MARGIN * grid.scale).toBeGreaterThan(CELL.steps);
    expect(Math.max(...origins) + (extent + MARGIN) * grid.scale).toBeLessThan((cells - 1) * CELL.steps);
  }
});
