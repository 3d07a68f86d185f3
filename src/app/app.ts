// The game as the interface sees it: which screen is up, the run being played, and what the player can do about them.
import type { Soundscape } from '../audio/soundscape.ts';
import type { MusicScene } from '../data/audio.ts';
import { HUD_INTERVAL_MS } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import type { Run } from '../game/run.ts';
import type { Choice } from '../platform/backend/choose.ts';
import { Input } from '../platform/input/input.ts';
import { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import type { ColonyGame } from './colony/colony-game.ts';
import { Display } from './display.ts';
import { type Failure, Graphics } from './graphics.ts';
import { Notices } from './notices.ts';
import type { Answer, PlayStage } from './play-stage.ts';
import { Preferences } from './preferences.ts';
import type { ReplayStage } from './replay-stage.ts';
import { Runs } from './runs.ts';
import type { Stage } from './stage.ts';
import { TitleStage } from './title-stage.ts';

export type Screen =
  'loading' | Failure['kind'] | 'title' | 'playing' | 'upgrade' | 'paused' | 'ended' | 'replay' | 'colony';

export class App {
  readonly store = new Store(() => import('./colony/progress.ts'));
  readonly notices = new Notices(() => this.changed());
  readonly preferences: Preferences;
  readonly input: Input;
  readonly display: Display;
  readonly graphics: Graphics;
  readonly runs = new Runs(this);
  sound: Soundscape | undefined;
  replay: ReplayStage | undefined;
  /** Set while Colony is up. It has screens of its own, and starts and stops the loop itself. */
  colony: ColonyGame | undefined;
  failure: Failure | undefined;
  /** Called ten times a second during play, for the HUD. */
  onBeat: () => void = () => {};

  private readonly listeners = new Set<() => void>();
  private shown: Screen = 'loading';
  private ready = false;
  private sinceHudMs = 0;
  private backendSetting: Settings['backend'];
  private storageProblem: string | undefined;

  constructor(
    surface: HTMLElement,
    readonly url: UrlOptions,
  ) {
    this.preferences = new Preferences(this.store, url);
    this.input = new Input(surface, () => this.settings.bindings);
    this.display = new Display(surface, () => this.settings);
    this.graphics = new Graphics(this.display, {
      interrupted: (cause) => this.graphicsInterrupted(cause),
      ready: (choice) => this.graphicsReady(choice),
      failed: (failure) => {
        this.failure = failure;
        this.changed();
      },
    });
    this.backendSetting = this.settings.backend;
    this.input.onFocusLost = () => this.pause();
    this.store.subscribe(() => this.saveChanged());
    addEventListener('pagehide', () => this.runs.keeper?.keep());
  }

  get settings(): Settings {
    return this.preferences.current;
  }

  get play(): PlayStage | undefined {
    return this.runs.play;
  }

  /** The one being played. A replay's is its own. */
  get run(): Run | undefined {
    return this.replay ? undefined : this.play?.run;
  }

  get screen(): Screen {
    if (this.failure) return this.failure.kind;
    if (!this.ready || (this.play && !this.play.run)) return 'loading';
    if (this.colony) return 'colony';
    if (this.replay) return 'replay';
    if (!this.play) return 'title';
    if (this.play.finished) return 'ended';
    if (this.runs.paused) return 'paused';
    return this.run?.choosing ? 'upgrade' : 'playing';
  }

  /** Told of every change of screen or of what a screen shows, but not of a run's progress. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async open(): Promise<void> {
    this.saveChanged();
    // Before the graphics, or the title would show while it downloads.
    if (this.url.mode === 'colony') await this.showColony();
    const [startAtOnce] = await Promise.all([this.runs.followLink(this.url), this.graphics.open(this.backendSetting)]);
    if (this.failure) return;
    // The title may have been up while a link's colonies were downloading.
    if (!this.colony && !this.play) await (startAtOnce ? this.runs.start() : this.showTitle());
    const { createSoundscape } = await import('../audio/soundscape.ts');
    this.sound = createSoundscape();
    this.sound.setVolumes(this.settings);
    this.changed();
  }

  showTitle(): Promise<void> {
    this.runs.leave();
    this.colony = undefined;
    return this.show(new TitleStage(this.input));
  }

  async showColony(): Promise<void> {
    const loaded = await import('./colony/colony-game.ts').catch(() => undefined);
    // A run may have been started while it was downloading.
    if (this.play || this.colony) return;
    if (!loaded) return this.showTitle();
    this.colony = loaded.colonyOf(this);
    this.colony.arrive();
    await this.display.show(this.colony.stage);
  }

  pause(): void {
    this.colony?.setPaused(true);
    if (!this.run || this.run.outcome) return;
    this.runs.paused = true;
    this.runs.keeper?.keep();
    this.changed();
  }

  resume(): void {
    this.runs.paused = false;
    this.changed();
  }

  answer(answer: Answer): void {
    if (this.screen !== 'upgrade') return;
    this.runs.keeper?.noteFeats();
    this.play?.answer(answer);
    this.changed();
  }

  /** Into Endless, after a win. */
  goOn(): void {
    this.play?.goOn();
    this.changed();
  }

  /** Over the title or the end screen, which `stopWatching` returns to. */
  watch(replay: ReplayStage): Promise<void> {
    this.replay = replay;
    this.display.setMoving(true);
    return this.show(replay);
  }

  stopWatching(): Promise<void> {
    this.replay = undefined;
    return this.play ? this.show(this.play) : this.showTitle();
  }

  played(elapsedMs: number): void {
    this.sinceHudMs += elapsedMs;
    if (this.runs.keeper?.played(elapsedMs)) this.sound?.play(this.ending);
    if (this.screen !== this.shown) this.changed();
    if (this.sinceHudMs < HUD_INTERVAL_MS) return;
    this.sinceHudMs = 0;
    this.onBeat();
  }

  /** Brings the loop, the music and the interface into line with the state. */
  changed(): void {
    const { screen } = this;
    if (screen !== this.shown) {
      this.shown = screen;
      this.display.setMoving(screen === 'title' || screen === 'playing' || screen === 'replay');
      this.input.stopRepeat();
      if (screen === 'upgrade') this.sound?.play('cardOpen');
    }
    if (screen !== 'playing' && screen !== 'replay') this.sound?.setScene(this.music(screen));
    this.sinceHudMs = 0;
    for (const listener of this.listeners) listener();
  }

  private show(stage: Stage): Promise<void> {
    return this.display.show(stage).then(() => this.changed());
  }

  /** Names both the cue and the music. */
  private get ending(): 'victory' | 'defeat' {
    return this.run?.outcome === 'won' ? 'victory' : 'defeat';
  }

  private music(screen: Screen): MusicScene {
    if (this.colony) return this.colony.music;
    if (screen === 'ended') return this.ending;
    return this.play ? 'paused' : 'title';
  }

  private saveChanged(): void {
    const { problem } = this.store;
    if (problem !== this.storageProblem) {
      this.storageProblem = problem;
      if (problem) this.notices.post('storage', problem);
      else this.notices.dismiss('storage');
    }
    this.sound?.setVolumes(this.settings);
    // A change made in another tab waits until this one is not in a fight.
    const mayRebuild = !this.failure && this.screen !== 'playing';
    if (this.settings.backend !== this.backendSetting && mayRebuild && document.hasFocus()) {
      this.backendSetting = this.settings.backend;
      this.graphics.open(this.backendSetting);
    }
    this.display.redraw();
    this.changed();
  }

  private graphicsInterrupted(cause: string | undefined): void {
    this.ready = false;
    this.runs.keeper?.keep();
    if (cause) this.notices.post('graphics', `Restoring the picture: ${cause}.`, 'news');
    this.changed();
  }

  private graphicsReady({ backend, whyNotWebGpu }: Choice): void {
    this.ready = true;
    if (whyNotWebGpu && this.backendSetting === 'webgpu')
      this.notices.post('graphics', `Using WebGL2: ${whyNotWebGpu}.`, 'news');
    if (import.meta.hot && backend.gpu) {
      backend.gpu.shaders.onReload = (problem) => {
        if (problem) this.notices.post('shader', problem);
        else this.notices.dismiss('shader');
        this.display.redraw();
      };
    }
    this.runs.tellOfSmallerSwarm();
    this.changed();
  }
}
