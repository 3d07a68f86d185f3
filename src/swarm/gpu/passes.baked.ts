// The swarm's compute passes: which files make each, and which buffers it binds, and how large those are.

import tgpu, { type TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { FODDER } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { STATE, STIMULUS } from '../../data/states.ts';
import { TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { link } from '../../gpu/link.ts';
import { type KernelProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { CELL_STEPS, HALF_CELL } from '../../rules/cells.ts';
import { ONE } from '../../rules/fixed.ts';
import { CLAIM } from '../../rules/separation.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { INFLUENCE, NO_SOURCE, SIGNAL } from '../../rules/states.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import { FODDER_CONTACT, FODDER_SPEEDS } from '../fodder-kinds.ts';
import { DAMAGE_HALF } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import { STIMULUS_COUNT } from '../transitions.ts';
import { rules } from './rules.link.ts';
import {
  ClaimedTiles,
  CODECS,
  counterArray,
  fodderArray,
  OrdersData,
  Slots,
  STRUCTS,
  Tally,
  Tick,
  Tiles,
  wordArray,
} from './schemas.ts';

/** Bins for kinds in each tile of the sort. More kinds than this seldom meet, and every bin lengthens the scan. */
const KIND_BINS = 4;

const byKind = (values: Int32Array): object => tgpu.const(d.arrayOf(d.i32, values.length), [...values]);

const EXTERNALS = {
  ...STRUCTS,
  ...{ STATE, STIMULUS, STIMULUS_COUNT, SIGNAL, INFLUENCE, NO_SOURCE },
  ...{ rules, codecs: CODECS, FODDER_SPEEDS: byKind(FODDER_SPEEDS), FODDER_CONTACT: byKind(FODDER_CONTACT) },
  ...{ TILE_COLUMNS, TILE_ROWS, TILE_COUNT, CELL_STEPS, HALF_CELL, CLAIM, LINK, DAMAGE_HALF, ONE, FODDER, MOTION },
  ...{ CAPS, SHAPE_KIND, FIRST_HEAVY_ID, WORKGROUP_SIZE, KIND_BINS },
};

function pass<Entry extends string>(
  names: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelProgram<Entry> {
  const files = names.map((name) => `swarm/${name}.wgsl`);
  const bindings = { tick: uniform(Tick), orders: reads(OrdersData), tally: writes(Tally), ...buffers };
  return { ...link({ files, bindings, externals: EXTERNALS, exact: true }), entries };
}

export const BYTES = {
  fodder: d.sizeOf(fodderArray(1)),
  /** A cursor for each bin of shaders/swarm/sort.wgsl. */
  cursors: d.sizeOf(wordArray(TILE_COUNT * (KIND_BINS + 1) + 1)),
  slots: d.sizeOf(Slots),
  tiles: d.sizeOf(Tiles),
  tally: d.sizeOf(Tally),
  tick: d.sizeOf(Tick),
  orders: d.sizeOf(OrdersData),
};

export const PASSES = {
  sort: pass(['sort'], ['count', 'scan', 'scatter', 'settle'], {
    fodder: reads(fodderArray),
    sorted: writes(fodderArray),
    slots: writes(Slots),
    cursors: writes(counterArray),
  }),
  spawn: pass(['cells', 'terrain', 'spawn'], ['admit', 'spawn', 'refillCells'], {
    fodder: writes(fodderArray),
    slots: writes(Slots),
    cellSums: writes(counterArray),
  }),
  heavies: pass(['orders', 'tally', 'terrain', 'states', 'hit', 'heavies'], ['stepHeavies'], {
    tiles: writes(ClaimedTiles),
  }),
  fodder: pass(
    ['orders', 'cells', 'separate', 'tally', 'terrain', 'states', 'hit', 'members', 'fodder'],
    ['stepFodder'],
    {
      fodder: writes(fodderArray),
      cells: reads(wordArray),
      cellSums: writes(counterArray),
      tiles: reads(Tiles),
      slots: uniform(Slots),
    },
  ),
  report: pass(['orders', 'field', 'report'], ['report'], { tiles: writes(Tiles) }),
};
