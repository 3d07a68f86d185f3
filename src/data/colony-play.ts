// The rules of Colony's games: matches, bots, the Lab, the search, the Gauntlet and the ladder.
import { TICK_RATE } from './world.ts';

export const MATCH = {
  particles: 2500,
  ticks: 60 * TICK_RATE,
  /** Holding more than this share, in whole percent, wins at once, after the opening. */
  knockoutShare: 0.8,
  openingTicks: 5 * TICK_RATE,
  chartEveryTicks: TICK_RATE / 2,
} as const;

export const COMMANDER = {
  /** A bot reconsiders this often. */
  thinkTicks: TICK_RATE / 2,
  /** Its mean energy at which it attacks, and at which it stops. */
  rested: 90,
  spent: 68,
  /** It attacks sooner with this much more than the enemy, and gives way to an attacker until it has this much more. */
  edge: 25,
  outlasted: 10,
  /** A colony that never gets its fill still raids this often, if it has this much. */
  raidTicks: 10 * TICK_RATE,
  raid: 74,
  firstBeaconTicks: 3 * TICK_RATE,
} as const;

/** The chance a beat that a convert in the Lab goes home, so that neither side is ever lost. */
export const SPARRING_RETURN = 0.02;

/** The small, short matches of the search. */
export const TRIAL = {
  particles: 200,
  ticks: 16 * TICK_RATE,
  /** Fitness for a knockout at the first tick, on top of the share held. */
  hasteBonus: 0.25,
} as const;

export interface Effort {
  readonly generations: number;
  readonly population: number;
  /** How many start positions each genome plays in a generation. */
  readonly starts: number;
}

/** One round of the search. On the CPU it is kept to a few seconds. */
export const EFFORT = {
  gpu: { generations: 8, population: 48, starts: 4 },
  cpu: { generations: 3, population: 12, starts: 2 },
} as const satisfies Record<string, Effort>;

/** Before it breeds, the rival tries whole designs: all of them from so many starts, and the best from more. */
export const SCOUTING = { starts: 2, shortlist: 4, moreStarts: 4, kept: 2 } as const;

export const GAUNTLET = {
  rounds: 8,
  /** The campaign ends at this many defeats. */
  lives: 3,
  /** Organs on offer after each win. */
  offers: 3,
  finalRival: 'The Brood Mother',
} as const;

/** What is worth a sentence after a match. */
export const DEBRIEF = {
  /** The stretch that decided it is the best for the winner of this many seconds. */
  swingSeconds: 6,
  /** The share of a side's losses that makes a cause; and of its time or its particles that explains hunger. */
  cause: 0.25,
  habit: 0.4,
  /** How much less energy than the winner's is hunger. */
  hungrier: 0.1,
  /** How many times the enemy's upkeep is dear, and the share of all grazing that is holding the springs. */
  dearer: 1.15,
  springs: 0.56,
  /** A net gain or loss in a stance, as a share of the field. */
  stance: 0.04,
} as const;

/** How far the rival strays from its DNA, by how its last match went. */
export const MUTATION = {
  quickWin: 0.05,
  quickWinSeconds: 20,
  quickLoss: 0.9,
  quickLossSeconds: 15,
  win: 0.15,
  /** Added to `win` in proportion to the original particles lost. */
  winLosses: 0.2,
  draw: 0.65,
  loss: 0.55,
  /** For the Lab's Mutate and Train buttons. */
  lab: 0.3,
} as const;

export const EXPLAINING = {
  /** How many of the largest changes are put to the test, and the least change worth telling. */
  changes: 4,
  leastChange: 0.05,
  /** Each is tested from this many times the starts of a generation. */
  startsFactor: 2,
  /** A gene nearer to zero than this reads as indifference. */
  indifference: 0.15,
  /** A change worth less of the field than this is called drift. */
  leastWorth: 0.03,
  /** The part of the progress bar that the search takes. Testing the changes takes the rest. */
  searchShare: 0.85,
} as const;

/** No play brings a rating near `bound`, either side of zero. A save that holds one beyond it is damaged. */
export const RATING = { start: 1000, scale: 400, step: 32, bound: 100_000 } as const;

export const ADVISOR = {
  /** A model that thinks first, or runs on a laptop, can take minutes. */
  timeoutMs: 300_000,
  /** One call returns several, because a free tier may allow only twenty calls a day. */
  proposals: 4,
  rounds: 5,
  reasonLength: 240,
  errorLength: 400,
  replyLength: 1_048_576,
  /** Room for a model that thinks before it answers. */
  outputTokens: 32_768,
  /** The wait after a 429 or a server error that names none, and the longest that is honoured. */
  backoffMs: 30_000,
  maxBackoffMs: 600_000,
} as const;

export const COLONY_SCENE = { seed: 1, ticksPerBatch: 24, sides: ['Cells', 'Gliders'] } as const;

/** A short fight whose hash every device must reach. It is long enough for converts, stances and a beacon. */
export const GOLDEN_MATCH = { count: 400, ticks: 5 * TICK_RATE } as const;

/** Colonies made from a seed are presets mutated this strongly, under one of these names. */
export const RIVAL = {
  strength: 0.15,
  epithets: ['Abyssal', 'Ashen', 'Brine', 'Drowned', 'Feral', 'Gilded', 'Hollow', 'Pale', 'Restless', 'Vent'],
} as const;
