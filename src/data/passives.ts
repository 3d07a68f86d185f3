// The passive upgrades, and how cards are dealt. Each level of a passive adds `step` to a bonus that starts at zero.

export interface PassiveType {
  readonly name: string;
  /** What the bonus is added to, as cards say it. */
  readonly text: string;
  readonly step: number;
  /** Whether the bonus is a share, shown in per cent, or a plain amount. */
  readonly unit: 'share' | 'amount';
  readonly levels: number;
}

export const MAX_PASSIVE_LEVEL = 8;

export const PASSIVES = {
  speed: { name: 'Slipstream', text: 'Ship and projectile speed', step: 0.07, unit: 'share', levels: 8 },
  magnet: { name: 'Lure', text: 'Pickup range', step: 0.35, unit: 'share', levels: 8 },
  damage: { name: 'Venom', text: 'Damage of every weapon', step: 0.1, unit: 'share', levels: 8 },
  rate: { name: 'Quickening', text: 'Fire rate of every weapon', step: 0.07, unit: 'share', levels: 8 },
  area: { name: 'Bloom', text: 'Size and reach of every weapon', step: 0.06, unit: 'share', levels: 8 },
  health: { name: 'Nacre', text: 'Maximum health, gained at once', step: 20, unit: 'amount', levels: 8 },
  regen: { name: 'Symbiont', text: 'Health regained every ten seconds', step: 1, unit: 'amount', levels: 8 },
  armour: { name: 'Chitin', text: 'Share of all damage that is turned aside', step: 0.05, unit: 'share', levels: 8 },
  count: { name: 'Budding', text: 'Shots of every weapon that counts them', step: 1, unit: 'amount', levels: 1 },
  duration: {
    name: 'Afterglow',
    text: 'How long every lasting weapon and state lasts',
    step: 0.1,
    unit: 'share',
    levels: 8,
  },
  crit: { name: 'Keen Eye', text: 'Chance of a double hit', step: 0.07, unit: 'share', levels: 8 },
  recharge: { name: 'Capacitor', text: 'Speed at which the ultimate recharges', step: 0.25, unit: 'share', levels: 8 },
} as const satisfies Record<string, PassiveType>;

export type PassiveId = keyof typeof PASSIVES;
export const PASSIVE_IDS = Object.keys(PASSIVES) as readonly PassiveId[];

/** Regeneration is given per this many seconds. */
export const REGEN_SECONDS = 10;

export const SLOTS = { weapons: 5, passives: 5 } as const;

/** How likely each sort of card is to be offered. A weapon that can evolve is always offered. */
export const CARD_WEIGHTS = { newWeapon: 1.2, ownedWeapon: 3, newPassive: 0.6, ownedPassive: 1.4 } as const;
export const CARDS_OFFERED = 3;
export const REROLLS = 3;
export const BANISHES = 3;
