// The game as the interface sees it: which scene is up, the ways between scenes, and the effects that keep the loop,
// the music and the graphics in line with that.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Soundscape } from '../audio/soundscape.ts';
import type { MusicScene } from '../data/audio.ts';
import type { Settings } from '../data/settings.ts';
import type { Run } from '../game/run.ts';
import type { Choice } from '../platform/backend/choose.ts';
import { Input } from '../platform/input/input.ts';
import { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import type { ColonyGame } from './colony/colony-game.ts';
import { Display } from './display.ts';
import { type Failure, Graphics } from './graphics.ts';
import type { Screen } from './host.ts';
import { Notices } from './notices.ts';
import type { Answer, PlayStage } from './play-stage.ts';
import { Preferences } from './preferences.ts';
import type { ReplayStage } from './replay-stage.ts';
import type { RunSession } from './run-session.ts';
import { Runs, type RunsHost } from './runs.ts';
import type { Stage } from './stage.ts';
import { TitleStage } from './title-stage.ts';

/** A replay begun over a run keeps that run's session, to return to. */
type Scene =
  | { readonly kind: 'loading' | 'title' }
  | { readonly kind: 'run'; readonly session: RunSession }
  | { readonly kind: 'replay'; readonly replay: ReplayStage; readonly session: RunSession | undefined }
  | { readonly kind: 'colony'; readonly colony: ColonyGame };

export class App implements RunsHost {
  readonly store = new Store(() => import('./colony/progress.ts'));
  readonly notices = new Notices();
  readonly preferences: Preferences;
  readonly input: Input;
  readonly display: Display;
  readonly graphics: Graphics;
  readonly runs = new Runs(this);

  private readonly scene = signal<Scene>({ kind: 'loading' });
  /** Until the graphics are ready, their state is shown in place of the scene. */
  private readonly picture = signal<'loading' | 'ready' | Failure>('loading');
  private readonly soundscape = signal<Soundscape>();
  private backendSetting: Settings['backend'];

  private readonly shown = computed((): Screen => {
    const [picture, scene] = [this.picture.value, this.scene.value];
    if (picture !== 'ready') return picture === 'loading' ? picture : picture.kind;
    return scene.kind === 'run' ? scene.session.phase : scene.kind;
  });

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
        this.picture.value = failure;
      },
    });
    this.backendSetting = this.settings.backend;
    this.input.onInterrupt = () => this.pause();
    effect(() => this.followScreen());
    effect(() => this.followSettings());
    effect(() => this.followBackendSetting());
    effect(() => this.followStorage());
    effect(() => this.followMusic());
  }

  get screen(): Screen {
    return this.shown.value;
  }

  get settings(): Settings {
    return this.preferences.current;
  }

  get sound(): Soundscape | undefined {
    return this.soundscape.value;
  }

  get failure(): Failure | undefined {
    const picture = this.picture.value;
    return typeof picture === 'object' ? picture : undefined;
  }

  get session(): RunSession | undefined {
    const scene = this.scene.value;
    return 'session' in scene ? scene.session : undefined;
  }

  get replay(): ReplayStage | undefined {
    const scene = this.scene.value;
    return scene.kind === 'replay' ? scene.replay : undefined;
  }

  /** Colony has screens of its own, and starts and stops the loop itself. */
  get colony(): ColonyGame | undefined {
    const scene = this.scene.value;
    return scene.kind === 'colony' ? scene.colony : undefined;
  }

  get play(): PlayStage | undefined {
    return this.session?.stage;
  }

  /** The one being played. A replay's is its own. */
  get run(): Run | undefined {
    return this.replay ? undefined : this.play?.run;
  }

  async open(): Promise<void> {
    // Before the graphics, so that they start with its stage.
    if (this.url.mode === 'colony') await this.showColony();
    const [startAtOnce] = await Promise.all([this.runs.followLink(this.url), this.graphics.open(this.backendSetting)]);
    if (this.failure) return;
    if (this.scene.value.kind === 'loading') await (startAtOnce ? this.runs.openLink() : this.showTitle());
    const { createSoundscape } = await import('../audio/soundscape.ts');
    this.soundscape.value = createSoundscape();
  }

  showTitle(): Promise<void> {
    return this.enter({ kind: 'title' }, new TitleStage(this.input));
  }

  showRun(session: RunSession): Promise<void> {
    return this.enter({ kind: 'run', session }, session.stage);
  }

  async showColony(): Promise<void> {
    const from = this.scene.value;
    const loaded = await import('./colony/colony-game.ts').catch(() => undefined);
    // The player may have gone elsewhere while it was downloading.
    if (this.scene.value !== from) return;
    if (!loaded) return this.showTitle();
    const colony = loaded.colonyOf(this);
    colony.arrive();
    await this.enter({ kind: 'colony', colony }, colony.stage);
  }

  /** Over the title or a run, which `stopWatching` returns to. */
  watch(replay: ReplayStage): Promise<void> {
    return this.enter({ kind: 'replay', replay, session: this.session }, replay);
  }

  stopWatching(): Promise<void> {
    return this.session ? this.showRun(this.session) : this.showTitle();
  }

  pause(): void {
    this.colony?.setPaused(true);
    this.session?.pause();
  }

  resume(): void {
    this.session?.resume();
  }

  answer(answer: Answer): void {
    if (this.screen === 'upgrade') this.session?.answer(answer);
  }

  private enter(scene: Scene, stage: Stage): Promise<void> {
    if (!('session' in scene) || scene.session !== this.session) this.session?.keeper.close();
    this.scene.value = scene;
    return this.display.show(stage);
  }

  private followScreen(): void {
    const { screen } = this;
    const moving = screen === 'title' || screen === 'playing' || (screen === 'replay' && this.replay?.moving === true);
    untracked(() => {
      if (screen !== 'colony') this.display.setMoving(moving);
      this.input.stopRepeat();
      if (screen === 'upgrade') this.sound?.play('cardOpen');
    });
  }

  private followSettings(): void {
    const { settings } = this;
    this.sound?.setVolumes(settings);
    this.display.redraw();
  }

  /** A change made in another tab waits until this one is in use and not in a fight. */
  private followBackendSetting(): void {
    const { backend } = this.settings;
    if (backend === this.backendSetting || this.failure || this.screen === 'playing' || !document.hasFocus()) return;
    this.backendSetting = backend;
    untracked(() => this.graphics.open(backend));
  }

  private followStorage(): void {
    const { problem } = this.store;
    if (problem) this.notices.post('storage', problem);
    else this.notices.dismiss('storage');
  }

  private followMusic(): void {
    const { music } = this;
    if (music) this.sound?.setScene(music);
  }

  /** Nothing while a run moves, because the music then follows the run itself. */
  private get music(): MusicScene | undefined {
    const { screen, session, replay, colony } = this;
    if (colony) return colony.music;
    if (replay) return replay.moving ? undefined : 'paused';
    if (!session) return 'title';
    return screen === 'playing' ? undefined : screen === 'ended' ? session.ending : 'paused';
  }

  private graphicsInterrupted(cause: string | undefined): void {
    this.picture.value = 'loading';
    this.session?.keeper.keep();
    if (cause) this.notices.post('graphics', `Restoring the picture: ${cause}.`, 'news');
  }

  private graphicsReady({ backend, whyNotWebGpu }: Choice): void {
    this.picture.value = 'ready';
    if (whyNotWebGpu && this.backendSetting === 'webgpu')
      this.notices.post('graphics', `Using WebGL2: ${whyNotWebGpu}.`, 'news');
    if (import.meta.hot && backend.gpu) {
      backend.gpu.shaders.onReload = (problem) => {
        if (problem) this.notices.post('shader', problem);
        else this.notices.dismiss('shader');
        this.display.redraw();
      };
    }
  }
}
