// The parts of a match that trials also need on the GPU: when it is over, and how a bot picks its stance.
import { LAYOUT, STANCE } from '../data/colony.ts';
import { COMMANDER, MATCH } from '../data/colony-play.ts';
import type { Habitat, Particle } from './colony-records.generated.ts';
import { coarse } from './colony-units.ts';
import { over, times } from './exact.ts';

const PERCENT = { knockout: Math.round(100 * MATCH.knockoutShare), ahead: Math.round(100 * COMMANDER.ahead) };
const RETREAT_UNTIL = Math.round(COMMANDER.raidTicks * COMMANDER.retreatShare);
const PROBE_FROM = Math.round(COMMANDER.probeTicks * (1 - COMMANDER.probeShare));

const holdsMoreThan = (percent: number, own: number, enemy: number): boolean => {
  'use gpu';
  return times(100, own) > times(percent, own + enemy);
};

export const isKnockout = (first: number, second: number, tick: number): boolean => {
  'use gpu';
  const fewer = Math.min(first, second);
  if (fewer === 0) return true;
  return tick >= MATCH.openingTicks && holdsMoreThan(PERCENT.knockout, Math.max(first, second), fewer);
};

/** Press a lead, hit and run from behind, and probe an even fight. */
export const botStance = (own: number, enemy: number, tick: number): number => {
  'use gpu';
  if (holdsMoreThan(PERCENT.ahead, own, enemy)) return STANCE.attack;
  if (holdsMoreThan(PERCENT.ahead, enemy, own)) {
    return tick % COMMANDER.raidTicks < RETREAT_UNTIL ? STANCE.retreat : STANCE.hold;
  }
  return tick % COMMANDER.probeTicks >= PROBE_FROM ? STANCE.attack : STANCE.hold;
};

const bandOf = (place: number, size: number, bands: number): number => {
  'use gpu';
  return Math.min(over(times(coarse(place), bands), coarse(size)), bands - 1);
};

export const zoneOf = (particle: Particle, habitat: Habitat): number => {
  'use gpu';
  const row = bandOf(particle.y, habitat.height, LAYOUT.zoneRows);
  return times(row, LAYOUT.zoneColumns) + bandOf(particle.x, habitat.width, LAYOUT.zoneColumns);
};
