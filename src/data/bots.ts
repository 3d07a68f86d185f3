// How the bots play.
import type { MutationId } from './mutations.ts';
import type { PassiveId } from './passives.ts';
import type { RewardId, RiskId } from './voyage.ts';

export const BOT = {
  /** It changes its mind five times a second, about as often as a person can. */
  reactionTicks: 12,
  /** The share of those moments in which its eyes are elsewhere, and it holds the keys that it held. */
  lapseChance: 0.25,
  /** The moments of an imagined dash that it looks at, and how long it imagines holding the key. */
  glimpses: [0.1, 0.2, 0.35, 0.55, 0.85],
  dashSeconds: 0.55,
  /** How much less each later glimpse counts. */
  discount: 0.35,
  /** It takes fodder to be swimming at this speed: at the ship, or in Lane leftward. */
  assumedDrift: 110,
  safeMargin: 36,
  /** It lets rock come this much nearer than a foe. */
  rockMargin: 24,
  fear: { fodder: 2.4, heavy: 14, shot: 12, warning: 10, rock: 1.5, edge: 3, crowd: 0.06 },
  /** It shuns the edges from this far, and looks this far past the end of a dash for open water. */
  edgeMargin: 130,
  openWater: [90, 180, 270],
  /** Cost of each pixel from where it wants to be. */
  pull: { pickup: 0.006, home: 0.0015, boss: 0.003 },
  homeX: 520,
  farthestPickupX: 1250,
  /** How far from a boss's middle it likes to fight. */
  bossRange: 420,
  /** The same for the core of a giant of the usual size. */
  giantRange: 460,
  /** Healing is worth a detour below this share of its health. */
  wantsHealingBelow: 0.85,
  ultimate: {
    /** It charges when the beam would take this many bodies, unless its best dash is more dangerous than `calm`. */
    worthBodies: 220,
    calm: 8,
    heavyWorth: 10,
    /** In Siege it turns to the best of this many directions for the last ticks of the charge. */
    directions: 12,
    aimTicks: 24,
  },
  appeal: {
    fusion: 11,
    evolution: 10,
    newWeapon: 4.8,
    /** Added to a new weapon that reacts with one that it holds. */
    reaction: 0.4,
    weaponLevel: 5,
    /** Added to a weapon that would fuse with one that it holds. */
    fuses: 1,
    gene: 4.5,
    /** Taken off a passive for each empty weapon slot, since it helps only what is held. */
    emptySlot: 0.7,
    mutation: 5,
    /** Those that it likes more or less than that. */
    mutations: {
      ...{ heart: 6.5, bubble: 6, lamprey: 6, coldBlood: 6, echo: 5.5, flak: 5.5 },
      ...{ volatile: 6, static: 6, broadside: 6, restless: 6, nettle: 5.5, backdraft: 4.5, lodestone: 4.5, bow: 4.5 },
      ...{ glass: 3, fasting: 4.5, fever: 3, berserk: 3, overload: 3, chum: 3, sixth: 4, monoculture: 4, giantism: 4 },
    } as Partial<Record<MutationId, number>>,
    rewards: { relic: 2, wreck: 2, feast: 2, spring: 1, surge: 1 } satisfies Record<RewardId, number>,
    risks: { spawning: 0.5, hunting: 1, cold: 1, bitter: 1.5, racing: 0.8 } satisfies Record<RiskId, number>,
    /** Each seed likes each card by up to this much more, so that runs differ as players do. */
    taste: { weapon: 2.5, passive: 2, mutation: 2, sea: 1.5 },
    /** Added to the cards that keep it alive, by the share of its health that is gone. */
    whenHurt: { health: 6, regen: 4, armour: 2, spring: 5, lamprey: 3, lodestone: 3 } as Partial<
      Record<string, number>
    >,
    passives: {
      damage: 6.4,
      count: 6,
      rate: 5.8,
      area: 5,
      regen: 5,
      crit: 4.6,
      armour: 4.4,
      health: 4,
      duration: 3.4,
      speed: 2,
      recharge: 1.8,
      magnet: 1.5,
    } satisfies Record<PassiveId, number>,
  },
} as const;
