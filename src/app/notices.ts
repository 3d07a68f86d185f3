// Short messages for the player. They are shown as text, never as markup.
import { signal } from '@preact/signals';

export interface Notice {
  /** A newer notice on the same topic replaces the older. */
  readonly topic: string;
  readonly text: string;
  /** A problem stays until it is dismissed; news goes by itself. */
  readonly tone: 'news' | 'problem';
}

const NEWS_MS = 6000;

export class Notices {
  /** From 0 to 1, while a run or a match is catching up with where it was. */
  readonly catchingUp = signal<number>();
  private readonly posted = signal<readonly Notice[]>([]);

  get all(): readonly Notice[] {
    return this.posted.value;
  }

  post(topic: string, text: string, tone: Notice['tone'] = 'problem'): void {
    const notice = { topic, text, tone };
    this.posted.value = [...this.apartFrom(topic), notice];
    if (tone === 'news') setTimeout(() => this.all.includes(notice) && this.dismiss(topic), NEWS_MS);
  }

  dismiss(topic: string): void {
    this.posted.value = this.apartFrom(topic);
  }

  /** It only peeks, so that an effect may post. */
  private apartFrom(topic: string): Notice[] {
    return this.posted.peek().filter((notice) => notice.topic !== topic);
  }
}
