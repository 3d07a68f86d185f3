// Keeps a working back end under the display: chooses it, and rebuilds it or falls back when it is lost or throws.
import { START_UP } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { type Choice, chooseBackend } from '../platform/backend/choose.ts';
import { setDeadline } from '../platform/backend/deadline.ts';
import type { Display } from './display.ts';

/** Neither back end opens, or the game keeps throwing on those that do. */
export interface Failure {
  readonly kind: 'unsupported' | 'crashed';
  readonly details: string;
}

export interface GraphicsEvents {
  /** There is no back end until `ready`. `cause` is absent when the player asked for the change. */
  interrupted(cause?: string): void;
  ready(choice: Choice): void;
  failed(failure: Failure): void;
}

export class Graphics {
  /** Why WebGPU is not in use, if it is not. */
  whyNotWebGpu: string | undefined;
  private preference: Settings['backend'] = 'auto';
  private webGpuLosses = 0;
  private faults = 0;
  private attempts = 0;
  private newestAttempt: Promise<void> = Promise.resolve();
  /** Unset from the moment that it is given up, so that its loss and its errors are then ignored. */
  private backend: Backend | undefined;
  /** Set from a loss until a picture has lasted. */
  private cancelDeadline: (() => void) | undefined;

  constructor(
    private readonly display: Display,
    private readonly events: GraphicsEvents,
  ) {
    display.onFault = (error) => this.fault(error);
  }

  /** Resolves once it is ready or has failed, however many attempts overtake this one. */
  async open(preference: Settings['backend']): Promise<void> {
    this.preference = preference;
    this.webGpuLosses = 0;
    this.endRecovery();
    this.newestAttempt = this.rebuild(undefined, START_UP.compileTimeoutMs);
    for (let awaited: Promise<void> | undefined; awaited !== this.newestAttempt; ) {
      awaited = this.newestAttempt;
      await awaited;
    }
  }

  private lose(backend: Backend, cause: string): void {
    if (backend !== this.backend) return;
    if (backend.kind === 'webgpu') this.webGpuLosses++;
    this.cancelDeadline ??= setDeadline(START_UP.recoveryTimeoutMs, () =>
      this.stop({ kind: 'crashed', details: `The picture could not be restored: ${cause}.` }),
    );
    this.newestAttempt = this.rebuild(cause, START_UP.recompileTimeoutMs);
  }

  private endRecovery(): void {
    this.cancelDeadline?.();
    this.cancelDeadline = undefined;
  }

  private stop(failure: Failure): void {
    this.endRecovery();
    this.release(undefined);
    this.events.failed(failure);
  }

  /** A frame that threw is half done, so its stage is rebuilt as it is after a loss. */
  private fault(error: unknown): void {
    console.error(error);
    if (!this.backend) return;
    if (++this.faults < START_UP.faultsBeforeStopping) this.lose(this.backend, 'something went wrong');
    else this.stop({ kind: 'crashed', details: String(error) });
  }

  /** Gives up the back end, and any attempt at one. */
  private release(cause: string | undefined): Promise<void> {
    this.attempts++;
    this.backend = undefined;
    this.events.interrupted(cause);
    return this.display.use(undefined);
  }

  private reasonToSkipWebGpu(): string | undefined {
    if (this.preference === 'webgl') return 'WebGL2 was chosen';
    return this.webGpuLosses >= START_UP.lossesBeforeFallback ? 'its device kept being lost' : undefined;
  }

  private async rebuild(cause: string | undefined, compileTimeoutMs: number): Promise<void> {
    const attempt = this.attempts + 1;
    await this.release(cause);
    let choice: Choice;
    try {
      choice = await chooseBackend(this.reasonToSkipWebGpu(), compileTimeoutMs);
    } catch (error) {
      if (attempt === this.attempts) this.stop({ kind: 'unsupported', details: (error as Error).message });
      return;
    }
    const { backend } = choice;
    if (attempt !== this.attempts) return backend.destroy();
    this.backend = backend;
    backend.lost.then((lossCause) => this.lose(backend, lossCause));
    this.whyNotWebGpu = choice.whyNotWebGpu;
    await this.display.use(backend);
    if (attempt !== this.attempts) return;
    setTimeout(() => attempt === this.attempts && this.endRecovery(), START_UP.settleMs);
    this.events.ready(choice);
  }
}
