// The canvas and the one frame loop: runs a stage on a back end, at the size and quality that the device holds.
import { signal } from '@preact/signals';
import { PALETTES } from '../data/looks.ts';
import { GOVERNOR, HUD_INTERVAL_MS, MAX_BACKING_SIDE, QUALITY_LEVELS, type QualityLevel } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { FrameLoop } from '../platform/loop.ts';
import { QualityGovernor } from '../platform/quality.ts';
import { Picture } from '../render/picture.ts';
import { FrameMeter } from './frame-meter.ts';
import type { Stage } from './stage.ts';

export class Display {
  readonly picture = new Picture();
  readonly meter = new FrameMeter();
  /**
   * Counts up ten times a second while the stage moves, and at each frame drawn while it stands still. Simulations
   * are plain mutable objects, so whatever shows their figures reads this to keep up.
   */
  readonly beat = signal(0);
  /** Told when a stage or the renderer throws. The loop has stopped by then. */
  onFault: (error: unknown) => void = () => {};
  private readonly inUse = signal<Backend>();
  private sinceBeatMs = 0;
  /** Set only while it is attached to the back end. */
  private attached: Stage | undefined;
  private wanted: Stage | undefined;
  private attaching: Promise<void> = Promise.resolve();
  private moving = false;
  /** The last loan of the renderer, which lasts until it is aborted. */
  private loan: AbortSignal | undefined;
  private governor = new QualityGovernor(false);
  private readonly loop = new FrameLoop((elapsedMs) => this.tryFrame(elapsedMs));
  private width = 1;
  private height = 1;

  constructor(
    private readonly surface: HTMLElement,
    private readonly settings: () => Settings,
  ) {
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      this.picture.camera.setScreen(this.width, this.height);
      this.redraw();
    }).observe(surface);
    document.addEventListener('visibilitychange', () => this.redraw());
  }

  get backend(): Backend | undefined {
    return this.inUse.value;
  }

  get quality(): QualityLevel {
    const { quality } = this.settings();
    return QUALITY_LEVELS[quality === 'auto' ? this.governor.level : quality === 'low' ? GOVERNOR.lowLevel : 0];
  }

  /** Moves the stage to another back end, or to none, and destroys the one before. */
  use(backend: Backend | undefined): Promise<void> {
    return this.reattach(() => {
      this.backend?.destroy();
      this.inUse.value = backend;
      if (!backend) return;
      this.governor = new QualityGovernor(backend.isSoftware);
      this.surface.replaceChildren(backend.canvas);
    });
  }

  show(stage: Stage | undefined): Promise<void> {
    return this.reattach(() => {
      this.wanted = stage;
    });
  }

  /** While the stage stands still no frames are drawn, but for one after each `redraw`. */
  setMoving(moving: boolean): void {
    this.moving = moving;
    this.redraw();
  }

  redraw(): void {
    const isLent = this.loan?.aborted === false;
    if (this.attached && !document.hidden && !isLent) this.loop.start();
    else this.loop.stop();
  }

  /** Leaves the renderer to someone else, and draws no stage, until the signal is aborted. */
  lendUntil(signal: AbortSignal): void {
    this.loan = signal;
    signal.addEventListener('abort', () => this.redraw());
    this.redraw();
  }

  /** Gives a picture the player's settings. */
  dress(picture: Picture, quality: QualityLevel): void {
    const settings = this.settings();
    picture.palette = settings.colourBlind ? PALETTES.colourBlind : PALETTES.usual;
    picture.bloom = quality.bloom ? settings.bloom : 0;
    picture.lavish = quality.lavish;
    picture.effectOpacity = settings.effectOpacity;
    picture.shake = settings.shake;
    picture.damageNumbers = settings.damageNumbers;
    picture.moment.flashes = settings.flashes;
  }

  /** Changes queue up, so that a stage is never attached twice or to a back end that has gone. */
  private reattach(change: () => void): Promise<void> {
    const step = async (): Promise<void> => {
      const { attached } = this;
      this.loop.stop();
      this.attached = undefined;
      try {
        attached?.detach();
      } finally {
        change();
      }
      if (!this.backend || !this.wanted) return;
      await this.wanted.attach(this.backend);
      this.attached = this.wanted;
      this.redraw();
    };
    this.attaching = this.attaching.then(step).catch((error) => this.onFault(error));
    return this.attaching;
  }

  private tryFrame(elapsedMs: number): void {
    try {
      this.frame(elapsedMs);
    } catch (error) {
      this.loop.stop();
      this.onFault(error);
    }
  }

  private frame(elapsedMs: number): void {
    const { attached, backend, picture, moving } = this;
    if (!attached || !backend) return;
    const start = performance.now();
    this.applySettings(backend);
    if (moving) attached.advance(elapsedMs, picture);
    else this.loop.stop();
    const advanced = performance.now();
    attached.paint(picture);
    backend.renderer.draw(picture, attached.flock);
    this.sinceBeatMs += elapsedMs;
    if (!moving || this.sinceBeatMs >= HUD_INTERVAL_MS) {
      this.sinceBeatMs = 0;
      this.beat.value++;
    }
    if (!moving || elapsedMs === 0) return;
    this.meter.record(elapsedMs, advanced - start, performance.now() - advanced);
    this.governor.observe(elapsedMs);
  }

  private applySettings({ renderer }: Backend): void {
    const { picture, quality, width, height } = this;
    this.dress(picture, quality);
    const wanted = Math.min(devicePixelRatio, this.settings().pixelRatioCap) * quality.resolution;
    const ratio = Math.min(wanted, Math.min(renderer.maxSize, MAX_BACKING_SIDE) / Math.max(width, height));
    renderer.resize(Math.max(Math.round(width * ratio), 1), Math.max(Math.round(height * ratio), 1));
  }
}
