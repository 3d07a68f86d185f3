// The swarm's compute passes: which files make each, and which buffers it binds, and how those are laid out.

import tgpu, { type TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { FAMILIES } from '../../data/nemesis.ts';
import { MARGIN, TICK_RATE, TILE, TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { link } from '../../gpu/link.ts';
import { type KernelProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { layoutOf } from '../../gpu/schema.ts';
import { SHAPE_KIND } from '../../rules/records.ts';
import { FODDER_SPEEDS, FODDER_STINGS } from '../fodder-record.ts';
import { CELL, CLAIM } from '../grids.ts';
import { FIRST_HEAVY_ID } from '../heavy-record.ts';
import { LANDMARK } from '../landmark.ts';
import { READING, SAMPLE, TOTAL } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import { rules } from './rules.link.ts';
import {
  CrowdArray,
  counterArray,
  fodderArray,
  HeavyArray,
  OrdersData,
  RECORD_EXTERNALS,
  Slots,
  Tally,
  Tick,
  wordArray,
} from './schemas.ts';

const byKind = (values: Float64Array): object =>
  tgpu.const(d.vec4f, d.vec4f(values[0], values[1], values[2], values[3]));

const FODDER_KINDS = FODDER_SPEEDS.length;

const EXTERNALS = {
  ...RECORD_EXTERNALS,
  ...{ MARGIN, TILE, TILE_COLUMNS, TILE_ROWS, TILE_COUNT, CELL, CLAIM, LINK, LANDMARK, TOTAL, READING, SAMPLE },
  ...{ CAPS, SHAPE_KIND, FIRST_HEAVY_ID, WORKGROUP_SIZE, FAMILY_COUNT: FAMILIES.length, FODDER_KINDS },
  ...{ rules, TICK_RATE, FODDER_SPEEDS: byKind(FODDER_SPEEDS), FODDER_STINGS: byKind(FODDER_STINGS) },
};

function pass<Entry extends string>(
  files: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelProgram<Entry> {
  const bindings = { tick: uniform(Tick), orders: reads(OrdersData), tally: writes(Tally), ...buffers };
  return { ...link({ files: files.map((name) => `swarm/${name}.wgsl`), bindings, externals: EXTERNALS }), entries };
}

export const TICK = layoutOf(Tick);
export const ORDERS = layoutOf(OrdersData);
export const BYTES = {
  fodder: d.sizeOf(fodderArray(1)),
  word: d.sizeOf(wordArray(1)),
  /** A cursor for each bin of shaders/swarm/sort.wgsl. */
  cursors: d.sizeOf(wordArray(TILE_COUNT * (FODDER_KINDS + 1) + 1)),
  slots: d.sizeOf(Slots),
  heavies: d.sizeOf(HeavyArray),
  crowds: d.sizeOf(CrowdArray),
  tally: d.sizeOf(Tally),
};

export const PASSES = {
  sort: pass(['record', 'tiles', 'sort'], ['count', 'scan', 'scatter', 'settle'], {
    fodder: reads(fodderArray),
    sorted: writes(fodderArray),
    slots: writes(Slots),
    cursors: writes(counterArray),
  }),
  spawn: pass(['record', 'spawn'], ['admit', 'spawn'], { fodder: writes(fodderArray), slots: writes(Slots) }),
  heavies: pass(['tiles', 'hit', 'heavies'], ['stepHeavies'], {
    heavies: writes(HeavyArray),
    claims: writes(counterArray),
  }),
  fodder: pass(['record', 'tiles', 'bin', 'hit', 'fodder'], ['stepFodder'], {
    fodder: writes(fodderArray),
    cells: reads(wordArray),
    cellSums: writes(counterArray),
    heavies: reads(HeavyArray),
    claims: reads(wordArray),
    crowds: reads(CrowdArray),
    // A uniform, because the eight storage buffers of the default limits are taken.
    slots: uniform(Slots),
  }),
  report: pass(['tiles', 'field', 'report'], ['report'], { crowds: writes(CrowdArray), claims: writes(wordArray) }),
};
