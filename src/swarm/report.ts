// Everything that the swarm tells the game about one tick, as views of one block of words.
import { CAPS } from '../data/caps.ts';
import { STRAINS } from '../data/nemesis.ts';
import { TILE_COUNT } from '../data/world.ts';
import { isCensus } from './grids.ts';
import { BODY_FLOATS } from './heavy-record.ts';

/** Running totals. They wrap, so read them as differences. */
export const TOTAL = { asked: 0, spawned: 1, fodderKills: 2, escaped: 3, heavyKills: 4, sting: 5 } as const;

/** Readings of this tick alone. */
export const READING = { nearestTarget: 0, nearestKill: 1, blow: 2, hitSamples: 3, slotsUsed: 4 } as const;

/** A hit sample is these floats. */
export const SAMPLE = { x: 0, y: 1, damage: 2, crit: 3, floats: 4 } as const;

/** The words in each part of the tally, in order. The parts from `readings` on are cleared before
 * every tick, `heads` only before a census. */
export const TALLY_WORDS = {
  totals: Object.keys(TOTAL).length,
  fodderDamage: CAPS.damageSources,
  heavyDamage: CAPS.damageSources,
  strainLife: STRAINS,
  strainMenace: STRAINS,
  strainHarm: STRAINS,
  darts: CAPS.projectiles,
  samples: CAPS.hitSamples * SAMPLE.floats,
  readings: Object.keys(READING).length,
  dartOffers: CAPS.projectiles,
  heads: TILE_COUNT,
} as const;

type TallyPart = keyof typeof TALLY_WORDS;

export function tallyOffset(part: TallyPart): number {
  const index = Object.keys(TALLY_WORDS).indexOf(part);
  return 4 * Object.values(TALLY_WORDS).reduce((sum: number, words, at) => (at < index ? sum + words : sum), 0);
}

export const TALLY_BYTES = tallyOffset('heads') + 4 * TALLY_WORDS.heads;
export const FIRST_CLEARED_BYTE = tallyOffset('readings');
const HEADS_OFFSET = tallyOffset('heads');

export function clearedBytes(tick: number): number {
  return (isCensus(tick) ? TALLY_BYTES : HEADS_OFFSET) - FIRST_CLEARED_BYTE;
}

export const HEAVIES_BYTES = 4 * CAPS.heavies * BODY_FLOATS;
export const REPORT_BYTES = TALLY_BYTES + HEAVIES_BYTES;

export class Report {
  /** The tick that it describes, or -1 while it holds nothing. */
  tick = -1;
  readonly words = new Int32Array(REPORT_BYTES / 4);
  readonly totals = this.part('totals');
  /** Running totals of health taken, by source. Fodder's counts heads, so it is k times the damage in bodies. */
  readonly fodderDamage = this.part('fodderDamage');
  readonly heavyDamage = this.part('heavyDamage');
  /** Running totals by strain: bearers alive at each census, how near the ship they were, and its share of `sting`. */
  readonly strainLife = this.part('strainLife');
  readonly strainMenace = this.part('strainMenace');
  readonly strainHarm = this.part('strainHarm');
  readonly darts = this.part('darts');
  readonly readings = this.part('readings');
  readonly dartOffers = this.part('dartOffers');
  /** Fodder in each tile, at the last census. */
  readonly heads = this.part('heads');
  /** A few of this tick's hits. Which ones depends on thread order, so only views may use them. */
  readonly samples = new Float32Array(this.words.buffer, tallyOffset('samples'), TALLY_WORDS.samples);
  /** A Body for each slot. One that has died or left keeps its last position, with no health. */
  readonly heavies = new Float32Array(this.words.buffer, TALLY_BYTES);

  get liveFodder(): number {
    return (this.totals[TOTAL.spawned] - this.totals[TOTAL.fodderKills] - this.totals[TOTAL.escaped]) | 0;
  }

  private part(name: TallyPart): Int32Array {
    return new Int32Array(this.words.buffer, tallyOffset(name), TALLY_WORDS[name]);
  }
}

/** The most recent reports, by tick. */
export class ReportRing {
  private readonly reports = Array.from({ length: CAPS.reports }, () => new Report());

  store(tick: number, words: Int32Array): void {
    const report = this.reports[tick % CAPS.reports];
    report.words.set(words);
    report.tick = tick;
  }

  find(tick: number): Report | undefined {
    const report = this.reports[tick % CAPS.reports];
    return report.tick === tick ? report : undefined;
  }
}
