// Short messages for the player. They are shown as text, never as markup.

export interface Notice {
  /** A newer notice on the same topic replaces the older. */
  readonly topic: string;
  readonly text: string;
  /** A problem stays until it is dismissed; news goes by itself. */
  readonly tone: 'news' | 'problem';
}

const NEWS_MS = 6000;

export class Notices {
  all: readonly Notice[] = [];

  constructor(private readonly changed: () => void) {}

  post(topic: string, text: string, tone: Notice['tone'] = 'problem'): void {
    const notice = { topic, text, tone };
    this.all = [...this.all.filter((other) => other.topic !== topic), notice];
    if (tone === 'news') setTimeout(() => this.all.includes(notice) && this.dismiss(topic), NEWS_MS);
    this.changed();
  }

  dismiss(topic: string): void {
    this.all = this.all.filter((notice) => notice.topic !== topic);
    this.changed();
  }
}
