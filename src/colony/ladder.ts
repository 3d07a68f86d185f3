// Elo ratings, from matches really played. A ladder is plain data, best first, for saving.

import * as v from 'valibot';
import { COLONY_CAPS } from '../data/colony.ts';
import { RATING } from '../data/colony-play.ts';
import { DNA_NAME_LENGTH } from '../data/dna.ts';
import type { Dna } from '../genome/dna.ts';
import { presetLike } from '../genome/presets.ts';
import { encodeDna } from '../genome/share.ts';
import { pow } from '../util/exact-math.ts';
import { whole } from '../util/saved-numbers.ts';
import type { Pair, Team } from './match.ts';

export const PLAYER_ID = 'player';

const EntrySchema = v.object({
  /** Who it is, whatever they are called. */
  id: v.string(),
  name: v.pipe(v.string(), v.maxLength(DNA_NAME_LENGTH)),
  rating: v.pipe(v.number(), v.minValue(-RATING.bound), v.maxValue(RATING.bound)),
  wins: whole,
  draws: whole,
  losses: whole,
});

export const LadderSchema = v.pipe(v.array(EntrySchema), v.maxLength(COLONY_CAPS.ladderEntries));

export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;
export type Ladder = readonly Entry[];

export interface Contender extends Pick<Entry, 'id' | 'name'> {
  /** An entry from version 0.1.0 that it takes over, if it has none of its own. */
  readonly formerId?: string;
}

const played = ({ wins, draws, losses }: Entry): number => wins + draws + losses;

/** Version 0.1.0 knew every colony by its name. A preset's name does tell it apart, so presets keep those ids. */
const idByName = (name: string): string => `colony ${name}`;

/** A colony is known by its castes and genes: many are called "My colony", and any can be renamed. */
export function colonyContender(dna: Dna): Contender {
  const preset = presetLike(dna);
  if (preset) return { id: idByName(preset.name), name: preset.name };
  return { id: `genome ${encodeDna({ ...dna, name: '' })}`, name: dna.name };
}

/** A Gauntlet's rival stays one contender while its genes change. */
export function rivalContender(gauntletSeed: number, name: string): Contender {
  return { id: `rival ${gauntletSeed}`, name, formerId: idByName(name) };
}

function findEntry(ladder: Ladder, { id, formerId }: Contender): Entry | undefined {
  return ladder.find((entry) => entry.id === id) ?? ladder.find((entry) => entry.id === formerId);
}

function entryOf(ladder: Ladder, contender: Contender): Entry {
  const { id, name } = contender;
  return { rating: RATING.start, wins: 0, draws: 0, losses: 0, ...findEntry(ladder, contender), id, name };
}

/** Someone who has never played has the starting rating. */
export function ratingOf(ladder: Ladder, contender: Contender): number {
  return entryOf(ladder, contender).rating;
}

function afterMatch(entry: Entry, opponent: Entry, points: number): Entry {
  const expected = 1 / (1 + pow(10, (opponent.rating - entry.rating) / RATING.scale));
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
  const before = contenders.map((contender) => findEntry(ladder, contender));
  const others = ladder
    .filter((entry) => !before.includes(entry))
    .sort((a, b) => Number(b.id === PLAYER_ID) - Number(a.id === PLAYER_ID) || played(b) - played(a));
  return [afterMatch(first, second, points), afterMatch(second, first, 1 - points), ...others]
    .slice(0, COLONY_CAPS.ladderEntries)
    .sort((a, b) => b.rating - a.rating);
}
