// Texts by name in localStorage, or in memory where the browser blocks that. Nothing here throws.

/** Fixed rather than taken from the address, because portals serve many games from one origin and move them about. */
const KEY_PREFIX = 'teem.';

export class Shelf {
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

  /** Writes all of the texts or none. */
  setAll(texts: Map<string, string>): boolean {
    const steps = [...texts].map(([name, text]) => ({ name, text, before: this.get(name) }));
    // Shrinking first means that no step on the way, or on the way back, needs more room than the start or the end.
    const growth = (step: (typeof steps)[number]): number => step.text.length - (step.before?.length ?? 0);
    steps.sort((a, b) => growth(a) - growth(b));
    const failed = steps.findIndex((step) => !this.set(step.name, step.text));
    for (let index = failed - 1; index >= 0; index--) this.set(steps[index].name, steps[index].before);
    return failed < 0;
  }

  /** May include names that hold nothing. */
  names(): Set<string> {
    const names = new Set(this.memory.keys());
    try {
      for (let index = 0; this.storage && index < this.storage.length; index++) {
        const key = this.storage.key(index);
        if (key?.startsWith(KEY_PREFIX)) names.add(key.slice(KEY_PREFIX.length));
      }
    } catch {
      this.storage = undefined;
    }
    return names;
  }

  /** Chrome and Safari decide silently. Firefox would interrupt the game with a prompt. */
  private askToPersist(): void {
    const { navigator } = this.view;
    if (this.askedToPersist || navigator.userAgent.includes('Firefox')) return;
    this.askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
