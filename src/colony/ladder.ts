// Elo ratings, from matches really played. A ladder is plain data, best first, for saving.

import * as v from 'valibot';
import { COLONY_CAPS } from '../data/colony.ts';
import { RATING } from '../data/colony-play.ts';
import { DNA_NAME_LENGTH } from '../data/dna.ts';
import type { Pair, Team } from './match.ts';

export const PLAYER_ID = 'player';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const RungSchema = v.object({
  /** Who it is, whatever they are called. */
  id: v.string(),
  name: v.pipe(v.string(), v.maxLength(DNA_NAME_LENGTH)),
  rating: v.pipe(v.number(), v.finite()),
  wins: count,
  draws: count,
  losses: count,
});

export const LadderSchema = v.pipe(v.array(RungSchema), v.maxLength(COLONY_CAPS.ladderEntries));

export type Rung = Readonly<v.InferOutput<typeof RungSchema>>;
export type Ladder = readonly Rung[];
export type Contender = Pick<Rung, 'id' | 'name'>;

const played = ({ wins, draws, losses }: Rung): number => wins + draws + losses;

function rungOf(ladder: Ladder, { id, name }: Contender): Rung {
  return { rating: RATING.start, wins: 0, draws: 0, losses: 0, ...ladder.find((rung) => rung.id === id), id, name };
}

/** Someone who has never played has the starting rating. */
export function ratingOf(ladder: Ladder, id: string): number {
  return rungOf(ladder, { id, name: '' }).rating;
}

function afterMatch(rung: Rung, opponent: Rung, points: number): Rung {
  const expected = 1 / (1 + 10 ** ((opponent.rating - rung.rating) / RATING.scale));
  return {
    ...rung,
    rating: rung.rating + RATING.step * (points - expected),
    wins: rung.wins + Number(points === 1),
    draws: rung.draws + Number(points === 0.5),
    losses: rung.losses + Number(points === 0),
  };
}

/** A match against oneself is not rated. A full ladder drops whoever has played least, but never the player. */
export function rateMatch(ladder: Ladder, contenders: Pair<Contender>, winner: Team | null): Ladder {
  const [first, second] = contenders.map((contender) => rungOf(ladder, contender));
  if (first.id === second.id) return ladder;
  const points = winner === null ? 0.5 : 1 - winner;
  const others = ladder
    .filter(({ id }) => id !== first.id && id !== second.id)
    .sort((a, b) => Number(b.id === PLAYER_ID) - Number(a.id === PLAYER_ID) || played(b) - played(a));
  return [afterMatch(first, second, points), afterMatch(second, first, 1 - points), ...others]
    .slice(0, COLONY_CAPS.ladderEntries)
    .sort((a, b) => b.rating - a.rating);
}
