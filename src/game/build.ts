// The weapons, passives and perks that a ship has gathered, and the numbers that follow from them.

import { CAPS } from '../data/caps.ts';
import { EXPLOIT_IDS, EXPLOITS, type ExploitId } from '../data/exploits.ts';
import { ARM_IDS, ARMS, type ArmId, FUSIONS, type FusionId, isFusion, recipesOf } from '../data/fusions.ts';
import { MUTATION_IDS, MUTATIONS, type MutationId, SCALE_NAMES, type ScaleName } from '../data/mutations.ts';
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
  MAX_SIZE,
  NO_STATS,
  STAT_NAMES,
  type StatChange,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
  type WeaponStats,
} from '../data/weapons.ts';
import { Perk } from './perks/perk.ts';

/** Whatever a ship deals damage with. */
export type SourceId = ArmId | MutationId | ReactionId | 'gun' | 'bomb' | 'ultimate' | 'vents';
export const SOURCE_IDS: readonly SourceId[] = [
  ...ARM_IDS,
  ...MUTATION_IDS.filter((id) => MUTATIONS[id].attack),
  ...REACTION_IDS,
  'gun',
  'bomb',
  'ultimate',
  'vents',
];

const BUILT_IN_SOURCES: Partial<Record<number, SourceId>> = {
  [GUN.sourceSlot]: 'gun',
  [BOMB.sourceSlot]: 'bomb',
  [ULTIMATE.sourceSlot]: 'ultimate',
  [VENTS.sourceSlot]: 'vents',
  ...Object.fromEntries(REACTION_IDS.map((id) => [REACTION_SLOTS[id], id])),
};

/** The genes that add to a passive's bonus. The others are read where they act. */
const GENE_BONUSES: Partial<Record<PassiveId, TraitId>> = { regen: 'shed', duration: 'loyal', area: 'encircle' };

const RECIPES = Object.fromEntries(WEAPON_IDS.map((id) => [id, recipesOf(id)]));

export class Weapon {
  /** Zero until it is picked. A fusion is held at EVOLVED_LEVEL. */
  level = 0;
  /** While it is held, its slot among its ship's sources of damage. */
  sourceSlot = 0;
  stats = NO_STATS;
  /** Ticks until it may fire. The fraction is carried over, so every gain in rate counts. */
  reload = 0;
  /** Ticks left of a sustained shot. */
  activeTicks = 0;
  shotsFired = 0;

  constructor(readonly id: ArmId) {}

  get family(): Family {
    return ARMS[this.id].family;
  }

  get stimulus(): StimulusName {
    return ARMS[this.id].stimulus;
  }

  get recoil(): number {
    return ARMS[this.id].recoil;
  }

  get sound(): WeaponId {
    return isFusion(this.id) ? FUSIONS[this.id].sound : this.id;
  }

  /** A fusion is a weapon of its own, and has none of its parts' evolved ways. */
  get evolved(): boolean {
    return this.level === EVOLVED_LEVEL && !isFusion(this.id);
  }
}

function picksOf(id: ArmId, level: number): readonly StatChange[] {
  return isFusion(id) ? [] : [...WEAPONS[id].upgrades, WEAPONS[id].evolution].slice(0, Math.max(level - 1, 0));
}

export class Build {
  readonly arsenal = ARM_IDS.map((id) => new Weapon(id));
  readonly weapons = Object.fromEntries(this.arsenal.map((weapon) => [weapon.id, weapon])) as Record<ArmId, Weapon>;
  readonly mutations = Object.fromEntries(MUTATION_IDS.map((id) => [id, new Perk(id)])) as Record<
    MutationId,
    Perk<MutationId>
  >;
  readonly synergies = SYNERGIES.map(({ id }) => new Perk(id));
  readonly perks: readonly Perk[] = [...Object.values(this.mutations), ...this.synergies];
  /** The product of what its mutations scale each thing by. */
  readonly scales = Object.fromEntries(SCALE_NAMES.map((name) => [name, 1])) as Record<ScaleName, number>;
  /** The weapon that Monoculture favours. */
  favourite: ArmId | undefined;
  readonly passives = Object.fromEntries(PASSIVE_IDS.map((id) => [id, 0])) as Record<PassiveId, number>;
  readonly genes = Object.fromEntries(TRAIT_IDS.map((id) => [id, 0])) as Record<TraitId, number>;
  readonly exploits = Object.fromEntries(EXPLOIT_IDS.map((id) => [id, 0])) as Record<ExploitId, number>;
  /** What is in each slot that damage is tallied by. */
  readonly sources = Array.from({ length: CAPS.sourcesPerShip }, (_, slot) => BUILT_IN_SOURCES[slot]);
  /** Counts its changes, for whatever shows it. */
  revision = 0;
  weaponSlots = 0;
  /** Times all damage. */
  power = 1;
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

  get weaponsHeld(): Weapon[] {
    return this.arsenal.filter(({ level }) => level > 0);
  }

  get mutationsHeld(): Perk<MutationId>[] {
    return Object.values(this.mutations).filter(({ held }) => held);
  }

  /** It is refused if every source slot is taken. Cards cannot fill them. */
  setWeapon(id: ArmId, level: number): void {
    if (this.assignSlot(this.weapons[id], level > 0)) this.weapons[id].level = level;
    this.refresh();
  }

