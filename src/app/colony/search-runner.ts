// Runs one search at a time for the interface, with its progress and a way to cancel it.
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { SearchOptions, SearchProgress } from '../../colony/search.ts';
import type { Study } from '../../colony/study.ts';
import type { Referee } from '../../colony/trial.ts';
import type { Effort } from '../../data/colony-play.ts';
import { HUD_INTERVAL_MS } from '../../data/platform.ts';
import { WorkerReferee } from '../../platform/search-workers.ts';
import type { Notices } from '../notices.ts';

type Work = (referee: Referee, options: Pick<SearchOptions, 'signal' | 'onProgress' | 'effort'>) => Promise<Study>;

export interface SearchContext {
  readonly notices: Notices;
  /** While the player is in a fight, a search rests between generations so that it takes no frames from them. */
  readonly resting: ReadonlySignal<boolean>;
  /** Nothing where workers are the faster. */
  gpuReferee(): Promise<Referee> | undefined;
}

export class SearchRunner {
  /** For scripts that want a shorter search than the referee would make. */
  effort: Partial<Effort> | undefined;
  private readonly shown = signal<SearchProgress>();
  private shownAt = 0;
  private searching: AbortController | undefined;

  constructor(private readonly context: SearchContext) {}

  /** Set while it is searching. */
  get progress(): SearchProgress | undefined {
    return this.shown.value;
  }

  /** Resolves to nothing if it is cancelled, or fails; the player is told of a failure. */
  async run(work: Work): Promise<Study | undefined> {
    this.cancel();
    this.searching = new AbortController();
    const { signal } = this.searching;
    const onProgress = (progress: SearchProgress): void => {
      if (signal.aborted || performance.now() - this.shownAt < HUD_INTERVAL_MS) return;
      this.shownAt = performance.now();
      this.shown.value = progress;
    };
    const workWith = (referee: Referee): Promise<Study> =>
      work(this.withRests(referee), { signal, onProgress, effort: this.effort });
    const workers = new WorkerReferee();
    this.shown.value = { done: 0, chart: [] };
    try {
      // Workers start the search again if the GPU is lost during it.
      const onGpu = this.context.gpuReferee()?.then(workWith);
      let study = await onGpu?.catch(() => undefined);
      if (!signal.aborted) study ??= await workWith(workers);
      return signal.aborted ? undefined : study;
    } catch (error) {
      if (!signal.aborted) this.context.notices.post('search', (error as Error).message);
      return undefined;
    } finally {
      workers.destroy();
      if (!signal.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.searching?.abort();
    this.shown.value = undefined;
  }

  private withRests(referee: Referee): Referee {
    const play: Referee['play'] = async (...batch) => {
      let stopWatching: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        stopWatching = effect(() => {
          if (!this.context.resting.value) resolve();
        });
      });
      stopWatching?.();
      return referee.play(...batch);
    };
    return { effort: referee.effort, play };
  }
}
