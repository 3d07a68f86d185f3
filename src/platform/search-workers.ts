// Plays trials on the CPU without stalling the page, in a few workers that each take the next one when they are free.

import type { Outcome, Oversight, Referee, Trial } from '../colony/trial.ts';
import { type ArenaName, COLONY_CAPS } from '../data/colony.ts';
import { EFFORT } from '../data/colony-play.ts';
import { clamp } from '../rules/math.ts';
import { throwIfAborted } from '../util/abort.ts';
import type { TrialRequest } from './search-worker.ts';

const spawnWorker = (): Worker => new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });

/** One core is left for drawing, unless there are only two. */
function spareCores(): number {
  const cores = navigator.hardwareConcurrency || 2;
  return clamp(cores - 1, Math.min(cores, 2), COLONY_CAPS.searchWorkers);
}

function ask(worker: Worker, request: TrialRequest, signal?: AbortSignal): Promise<Outcome> {
  throwIfAborted(signal);
  const asking = new AbortController();
  const untilAnswered = { signal: asking.signal };
  return new Promise<Outcome>((resolve, reject) => {
    const fail = ({ message }: ErrorEvent): void =>
      reject(new Error(`The search stopped: ${message || 'its worker could not be loaded'}.`));
    worker.addEventListener('message', ({ data }) => resolve(data), untilAnswered);
    worker.addEventListener('error', fail, untilAnswered);
    signal?.addEventListener('abort', () => reject(signal.reason), untilAnswered);
    worker.postMessage(request);
  }).finally(() => asking.abort());
}

export class WorkerReferee implements Referee {
  readonly effort = EFFORT.cpu;
  /** Kept between generations, with their code compiled. */
  private readonly idle: Worker[] = [];

  constructor(
    private readonly workers = spareCores(),
    private readonly spawn = spawnWorker,
  ) {}

  async play(arena: ArenaName, trials: readonly Trial[], { signal, onProgress }: Oversight = {}): Promise<Outcome[]> {
    const busy = Array.from({ length: this.workers }, () => this.idle.pop() ?? this.spawn());
    const outcomes: Outcome[] = [];
    let taken = 0;
    let finished = 0;
    const work = async (worker: Worker): Promise<void> => {
      while (taken < trials.length) {
        const index = taken++;
        outcomes[index] = await ask(worker, { arena, trial: trials[index] }, signal);
        onProgress?.(++finished / trials.length);
      }
    };
    try {
      await Promise.all(busy.map(work));
    } catch (error) {
      // A worker in mid-trial would give its answer to the next question.
      for (const worker of busy) worker.terminate();
      throw error;
    }
    this.idle.push(...busy);
    return outcomes;
  }

  /** Ends the workers that are idle. To end busy ones, abort their search. */
  destroy(): void {
    for (const worker of this.idle.splice(0)) worker.terminate();
  }
}
