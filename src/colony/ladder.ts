// Elo ratings, from matches really played. A ladder is plain data, best first, for saving.

import * as v from 'valibot';
import { COLONY_CAPS } from '../data/colony.ts';
import { RATING } from '../data/colony-play.ts';
import { DNA_NAME_LENGTH } from '../data/dna.ts';
import type { Pair, Team } from './match.ts';

export const PLAYER_ID = 'player';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const EntrySchema = v.object({
  /** Who it is, whatever they are called. */
  id: v.string(),
  name: v.pipe(v.string(), v.maxLength(DNA_NAME_LENGTH)),
  rating: v.pipe(v.number(), v.finite()),
  wins: count,
  draws: count,
  losses: count,
});

export const LadderSchema = v.pipe(v.array(EntrySchema), v.maxLength(COLONY_CAPS.ladderEntries));

export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;
export type Ladder = readonly Entry[];
export type Contender = Pick<Entry, 'id' | 'name'>;

const played = ({ wins, draws, losses }: Entry): number => wins + draws + losses;

function entryOf(ladder: Ladder, { id, name }: Contender): Entry {
  return { rating: RATING.start, wins: 0, draws: 0, losses: 0, ...ladder.find((entry) => entry.id === id), id, name };
}

/** Someone who has never played has the starting rating. */
export function ratingOf(ladder: Ladder, id: string): number {
  return entryOf(ladder, { id, name: '' }).rating;
}

function afterMatch(entry: Entry, opponent: Entry, points: number): Entry {
  const expected = 1 / (1 + 10 ** ((opponent.rating - entry.rating) / RATING.scale));
  return {
    ...entry,
    rating: entry.rating + RATING.step * (points - expected),
    wins: entry.wins + Number(points === 1),
    draws: entry.draws + Number(points === 0.5),
    losses: entry.losses + Number(points === 0),
  };
}

/** A match against oneself is not rated. A full ladder drops whoever has played least, but never the player. */
export function rateMatch(ladder: Ladder, contenders: Pair<Contender>, winner: Team | null): Ladder {
  const [first, second] = contenders.map((contender) => entryOf(ladder, contender));
  if (first.id === second.id) return ladder;
  const points = winner === null ? 0.5 : 1 - winner;
  const others = ladder
    .filter(({ id }) => id !== first.id && id !== second.id)
    .sort((a, b) => Number(b.id === PLAYER_ID) - Number(a.id === PLAYER_ID) || played(b) - played(a));
  return [afterMatch(first, second, points), afterMatch(second, first, 1 - points), ...others]
    .slice(0, COLONY_CAPS.ladderEntries)
    .sort((a, b) => b.rating - a.rating);
}
