// The optional language model: its saved settings, and its key, which lives here and nowhere else.
import type { Gauntlet } from '../../colony/gauntlet.ts';
import { type Advice, Advisor } from '../../platform/advisor/advisor.ts';
import type { Store } from '../../platform/storage/store.ts';
import { type AdvisorChoices, advisorSection } from './progress.ts';

export class AdvisorConnection {
  #key = '';
  /** The address for which the key was given. Another tab or an imported save may change the address, but not this. */
  private keyedAddress = '';
  private advisor: Advisor | undefined;
  private earlierCalls = 0;

  constructor(private readonly store: Store) {}

  get choices(): AdvisorChoices {
    return this.store.read(advisorSection);
  }

  get key(): string {
    return this.keyedAddress === this.choices.baseUrl ? this.#key : '';
  }

  /** Requests sent since the page was loaded. */
  get calls(): number {
    return this.earlierCalls + (this.advisor?.calls ?? 0);
  }

  setKey(key: string): void {
    this.#key = key;
    this.keyedAddress = this.choices.baseUrl;
    this.dismissAdvisor();
  }

  choose(changes: Partial<AdvisorChoices>): void {
    this.store.update(advisorSection, (choices) => ({ ...choices, ...changes }));
  }

  /** Nothing while it is switched off. */
  advise(gauntlet: Gauntlet, signal?: AbortSignal): Promise<Advice> | undefined {
    return this.choices.enabled ? this.currentAdvisor().advise(gauntlet, signal) : undefined;
  }

  /** Asks afresh, even if the last failure had stopped the calls. */
  testConnection(): Promise<Advice> {
    this.dismissAdvisor();
    return this.currentAdvisor().testConnection();
  }

  private dismissAdvisor(): void {
    this.earlierCalls = this.calls;
    this.advisor = undefined;
  }

  private currentAdvisor(): Advisor {
    if (this.advisor?.settings !== this.choices) this.dismissAdvisor();
    this.advisor ??= new Advisor(this.choices, this.key);
    return this.advisor;
  }
}
