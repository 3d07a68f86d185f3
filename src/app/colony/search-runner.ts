// Runs one search at a time for the interface, with its progress and a way to cancel it.
import type { SearchOptions, SearchProgress } from '../../colony/search.ts';
import type { Study } from '../../colony/study.ts';
import type { Referee } from '../../colony/trial.ts';
import type { Effort } from '../../data/colony-play.ts';
import { HUD_INTERVAL_MS } from '../../data/platform.ts';
import { WorkerReferee } from '../../platform/search-workers.ts';
import type { App } from '../app.ts';
import type { DishStage } from './dish-stage.ts';
import type { Findings } from './progress.ts';

type Work = (referee: Referee, options: Pick<SearchOptions, 'signal' | 'onProgress' | 'effort'>) => Promise<Study>;

export function findingsOf({ original, champion, chart, lessons }: Study): Findings {
  return {
    ...{ before: original.dna, after: champion.dna, winRateBefore: original.winRate, winRateAfter: champion.winRate },
    chart: [...chart],
    lessons: lessons.map(({ what, why }) => ({ what, why })),
  };
}

export class SearchRunner {
  /** Set while it is searching. */
  progress: SearchProgress | undefined;
  /** For scripts that want a shorter search than the referee would make. */
  effort: Partial<Effort> | undefined;
  private searching: AbortController | undefined;
  private toldAt = 0;

  constructor(
    private readonly app: App,
    private readonly stage: DishStage,
  ) {}

  /** Resolves to nothing if it is cancelled, or fails; the player is told of a failure. */
  async run(work: Work): Promise<Study | undefined> {
    this.cancel();
    this.searching = new AbortController();
    const { signal } = this.searching;
    const onProgress = (progress: SearchProgress): void => {
      if (!signal.aborted) this.report(progress);
    };
    const options = { signal, onProgress, effort: this.effort };
    const workers = new WorkerReferee();
    this.progress = { done: 0, chart: [] };
    this.app.changed();
    try {
      // Workers are faster than a software adapter. They also start the search again if the GPU is lost during it.
      const engine = this.app.display.backend?.isSoftware ? undefined : this.stage.engine;
      const onGpu = engine?.compileReferee?.().then((referee) => work(referee, options));
      let study = await onGpu?.catch(() => undefined);
      if (!signal.aborted) study ??= await work(workers, options);
      return signal.aborted ? undefined : study;
    } catch (error) {
      if (!signal.aborted) this.app.notices.post('search', (error as Error).message);
      return undefined;
    } finally {
      workers.destroy();
      if (!signal.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.searching?.abort();
    this.progress = undefined;
    this.app.changed();
  }

  private report(progress: SearchProgress): void {
    this.progress = progress;
    if (performance.now() - this.toldAt < HUD_INTERVAL_MS) return;
    this.toldAt = performance.now();
    this.app.changed();
  }
}
