// A perk is a mutation or a synergy, as one ship has it. What it does is in its hooks.
import { MUTATIONS, type MutationAttack, type MutationId, type MutationType } from '../../data/mutations.ts';
import type { Family } from '../../data/nemesis.ts';
import type { StimulusName } from '../../data/states.ts';
import type { SynergyId } from '../../data/synergies.ts';
import { NO_STATS, type WeaponStats } from '../../data/weapons.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Launcher } from '../weapons/shots.ts';

export type PerkId = MutationId | SynergyId;

const NO_ATTACK: MutationAttack = { family: 'force', stimulus: 'none' };

export class Perk<Id extends PerkId = PerkId> implements Launcher {
  held = false;
  /** That of a mutation's own attack, or of a synergy's weapon. */
  sourceSlot = 0;
  /** Those of a mutation's attack, with its damage in points at this moment. */
  readonly stats: WeaponStats = { ...NO_STATS };
  /** Whatever its hooks count. */
  charge = 0;
  waitTicks = 0;

  constructor(readonly id: Id) {}

  /** A synergy has none. */
  get type(): MutationType | undefined {
    return (MUTATIONS as Partial<Record<PerkId, MutationType>>)[this.id];
  }

  get attack(): MutationAttack {
    return this.type?.attack ?? NO_ATTACK;
  }

  get family(): Family {
    return this.attack.family;
  }

  get stimulus(): StimulusName {
    return this.attack.stimulus;
  }

  get recoil(): number {
    return this.attack.recoil ?? 0;
  }

  get evolved(): boolean {
    return false;
  }

  /** Whether its wait is over. If so, the next one begins. */
  tryToAct(waitTicks = Math.round((this.type?.wait ?? 0) * TICK_RATE)): boolean {
    if (this.waitTicks > 0) return false;
    this.waitTicks = waitTicks;
    return true;
  }

  /** Counts an amount, and acts as above once it has counted `enough`. It saves up for no more than one effect. */
  countTo(enough: number, amount: number, waitTicks?: number): boolean {
    this.charge = Math.min(this.charge + amount, enough);
    if (this.charge < enough || !this.tryToAct(waitTicks)) return false;
    this.charge = 0;
    return true;
  }
}
