// The set-up of the benchmark scenes.

export const SCENE = {
  clockSeconds: 540,
  weapons: ['dagger', 'sword', 'light', 'axe', 'laser'],
  /** Enemies have this many times their health, or five evolved weapons would empty the field as fast as it filled. */
  toughness: 12,
  /** Past what a run can reach, so that more than a hundred hit shapes are in flight. */
  rateLevel: 20,
  heavyEveryTicks: 12,
  /** The share of full speed at which the ship drifts. */
  drift: 0.5,
  pointX: 1500,
  seed: 1,
  /** The report delay that a slow browser needs. */
  delay: 10,
  warmupTicks: 600,
  batches: 7,
} as const;
