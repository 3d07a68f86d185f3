// The game as the interface sees it: which screen is up, the run being played, and what the player can do about them.
import type { Soundscape } from '../audio/soundscape.ts';
import type { MusicScene } from '../data/audio.ts';
import { CHECKPOINT_INTERVAL_MS, HUD_INTERVAL_MS } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import type { Run } from '../game/run.ts';
import type { Choice } from '../platform/backend/choose.ts';
import { Input } from '../platform/input/input.ts';
import { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import { Display } from './display.ts';
import { Graphics } from './graphics.ts';
import { Notices } from './notices.ts';
import { PlayStage } from './play-stage.ts';
import { Preferences } from './preferences.ts';
import { forgetUnfinished, keepUnfinished, recordRun, type UnfinishedRun } from './saves.ts';
import { TitleStage } from './title-stage.ts';

export type Screen = 'loading' | 'unsupported' | 'title' | 'playing' | 'upgrade' | 'paused' | 'ended';

function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export class App {
  readonly store = new Store();
  readonly notices = new Notices(() => this.changed());
  readonly preferences: Preferences;
  readonly input: Input;
  readonly display: Display;
  readonly graphics: Graphics;
  sound: Soundscape | undefined;
  play: PlayStage | undefined;
  /** Why neither back end works. */
  failure: string | undefined;

  private readonly listeners = new Set<() => void>();
  private shown: Screen = 'loading';
  private ready = false;
  private paused = false;
  private runId = '';
  private recorded = false;
  private sinceHudMs = 0;
  private sinceCheckpointMs = 0;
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
      failed: (causes) => {
        this.failure = causes;
        this.changed();
      },
    });
    this.backendSetting = this.settings.backend;
    this.input.onFocusLost = () => this.pause();
    this.store.subscribe(() => this.saveChanged());
    addEventListener('pagehide', () => this.keepRun());
  }

  get settings(): Settings {
    return this.preferences.current;
  }

  get run(): Run | undefined {
    return this.play?.run;
  }

  get screen(): Screen {
    if (this.failure) return 'unsupported';
    if (!this.ready || (this.play && !this.run)) return 'loading';
    if (!this.play) return 'title';
    if (this.play.finished) return 'ended';
    if (this.paused) return 'paused';
    return this.run?.offer ? 'upgrade' : 'playing';
  }

  /** Told of every change of screen, and at most ten times a second during play. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async open(): Promise<void> {
    this.saveChanged();
    await this.graphics.open(this.backendSetting);
    if (this.failure) return;
    await (this.url.mode ? this.startRun() : this.showTitle());
    const { createSoundscape } = await import('../audio/soundscape.ts');
    this.sound = createSoundscape();
    this.sound.setVolumes(this.settings);
    this.changed();
  }

  showTitle(): Promise<void> {
    this.keepRun();
    this.play = undefined;
    return this.display.show(new TitleStage(this.input)).then(() => this.changed());
  }

  startRun(): Promise<void> {
    const { swarm } = this.settings;
    const size = swarm === 'auto' ? this.display.backend?.autoSwarm : swarm;
    if (!size) return Promise.resolve();
    return this.begin(new PlayStage(this, { seed: this.url.seed ?? randomWord(), size }), String(randomWord()));
  }

  restart(): Promise<void> {
    forgetUnfinished(this.store, this.runId);
    return this.startRun();
  }

  continueRun({ id, setup, checkpoint }: UnfinishedRun): Promise<void> {
    return this.begin(new PlayStage(this, setup, checkpoint), id);
  }

  pause(): void {
    if (!this.play || this.run?.outcome) return;
    this.paused = true;
    this.keepRun();
    this.changed();
  }

  resume(): void {
    this.paused = false;
    this.changed();
  }

  pick(index: number): void {
    if (this.screen !== 'upgrade') return;
    this.play?.pick(index);
    this.changed();
  }

  played(elapsedMs: number): void {
    this.sinceHudMs += elapsedMs;
    this.sinceCheckpointMs += elapsedMs;
    if (this.run?.outcome && !this.recorded) this.closeRun(this.run);
    if (this.sinceCheckpointMs >= CHECKPOINT_INTERVAL_MS) this.keepRun();
    if (this.screen !== this.shown || this.sinceHudMs >= HUD_INTERVAL_MS) this.changed();
  }

  /** Brings the loop, the music and the interface into line with the state. */
  changed(): void {
    const { screen } = this;
    if (screen !== this.shown) {
      this.shown = screen;
      this.display.setMoving(screen === 'title' || screen === 'playing');
      this.input.stopRepeat();
      if (screen === 'upgrade') this.sound?.play('cardOpen');
    }
    if (screen !== 'playing') this.sound?.setScene(this.music(screen));
    this.sinceHudMs = 0;
    for (const listener of this.listeners) listener();
  }

  private music(screen: Screen): MusicScene {
    if (screen === 'ended') return this.run?.outcome === 'won' ? 'victory' : 'defeat';
    return this.play ? 'paused' : 'title';
  }

  private async begin(play: PlayStage, id: string): Promise<void> {
    this.play = play;
    this.runId = id;
    this.paused = false;
    this.recorded = false;
    await this.display.show(play);
    this.tellOfSmallerSwarm();
    this.changed();
  }

  private keepRun(): void {
    this.sinceCheckpointMs = 0;
    const checkpoint = this.run?.outcome ? undefined : this.play?.save();
    if (this.play && checkpoint) keepUnfinished(this.store, { id: this.runId, setup: this.play.setup, checkpoint });
  }

  private closeRun(run: Run): void {
    this.recorded = true;
    forgetUnfinished(this.store, this.runId);
    if (!run.cheats.used) recordRun(this.store, run);
    this.sound?.play(run.outcome === 'won' ? 'victory' : 'defeat');
  }

  private tellOfSmallerSwarm(): void {
    const size = this.run?.swarm.size;
    if (!size || size === this.play?.setup.size) return;
    this.notices.post('size', `Without WebGPU the swarm is at most ${size.toLocaleString('en')}.`, 'news');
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
    if (this.settings.backend !== this.backendSetting && this.screen !== 'playing' && document.hasFocus()) {
      this.backendSetting = this.settings.backend;
      this.graphics.open(this.backendSetting);
    }
    this.display.redraw();
    if (this.screen !== 'playing') this.changed();
  }

  private graphicsInterrupted(cause: string | undefined): void {
    this.ready = false;
    this.keepRun();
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
    this.tellOfSmallerSwarm();
    this.changed();
  }
}
