// Keeps a working back end under the display: chooses it, and rebuilds it or falls back when it is lost or throws.
import { START_UP } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { type Choice, chooseBackend } from '../platform/backend/choose.ts';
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
    this.newestAttempt = this.rebuild(undefined, 0);
    for (let awaited: Promise<void> | undefined; awaited !== this.newestAttempt; ) {
      awaited = this.newestAttempt;
      await awaited;
    }
  }

  private lose(backend: Backend, cause: string): void {
    if (backend !== this.backend) return;
    if (backend.kind === 'webgpu') this.webGpuLosses++;
    this.newestAttempt = this.rebuild(cause, START_UP.retries);
  }

  /** A frame that threw is half done, so its stage is rebuilt as it is after a loss. */
  private fault(error: unknown): void {
    console.error(error);
    if (!this.backend) return;
    if (++this.faults < START_UP.faultsBeforeStopping) {
      this.lose(this.backend, 'something went wrong');
      return;
    }
    this.release(undefined);
    this.events.failed({ kind: 'crashed', details: String(error) });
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

  private async rebuild(cause: string | undefined, retries: number): Promise<void> {
    const attempt = this.attempts + 1;
    await this.release(cause);
    let choice: Choice;
    try {
      choice = await chooseBackend(this.reasonToSkipWebGpu());
    } catch (error) {
      if (retries > 0) await new Promise((resume) => setTimeout(resume, START_UP.retryAfterMs));
      if (attempt !== this.attempts) return;
      if (retries > 0) return this.rebuild(undefined, retries - 1);
      return this.events.failed({ kind: 'unsupported', details: (error as Error).message });
    }
    const { backend } = choice;
    if (attempt !== this.attempts) return backend.destroy();
    this.backend = backend;
    backend.lost.then((lossCause) => this.lose(backend, lossCause));
    this.whyNotWebGpu = choice.whyNotWebGpu;
    await this.display.use(backend);
    if (attempt === this.attempts) this.events.ready(choice);
  }
}
