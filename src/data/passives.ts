// The passive upgrades. Each level adds `step` to a bonus that starts at zero.

export interface PassiveType {
  readonly name: string;
  /** What the bonus is added to, as cards say it. */
  readonly text: string;
  readonly step: number;
  /** Whether the bonus is a share, shown in per cent, or a plain amount. */
  readonly unit: 'share' | 'amount';
}

export const MAX_PASSIVE_LEVEL = 8;

export const PASSIVES = {
  speed: { name: 'Slipstream', text: 'Ship and projectile speed', step: 0.07, unit: 'share' },
  magnet: { name: 'Lure', text: 'Pickup range', step: 0.35, unit: 'share' },
  damage: { name: 'Venom', text: 'Damage of every weapon', step: 0.12, unit: 'share' },
  rate: { name: 'Quickening', text: 'Fire rate of every weapon', step: 0.09, unit: 'share' },
  area: { name: 'Bloom', text: 'Size and reach of every weapon', step: 0.08, unit: 'share' },
  health: { name: 'Nacre', text: 'Maximum health, gained at once', step: 25, unit: 'amount' },
} as const satisfies Record<string, PassiveType>;

export type PassiveId = keyof typeof PASSIVES;
export const PASSIVE_IDS = Object.keys(PASSIVES) as readonly PassiveId[];

/** How likely each sort of card is to be offered. A weapon that can evolve is always offered. */
export const CARD_WEIGHTS = { newWeapon: 2, ownedWeapon: 2.5, passive: 1 } as const;
export const CARDS_OFFERED = 3;
