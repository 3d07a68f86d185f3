// One tab's ownership of a piece of saved play, such as a run or a match. The tab that claims it last owns it.
import type { Shelf } from './shelf.ts';

export interface Claimant {
  /** The page is going away: save now. */
  keep(): void;
  /** Called once, when another tab or an import has taken it. Put the play away, and count nothing. */
  lost(): void;
}

export const OWNER = 'owner.';

/**
 * The owner's token is in storage, and that alone is enough. Where there are Web Locks, the lock is stolen too, which
 * also reaches a tab that cannot read the token: one whose storage is full, or whose copy of storage lags.
 */
export class Claim {
  private state: 'held' | 'released' | 'lost' = 'held';
  private readonly key: string;
  private readonly token: string | null;
  private readonly ending = new AbortController();

  constructor(
    private readonly shelf: Shelf,
    view: Window,
    name: string,
    private readonly claimant: Claimant,
  ) {
    this.key = OWNER + name;
    shelf.set(this.key, String(crypto.getRandomValues(new Uint32Array(1))[0]).padStart(10, '0'));
    this.token = shelf.get(this.key);
    const { signal } = this.ending;
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    // A sandboxed frame is refused with another error, and goes by the token.
    view.navigator.locks
      ?.request(`teem.${this.key}`, { steal: true }, () => ended)
      .catch(({ name }: DOMException) => name === 'AbortError' && this.revoke());
    view.addEventListener('storage', () => this.held, { signal });
    view.addEventListener('pageshow', () => this.held, { signal });
    view.addEventListener('pagehide', ({ persisted }) => this.hide(persisted), { signal });
  }

  /** Looks at storage each time. Ask before anything is written or counted. */
  get held(): boolean {
    if (this.shelf.get(this.key) !== this.token) this.revoke();
    return this.state === 'held';
  }

  /** Whether it was taken away, as against given up. */
  get lost(): boolean {
    return !this.held && this.state === 'lost';
  }

  release(): void {
    if (!this.held) return;
    this.end('released');
    this.shelf.set(this.key, null);
  }

  revoke(): void {
    if (this.state !== 'held') return;
    this.end('lost');
    // Later, because the claimant may be in the middle of a frame or of a write.
    queueMicrotask(() => this.claimant.lost());
  }

  private hide(mayReturn: boolean): void {
    if (this.held) this.claimant.keep();
    if (!mayReturn) this.release();
  }

  private end(state: 'released' | 'lost'): void {
    this.state = state;
    this.ending.abort();
  }
}
