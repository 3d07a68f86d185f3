// The player's colony and their choices about it: every edit is saved at once, and can be undone.
import { study } from '../../colony/study.ts';
import { STANCE, type Stance } from '../../data/colony.ts';
import { MUTATION } from '../../data/colony-play.ts';
import { UNDO_STEPS } from '../../data/colony-screens.ts';
import { type Dna, mutateDna, randomDna } from '../../genome/dna.ts';
import type { Random } from '../../util/random.ts';
import type { App } from '../app.ts';
import { type Findings, type LabChoices, labSection } from './progress.ts';
import { findingsOf, type SearchRunner } from './search-runner.ts';

export class Lab {
  /** The stance that the colony is tried in. */
  stance: Stance = STANCE.hold;
  /** The result of training, until the player takes it or turns it down. */
  offer: Findings | undefined;
  private readonly undoable: Dna[] = [];
  private gesture: string | undefined;

  constructor(
    private readonly app: App,
    readonly runner: SearchRunner,
    private readonly random: Random,
  ) {}

  get choices(): LabChoices {
    return this.app.store.read(labSection);
  }

  /** The two sides of a match in the Arena. */
  get lineUp(): [Dna, Dna] {
    const { dna, foe, standIn, opponent } = this.choices;
    return [(opponent === 'watch' && standIn) || dna, foe];
  }

  get canUndo(): boolean {
    return this.undoable.length > 0;
  }

  choose(changes: Partial<LabChoices>): void {
    this.app.store.update(labSection, (lab) => ({ ...lab, ...changes }));
  }

  /** Edits in a row that name the same gesture, such as the steps of one drag, are undone as one. */
  edit(dna: Dna, gesture?: string): void {
    if (JSON.stringify(dna) === JSON.stringify(this.choices.dna)) return;
    if (!gesture || gesture !== this.gesture) this.undoable.push(this.choices.dna);
    if (this.undoable.length > UNDO_STEPS) this.undoable.shift();
    this.gesture = gesture;
    this.choose({ dna });
  }

  /** Takes another colony's castes and genes, under the player's name. */
  takeGenes({ castes, genes }: Dna): void {
    this.edit({ ...this.choices.dna, castes, genes });
  }

  undo(): void {
    const dna = this.undoable.pop();
    this.gesture = undefined;
    if (dna) this.choose({ dna });
  }

  randomise(): void {
    this.takeGenes(randomDna('', this.random));
  }

  mutate(): void {
    this.takeGenes(mutateDna(this.choices.dna, MUTATION.lab, this.random));
  }

  async train(): Promise<void> {
    const { dna, foe: opponent, arena } = this.choices;
    const search = { seed: this.random.below(2 ** 31), strength: MUTATION.lab };
    this.offer = undefined;
    const found = await this.runner.run((referee, options) =>
      study({ referee, opponent, arena }, dna, { ...options, ...search }),
    );
    if (!found) return;
    this.offer = findingsOf(found);
    this.app.changed();
  }

  settleOffer(accepted: boolean): void {
    if (accepted && this.offer) this.takeGenes(this.offer.after);
    this.offer = undefined;
    this.app.changed();
  }
}
