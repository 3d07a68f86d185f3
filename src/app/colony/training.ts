// Training in the Lab. The request is saved until it is answered, and the result until the player takes it or not.
import { signal } from '@preact/signals';
import { study } from '../../colony/study.ts';
import { MUTATION } from '../../data/colony-play.ts';
import { sameGenome, turnsOf } from '../../genome/dna.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { Lab } from './lab.ts';
import { keepRecent } from './library.ts';
import { type Findings, findingsOf, trainingSection } from './progress.ts';
import type { SearchRunner } from './search-runner.ts';

type Request = ReturnType<typeof trainingSection.createDefault>['request'];

export class Training {
  /** The search that was cancelled last, until another is started. */
  readonly cancelled = signal<Request>(null);

  constructor(
    private readonly store: Store,
    private readonly lab: Lab,
    readonly runner: SearchRunner,
  ) {}

  /** It may have been trained from another colony than the one that is in the Lab now. */
  get result(): Findings | null {
    return this.store.read(trainingSection).result;
  }

  /** Whether new genes are waiting for the very colony that is in the Lab. */
  get hasUpgrade(): boolean {
    const { result } = this;
    return !!result && sameGenome(result.before, this.lab.choices.dna) && !sameGenome(result.before, result.after);
  }

  start(seed: number): Promise<void> {
    const { dna, foe, arena } = this.lab.choices;
    return this.request({ dna, foe, arena, seed });
  }

  /** Its seed makes it the same search, with the same result. */
  undoCancel(): Promise<void> {
    return this.request(this.cancelled.value);
  }

  /** Runs the saved request, if there is one. Its seed makes it the same search after a reload. */
  async resume(): Promise<void> {
    const { request } = this.store.read(trainingSection);
    if (!request || this.runner.progress) return;
    const { dna, foe: opponent, arena, seed } = request;
    const found = await this.runner.run((referee, options) =>
      study({ referee, opponent, arena }, dna, { ...options, seed, strength: MUTATION.lab, entrants: turnsOf(dna) }),
    );
    if (!found) return;
    // Another tab may have answered this request meanwhile, or made a new one.
    if (this.store.read(trainingSection).request?.seed !== seed) keepRecent(this.store, found.champion.dna, 'trained');
    else this.store.update(trainingSection, () => ({ request: null, result: findingsOf(found) }));
  }

  cancel(): void {
    this.runner.cancel();
    this.cancelled.value = this.store.read(trainingSection).request;
    this.store.update(trainingSection, (saved) => ({ ...saved, request: null }));
  }

  /** The genes go to the colony that they were trained from, which comes back into the Lab if it had left. */
  accept(): void {
    const { result, lab } = this;
    if (!result) return;
    if (this.hasUpgrade) lab.loadGenes(result.after);
    else lab.load(result.after);
    this.clearResult();
  }

  decline(): void {
    const { result } = this;
    if (!result) return;
    if (!sameGenome(result.after, this.lab.choices.dna)) keepRecent(this.store, result.after, 'trained');
    this.clearResult();
  }

  private request(request: Request): Promise<void> {
    this.decline();
    this.cancelled.value = null;
    this.store.update(trainingSection, (saved) => ({ ...saved, request }));
    return this.resume();
  }

  private clearResult(): void {
    this.store.update(trainingSection, (saved) => ({ ...saved, result: null }));
  }
}
