// Starting, continuing and repeating runs.
import { effect, untracked } from '@preact/signals';
import type { ModeId } from '../data/modes.ts';
import { strainName } from '../game/nemesis-text.ts';
import { changeTabState, tabState } from '../platform/tab-history.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import type { Host } from './host.ts';
import { clearOrphans } from './journal.ts';
import { dailyPlan, type Plan, Planner, randomWord } from './planner.ts';
import { grant, recordWin } from './progress.ts';
import { runToContinue, setAsideUnfinished } from './run-lists.ts';
import { type RunOpening, RunSession } from './run-session.ts';
import { replaysSection, type UnfinishedRun, unfinishedSection } from './saves.ts';

export interface RunsHost extends Host {
  readonly session: RunSession | undefined;
  showRun(session: RunSession): Promise<void>;
}

export class Runs {
  readonly planner: Planner;

  constructor(private readonly host: RunsHost) {
    const { store } = host;
    this.planner = new Planner(store);
    clearOrphans(store, unfinishedSection);
    // Version 0.1 kept a run's feats with it until it ended, and such a save may be imported at any time.
    effect(() => {
      const honest = store.read(unfinishedSection).filter(({ checkpoint }) => !checkpoint.cheated);
      untracked(() => grant(store, { feats: honest.flatMap(({ feats }) => feats) }));
    });
    // It had no grid of wins either, but its replays say what they were played with.
    effect(() => {
      const wins = store.read(replaysSection).filter(({ won }) => won);
      untracked(() => {
        for (const { setup } of wins) recordWin(store, setup.choices);
      });
    });
  }

  /** What the title offers to continue. */
  get unfinished(): UnfinishedRun | undefined {
    return runToContinue(this.host.store, tabState().run);
  }

  /** Makes the next run the one that the address describes. True if it is to start at once. */
  async followLink(url: UrlOptions): Promise<boolean> {
    const { seed, sea, ship, difficulty, weapons, withheld, curses, daily } = url;
    const mode = url.mode === 'colony' ? undefined : url.mode;
    const { notices } = this.host;
    const links =
      (url.ally ?? url.foe ?? url.nemesis) === undefined
        ? undefined
        : await import('./links.ts').catch(() => undefined);
    const refuse = (problem: string): void => notices.post(problem, problem);
    const colonies = links?.readColonies(url, refuse);
    const returning = links?.readNemesis(url, refuse);
    this.planner.follow({ mode, seed, sea, ship, difficulty, weapons, withheld, curses, returning, ...colonies });
    return mode !== undefined || daily !== undefined;
  }

  /** Starts the link's run. If this tab was in a run and has been reloaded, it returns to that, paused. */
  openLink(): Promise<void> {
    const { daily, beat } = this.host.url;
    const plan = this.planner.take();
    const saved = this.find(tabState().run);
    if (!saved) return this.start(daily === undefined ? plan : { ...dailyPlan(daily), toBeat: beat });
    const begun = this.begin(saved);
    this.host.session?.pause();
    return begun;
  }

  /** From the menu, where it takes the place of whatever Continue offered. */
  startAfresh(kind: 'chosen' | 'daily'): Promise<void> {
    if (!this.canStartFromMenu) return Promise.resolve();
    setAsideUnfinished(this.host.store);
    return this.start(kind === 'daily' ? dailyPlan(Date.now()) : this.planner.take());
  }

  /** With the other choices as they stand. */
  startMode(mode: ModeId): Promise<void> {
    if (this.canStartFromMenu) this.planner.choose({ mode });
    return this.startAfresh('chosen');
  }

  restart(): Promise<void> {
    const { session, display } = this.host;
    // With no back end no run can start, so this one must not be let go.
    if (!session || !display.backend) return Promise.resolve();
    session.keeper.close('restarted');
    const { setup } = session.stage;
    // A friend's score belongs to its own day.
    if (setup.daily && setup.toBeat === undefined) return this.start(dailyPlan(Date.now()));
    return this.start(this.planner.again(setup, session.stage.run?.outcome !== undefined));
  }

  /** By id, so that it goes on from what is saved now, whichever tab saved it. */
  continue(id: string): Promise<void> {
    const saved = this.find(id);
    return saved && this.canStartFromMenu ? this.begin(saved) : Promise.resolve();
  }

  /** Pages stay up while a run is being set up, and while the graphics are rebuilt. */
  private get canStartFromMenu(): boolean {
    return !this.host.session && this.host.display.backend !== undefined;
  }

  private find(wanted: string | undefined): UnfinishedRun | undefined {
    return this.host.store.read(unfinishedSection).find(({ id }) => id === wanted);
  }

  private start(plan: Plan): Promise<void> {
    const { settings, display, notices } = this.host;
    const size = settings.swarm === 'auto' ? display.backend?.autoSwarm : settings.swarm;
    if (!size) return this.host.showTitle();
    if (plan.borrowed)
      notices.post('link', 'This link lends what you have not unlocked, so it earns no feats.', 'news');
    if (plan.choices.foe) notices.post('foe', `The swarm carries the DNA of ${plan.choices.foe.name}.`, 'news');
    if (plan.choices.returning)
      notices.post('nemesis', `${strainName(plan.choices.returning)} is hunting you.`, 'news');
    return this.begin({ id: String(randomWord()), setup: { ...plan, size } });
  }

  private begin(opening: RunOpening): Promise<void> {
    changeTabState({ run: opening.id });
    this.host.notices.dismiss('owner');
    return this.host.showRun(new RunSession(this.host, opening));
  }
}
