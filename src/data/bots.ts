// How the bots play.
import type { PassiveId } from './passives.ts';

export const BOT = {
  /** It changes its mind five times a second, about as often as a person can. */
  reactionTicks: 12,
  /** The moments of an imagined dash that it looks at, and how long it imagines holding the key. */
  glimpses: [0.1, 0.2, 0.35, 0.55, 0.85],
  dashSeconds: 0.55,
  /** How much less each later glimpse counts. */
  discount: 0.35,
  /** It takes all fodder to be drifting left at this speed. */
  assumedDrift: 110,
  safeMargin: 36,
  fear: { fodder: 1, heavy: 14, shot: 12, warning: 10, rock: 6 },
  /** Cost of each pixel from where it wants to be. */
  pull: { pickup: 0.006, home: 0.0015 },
  homeX: 520,
  farthestPickupX: 1250,
  bodiesWorthUltimate: 500,
  appeal: {
    evolution: 10,
    newWeapon: 6,
    weaponLevel: 5,
    exploit: 4.6,
    healthWhenHurt: 7,
    passives: {
      count: 4.8,
      damage: 4.5,
      rate: 4.4,
      crit: 3.8,
      area: 3.5,
      regen: 3.2,
      armour: 3,
      duration: 2.8,
      health: 2.5,
      speed: 2,
      recharge: 1.8,
      magnet: 1.5,
    } satisfies Record<PassiveId, number>,
  },
} as const;
