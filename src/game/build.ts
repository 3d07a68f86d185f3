// The weapons and passives that a ship has gathered, and the numbers that follow from them.

import { CAPS } from '../data/caps.ts';
import { EXPLOIT_IDS, EXPLOITS, type ExploitId } from '../data/exploits.ts';
import { type Family, GENES, TRAIT_IDS, type TraitId } from '../data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES, type PassiveId, SLOTS } from '../data/passives.ts';
import { PICKUPS, PLAYER, ULTIMATE } from '../data/player.ts';
import { REACTION_IDS } from '../data/reactions.ts';
import { VENTS } from '../data/seas.ts';
import { SHIPS, type ShipId, type ShipType } from '../data/ships.ts';
import { BOMB, GUN } from '../data/siege.ts';
import { MAX_STATE_SECONDS, REACTION_SLOTS, type ReactionId, type StimulusName } from '../data/states.ts';
import { SYNERGIES } from '../data/synergies.ts';
import {
  EVOLVED_LEVEL,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
  type WeaponStats,
  type WeaponType,
} from '../data/weapons.ts';

export const NO_STATS: WeaponStats = {
  damage: 0,
  potency: 0,
  cooldown: 0,
  count: 0,
  size: 0,
  speed: 0,
  bounces: 0,
  duration: 0,
  linger: 0,
};
export const STAT_NAMES = Object.keys(NO_STATS) as readonly (keyof WeaponStats)[];

/** Whatever a ship deals damage with. */
export type SourceId = WeaponId | ReactionId | 'gun' | 'bomb' | 'ultimate' | 'vents';
export const SOURCE_IDS: readonly SourceId[] = [...WEAPON_IDS, ...REACTION_IDS, 'gun', 'bomb', 'ultimate', 'vents'];

const BUILT_IN_SOURCES: Partial<Record<number, SourceId>> = {
  [GUN.sourceSlot]: 'gun',
  [BOMB.sourceSlot]: 'bomb',
  [ULTIMATE.sourceSlot]: 'ultimate',
  [VENTS.sourceSlot]: 'vents',
  ...Object.fromEntries(REACTION_IDS.map((id) => [REACTION_SLOTS[id], id])),
};

/** The genes that add to a passive's bonus. The others are read where they act. */
const GENE_BONUSES: Partial<Record<PassiveId, TraitId>> = { regen: 'shed', duration: 'loyal', area: 'encircle' };

export class Weapon {
  /** Zero until it is picked. */
  level = 0;
  /** While it is held, its slot among its ship's sources of damage. */
  sourceSlot = 0;
  stats = NO_STATS;
  /** Ticks until it may fire. The fraction is carried over, so every gain in rate counts. */
  reload = 0;
  /** Ticks left of a sustained shot. */
  activeTicks = 0;
  shotsFired = 0;

  constructor(readonly id: WeaponId) {}

  get family(): Family {
    return WEAPONS[this.id].family;
  }

  get stimulus(): StimulusName {
    return WEAPONS[this.id].stimulus;
  }

  get recoil(): number {
    return WEAPONS[this.id].recoil;
  }

  get evolved(): boolean {
    return this.level === EVOLVED_LEVEL;
  }
}

export class Build {
  readonly arsenal = WEAPON_IDS.map((id) => new Weapon(id));
  readonly weapons = Object.fromEntries(this.arsenal.map((weapon) => [weapon.id, weapon])) as Record<WeaponId, Weapon>;
  readonly passives = Object.fromEntries(PASSIVE_IDS.map((id) => [id, 0])) as Record<PassiveId, number>;
  readonly genes = Object.fromEntries(TRAIT_IDS.map((id) => [id, 0])) as Record<TraitId, number>;
  readonly exploits = Object.fromEntries(EXPLOIT_IDS.map((id) => [id, 0])) as Record<ExploitId, number>;
  /** What is in each slot that damage is tallied by. */
  readonly sources = Array.from({ length: CAPS.sourcesPerShip }, (_, slot) => BUILT_IN_SOURCES[slot]);
  shipSpeed = 0;
  magnetRange = 0;
  maxHealth = 0;
  private readonly bonuses = new Map<PassiveId, number>();

