// Siege: its waves, its gun, its pickups and its score.
import type { EventTable, Wave } from './waves.ts';

const OPENING = { pack: 2, stalkers: 1.5, scouts: 2, darts: 2 };
const PRESSING = { pack: 3, stalkers: 3, grunts: 2, weavers: 2, ribbon: 1, horde: 1, jellies: 1, embers: 1 };
const STORMING = {
  horde: 3,
  stalkers: 3,
  bank: 2,
  ribbon: 2,
  torrent: 2,
  weavers: 2,
  mites: 1,
  jellies: 1,
  embers: 2,
  leeches: 2,
};
const CROSSING = { grunts: 3, ribbon: 2, weavers: 2, mites: 1, pack: 1, embers: 1, jellies: 1 };
const CALM = { scouts: 2, darts: 2, mites: 1, grunts: 1 };
const BRUTES = { tank: 2, biter: 2, spitter: 1 };
const MIXED = { tank: 2, biter: 2, carapace: 1, spitter: 1, splitter: 1.5, shielder: 1 };
const HUNTERS = { ...MIXED, hellhound: 1.5, serpent: 1.5 };

/** The lulls are where the bosses come. */
export const SIEGE_WAVES: readonly Wave[] = [
  { at: 0, flow: 7, prey: 85, shoals: { scouts: 1 } },
  { at: 18, flow: 9, prey: 85, shoals: OPENING },
  { at: 40, flow: 15, prey: 90, shoals: OPENING },
  { at: 60, flow: 19, prey: 115, shoals: OPENING, heavyFlow: 0.15, heavies: { tank: 1 } },
  { at: 105, flow: 28, prey: 135, shoals: PRESSING, heavyFlow: 0.3, heavies: BRUTES },
  { at: 142, flow: 22, prey: 140, shoals: CALM, heavyFlow: 0.1, heavies: BRUTES },
  { at: 225, flow: 70, prey: 30, shoals: PRESSING, heavyFlow: 0.8, heavies: MIXED },
  { at: 265, flow: 116, shoals: STORMING, heavyFlow: 1.1, heavies: MIXED },
  { at: 308, flow: 30, prey: 50, shoals: CALM, heavyFlow: 0.2, heavies: MIXED },
  { at: 335, flow: 75, shoals: CROSSING, heavyFlow: 0.3, heavies: MIXED },
  { at: 380, flow: 135, shoals: STORMING, heavyFlow: 1.4, heavies: HUNTERS },
  { at: 430, flow: 165, shoals: STORMING, heavyFlow: 1.8, heavies: HUNTERS },
  { at: 468, flow: 40, prey: 50, shoals: CALM, heavyFlow: 0.3, heavies: MIXED },
  { at: 495, flow: 95, shoals: CROSSING, heavyFlow: 0.5, heavies: MIXED },
  { at: 550, flow: 190, shoals: STORMING, heavyFlow: 2.4, heavies: HUNTERS },
];

export const SIEGE_EVENTS: EventTable = {
  everySeconds: 21,
  kinds: [
    { name: 'tide', from: 0, weight: 2 },
    { name: 'ring', from: 50, weight: 4 },
    { name: 'stampede', from: 85, weight: 3 },
    { name: 'bloom', from: 170, weight: 1.2 },
    { name: 'wall', from: 240, weight: 1.2 },
  ],
};

/** Seekers on every edge at once, with gaps to slip through. */
export const RING = { fodder: 'grunt', pieces: 24, gaps: 3, depth: 44, density: 0.7 } as const;

export interface GunMode {
  readonly name: string;
  readonly cooldown: number;
  readonly shots: number;
  /** Times the gun's damage. */
  readonly power: number;
  readonly pierces: boolean;
  /** Radians a second that a shot turns towards the nearest enemy. */
  readonly turnRate: number;
}

export const GUN_MODES = {
  plain: { name: 'Gun', cooldown: 0.15, shots: 1, power: 1, pierces: false, turnRate: 0 },
  spread: { name: 'Spread', cooldown: 0.2, shots: 5, power: 0.8, pierces: false, turnRate: 0 },
  rapid: { name: 'Rapid', cooldown: 0.05, shots: 1, power: 1, pierces: false, turnRate: 0 },
  pierce: { name: 'Pierce', cooldown: 0.17, shots: 1, power: 1, pierces: true, turnRate: 0 },
  homing: { name: 'Homing', cooldown: 0.24, shots: 2, power: 0.6, pierces: true, turnRate: 7 },
} as const satisfies Record<string, GunMode>;

export type GunModeId = keyof typeof GUN_MODES;

export const GUN = {
  /** Its slot among its ship's sources of damage. */
  sourceSlot: 14,
  stimulus: 'force',
  family: 'force',
  damage: 15,
  /** Each gem adds this share, so that the gun keeps up with the swarm. */
  growthPerGem: 0.1,
  speed: 1100,
  radius: 8,
  recoil: 70,
  fanAngle: 0.16,
  seconds: 1.1,
  modeTicks: 18 * 60,
  /** Radians a second that the ship turns. */
  turnRate: 11,
} as const;

export const BOMB = {
  sourceSlot: 13,
  stimulus: 'force',
  family: 'force',
  damagePerMinute: 100,
  damage: 60,
  reach: 760,
  speed: 1300,
  recoil: 420,
} as const;

/** Besides gems, one of these drops from the first kill after each interval. */
export const SUPPLIES = {
  everyTicks: 16 * 60,
  weights: { spread: 2, rapid: 2, pierce: 2, homing: 2, bomb: 1.5, heal: 1.5 },
  /** With no current to carry them off, pickups fade after this long. */
  lastsTicks: 22 * 60,
} as const;

export const SCORE = {
  perBody: 10,
  /** The multiplier is one more than the square root of the combo, in bodies, over this. */
  comboStep: 30,
  maxMultiplier: 12,
  /** The combo ends after this long with no kill, and a blow leaves this share of it. */
  comboTicks: 150,
  keptAfterBlow: 0.25,
} as const;

/**
 * After the win: the waves of the second half come round again, and health grows faster. Harm grows with the square of
 * the time, and has doubled after `harmDoublesIn` seconds, so that no healing or armour holds out for ever. Enemies
 * shake off states sooner by the root of that, so that no wall of ice or of the charmed does either.
 */
export const ENDLESS = { loopFrom: 225, bossEverySeconds: 170, toughnessPerMinute: 0.06, harmDoublesIn: 150 } as const;
