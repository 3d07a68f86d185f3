// Keeps a working back end under the display: chooses it, and rebuilds it or falls back when it is lost.
import { START_UP } from '../data/platform.ts';
import type { Settings } from '../data/settings.ts';
import { type Choice, chooseBackend } from '../platform/backend/choose.ts';
import type { Display } from './display.ts';

export interface GraphicsEvents {
  /** There is no back end until `ready`. `cause` is absent when the player asked for the change. */
  interrupted(cause?: string): void;
  ready(choice: Choice): void;
  failed(causes: string): void;
}

export class Graphics {
  /** Why WebGPU is not in use, if it is not. */
  whyNotWebGpu: string | undefined;
  private preference: Settings['backend'] = 'auto';
  private webGpuLosses = 0;
  private attempts = 0;

  constructor(
    private readonly display: Display,
    private readonly events: GraphicsEvents,
  ) {}

  open(preference: Settings['backend']): Promise<void> {
    this.preference = preference;
    this.webGpuLosses = 0;
    return this.rebuild(undefined, 0);
  }

  private reasonToSkipWebGpu(): string | undefined {
    if (this.preference === 'webgl') return 'WebGL2 was chosen';
    return this.webGpuLosses >= START_UP.lossesBeforeFallback ? 'its device kept being lost' : undefined;
  }

  private async rebuild(cause: string | undefined, retries: number): Promise<void> {
    const attempt = ++this.attempts;
    this.events.interrupted(cause);
    await this.display.use(undefined);
    let choice: Choice;
    try {
      choice = await chooseBackend(this.reasonToSkipWebGpu());
    } catch (error) {
      if (retries > 0) await new Promise((resume) => setTimeout(resume, START_UP.retryAfterMs));
      if (attempt !== this.attempts) return;
      return retries > 0 ? this.rebuild(undefined, retries - 1) : this.events.failed((error as Error).message);
    }
    const { backend } = choice;
    if (attempt !== this.attempts) return backend.destroy();
    backend.lost.then((lossCause) => {
      // Destroying a back end on purpose loses it too.
      if (attempt !== this.attempts) return;
      if (backend.kind === 'webgpu') this.webGpuLosses++;
      this.rebuild(lossCause, START_UP.retries);
    });
    this.whyNotWebGpu = choice.whyNotWebGpu;
    await this.display.use(backend);
    if (attempt === this.attempts) this.events.ready(choice);
  }
}
