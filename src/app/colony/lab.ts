// The player's colony and their choices about it. Every edit is saved at once, and so is the way to undo it.
import { batch, signal } from '@preact/signals';
import { STANCE, type Stance } from '../../data/colony.ts';
import { MUTATION } from '../../data/colony-play.ts';
import { UNDO_STEPS } from '../../data/colony-screens.ts';
import { type Dna, mutateDna, randomDna, sameColony, sameGenome } from '../../genome/dna.ts';
import { presetLike } from '../../genome/presets.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { Random } from '../../util/random.ts';
import { picksSection } from '../planner.ts';
import { keepRecent, saveOver } from './library.ts';
import { type LabChoices, labSection, type UndoHistory, type UndoStep, undoSection } from './progress.ts';

export class Lab {
  /** The stance that the colony is tried in. */
  readonly stance = signal<Stance>(STANCE.hold);
  /** The gesture that made the last edit, and what it made. */
  private last: { gesture: object; dna: Dna } | undefined;

  constructor(
    private readonly store: Store,
    private readonly random: Random,
  ) {}

  get choices(): LabChoices {
    return this.store.read(labSection);
  }

  get history(): UndoHistory {
    return this.store.read(undoSection);
  }

  /** The two sides of a match in the Arena. */
  get lineUp(): [Dna, Dna] {
    const { dna, foe, standIn, opponent } = this.choices;
    return [(opponent === 'watch' && standIn) || dna, foe];
  }

  /** The latest genes that were not a preset's, so that the player can look through the presets and come back. */
  get ownGenes(): Dna | undefined {
    return [this.choices.dna, ...this.history.past.map(({ dna }) => dna)].find((dna) => !presetLike(dna));
  }

  choose(changes: Partial<LabChoices>): void {
    this.store.update(labSection, (choices) => ({ ...choices, ...changes }));
  }

  /** Not a step of the history: Undo is for what the heat-map shows, and a text field has its own. */
  rename(name: string): void {
    this.choose({ dna: { ...this.choices.dna, name } });
  }

  /** Edits in a row that give the same `gesture`, such as the moves of one drag, are undone as one. */
  edit(dna: Dna, gesture: object = {}): void {
    const { last, choices } = this;
    if (last?.gesture === gesture && sameColony(last.dna, choices.dna)) this.choose({ dna });
    else if (!this.step(dna, 'edit')) return;
    this.last = { gesture, dna };
  }

  /** Puts another colony in the Lab. Says whether the one before was unsaved, and so is now among the recent ones. */
  load(dna: Dna, action: UndoStep['action'] = 'load'): boolean {
    const before = this.choices.dna;
    // One press of Randomise after another would soon crowd out the colonies that the player made.
    const isRerolled = action === 'randomise' && this.history.past[0]?.action === action;
    const kept = !isRerolled && !sameGenome(before, dna) && keepRecent(this.store, before, 'unsaved');
    this.step(dna, action);
    return kept;
  }

  /** Loads another colony's castes and genes, under the player's name. */
  loadGenes(dna: Dna, action?: UndoStep['action']): void {
    this.load({ ...dna, name: this.choices.dna.name }, action);
  }

  randomise(): void {
    this.loadGenes(randomDna('', this.random), 'randomise');
  }

  mutate(): void {
    this.edit(mutateDna(this.choices.dna, MUTATION.lab, this.random));
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  /** Saves over the library's colony of the same name. Wherever that one was chosen, in any mode, this one now is. */
  replaceInLibrary(dna: Dna): void {
    const { store } = this;
    const replaced = saveOver(store, dna);
    if (!replaced) return;
    const follow = <Chosen extends Dna | null | undefined>(chosen: Chosen): Chosen | Dna =>
      chosen && sameColony(chosen, replaced) ? dna : chosen;
    const { foe, standIn, neighbours } = this.choices;
    this.choose({ foe: follow(foe), standIn: follow(standIn), neighbours: neighbours.map(follow) });
    store.update(picksSection, (picks) => ({ ...picks, ally: follow(picks.ally), foe: follow(picks.foe) }));
  }

  /** Makes `dna` the colony, as a new step of the history. False if it is that already. */
  private step(dna: Dna, action: UndoStep['action']): boolean {
    const before = this.choices.dna;
    if (sameColony(before, dna)) return false;
    const step = { dna: before, action, renamed: before.name !== dna.name };
    this.last = undefined;
    batch(() => {
      this.store.update(undoSection, ({ past }) => ({ past: [step, ...past].slice(0, UNDO_STEPS), future: [] }));
      this.choose({ dna });
    });
    return true;
  }

  private travel(from: keyof UndoHistory, to: keyof UndoHistory): void {
    const [step] = this.history[from];
    if (!step) return;
    const { dna } = this.choices;
    this.last = undefined;
    batch(() => {
      this.store.update(undoSection, (history) => ({
        ...history,
        [from]: history[from].slice(1),
        [to]: [{ ...step, dna }, ...history[to]].slice(0, UNDO_STEPS),
      }));
      this.choose({ dna: step.renamed ? step.dna : { ...step.dna, name: dna.name } });
    });
  }
}
