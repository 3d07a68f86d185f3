// Texts by name in localStorage, or in memory where the browser blocks that. Nothing here throws.
import { signal } from '@preact/signals';

/** Fixed rather than taken from the address, because portals serve many games from one origin and move them about. */
const KEY_PREFIX = 'teem.';

export class Shelf {
  /** Safari erases a site's storage after seven days without a visit, unless it has agreed to keep it. */
  readonly expires = signal(false);
  private storage: Storage | undefined;
  /** All that there is while storage is blocked. Otherwise what was last seen, in case it becomes blocked. */
  private readonly memory = new Map<string, string | null>();
  private askedToPersist = false;

  constructor(private readonly view: Window) {
    try {
      // Merely touching the property throws where third-party storage is blocked.
      this.storage = view.localStorage;
    } catch {}
    this.get('');
  }

  get blocked(): boolean {
    return !this.storage;
  }

  get(name: string): string | null {
    try {
      if (this.storage) this.memory.set(name, this.storage.getItem(KEY_PREFIX + name));
    } catch {
      this.storage = undefined;
    }
    return this.memory.get(name) ?? null;
  }

  /** Whether there was room. Null removes the text. */
  set(name: string, text: string | null): boolean {
    try {
      if (text === null) this.storage?.removeItem(KEY_PREFIX + name);
      else this.storage?.setItem(KEY_PREFIX + name, text);
    } catch {
      return false;
    }
    this.memory.set(name, text);
    this.askToPersist();
    return true;
  }

  /** The rest of each name that starts with `prefix` and holds a text. */
  namesUnder(prefix: string): string[] {
    const names = new Set(this.memory.keys());
    try {
      for (let index = 0; this.storage && index < this.storage.length; index++) {
        const key = this.storage.key(index);
        if (key?.startsWith(KEY_PREFIX)) names.add(key.slice(KEY_PREFIX.length));
      }
    } catch {
      this.storage = undefined;
    }
    return [...names]
      .filter((name) => name.startsWith(prefix) && this.get(name) !== null)
      .map((name) => name.slice(prefix.length));
  }

  /** Chrome and Safari decide silently. Firefox would interrupt the game with a prompt. */
  private async askToPersist(): Promise<void> {
    const navigator: Navigator & { standalone?: boolean } = this.view.navigator;
    if (this.askedToPersist || navigator.userAgent.includes('Firefox')) return;
    this.askedToPersist = true;
    const granted = await navigator.storage?.persist?.().catch(() => false);
    // Every browser on an iPhone names Apple as its vendor. An app on the Home Screen is spared.
    this.expires.value = !granted && /^Apple/.test(navigator.vendor) && !navigator.standalone;
  }
}
