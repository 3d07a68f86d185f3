// The game's side of states and reactions: how strong each source of them is, and which have happened.
import { CAPS } from '../data/caps.ts';
import { PRESSURE } from '../data/crowd.ts';
import { FODDER_TYPES } from '../data/enemies.ts';
import { REACTION_IDS, REACTIONS } from '../data/reactions.ts';
import {
  REACTION_SLOTS,
  type ReactionId,
  STIMULUS,
  type StateName,
  type StimulusName,
  TRANSITIONS,
} from '../data/states.ts';
import { BLIGHT, WEAPONS, type WeaponId } from '../data/weapons.ts';
import { TICK_SECONDS } from '../data/world.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { endlessToughness, healthGrowth } from './spawning.ts';

export const CENSUS_SECONDS = PRESSURE.censusTicks * TICK_SECONDS;

/**
 * Tells the swarm what a ship's states and reactions do in this tick. They grow as a new grunt's health does, but for
 * what Endless adds, which must outgrow every build.
 */
export function orderStates(run: Run, { build, index }: Ship): void {
  const { sources } = run.orders;
  const first = index * CAPS.sourcesPerShip;
  const health = (FODDER_TYPES.grunt.health * healthGrowth(run)) / endlessToughness(run);
  for (const { level, sourceSlot, stats, stimulus } of build.arsenal) {
    if (level === 0) continue;
    const source = sources[first + sourceSlot];
    source.stateDamage = health * stats.potency * CENSUS_SECONDS;
    source.duration = stats.linger;
    // Of a weapon's own states, only blight ends in a blast.
    source.blastDamage = health * stats.potency * BLIGHT.burstSeconds;
    source.blastStimulus = STIMULUS[stimulus];
  }
  const power = health * (1 + build.bonus('damage'));
  for (const id of REACTION_IDS) {
    const { blast, blastStimulus = 'none', potency = 0, linger = 0 } = REACTIONS[id];
    const source = sources[first + REACTION_SLOTS[id]];
    source.stateDamage = power * potency * CENSUS_SECONDS;
    source.duration = linger;
    source.blastDamage = power * blast;
    source.blastStimulus = STIMULUS[blastStimulus];
  }
}

/** Those that a ship has set off in this run. */
export function reactionsMade({ damageDealt }: Ship): ReactionId[] {
  return REACTION_IDS.filter((id) => damageDealt[id] > 0);
}

function stateLeftBy(stimulus: StimulusName): StateName | undefined {
  return TRANSITIONS.find(({ from, by }) => by === stimulus && from.includes('none'))?.to;
}

function setsOff(first: WeaponId, second: WeaponId): boolean {
  const state = stateLeftBy(WEAPONS[first].stimulus);
  return TRANSITIONS.some(
    ({ from, by, reaction }) => reaction && state && from.includes(state) && by === WEAPONS[second].stimulus,
  );
}

/** Whether either weapon sets off a reaction in the state that the other leaves. */
export function reactsWith(one: WeaponId, other: WeaponId): boolean {
  return setsOff(one, other) || setsOff(other, one);
}
