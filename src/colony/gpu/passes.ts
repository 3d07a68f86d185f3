// Colony's compute passes: which files make each, and which buffers it binds, as `io.$.name`.
import tgpu, { type TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { COLONY_CAPS, FOOD, LAYOUT, LOYALTY } from '../../data/colony.ts';
import { COMMANDER, TRIAL } from '../../data/colony-play.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { type KernelSource, WORKGROUP_SIZE } from '../../gpu/kernel.ts';
import { EVENT } from '../../rules/colony-records.ts';
import { COUNT } from '../census.ts';
import { RECORD, STATE } from '../particle-record.ts';
import { GENE_TABLE } from '../tables.ts';
import { rules } from './rules.link.ts';
import { CensusData, counter, Grid, Neighbour, OrdersData, RECORDS, TrialState, Watched } from './schemas.ts';

/** What shaders/colony/record.wgsl needs, wherever it is linked. */
export const PARTICLE_EXTERNALS = { Particle: RECORDS.Particle, RECORD, STATE };

const EXTERNALS = {
  ...PARTICLE_EXTERNALS,
  ...{ ...RECORDS, Neighbour, Watched, rules },
  ...{ COLONY_CAPS, COMMANDER, COUNT, EVENT, FOOD, GENE_TABLE, LAYOUT, LOYALTY, TRIAL, WORKGROUP_SIZE },
};

function pass<Entry extends string>(
  files: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelSource<Entry> {
  const layout = tgpu.bindGroupLayout({ particles: writes(d.arrayOf(d.vec4u)), ...buffers }).$idx(0);
  const paths = ['record', 'neighbour', ...files].map((name) => `colony/${name}.wgsl`);
  return { files: paths, entries, layout, externals: { ...EXTERNALS, io: layout } };
}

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
  trials: writes(d.arrayOf(TrialState)),
});