  constructor(readonly shipId: ShipId = 'manta') {
    this.setWeapon(this.shipType.weapon, 1);
  }

  get shipType(): ShipType {
    return SHIPS[this.shipId];
  }

  get weaponSlots(): number {
    return this.shipType.weaponSlots ?? SLOTS.weapons;
  }

  /** A new weapon is refused if every source slot is taken, which cards never come near. */
  setWeapon(id: WeaponId, level: number): void {
    const slot = this.sources.indexOf(this.holds(id) ? id : undefined);
    if (slot < 0 || slot >= CAPS.weaponSources) return;
    this.sources[slot] = level > 0 ? id : undefined;
    Object.assign(this.weapons[id], { level, sourceSlot: slot });
    this.refresh();
  }

  setPassive(id: PassiveId, level: number): void {
    this.passives[id] = level;
    this.refresh();
  }

  setGene(id: TraitId, level: number): void {
    this.genes[id] = level;
    this.refresh();
  }

  /** What a stolen gene gives at the level that it is held. */
  gene(id: TraitId): number {
    return this.genes[id] * GENES[id].step;
  }

  setExploit(id: ExploitId, level: number): void {
    this.exploits[id] = level;
    this.refresh();
  }

  holds(id: WeaponId | PassiveId): boolean {
    return id in this.weapons ? this.weapons[id as WeaponId].level > 0 : this.passives[id as PassiveId] > 0;
  }

  /** From its passive, the ship and any gene or exploit together. */
  bonus(id: PassiveId): number {
    return this.bonuses.get(id) ?? 0;
  }

  /** What a weapon would do at a level, with all else that is held now. Cards and weapons both read this. */
  statsAt(id: WeaponId, level: number): WeaponStats {
    const type: WeaponType = WEAPONS[id];
    const stats = { ...NO_STATS, ...type.base };
    const picks = [...type.upgrades, type.evolution].slice(0, Math.max(level - 1, 0));
    const synergies = SYNERGIES.filter(({ weapon, partner }) => weapon === id && this.holds(partner));
    for (const change of [...picks, ...synergies]) {
      for (const name of STAT_NAMES)
        stats[name] = (stats[name] + (change.add?.[name] ?? 0)) * (change.times?.[name] ?? 1);
    }
    const power = (1 + this.bonus('damage')) * (1 + this.exploited(type.family));
    stats.damage *= power;
    stats.potency *= power;
    stats.cooldown /= 1 + this.bonus('rate');
    stats.size *= 1 + this.bonus('area');
    stats.speed *= 1 + this.bonus('speed');
    stats.duration *= 1 + this.bonus('duration');
    stats.linger = Math.min(stats.linger * (1 + this.bonus('duration')), MAX_STATE_SECONDS);
    if (stats.count > 0) stats.count += this.bonus('count');
    return stats;
  }

  private exploited(id: string): number {
    return id in EXPLOITS ? this.exploits[id as ExploitId] * EXPLOITS[id as ExploitId].step : 0;
  }

  private refresh(): void {
    for (const id of PASSIVE_IDS) {
      const gene = GENE_BONUSES[id];
      const stolen = (gene ? this.gene(gene) : 0) + this.exploited(id);
      this.bonuses.set(id, this.passives[id] * PASSIVES[id].step + (this.shipType.bonus[id] ?? 0) + stolen);
    }
    for (const weapon of this.arsenal) weapon.stats = this.statsAt(weapon.id, weapon.level);
    this.shipSpeed = PLAYER.speed * (this.shipType.pace ?? 1) * (1 + this.bonus('speed'));
    this.magnetRange = PICKUPS.magnetRange * (1 + this.bonus('magnet'));
    this.maxHealth = PLAYER.health + this.bonus('health');
  }
}
