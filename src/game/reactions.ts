// The game's side of states and reactions: how strong each source of them is, and which have happened.
import { CAPS } from '../data/caps.ts';
import { PRESSURE } from '../data/crowd.ts';
import { FODDER_TYPES } from '../data/enemies.ts';
import { ARMS, type ArmId } from '../data/fusions.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { LENT_STATE } from '../data/mutations.ts';
import { REACTION_IDS, REACTIONS } from '../data/reactions.ts';
import {
  REACTION_SLOTS,
  type ReactionId,
  STIMULUS,
  type StateName,
  type StimulusName,
  TRANSITIONS,
} from '../data/states.ts';
import { BLIGHT } from '../data/weapons.ts';
import { TICK_SECONDS } from '../data/world.ts';
import type { FloatSource } from '../rules/swarm-records.generated.ts';
import { endlessHarm } from './conditions.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { growthAt } from './spawning.ts';
import type { Launcher } from './weapons/shots.ts';

export const CENSUS_SECONDS = PRESSURE.censusTicks * TICK_SECONDS;

/** A weapon with no state of its own may be lent one. */
function orderSource(source: FloatSource, { stats }: Launcher, health: number, lentPotency: number): void {
  const potency = stats.potency || lentPotency;
  source.stateDamage = health * potency * CENSUS_SECONDS;
  source.duration = stats.linger || LENT_STATE.linger;
  // Of the states, only blight ends in a blast.
  source.blastDamage = health * potency * BLIGHT.burstSeconds;
  source.blastStimulus = STIMULUS.blight;
}

/**
 * Tells the swarm what a ship's states, reactions and mutations do in this tick. They grow as a grunt's health does with the
 * clock, but not with what a mode, a difficulty or a curse adds, which would otherwise be no harder for them.
 */
export function orderStates(run: Run, { build, index }: Ship): void {
  const { sources } = run.orders;
  const first = index * CAPS.sourcesPerShip;
  const health = FODDER_TYPES.grunt.health * growthAt(Math.min(run.seconds, RUN_SECONDS));
  const lentPotency = LENT_STATE.potency * build.power * build.scales.states;
  for (const weapon of build.arsenal)
    if (weapon.level > 0) orderSource(sources[first + weapon.sourceSlot], weapon, health, lentPotency);
  for (const perk of build.perks) {
    if (!perk.held || !perk.type?.attack) continue;
    const source = sources[first + perk.sourceSlot];
    perk.stats.damage = health * build.power * (perk.attack.damage ?? 0);
    orderSource(source, perk, health, lentPotency);
    if (perk.stimulus !== 'force') continue;
    source.blastDamage = perk.stats.damage;
    source.blastStimulus = STIMULUS.force;
  }
  const power = health * build.power * build.scales.reactions;
  for (const id of REACTION_IDS) {
    const { blast, blastStimulus = 'none', potency = 0, linger = 0 } = REACTIONS[id];
    const source = sources[first + REACTION_SLOTS[id]];
    source.stateDamage = power * potency * CENSUS_SECONDS;
    source.duration = linger;
    source.blastDamage = power * blast;
    source.blastStimulus = STIMULUS[blastStimulus];
  }
  if (!run.endless) return;
  const resistance = Math.sqrt(endlessHarm(run));
  for (let slot = 0; slot < CAPS.sourcesPerShip; slot++) sources[first + slot].duration /= resistance;
}

/** Those that a ship has set off in this run. */
export function reactionsMade({ damageDealt }: Ship): ReactionId[] {
  return REACTION_IDS.filter((id) => damageDealt[id] > 0);
}

export function stateLeftBy(stimulus: StimulusName): StateName | undefined {
  return TRANSITIONS.find(({ from, by }) => by === stimulus && from.includes('none'))?.to;
}

function setsOff(first: ArmId, second: ArmId): boolean {
  const state = stateLeftBy(ARMS[first].stimulus);
  return TRANSITIONS.some(
    ({ from, by, reaction }) => reaction && state && from.includes(state) && by === ARMS[second].stimulus,
  );
}

/** Whether either weapon sets off a reaction in the state that the other leaves. */
export function reactsWith(one: ArmId, other: ArmId): boolean {
  return setsOff(one, other) || setsOff(other, one);
}
