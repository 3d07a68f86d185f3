// Pairs that change how a weapon behaves, which their cards say. Each has a hook in src/game/perks/synergies.ts.
// A fusion keeps the synergies of its parts.
import type { PassiveId } from './passives.ts';
import type { WeaponId } from './weapons.ts';

export interface SynergyType {
  readonly id: string;
  readonly name: string;
  readonly weapon: WeaponId;
  /** Weapons and passives have different ids. */
  readonly partner: WeaponId | PassiveId;
  readonly text: string;
}

export const SYNERGIES = [
  { id: 'assassin', name: 'Assassin', weapon: 'dagger', partner: 'crit', text: 'throws a piercing needle too' },
  { id: 'bulwark', name: 'Bulwark', weapon: 'sword', partner: 'armour', text: 'cuts down hostile shots' },
  { id: 'twinRay', name: 'Refraction', weapon: 'light', partner: 'laser', text: 'fires whenever the Laser does' },
  { id: 'heavyHand', name: 'Heavy Hand', weapon: 'axe', partner: 'health', text: 'sends out shocks as it flies' },
  { id: 'overcharge', name: 'Overcharge', weapon: 'laser', partner: 'recharge', text: 'sets fire to what it hits' },
  { id: 'horizon', name: 'Event Horizon', weapon: 'well', partner: 'magnet', text: 'swallows hostile shots' },
  { id: 'conductor', name: 'Conductor', weapon: 'lightning', partner: 'well', text: 'drags its victims together' },
  { id: 'culture', name: 'Culture', weapon: 'blight', partner: 'regen', text: 'heals you as it spreads' },
  { id: 'aftershock', name: 'Aftershock', weapon: 'shockwave', partner: 'mines', text: 'throws Mines as it fires' },
  { id: 'flywheel', name: 'Flywheel', weapon: 'orbit', partner: 'speed', text: 'flings off blades as you move' },
  { id: 'minefield', name: 'Minefield', weapon: 'mines', partner: 'duration', text: 'crawl to the nearest enemy' },
  { id: 'carriers', name: 'Carriers', weapon: 'colony', partner: 'blight', text: 'spreads blight by touch' },
  { id: 'mothTrap', name: 'Moth Trap', weapon: 'flame', partner: 'lure', text: 'curls toward the nearest enemy' },
  { id: 'permafrost', name: 'Permafrost', weapon: 'frost', partner: 'armour', text: 'also freezes all about you' },
  { id: 'duet', name: 'Duet', weapon: 'siren', partner: 'colony', text: 'calls out Your Colony as it sings' },
  { id: 'angler', name: 'Angler', weapon: 'lure', partner: 'magnet', text: 'sends you the pickups in its reach' },
] as const satisfies readonly SynergyType[];

export type Synergy = (typeof SYNERGIES)[number];
export type SynergyId = Synergy['id'];

export const ASSASSIN = { waitTicks: 30, power: 1.5, needle: { radius: 13, speed: 1300, ticks: 60 } } as const;
export const HEAVY_HAND = { everyTicks: 40, radius: 80, power: 0.6, recoil: 240 } as const;
export const CULTURE = { bodies: 30, heals: 1, waitTicks: 90 } as const;
export const FLYWHEEL = { waitTicks: 20, blade: { radius: 22, speed: 800, ticks: 45 } } as const;
export const MINEFIELD = { speed: 170, turnRate: 12 } as const;
export const MOTH_TRAP = { turnRate: 2.4 } as const;
export const PERMAFROST = { radius: 170 } as const;
