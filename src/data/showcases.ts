// Showcases: staged scenes that each show one thing, for captures and tests.

import type { BossId } from './boss.ts';
import type { GiantId } from './giants.ts';
import type { TraitId } from './nemesis.ts';
import type { ReactionId } from './states.ts';
import type { WeaponId } from './weapons.ts';

export const SHOWCASE_CLOCK_SECONDS = 240;

/** A weapon, its level, and the second at which it is picked up. */
type Cast = readonly [weapon: WeaponId, level: number, seconds: number];

export interface StateShowcase {
  readonly casts: readonly Cast[];
  /** How long it is played for. */
  readonly seconds: number;
}

/** Each state and reaction, staged with real weapons against a tide. */
export const STATE_SHOWCASES = {
  burn: { casts: [['flame', 4, 0]], seconds: 2.6 },
  freeze: { casts: [['frost', 5, 0]], seconds: 4.4 },
  blight: { casts: [['blight', 5, 0]], seconds: 3 },
  charm: { casts: [['siren', 4, 0]], seconds: 3 },
  lure: { casts: [['lure', 4, 0]], seconds: 3 },
  shatter: {
    casts: [
      ['frost', 5, 0],
      ['axe', 4, 1.2],
    ],
    seconds: 2.5,
  },
  conduction: {
    casts: [
      ['frost', 5, 0],
      ['lightning', 5, 1.4],
    ],
    seconds: 1.9,
  },
  refraction: {
    casts: [
      ['frost', 5, 0],
      ['laser', 4, 1.6],
    ],
    seconds: 2.1,
  },
  steam: {
    casts: [
      ['frost', 5, 0],
      ['flame', 4, 1.2],
    ],
    seconds: 2.35,
  },
  detonation: {
    casts: [
      ['blight', 5, 0],
      ['flame', 1, 1.6],
    ],
    seconds: 2.4,
  },
  firestorm: {
    casts: [
      ['flame', 4, 0],
      ['axe', 4, 1],
    ],
    seconds: 1.9,
  },
  ignition: { casts: [['well', 4, 0]], seconds: 2.4 },
  thrall: {
    casts: [
      ['blight', 5, 0],
      ['siren', 4, 1.3],
    ],
    seconds: 2.4,
  },
} as const satisfies Record<ReactionId, StateShowcase> & Record<string, StateShowcase>;

/** The tide starts this far ahead of the ship, with heavies among it at these offsets from its front. */
export const STATE_SHOWCASE = {
  /** Before the first cast, so that the tide has been counted. */
  settleSeconds: 0.3,
  shipX: 400,
  gap: 390,
  bodies: 1700,
  /** Of every strain. It resists no state, and shows only near the ship. */
  traits: ['pounce'],
  /** The thickest part, for a well to go for. */
  knot: { bodies: 50, depth: 200, side: 200 },
  heavies: [
    ['tank', 60, -70],
    ['spitter', 190, 110],
    ['biter', 330, -190],
    ['spitter', 760, -40],
  ],
} as const;

export interface GiantShowcase {
  readonly giant?: GiantId;
  readonly boss?: BossId;
  /** From its coming, after which a giant may be carved or slain. */
  readonly seconds: number;
  readonly carved?: boolean;
  readonly slain?: boolean;
}

/** The staged pictures of the giants, and of what the bosses wear. */
export const GIANT_SHOWCASES = {
  gathering: { giant: 'vortex', seconds: 2.8 },
  vortex: { giant: 'vortex', seconds: 7.5 },
  eel: { giant: 'eel', seconds: 6.3 },
  ray: { giant: 'ray', seconds: 7.5 },
  carved: { giant: 'ray', seconds: 5, carved: true },
  burst: { giant: 'vortex', seconds: 5, slain: true },
  cloak: { boss: 'boss', seconds: 5 },
  wall: { boss: 'medusa', seconds: 5 },
  whip: { boss: 'reaver', seconds: 5 },
} as const satisfies Record<string, GiantShowcase>;

export const GIANT_SHOWCASE = {
  bodies: 620,
  ship: { x: 520, y: 600 },
  hole: { radius: 150, damage: 100_000, seconds: 1.5 },
  dyingSeconds: 0.75,
} as const;

export interface ChampionShowcase {
  readonly traits: readonly TraitId[];
  readonly weapon?: WeaponId;
  readonly seconds: number;
}

/** Each defence under the weapon that it resists, each hunt at its plainest moment, and a whole champion. */
export const CHAMPION_SHOWCASES = {
  mirror: { traits: ['mirror'], weapon: 'laser', seconds: 0.6 },
  firebreak: { traits: ['firebreak'], weapon: 'flame', seconds: 1.4 },
  shed: { traits: ['shed'], weapon: 'frost', seconds: 0.6 },
  phalanx: { traits: ['phalanx'], weapon: 'axe', seconds: 2.4 },
  ballast: { traits: ['ballast'], weapon: 'mines', seconds: 1 },
  loyal: { traits: ['loyal'], weapon: 'siren', seconds: 1.1 },
  pounce: { traits: ['pounce'], seconds: 1.5 },
  encircle: { traits: ['encircle'], seconds: 3.6 },
  burrow: { traits: ['burrow'], seconds: 0.9 },
  champion: { traits: ['mirror', 'encircle'], weapon: 'dagger', seconds: 2.6 },
} as const satisfies Record<string, ChampionShowcase>;

export const CHAMPION_SHOWCASE = {
  shipX: 640,
  queenX: 1500,
  weaponLevel: 4,
  shoal: { bodies: 640, x: 1180, width: 760, height: 560 },
} as const;

export const SHOWCASES = { ...STATE_SHOWCASES, ...GIANT_SHOWCASES, ...CHAMPION_SHOWCASES };

export type ShowcaseName = keyof typeof SHOWCASES;
