// Colony's compute passes: which files make each, and which buffers it binds.
import type { TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { COLONY_CAPS, EVENT, FOOD, LAYOUT } from '../../data/colony.ts';
import { COMMANDER, TRIAL } from '../../data/colony-play.ts';
import { REPORT_DELAY } from '../../data/world.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { link } from '../../gpu/link.ts';
import { type KernelProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { TOUCH } from '../../rules/colony-neighbours.ts';
import { COUNTS } from '../census.ts';
import { GENE_TABLE } from '../tables.ts';
import { rules } from './rules.link.ts';
import { CensusData, CODECS, neighbourArray, OrdersData, particleArray, STRUCTS, TrialState } from './schemas.ts';

const EXTERNALS = {
  ...{ ...STRUCTS, rules, codecs: CODECS, COUNT: { ...COUNTS.at, words: COUNTS.words } },
  ...{ COLONY_CAPS, COMMANDER, EVENT, FOOD, GENE_TABLE, LAYOUT, REPORT_DELAY, TOUCH, TRIAL, WORKGROUP_SIZE },
};

function pass<Entry extends string>(
  files: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelProgram<Entry> {
  const bindings = { particles: writes(particleArray), ...buffers };
  const paths = files.map((name) => `colony/${name}.wgsl`);
  return { ...link({ files: paths, bindings, externals: EXTERNALS, exact: true }), entries };
}

const PHYSICS = {
  habitat: uniform(STRUCTS.Habitat),
  genes: reads(d.arrayOf(d.i32)),
  tempers: reads(d.arrayOf(STRUCTS.Temper)),
};

export const SORT_PASS = pass(['sort'], ['count', 'scanRow', 'scatter'], {
  grid: uniform(STRUCTS.Grid),
  orders: reads(OrdersData),
  tallies: writes(d.arrayOf(d.atomic(d.i32))),
  starts: writes(d.arrayOf(d.i32)),
  placed: writes(d.atomic(d.i32)),
  sorted: writes(neighbourArray),
});

export const FIELD_PASS = pass(['particle', 'field'], ['stepField'], {
  ...PHYSICS,
  grid: uniform(STRUCTS.Grid),
  orders: reads(OrdersData),
  starts: reads(d.arrayOf(d.i32)),
  sorted: reads(neighbourArray),
  census: writes(CensusData),
});

export const TRIALS_PASS = pass(['particle', 'trials'], ['playTrials'], {
  ...PHYSICS,
  ticksPerDispatch: uniform(d.u32),
  trials: writes(d.arrayOf(TrialState)),
});
