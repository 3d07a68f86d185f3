// Enters a finished match in the saved ladder.
import {
  type Contender,
  colonyContender,
  PLAYER_ID,
  rateMatch,
  ratingOf,
  rivalContender,
} from '../../colony/ladder.ts';
import type { MatchResult, Pair } from '../../colony/match.ts';
import type { Store } from '../../platform/storage/store.ts';
import { ladderSection, type MatchState } from './progress.ts';

/** The first side's rating after a match, and what the match did to it. */
export interface Rating {
  readonly now: number;
  readonly change: number;
}

function contendersOf({ opponent, colonies: [first, second] }: MatchState, gauntletSeed: number): Pair<Contender> {
  const player = { id: PLAYER_ID, name: 'You' };
  if (opponent === 'person') return [player, { id: 'second player', name: 'Second player' }];
  if (opponent === 'rival') return [player, rivalContender(gauntletSeed, second.name)];
  return [opponent === 'watch' ? colonyContender(first) : player, colonyContender(second)];
}

export function rate(store: Store, match: MatchState, { winner }: MatchResult, gauntletSeed: number): Rating {
  const contenders = contendersOf(match, gauntletSeed);
  const before = ratingOf(store.read(ladderSection), contenders[0]);
  store.update(ladderSection, (ladder) => [...rateMatch(ladder, contenders, winner)]);
  const now = ratingOf(store.read(ladderSection), contenders[0]);
  return { now, change: now - before };
}
