// The Gauntlet: eight rounds against one rival, which studies each result. Its state is plain data, for saving.
//
//   fight, while scoutRound runs ─▶ recordRound ─▶ studyRound ─▶ adopt ─▶ draft, after a win ─▶ fight again
import * as v from 'valibot';
import { ARENA_NAMES, type ArenaName, COLONY_CAPS } from '../data/colony.ts';
import { FINAL_ORGAN, ORGAN_NAMES, type Organ } from '../data/colony-organs.ts';
import { GAUNTLET, MATCH, MUTATION } from '../data/colony-play.ts';
import { TICK_RATE } from '../data/world.ts';
import { type Dna, DnaSchema } from '../genome/dna.ts';
import { seededColony } from '../genome/presets.ts';
import { Random, scramble } from '../util/random.ts';
import { count, seed, share, whole } from '../util/saved-numbers.ts';
import type { MatchResult } from './match.ts';
import { type Contest, type SearchOptions, scout } from './search.ts';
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

export const OrgansSchema = v.pipe(v.array(v.picklist(ORGAN_NAMES)), v.maxLength(GAUNTLET.rounds));

export const GauntletSchema = v.pipe(
  v.object({
    seed,
    /** Rounds played, and how many of them the player won. */
    rounds: whole,
    playerWins: whole,
    /** The wins that count toward the end. A save from before there was one has none, and comes to the final at most. */
    cleared: v.optional(count(GAUNTLET.rounds)),
    lives: v.optional(count(GAUNTLET.lives), GAUNTLET.lives),
    organs: v.optional(OrgansSchema, []),
    rivalOrgans: v.optional(OrgansSchema, []),
    rival: DnaSchema,
    /** True from the end of a match until the rival has studied it, so that a reload does not skip the lesson. */
    mustStudy: v.boolean(),
    /** The latest rounds, oldest first. */
    history: v.pipe(v.array(RoundSchema), v.maxLength(COLONY_CAPS.history)),
  }),
  v.check(({ mustStudy, history }) => !mustStudy || history.length > 0, 'there is no round to study'),
  v.transform((saved) => ({ ...saved, cleared: saved.cleared ?? Math.min(saved.playerWins, GAUNTLET.rounds - 1) })),
);

export type Round = Readonly<v.InferOutput<typeof RoundSchema>>;
export type Gauntlet = Readonly<v.InferOutput<typeof GauntletSchema>>;

export function startGauntlet(seed: number): Gauntlet {
  return {
    ...{ seed: seed >>> 0, rounds: 0, playerWins: 0, cleared: 0, lives: GAUNTLET.lives, organs: [], rivalOrgans: [] },
    ...{ rival: seededColony(seed), mustStudy: false, history: [] },
  };
}

/** How it ended for the player, if it has. */
export function endingOf({ cleared, lives }: Pick<Gauntlet, 'cleared' | 'lives'>): 'won' | 'lost' | undefined {
  if (cleared === GAUNTLET.rounds) return 'won';
  return lives === 0 ? 'lost' : undefined;
}

/** From 1. A round that is lost or drawn is fought again. */
export function roundOf({ cleared }: Gauntlet): number {
  return Math.min(cleared + 1, GAUNTLET.rounds);
}

export function isFinal(gauntlet: Gauntlet): boolean {
  return roundOf(gauntlet) === GAUNTLET.rounds;
}

/** The rival under the name that it fights the next round by. */
export function rivalOf(gauntlet: Gauntlet): Dna {
  return isFinal(gauntlet) ? { ...gauntlet.rival, name: GAUNTLET.finalRival } : gauntlet.rival;
}

/** By team, for the next round. */
export function organsOf(gauntlet: Gauntlet): [Organ[], Organ[]] {
  return [[...gauntlet.organs], isFinal(gauntlet) ? [...gauntlet.rivalOrgans, FINAL_ORGAN] : [...gauntlet.rivalOrgans]];
}

/** The organs that the player has won a choice of, if any. */
export function offerOf(gauntlet: Gauntlet): Organ[] {
  const { seed, organs, cleared } = gauntlet;
  if (organs.length >= cleared || endingOf(gauntlet)) return [];
  const random = new Random(scramble(~seed) + organs.length);
  const left = ORGAN_NAMES.filter((organ) => organ !== FINAL_ORGAN && !organs.includes(organ));
  return Array.from({ length: GAUNTLET.offers }, () => left.splice(random.below(left.length), 1)[0]);
}

/** What the rival takes if the player takes `chosen`: the first of the others that it lacks. */
export function leftToRival(gauntlet: Gauntlet, chosen: Organ): Organ | undefined {
  return offerOf(gauntlet).find((organ) => organ !== chosen && !gauntlet.rivalOrgans.includes(organ));
}

/** Changes nothing unless the organ is on offer. */
export function draft(gauntlet: Gauntlet, chosen: Organ): Gauntlet {
  if (!offerOf(gauntlet).includes(chosen)) return gauntlet;
  const left = leftToRival(gauntlet, chosen);
  const rivalOrgans = left ? [...gauntlet.rivalOrgans, left].slice(-GAUNTLET.rounds) : gauntlet.rivalOrgans;
  return { ...gauntlet, organs: [...gauntlet.organs, chosen], rivalOrgans };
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
  if (endingOf(gauntlet)) return gauntlet;
  const decided = winner === RIVAL_TEAM ? 'win' : 'loss';
  const round: Round = {
    ...{ arena: arenaOf(gauntlet), player, rival: gauntlet.rival },
    ...{ result: winner === null ? 'draw' : decided, seconds, survival: survival[RIVAL_TEAM] },
  };
  const cleared = gauntlet.cleared + Number(round.result === 'loss');
  const lives = gauntlet.lives - Number(round.result === 'win');
  return {
    ...{ ...gauntlet, cleared, lives },
    rounds: gauntlet.rounds + 1,
    playerWins: gauntlet.playerWins + Number(round.result === 'loss'),
    mustStudy: !endingOf({ cleared, lives }),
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

function contestOf(gauntlet: Gauntlet, opponent: Dna, referee: Referee): Contest {
  const [playerOrgans, rivalOrgans] = organsOf(gauntlet);
  return { referee, opponent, arena: arenaOf(gauntlet), organs: [rivalOrgans, playerOrgans] };
}

/**
 * The first part of the study, whose finds enter the rest. It needs no result, so it can run as soon as `player` has
 * entered the round. That is round `rounds`, counted from 1, of a Gauntlet as it is before or after it.
 */
export function scoutRound(
  gauntlet: Gauntlet,
  rounds: number,
  player: Dna,
  referee: Referee,
  signal?: AbortSignal,
): Promise<Dna[]> {
  const next = { ...gauntlet, rounds };
  return scout(contestOf(next, player, referee), gauntlet.rival, ~seedOf(next), signal);
}

/** Trains the rival for the next arena, against the DNA that the player last fought with. */
export function studyRound(
  gauntlet: Gauntlet,
  referee: Referee,
  options: Omit<SearchOptions, 'seed' | 'strength'> = {},
): Promise<Study> {
  const round = lastRound(gauntlet);
  const contest = contestOf(gauntlet, round.player, referee);
  const { strength } = mutationAfter(round);
  return study(contest, gauntlet.rival, { ...options, seed: scramble(seedOf(gauntlet)), strength });
}

/** Ends the study. Give the champion's DNA, or nothing if the study was cancelled. */
export function adopt(gauntlet: Gauntlet, rival: Dna = gauntlet.rival): Gauntlet {
  return { ...gauntlet, rival, mustStudy: false };
}