  fuse(id: FusionId): void {
    for (const part of FUSIONS[id].parts) this.setWeapon(part, 0);
    if (this.favours(id)) this.favourite = id;
    this.setWeapon(id, EVOLVED_LEVEL);
  }

  setMutation(id: MutationId, held: boolean): void {
    const perk = this.mutations[id];
    if (!perk.type?.attack || this.assignSlot(perk, held)) perk.held = held;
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

  holds(id: ArmId | PassiveId | MutationId): boolean {
    if (id in this.weapons) return this.weapons[id as ArmId].level > 0;
    return id in this.passives ? this.passives[id as PassiveId] > 0 : this.mutations[id as MutationId].held;
  }

  /** A weapon that is held, or the fusion that it has gone into. */
  wielderOf(id: WeaponId): Weapon | undefined {
    if (this.holds(id)) return this.weapons[id];
    for (const { fusion } of RECIPES[id]) if (this.holds(fusion)) return this.weapons[fusion];
    return undefined;
  }

  /** Whether it is held, by itself or in a fusion. */
  includes(id: WeaponId | PassiveId): boolean {
    return id in WEAPONS ? this.wielderOf(id as WeaponId) !== undefined : this.holds(id);
  }

  /** The weapon in a slot among the sources of damage, if it is a weapon's. */
  weaponIn(slot: number | undefined): Weapon | undefined {
    return slot === undefined ? undefined : this.weapons[this.sources[slot] as ArmId];
  }

  /** From its passive, the ship and any gene or exploit together. */
  bonus(id: PassiveId): number {
    return this.bonuses.get(id) ?? 0;
  }

  /** What a weapon would do at a level, with all else that is held now. Cards and weapons both read this. */
  statsAt(id: ArmId, level: number): WeaponStats {
    const { scales } = this;
    const stats = { ...NO_STATS, ...ARMS[id].base };
    for (const change of picksOf(id, level)) {
      for (const name of STAT_NAMES)
        stats[name] = (stats[name] + (change.add?.[name] ?? 0)) * (change.times?.[name] ?? 1);
    }
    const { favourite, others } = MUTATIONS.monoculture;
    const power = this.power * (1 + this.exploited(ARMS[id].family)) * (this.favours(id) ? favourite : 1);
    stats.damage *= power * scales.hits;
    stats.potency *= power * scales.states;
    stats.cooldown *= (scales.reload * (this.favourite && !this.favours(id) ? others : 1)) / (1 + this.bonus('rate'));
    stats.size = this.enlarged(stats.size);
    stats.speed *= 1 + this.bonus('speed');
    stats.duration *= 1 + this.bonus('duration');
    stats.linger = Math.min(stats.linger * (1 + this.bonus('duration')), MAX_STATE_SECONDS);
    if (stats.count > 0) stats.count += this.bonus('count');
    return stats;
  }

  private enlarged(size: number): number {
    return Math.min(size * (1 + this.bonus('area')) * this.scales.size, MAX_SIZE);
  }

  /** A fusion inherits the favour of a part, which its card must show. */
  private favours(id: ArmId): boolean {
    return id === this.favourite || (isFusion(id) && FUSIONS[id].parts.some((part) => part === this.favourite));
  }

  /** Takes or frees a slot among the sources of damage. Returns false if none is free. */
  private assignSlot(holder: { readonly id: SourceId; sourceSlot: number }, held: boolean): boolean {
    const own = this.sources.indexOf(holder.id);
    const slot = own >= 0 ? own : this.sources.indexOf(undefined);
    if (slot < 0) return !held;
    this.sources[slot] = held ? holder.id : undefined;
    holder.sourceSlot = slot;
    return true;
  }

  private refreshPerks(): void {
    const types = this.mutationsHeld.map(({ id }) => MUTATIONS[id]);
    for (const name of SCALE_NAMES)
      this.scales[name] = types.reduce((all, { scales }) => all * (scales?.[name] ?? 1), 1);
    this.weaponSlots = types.reduce(
      (all, { weaponSlots = 0 }) => all + weaponSlots,
      this.shipType.weaponSlots ?? SLOTS.weapons,
    );
    this.power = (1 + this.bonus('damage')) * this.scales.power;
    for (const { stats, attack } of this.mutationsHeld) {
      for (const name of STAT_NAMES) stats[name] = attack[name] ?? 0;
      stats.size = this.enlarged(stats.size);
      stats.potency *= this.power * this.scales.states;
    }
    for (const [index, { weapon, partner }] of SYNERGIES.entries()) {
      const wielder = this.wielderOf(weapon);
      // A pair that has fused is one weapon, which would set itself off for ever.
      const isFused = partner in WEAPONS && this.wielderOf(partner as WeaponId) === wielder;
      this.synergies[index].held = wielder !== undefined && this.includes(partner) && !isFused;
      this.synergies[index].sourceSlot = wielder?.sourceSlot ?? 0;
    }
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
    this.refreshPerks();
    for (const weapon of this.arsenal) weapon.stats = this.statsAt(weapon.id, weapon.level);
    this.shipSpeed = PLAYER.speed * (this.shipType.pace ?? 1) * (1 + this.bonus('speed')) * this.scales.pace;
    this.magnetRange = PICKUPS.magnetRange * (1 + this.bonus('magnet'));
    this.maxHealth = (PLAYER.health + this.bonus('health')) * this.scales.health;
    this.revision++;
  }
}
