// Plays a generation of trials side by side, a workgroup to each.

import { type ArenaName, COLONY_CAPS, ENERGY } from '../../data/colony.ts';
import { EFFORT, TRIAL } from '../../data/colony-play.ts';
import { REPORT_DELAY } from '../../data/world.ts';
import { BufferSet } from '../../gpu/buffer-set.ts';
import { type Clock, DispatchPacer } from '../../gpu/dispatch-pacer.ts';
import type { Gpu } from '../../gpu/gpu.ts';
import { Kernel } from '../../gpu/kernel.ts';
import { WORKGROUP_SIZE } from '../../gpu/program.ts';
import type { Resources } from '../../gpu/shader-library.ts';
import { PARTICLE_WORDS } from '../../rules/colony-records.generated.ts';
import { throwIfAborted } from '../../util/abort.ts';
import { deploy, habitatFor, habitatWords } from '../habitat.ts';
import { BLOCK_WORDS, temperBlock } from '../tables.ts';
import type { Outcome, Oversight, Referee, Trial } from '../trial.ts';
import { TRIALS_PASS } from './passes.baked.ts';
import { TRIAL_CENSUS_WORDS, TRIAL_STATE } from './trial-state.ts';

const FIRST_CENSUS = [1, ENERGY.start, ENERGY.start].map((each) => (each * TRIAL.particles) / 2);

function stateAt(states: Int32Array, index: number): ReturnType<typeof TRIAL_STATE.views> {
  return TRIAL_STATE.views(states.subarray(index * TRIAL_STATE.words));
}

function upload(buffers: BufferSet, arena: ArenaName, trials: readonly Trial[]): Resources & { trials: GPUBuffer } {
  const habitat = habitatFor(arena, TRIAL.particles, 2);
  const particles = new Int32Array(trials.length * TRIAL.particles * PARTICLE_WORDS);
  const tempers = new Int32Array(trials.length * 2 * BLOCK_WORDS);
  const states = new Int32Array(trials.length * TRIAL_STATE.words);
  for (const [index, { colonies, organs, seed }] of trials.entries()) {
    particles.set(deploy(habitat, colonies, TRIAL.particles, seed).words, index * TRIAL.particles * PARTICLE_WORDS);
    for (const [team, dna] of colonies.entries()) {
      tempers.set(temperBlock(dna, organs?.[team]), (2 * index + team) * BLOCK_WORDS);
    }
    const state = stateAt(states, index);
    state.seed[0] = seed;
    for (let tick = 0; tick < REPORT_DELAY; tick++) state.censuses.set(FIRST_CENSUS, tick * TRIAL_CENSUS_WORDS);
  }
  return {
    habitat: buffers.create(habitatWords(habitat)),
    particles: buffers.create(particles),
    tempers: buffers.create(tempers),
    trials: buffers.create(states),
  };
}

function outcomeAt(states: Int32Array, index: number): Outcome {
  const { tick, censuses } = stateAt(states, index);
  const second = censuses[(tick[0] % REPORT_DELAY) * TRIAL_CENSUS_WORDS];
  return { population: [TRIAL.particles - second, second], ticks: tick[0] };
}

export class GpuReferee implements Referee {
  readonly effort = EFFORT.gpu;

  private constructor(
    private readonly gpu: Gpu,
    private readonly kernel: Kernel<'playTrials'>,
    private readonly pacer: DispatchPacer,
  ) {}

  /** The clock decides only how the work is cut, which no outcome depends on. */
  static async compile(gpu: Gpu, clock: Clock): Promise<GpuReferee> {
    return new GpuReferee(gpu, await Kernel.compile(gpu, TRIALS_PASS), new DispatchPacer(gpu.device.queue, clock));
  }

  async play(arena: ArenaName, trials: readonly Trial[], { signal, onProgress }: Oversight = {}): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    while (outcomes.length < trials.length) {
      const batch = trials.slice(outcomes.length, outcomes.length + COLONY_CAPS.trialsPerDispatch);
      const onBatchProgress = (done: number): void =>
        onProgress?.((outcomes.length + done * batch.length) / trials.length);
      outcomes.push(...(await this.playBatch(arena, batch, { signal, onProgress: onBatchProgress })));
    }
    return outcomes;
  }

  private async playBatch(arena: ArenaName, trials: Trial[], { signal, onProgress }: Oversight): Promise<Outcome[]> {
    const { gpu, kernel, pacer } = this;
    const buffers = new BufferSet(gpu);
    try {
      const resources = upload(buffers, arena, trials);
      const ticksPerDispatch = buffers.create(Uint32Array.BYTES_PER_ELEMENT);
      const group = kernel.bind({ ...resources, ticksPerDispatch });
      let outcomes: Outcome[] = [];
      let playing = trials.length;
      let played = 0;
      while (playing > 0 && played < TRIAL.ticks) {
        throwIfAborted(signal);
        await pacer.run(TRIAL.ticks - played, playing, async ({ dispatches, steps }) => {
          gpu.device.queue.writeBuffer(ticksPerDispatch, 0, Uint32Array.of(steps));
          for (let dispatch = 0; dispatch < dispatches; dispatch++) {
            kernel.run(gpu.compute('colony trials'), 'playTrials', group, trials.length * WORKGROUP_SIZE);
            // The system lets other work in, and restarts its watchdog, only between submits.
            gpu.submit();
          }
          const states = await buffers.read(resources.trials);
          outcomes = trials.map((_, index) => outcomeAt(states, index));
          played = Math.min(played + dispatches * steps, TRIAL.ticks);
          playing = outcomes.filter(({ ticks }) => ticks === played).length;
          return playing;
        });
        onProgress?.(playing > 0 ? played / TRIAL.ticks : 1);
      }
      return outcomes;
    } finally {
      buffers.destroy();
    }
  }
}
