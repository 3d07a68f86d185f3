// The weapons and passives that a run has gathered, and the numbers that follow from them.
import { PASSIVE_IDS, PASSIVES, type PassiveId } from '../data/passives.ts';
import { PICKUPS, PLAYER } from '../data/player.ts';
import {
  EVOLVED_LEVEL,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
  type WeaponStats,
  type WeaponType,
} from '../data/weapons.ts';

const NO_STATS: WeaponStats = { damage: 0, cooldown: 0, count: 0, size: 0, speed: 0, bounces: 0, duration: 0 };
export const STAT_NAMES = Object.keys(NO_STATS) as readonly (keyof WeaponStats)[];

export class Weapon {
  /** Zero until it is picked. */
  level = 0;
  stats = NO_STATS;
  /** Ticks until it may fire. The fraction is carried over, so every gain in rate counts. */
  reload = 0;
  /** Ticks left of a sustained shot. */
  activeTicks = 0;
  shotsFired = 0;

  constructor(
    readonly id: WeaponId,
    /** Its index among the sources of damage. */
    readonly source: number,
  ) {}

  get evolved(): boolean {
    return this.level === EVOLVED_LEVEL;
  }
}

export class Build {
  readonly arsenal = WEAPON_IDS.map((id, source) => new Weapon(id, source));
  readonly weapons = Object.fromEntries(this.arsenal.map((weapon) => [weapon.id, weapon])) as Record<WeaponId, Weapon>;
  readonly passives = Object.fromEntries(PASSIVE_IDS.map((id) => [id, 0])) as Record<PassiveId, number>;
  shipSpeed = 0;
  magnetRange = 0;
  maxHealth = 0;

  constructor() {
    this.setWeapon('dagger', 1);
  }

  setWeapon(id: WeaponId, level: number): void {
    this.weapons[id].level = level;
    this.refresh();
  }

  setPassive(id: PassiveId, level: number): void {
    this.passives[id] = level;
    this.refresh();
  }

  bonus(id: PassiveId): number {
    return this.passives[id] * PASSIVES[id].step;
  }

  /** What a weapon would do at a level, with the passives held now. Cards and weapons both read this. */
  statsAt(id: WeaponId, level: number): WeaponStats {
    const type: WeaponType = WEAPONS[id];
    const stats = { ...NO_STATS, ...type.base };
    for (const change of [...type.upgrades, type.evolution].slice(0, Math.max(level - 1, 0))) {
      for (const name of STAT_NAMES)
        stats[name] = (stats[name] + (change.add?.[name] ?? 0)) * (change.times?.[name] ?? 1);
    }
    stats.damage *= 1 + this.bonus('damage');
    stats.cooldown /= 1 + this.bonus('rate');
    stats.size *= 1 + this.bonus('area');
    stats.speed *= 1 + this.bonus('speed');
    return stats;
  }

  private refresh(): void {
    for (const weapon of this.arsenal) weapon.stats = this.statsAt(weapon.id, weapon.level);
    this.shipSpeed = PLAYER.speed * (1 + this.bonus('speed'));
    this.magnetRange = PICKUPS.magnetRange * (1 + this.bonus('magnet'));
    this.maxHealth = PLAYER.health + this.bonus('health');
  }
}
