// The optional language model: its saved settings, its key, which lives here and nowhere else, and the test of both.
import { computed, signal } from '@preact/signals';
import type { Gauntlet } from '../../colony/gauntlet.ts';
import { type Advice, Advisor } from '../../platform/advisor/advisor.ts';
import type { Store } from '../../platform/storage/store.ts';
import { type AdvisorChoices, advisorSection } from './progress.ts';

export class AdvisorConnection {
  /** Requests sent since the page was loaded. */
  readonly calls = signal(0);
  /** With the address for which it was given. Another tab or an imported save may change the address, but not this. */
  readonly #typed = signal({ key: '', address: '' });
  /** A new one for each change of the settings or the key, which also lifts a stop. */
  private readonly advisor = computed(
    () => new Advisor(this.choices, this.key, { onCall: () => void this.calls.value++ }),
  );
  private readonly lastTest = signal<{ advisor: Advisor; outcome: Advice | 'asking' }>();

  constructor(private readonly store: Store) {}

  get choices(): AdvisorChoices {
    return this.store.read(advisorSection);
  }

  get key(): string {
    const { key, address } = this.#typed.value;
    return address === this.choices.baseUrl ? key : '';
  }

  /** What the test found, for as long as the settings and the key are those that it was made with. */
  get testOutcome(): Advice | 'asking' | undefined {
    const test = this.lastTest.value;
    return test?.advisor === this.advisor.value ? test.outcome : undefined;
  }

  setKey(key: string): void {
    this.#typed.value = { key, address: this.choices.baseUrl };
  }

  choose(changes: Partial<AdvisorChoices>): void {
    this.store.update(advisorSection, (choices) => ({ ...choices, ...changes }));
  }

  advise(gauntlet: Gauntlet, signal?: AbortSignal): Promise<Advice> {
    return this.advisor.value.advise(gauntlet, signal);
  }

  async test(): Promise<void> {
    if (this.testOutcome === 'asking') return;
    const advisor = this.advisor.value;
    this.lastTest.value = { advisor, outcome: 'asking' };
    const outcome = await advisor.testConnection();
    if (advisor === this.advisor.value) this.lastTest.value = { advisor, outcome };
  }
}
