// The score of a run.

import type { FodderName, HeavyName } from '../data/enemies.ts';
import type { GiantId } from '../data/giants.ts';
import { SCORE } from '../data/siege.ts';
import type { Holding } from './deck.ts';

/** Seconds between the points of the chart of kills. */
export const KILL_SAMPLE_SECONDS = 5;

export class Stats {
  /** Enemies, as the player is shown them. */
  kills = 0;
  /** Whole bodies, which is the same at every swarm size. */
  massKilled = 0;
  massSpawned = 0;
  damageTaken = 0;
  gems = 0;
  bossesSlain = 0;
  giantsSlain = 0;
  /** Ticks spent fighting bosses, and how many have come. */
  bossTicks = 0;
  bossesMet = 0;
  /** Siege's score. The combo is in bodies. */
  score = 0;
  combo = 0;
  comboTicks = 0;
  /** The kinds of enemy that have appeared. */
  readonly met = new Set<FodderName | HeavyName | GiantId>();
  /** `kills` at every KILL_SAMPLE_SECONDS of the clock. */
  killHistory: number[] = [];
  /** The cards taken since the run was begun or opened. */
  readonly picks: { seconds: number; kind: Holding['kind']; id: string }[] = [];
  /** For each minute of the clock, the ticks played and the sum of the share of the swarm size alive in them. */
  readonly minutes: { ticks: number; alive: number }[] = [];
  firstKillSeconds: number | null = null;
  firstGemSeconds: number | null = null;
  /** Hit shapes in the last tick. */
  shapes = 0;

  get multiplier(): number {
    return Math.min(1 + Math.floor(Math.sqrt(this.combo / SCORE.comboStep)), SCORE.maxMultiplier);
  }

  countAlive(seconds: number, share: number): void {
    const index = Math.floor(seconds / 60);
    while (this.minutes.length <= index) this.minutes.push({ ticks: 0, alive: 0 });
    this.minutes[index].ticks++;
    this.minutes[index].alive += share;
  }

  /** Counts one tick's kills, in bodies. `bonus` is what curses multiply the score by. */
  scoreKills(bodies: number, bonus = 1): void {
    this.massKilled += bodies;
    this.combo += bodies;
    this.score += bodies * SCORE.perBody * this.multiplier * bonus;
    this.comboTicks = bodies > 0 ? SCORE.comboTicks : Math.max(this.comboTicks - 1, 0);
    if (this.comboTicks === 0) this.combo = 0;
  }
}
