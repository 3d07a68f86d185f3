// Colony's compute passes: which files make each, and which buffers it binds.
import type { TgpuLayoutEntry } from 'typegpu';
import * as d from 'typegpu/data';
import { COLONY_CAPS, ENERGY, EVENT, FOOD, LAYOUT } from '../../data/colony.ts';
import { COMMANDER, TRIAL } from '../../data/colony-play.ts';
import { REPORT_DELAY } from '../../data/world.ts';
import { reads, uniform, writes } from '../../gpu/bindings.ts';
import { link } from '../../gpu/link.ts';
import { type KernelProgram, WORKGROUP_SIZE } from '../../gpu/program.ts';
import { CORE_SQUARED, TOUCH_SQUARED } from '../../rules/colony-neighbours.ts';
import { NEARBY_BITS } from '../../rules/colony-records.table.ts';
import { COUNTS } from '../census.ts';
import { rules } from './rules.link.ts';
import { CensusData, CODECS, neighbourArray, OrdersData, particleArray, STRUCTS, TrialState } from './schemas.ts';

const EXTERNALS = {
  ...{ ...STRUCTS, rules, codecs: CODECS, COUNT: { ...COUNTS.at, words: COUNTS.words } },
  ...{ COLONY_CAPS, COMMANDER, ENERGY, EVENT, FOOD, LAYOUT, NEARBY_BITS },
  ...{ CORE_SQUARED, REPORT_DELAY, TOUCH_SQUARED, TRIAL, WORKGROUP_SIZE },
};

function pass<Entry extends string>(
  files: string[],
  entries: Entry[],
  buffers: Record<string, TgpuLayoutEntry>,
): KernelProgram<Entry> {
  const bindings = { particles: writes(particleArray), tempers: reads(d.arrayOf(STRUCTS.Temper)), ...buffers };
  const paths = files.map((name) => `colony/${name}.wgsl`);
  return { ...link({ files: paths, bindings, externals: EXTERNALS, exact: true }), entries };
}

export const SORT_PASS = pass(['sort'], ['count', 'scanRow', 'scatter'], {
  grid: uniform(STRUCTS.Grid),
  orders: reads(OrdersData),
  tallies: writes(d.arrayOf(d.atomic(d.i32))),
  starts: writes(d.arrayOf(d.i32)),
  ranks: writes(d.arrayOf(d.i32)),
  sorted: writes(neighbourArray),
  slots: writes(d.arrayOf(d.i32)),
});

export const FIELD_PASS = pass(['particle', 'field'], ['stepField', 'coastField'], {
  habitat: uniform(STRUCTS.Habitat),
  grid: uniform(STRUCTS.Grid),
  orders: reads(OrdersData),
  starts: reads(d.arrayOf(d.i32)),
  sorted: reads(d.arrayOf(d.vec4i)),
  slots: reads(d.arrayOf(d.i32)),
  census: writes(CensusData),
});

export const TRIALS_PASS = pass(['particle', 'trials'], ['playTrials'], {
  habitat: uniform(STRUCTS.Habitat),
  ticksPerDispatch: uniform(d.u32),
  trials: writes(d.arrayOf(TrialState)),
});
