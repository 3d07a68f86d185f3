// The score of a run.
import { CAPS } from '../data/caps.ts';

/** Seconds between the points of the chart of kills. */
export const KILL_SAMPLE_SECONDS = 5;

export class Stats {
  /** Heads, as the player is shown them. */
  kills = 0;
  /** Whole bodies, which is the same at every swarm size. */
  massKilled = 0;
  damageTaken = 0;
  gems = 0;
  /** By source, in bodies' worth of health. */
  readonly damage = new Float64Array(CAPS.damageSources);
  /** `kills` at every KILL_SAMPLE_SECONDS of the clock. */
  killHistory: number[] = [];
  firstKillSeconds: number | null = null;
  firstGemSeconds: number | null = null;
  /** Hit shapes in the last tick. */
  shapes = 0;
}
