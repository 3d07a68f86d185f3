// The ships. Each starts with its own weapon and bends one rule.
import type { PassiveId } from './passives.ts';
import type { WeaponId } from './weapons.ts';

export interface ShipType {
  readonly name: string;
  readonly text: string;
  readonly weapon: WeaponId;
  /** Added to the bonuses that passives give. */
  readonly bonus: Partial<Record<PassiveId, number>>;
  /** Times the usual speed. It moves only the ship. */
  readonly pace?: number;
  readonly weaponSlots?: number;
  /** Added to damage while it moves at full speed, and to fire rate while it is still. */
  readonly movingDamage?: number;
  readonly stillRate?: number;
  /** Health won for each body killed. */
  readonly leech?: number;
}

export const SHIPS = {
  manta: { name: 'Manta', text: 'Even-tempered. Nothing to learn but the swarm.', weapon: 'dagger', bonus: {} },
  lancer: {
    name: 'Lancer',
    text: '30% more damage, and the ultimate recharges twice as fast. 40 less health.',
    weapon: 'laser',
    bonus: { damage: 0.3, recharge: 1, health: -40 },
  },
  nautilus: {
    name: 'Nautilus',
    text: '60 more health, and takes 20% less damage. 22% slower.',
    weapon: 'orbit',
    bonus: { health: 60, armour: 0.2 },
    pace: 0.78,
  },
  remora: {
    name: 'Remora',
    text: '25% faster. 35% more damage at full speed, and 20% less when still.',
    weapon: 'sword',
    bonus: { damage: -0.2 },
    pace: 1.25,
    movingDamage: 0.6875,
  },
  anemone: {
    name: 'Anemone',
    text: 'Fires 70% faster while still, and draws pickups from twice as far. 15% slower.',
    weapon: 'mines',
    bonus: { magnet: 1 },
    pace: 0.85,
    stillRate: 0.7,
  },
  siphon: {
    name: 'Siphon',
    text: 'Holds only three weapons, but kills heal it. All but Sword and Laser fire one more shot.',
    weapon: 'colony',
    bonus: { count: 1 },
    weaponSlots: 3,
    leech: 0.004,
  },
} as const satisfies Record<string, ShipType>;

export type ShipId = keyof typeof SHIPS;
export const SHIP_IDS = Object.keys(SHIPS) as readonly ShipId[];
