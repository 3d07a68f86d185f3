// The Gauntlet: round after round against one rival, which studies each result. Its state is plain data, for saving.
//
//   fight in arenaOf(gauntlet) ─▶ recordRound ─▶ studyRound ─▶ adopt ─▶ fight again
import * as v from 'valibot';
import { ARENA_NAMES, type ArenaName, COLONY_CAPS } from '../data/colony.ts';
import { MATCH, MUTATION } from '../data/colony-play.ts';
import { TICK_RATE } from '../data/world.ts';
import { type Dna, DnaSchema } from '../genome/dna.ts';
import { seededColony } from '../genome/presets.ts';
import { Random, scramble } from '../util/random.ts';
import { seed, share, whole } from '../util/saved-numbers.ts';
import type { MatchResult } from './match.ts';
import type { SearchOptions } from './search.ts';
import { type Study, study } from './study.ts';
import type { Referee } from './trial.ts';

/** The player is team 0 in every round. */
const RIVAL_TEAM = 1;

/** The result and the survival ratio are the rival's. */
const RoundSchema = v.object({
  arena: v.picklist(ARENA_NAMES),
  player: DnaSchema,
  rival: DnaSchema,
  result: v.picklist(['win', 'loss', 'draw']),
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(MATCH.ticks / TICK_RATE)),
  survival: share,
});

export const GauntletSchema = v.pipe(
  v.object({
    seed,
    /** Rounds played, and how many of them the player won. */
    rounds: whole,
    playerWins: whole,
    rival: DnaSchema,
    /** True from the end of a match until the rival has studied it, so that a reload does not skip the lesson. */
    mustStudy: v.boolean(),
    /** The latest rounds, oldest first. */
    history: v.pipe(v.array(RoundSchema), v.maxLength(COLONY_CAPS.history)),
  }),
  v.check(({ mustStudy, history }) => !mustStudy || history.length > 0, 'there is no round to study'),
);

export type Round = Readonly<v.InferOutput<typeof RoundSchema>>;
export type Gauntlet = Readonly<v.InferOutput<typeof GauntletSchema>>;

export function startGauntlet(seed: number): Gauntlet {
  return { seed: seed >>> 0, rounds: 0, playerWins: 0, rival: seededColony(seed), mustStudy: false, history: [] };
}

/** The seed of the next match. */
export function seedOf({ seed, rounds }: Gauntlet): number {
  return scramble(scramble(seed) + rounds) >>> 0;
}

/** Where the next match is fought. The rival trains there. */
export function arenaOf(gauntlet: Gauntlet): ArenaName {
  return gauntlet.rounds === 0 ? 'standard' : ARENA_NAMES[new Random(seedOf(gauntlet)).below(ARENA_NAMES.length)];
}

export function recordRound(
  gauntlet: Gauntlet,
  player: Dna,
  { winner, seconds, survival }: Pick<MatchResult, 'winner' | 'seconds' | 'survival'>,
): Gauntlet {
  const decided = winner === RIVAL_TEAM ? 'win' : 'loss';
  const round: Round = {
    ...{ arena: arenaOf(gauntlet), player, rival: gauntlet.rival },
    ...{ result: winner === null ? 'draw' : decided, seconds, survival: survival[RIVAL_TEAM] },
  };
  return {
    ...gauntlet,
    rounds: gauntlet.rounds + 1,
    playerWins: gauntlet.playerWins + Number(round.result === 'loss'),
    mustStudy: true,
    history: [...gauntlet.history, round].slice(-COLONY_CAPS.history),
  };
}

/** How far the rival strays after a round, with a sentence that says why. */
export function mutationAfter({ result, seconds, survival }: Pick<Round, 'result' | 'seconds' | 'survival'>): {
  strength: number;
  reason: string;
} {
  if (result === 'draw') return { strength: MUTATION.draw, reason: 'It drew, and looks far for a way through.' };
  if (result === 'loss') {
    return seconds <= MUTATION.quickLossSeconds
      ? { strength: MUTATION.quickLoss, reason: 'It was routed, and will try almost anything.' }
      : { strength: MUTATION.loss, reason: 'It lost, and is rethinking.' };
  }
  if (seconds <= MUTATION.quickWinSeconds) {
    return { strength: MUTATION.quickWin, reason: 'It won quickly, and changes little.' };
  }
  return {
    strength: MUTATION.win + MUTATION.winLosses * (1 - survival),
    reason: `It won with ${Math.round(100 * survival)}% of its own never turned, and is refining.`,
  };
}

export function lastRound({ history }: Gauntlet): Round {
  const round = history[history.length - 1];
  if (!round) throw new Error('No round has been played yet.');
  return round;
}

/** Trains the rival for the next arena, against the DNA that the player last fought with. */
export function studyRound(
  gauntlet: Gauntlet,
  referee: Referee,
  options: Omit<SearchOptions, 'seed' | 'strength'> = {},
): Promise<Study> {
  const round = lastRound(gauntlet);
  const contest = { referee, opponent: round.player, arena: arenaOf(gauntlet) };
  const { strength } = mutationAfter(round);
  return study(contest, gauntlet.rival, { ...options, seed: scramble(seedOf(gauntlet)), strength });
}

/** Ends the study. Give the champion's DNA, or nothing if the study was cancelled. */
export function adopt(gauntlet: Gauntlet, rival: Dna = gauntlet.rival): Gauntlet {
  return { ...gauntlet, rival, mustStudy: false };
}
