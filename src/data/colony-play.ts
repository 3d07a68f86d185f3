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
  /** The share of the field that counts as a lead. */
  ahead: 0.56,
  /** One turn of hit and run, and of probing an even fight. */
  raidTicks: 256,
  probeTicks: 256,
  /** The share of each turn spent retreating, and attacking. */
  retreatShare: 0.3,
  probeShare: 0.4,
  firstBeaconTicks: 3 * TICK_RATE,
} as const;

/** The chance a tick that a convert in the Lab goes home, so that neither side is ever lost. */
export const SPARRING_RETURN = 0.01;

/** The small, short matches of the search. */
export const TRIAL = {
  particles: 200,
  ticks: 12 * TICK_RATE,
  /** Fitness for a knockout at the first tick, on top of the share held. */
  hasteBonus: 0.25,
} as const;

export interface Effort {
  readonly generations: number;
  readonly population: number;
  /** How many start positions each genome plays in a generation. */
  readonly starts: number;
}

/** One round of the search. Kept small on the CPU, where a generation takes seconds. */
export const EFFORT = {
  gpu: { generations: 8, population: 48, starts: 4 },
  cpu: { generations: 3, population: 20, starts: 2 },
} as const satisfies Record<string, Effort>;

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
  changes: 5,
  leastChange: 0.05,
  /** Each is tested from this many times the starts of a generation. */
  startsFactor: 3,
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
