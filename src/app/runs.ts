// Starting, continuing, repeating and leaving runs.
import { FEATS } from '../data/feats.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import type { App } from './app.ts';
import { dailyPlan, type Plan, Planner, randomWord } from './planner.ts';
import { PlayStage } from './play-stage.ts';
import { RunKeeper } from './run-keeper.ts';
import { setAsideUnfinished, type UnfinishedRun } from './saves.ts';

export class Runs {
  readonly planner: Planner;
  play: PlayStage | undefined;
  keeper: RunKeeper | undefined;
  paused = false;

  constructor(private readonly app: App) {
    this.planner = new Planner(app.store);
  }

  /** Makes the next run the one that the address describes. True if it is to start at once. */
  async followLink(url: UrlOptions): Promise<boolean> {
    const { seed, ship, difficulty, weapons } = url;
    const mode = url.mode === 'colony' ? undefined : url.mode;
    const { notices } = this.app;
    const links = (url.ally ?? url.foe) === undefined ? undefined : await import('./links.ts').catch(() => undefined);
    const colonies = links?.readColonies(url, (problem) => notices.post(problem, problem));
    this.planner.follow({ mode, seed, ship, difficulty, weapons, ...colonies });
    return mode !== undefined;
  }

  start(plan: Plan = this.planner.take()): Promise<void> {
    const { settings, display, notices } = this.app;
    const size = settings.swarm === 'auto' ? display.backend?.autoSwarm : settings.swarm;
    if (!size) return Promise.resolve();
    if (plan.borrowed)
      notices.post('link', 'This link lends what you have not unlocked, so it earns no feats.', 'news');
    if (plan.choices.foe) notices.post('foe', `The swarm carries the DNA of ${plan.choices.foe.name}.`, 'news');
    return this.begin(new PlayStage(this.app, { ...plan, size }), String(randomWord()));
  }

  /** From the menu, where it takes the place of whatever Continue offered. */
  startAfresh(kind: 'chosen' | 'daily'): Promise<void> {
    if (!this.canStartFromMenu) return Promise.resolve();
    setAsideUnfinished(this.app.store);
    return this.start(kind === 'daily' ? dailyPlan(Date.now()) : this.planner.take());
  }

  restart(): Promise<void> {
    const { play, keeper } = this;
    // With no back end no run can start, so the saved one must not be let go.
    if (!play || !keeper || !this.app.display.backend) return Promise.resolve();
    const feats = keeper.release().map((id) => FEATS[id].name);
    if (feats.length > 0) this.app.notices.post('feats', `Feats earned: ${feats.join(', ')}.`, 'news');
    const { daily } = play.setup;
    return this.start(daily ? dailyPlan(Date.now()) : this.planner.again(play.setup));
  }

  continue({ id, setup, checkpoint, segments, feats }: UnfinishedRun): Promise<void> {
    if (!this.canStartFromMenu) return Promise.resolve();
    return this.begin(new PlayStage(this.app, setup, checkpoint, segments), id, feats);
  }

  leave(): void {
    this.keeper?.keep();
    this.play = this.keeper = undefined;
  }

  tellOfSmallerSwarm(): void {
    const size = this.play?.run?.swarm.size;
    if (!size || size === this.play?.setup.size) return;
    this.app.notices.post('size', `Without WebGPU the swarm is at most ${size.toLocaleString('en')}.`, 'news');
  }

  /** Menus stay up while a run is being set up, and pages while the graphics are rebuilt. */
  private get canStartFromMenu(): boolean {
    return !this.play && this.app.display.backend !== undefined;
  }

  private async begin(play: PlayStage, id: string, feats?: string[]): Promise<void> {
    this.play = play;
    this.keeper = new RunKeeper(this.app.store, play, id, feats);
    this.paused = false;
    await this.app.display.show(play);
    this.tellOfSmallerSwarm();
    this.app.changed();
  }
}
