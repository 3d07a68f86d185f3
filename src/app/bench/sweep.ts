// Runs the named scenes at rising counts on the player's own device, until it can no longer keep up.
import { timeBaseline } from '../../bench/baseline.ts';
import { measureColony } from '../../bench/colony-scene.ts';
import { type Measurement, measureScene } from '../../bench/measure.ts';
import { SCENE_NAMES, type SceneName } from '../../bench/scenes.ts';
import { openCpuField } from '../../colony/cpu/cpu-field.ts';
import type { OpenField } from '../../colony/field.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import { SWEEP } from '../../data/scenes.ts';
import { SWARM_SIZES, TICK_RATE } from '../../data/world.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import type { Display } from '../display.ts';
import { BenchStage, type Pace } from './bench-stage.ts';

export interface SweepRow extends Pace {
  readonly count: number;
  readonly baselineMsPerTick: number;
  readonly scenes: Record<SceneName, Measurement> & { readonly colony?: Measurement };
}

export interface SweepProgress {
  readonly rows: readonly SweepRow[];
  /** From 0 to 1. */
  readonly done: number;
  readonly doing: string;
}

function keepsUp({ framesPerSecond, ticksPerSecond }: Pace): boolean {
  return Math.min(framesPerSecond, ticksPerSecond) >= SWEEP.keepsUpShare * TICK_RATE;
}

export function largestAtFullRate(rows: readonly SweepRow[]): number | undefined {
  return rows.filter(keepsUp).pop()?.count;
}

export function verdictOf({ rows, done }: SweepProgress): string {
  const largest = largestAtFullRate(rows);
  if (!largest) return 'No swarm holds 60 fps here in the heaviest scene.';
  const size = largest.toLocaleString('en');
  return done < 1
    ? `Stopped early. A swarm of ${size} holds 60 fps here.`
    : `The largest swarm that holds 60 fps here is ${size}.`;
}

async function timeScene(backend: Backend, scene: SceneName, count: number): Promise<Measurement> {
  const { swarm, flock } = backend.createSwarm(count);
  flock.destroy();
  return measureScene(swarm, scene, SWEEP.warmupTicks, backend.gpu?.timer).finally(() => swarm.destroy());
}

async function openColony({ gpu }: Backend): Promise<OpenField> {
  return gpu ? (await import('../../colony/gpu/gpu-field.ts')).compileField(gpu) : openCpuField;
}

/** Yields before each step, so leaving the loop over it cancels it. The display is left with no stage. */
export async function* sweep(display: Display, backend: Backend): AsyncGenerator<SweepProgress> {
  const counts = SWARM_SIZES.filter((count) => count <= backend.maxSwarm);
  const mostParticles = backend.gpu ? COLONY_CAPS.gpuParticles : COLONY_CAPS.cpuParticles;
  const rows: SweepRow[] = [];
  let steps = 0;
  const about = (doing: string, count: number): SweepProgress => ({
    rows: [...rows],
    done: steps++ / (counts.length * (SCENE_NAMES.length + 3)),
    doing: `${doing} at ${count.toLocaleString('en')}`,
  });

  for (const count of counts) {
    yield about('Playing', count);
    const stage = new BenchStage(count);
    await display.show(stage);
    const pace = await stage.pace;
    if (!pace) throw new Error('The picture was lost while it ran.');
    await display.show(undefined);

    yield about('Timing the baseline', count);
    const baselineMsPerTick = await timeBaseline(backend.gpu, count);
    const scenes: Record<string, Measurement> = {};
    for (const scene of SCENE_NAMES) {
      yield about(`Timing ${scene}`, count);
      scenes[scene] = await timeScene(backend, scene, count);
    }
    yield about('Timing colony', count);
    if (count <= mostParticles)
      scenes.colony = await measureColony(await openColony(backend), count, SWEEP.warmupTicks, backend.gpu?.timer);

    rows.push({ count, ...pace, baselineMsPerTick, scenes: scenes as SweepRow['scenes'] });
    if (pace.framesPerSecond < SWEEP.giveUpBelowFps) break;
  }
  yield { rows, done: 1, doing: 'Finished' };
}
