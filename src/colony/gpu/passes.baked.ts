// Colony's compute passes: which files make each, and which buffers it binds, and how those are laid out.

import type { TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { COLONY_CAPS, FOOD, LAYOUT, LOYALTY } from '../../data/colony.ts';
import { COMMANDER, TRIAL } from '../../data/colony-play.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { link } from '../../gpu/link.ts';
import { type KernelProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { layoutOf } from '../../gpu/schema.ts';
import { EVENT } from '../../rules/colony-records.ts';
import { COUNT } from '../census.ts';
import { GENE_TABLE } from '../tables.ts';
import { rules } from './rules.link.ts';
import {
  CensusData,
  counter,
  Grid,
  Neighbour,
  OrdersData,
  PARTICLE_EXTERNALS,
  RECORDS,
  TrialState,
  Watched,
} from './schemas.ts';

const EXTERNALS = {
  ...PARTICLE_EXTERNALS,
  ...{ ...RECORDS, Neighbour, Watched, rules },
  ...{ COLONY_CAPS, COMMANDER, COUNT, EVENT, FOOD, GENE_TABLE, LAYOUT, LOYALTY, TRIAL, WORKGROUP_SIZE },
};

function pass<Entry extends string>(
  files: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelProgram<Entry> {
  const bindings = { particles: writes(d.arrayOf(d.vec4u)), ...buffers };
  const paths = ['record', 'neighbour', ...files].map((name) => `colony/${name}.wgsl`);
  return { ...link({ files: paths, bindings, externals: EXTERNALS }), entries };
}

export const GRID = layoutOf(Grid);
export const ORDERS = layoutOf(OrdersData);
export const SIDE = layoutOf(RECORDS.Side);
export const NEIGHBOUR = layoutOf(Neighbour);
export const TRIAL_STATE = layoutOf(TrialState);

const PHYSICS = {
  habitat: uniform(RECORDS.Habitat),
  genes: reads(d.arrayOf(d.f32)),
  tempers: reads(d.arrayOf(RECORDS.Temper)),
};

export const SORT_PASS = pass(['cells', 'sort'], ['count', 'scanRow', 'scatter'], {
  grid: uniform(Grid),
  orders: reads(OrdersData),
  heads: writes(d.arrayOf(counter)),
  starts: writes(d.arrayOf(d.u32)),
  placed: writes(counter),
  sorted: writes(d.arrayOf(Neighbour)),
});

export const FIELD_PASS = pass(['cells', 'particle', 'field'], ['stepField'], {
  ...PHYSICS,
  grid: uniform(Grid),
  orders: reads(OrdersData),
  starts: reads(d.arrayOf(d.u32)),
  sorted: reads(d.arrayOf(Neighbour)),
  census: writes(CensusData),
});

export const TRIALS_PASS = pass(['particle', 'trials'], ['playTrials'], {
  ...PHYSICS,
  ticksPerDispatch: uniform(d.u32),
  trials: writes(d.arrayOf(TrialState)),
});
