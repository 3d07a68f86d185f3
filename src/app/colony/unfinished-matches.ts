// The saved matches that have been begun and not finished. Only the tab that claimed one last may save or finish it.
import { COLONY_CAPS } from '../../data/colony.ts';
import type { Claim, Claimant } from '../../platform/storage/claim.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { Notices } from '../notices.ts';
import { type MatchState, matchSection } from './progress.ts';

const without = (saved: readonly MatchState[], ...gone: (MatchState | undefined)[]): MatchState[] =>
  saved.filter(({ id }) => !gone.some((match) => match?.id === id));

export class UnfinishedMatches {
  /** On the one match that this tab has open. */
  private claim: Claim | undefined;

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {}

  /** The one that was played last comes first. */
  get all(): readonly MatchState[] {
    return this.store.read(matchSection);
  }

  /** Whether this tab still owns the match that it opened. */
  get isHeld(): boolean {
    return this.claim?.held ?? false;
  }

  /** If there is no room, the match that has been played least makes way, and the player is told. */
  add(match: MatchState): void {
    const others = without(this.store.read(matchSection), match);
    const isFull = others.length >= COLONY_CAPS.unfinishedMatches;
    const dropped = isFull ? others.reduce((a, b) => (a.spentTicks < b.spentTicks ? a : b)) : undefined;
    this.store.update(matchSection, (saved) =>
      [match, ...without(saved, match, dropped)].slice(0, COLONY_CAPS.unfinishedMatches),
    );
    if (!dropped) return;
    const gone = `the shortest, against ${dropped.colonies[1].name}, has been dropped`;
    this.notices.post('match', `Only ${COLONY_CAPS.unfinishedMatches} unfinished matches are kept, so ${gone}.`);
  }

  open(match: MatchState, claimant: Claimant): void {
    this.close();
    this.claim = this.store.claim(matchSection, String(match.id), claimant);
  }

  close(): void {
    this.claim?.release();
    this.claim = undefined;
  }

  /** Never brings back a match that has gone from the list. */
  save(match: MatchState): void {
    this.change((saved) => (saved.some(({ id }) => id === match.id) ? [match, ...without(saved, match)] : saved));
  }

  /** Takes the open match off the list. Of all the tabs that ever held it, this returns true in one at most. */
  remove(match: MatchState): boolean {
    let wasListed = false;
    this.change((saved) => {
      wasListed = saved.some(({ id }) => id === match.id);
      return without(saved, match);
    });
    this.close();
    return wasListed;
  }

  private change(change: (saved: MatchState[]) => MatchState[]): void {
    if (this.claim) this.store.updateOwned(this.claim, matchSection, change);
  }
}
