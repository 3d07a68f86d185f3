// Pairs that are worth more together. Holding both changes the weapon, and cards say so.
import type { PassiveId } from './passives.ts';
import type { StatChange, WeaponId } from './weapons.ts';

export interface Synergy extends StatChange {
  readonly name: string;
  readonly weapon: WeaponId;
  /** Weapons and passives have different ids. */
  readonly partner: WeaponId | PassiveId;
  readonly text: string;
}

export const SYNERGIES: readonly Synergy[] = [
  { name: 'Assassin', weapon: 'dagger', partner: 'crit', text: '30% more damage', times: { damage: 1.3 } },
  { name: 'Bulwark', weapon: 'sword', partner: 'armour', text: '20% more reach', times: { size: 1.2 } },
  { name: 'Refraction', weapon: 'light', partner: 'laser', text: '2 more bounces', add: { bounces: 2 } },
  { name: 'Heavy Hand', weapon: 'axe', partner: 'health', text: '20% more damage', times: { damage: 1.2 } },
  { name: 'Overcharge', weapon: 'laser', partner: 'recharge', text: 'lasts 25% longer', times: { duration: 1.25 } },
  { name: 'Event Horizon', weapon: 'well', partner: 'magnet', text: '25% wider', times: { size: 1.25 } },
  { name: 'Conductor', weapon: 'lightning', partner: 'well', text: '3 more jumps', add: { bounces: 3 } },
  { name: 'Culture', weapon: 'blight', partner: 'regen', text: '20% more sickness', times: { potency: 1.2 } },
  { name: 'Aftershock', weapon: 'shockwave', partner: 'mines', text: '25% more damage', times: { damage: 1.25 } },
  { name: 'Flywheel', weapon: 'orbit', partner: 'speed', text: 'one more blade', add: { count: 1 } },
  { name: 'Minefield', weapon: 'mines', partner: 'duration', text: 'one more mine', add: { count: 1 } },
  { name: 'Carriers', weapon: 'colony', partner: 'blight', text: '25% more damage', times: { damage: 1.25 } },
  { name: 'Moth Trap', weapon: 'flame', partner: 'lure', text: 'burns 20% hotter', times: { potency: 1.2 } },
  { name: 'Permafrost', weapon: 'frost', partner: 'armour', text: 'ice lasts 1 s longer', add: { linger: 1 } },
  { name: 'Duet', weapon: 'siren', partner: 'colony', text: 'one more song', add: { count: 1 } },
  { name: 'Angler', weapon: 'lure', partner: 'magnet', text: '20% more reach', times: { size: 1.2 } },
];
