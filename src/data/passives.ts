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

export const MAX_PASSIVE_LEVEL = 3;

export const PASSIVES = {
  speed: { name: 'Slipstream', text: 'Ship and projectile speed', step: 0.2, unit: 'share', levels: 3 },
  magnet: { name: 'Lure', text: 'Pickup range', step: 1, unit: 'share', levels: 3 },
  damage: { name: 'Venom', text: 'Damage of every weapon', step: 0.3, unit: 'share', levels: 3 },
  rate: { name: 'Quickening', text: 'Fire rate of every weapon', step: 0.2, unit: 'share', levels: 3 },
  area: { name: 'Bloom', text: 'Size and reach of every weapon', step: 0.16, unit: 'share', levels: 3 },
  health: { name: 'Nacre', text: 'Maximum health, gained at once', step: 55, unit: 'amount', levels: 3 },
  regen: { name: 'Symbiont', text: 'Health regained every ten seconds', step: 3, unit: 'amount', levels: 3 },
  armour: { name: 'Chitin', text: 'Damage turned aside', step: 0.14, unit: 'share', levels: 3 },
  count: {
    name: 'Budding',
    text: 'Extra shots, blades, rays or cells from every weapon that fires them',
    step: 1,
    unit: 'amount',
    levels: 1,
  },
  duration: {
    name: 'Afterglow',
    text: 'How long every lasting weapon and state lasts',
    step: 0.3,
    unit: 'share',
    levels: 3,
  },
  crit: { name: 'Keen Eye', text: 'Chance of a double hit', step: 0.2, unit: 'share', levels: 3 },
  recharge: { name: 'Capacitor', text: 'Speed at which the ultimate recharges', step: 0.7, unit: 'share', levels: 3 },
} as const satisfies Record<string, PassiveType>;

export type PassiveId = keyof typeof PASSIVES;
export const PASSIVE_IDS = Object.keys(PASSIVES) as readonly PassiveId[];

/** Regeneration is given per this many seconds. */
export const REGEN_SECONDS = 10;

export const SLOTS = { weapons: 5, passives: 5 } as const;

/** How likely each sort of card is to be offered. An evolution or a fusion that can be made is always offered. */
export const CARD_WEIGHTS = {
  newWeapon: 1.2,
  fusingWeapon: 2.4,
  ownedWeapon: 3.4,
  newPassive: 0.6,
  ownedPassive: 1.4,
} as const;
export const CARDS_OFFERED = 3;
/** After a deal, further picks are banked for this long, and are then dealt together. */
export const DEAL_GAP_TICKS = 22 * 60;
/** The first deal waits too, so that a new player has flown before the first card. */
export const FIRST_DEAL_TICKS = 10 * 60;
export const REROLLS = 3;
export const BANISHES = 3;
