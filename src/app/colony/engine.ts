// Colony on one back end: its fields, the flocks that draw them, and who plays the trials of a search.
import { type CpuField, openCpuField } from '../../colony/cpu/cpu-field.ts';
import type { Field, OpenField } from '../../colony/field.ts';
import type { Referee } from '../../colony/trial.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import type { ColonyFlock, ColonyLooks } from '../../render/colony-looks.ts';
import { CpuColonyFlock } from '../../render/webgl/colony-flock.ts';

export interface Engine {
  readonly maxParticles: number;
  /** How many ticks late a census is read. */
  readonly delay: number;
  readonly open: OpenField;
  /** Draws a field that `open` made. */
  flockOf(field: Field, looks: ColonyLooks): ColonyFlock;
  /** Absent on the CPU. */
  readonly compileReferee?: () => Promise<Referee>;
}

const CPU_ENGINE: Engine = {
  maxParticles: COLONY_CAPS.cpuParticles,
  delay: 1,
  open: openCpuField,
  flockOf: (field, looks) => new CpuColonyFlock((field as CpuField).records, looks),
};

export async function openEngine(backend: Backend): Promise<Engine> {
  return backend.gpu ? (await import('./gpu-engine.ts')).openGpuEngine(backend) : CPU_ENGINE;
}
