// The parts of a match that trials also need on the GPU: when it is over, and how a bot picks its stance.
import { LAYOUT, STANCE } from '../data/colony.ts';
import { COMMANDER, MATCH } from '../data/colony-play.ts';
import type { Habitat, Particle } from './colony-records.ts';
import { fraction } from './math.ts';

/** The half particle keeps a count that is exactly on the line from being rounded either way. */
const holdsMoreThan = (share: number, own: number, enemy: number): boolean => {
  'use gpu';
  return own - 0.5 > share * (own + enemy);
};

export const isKnockout = (first: number, second: number, tick: number): boolean => {
  'use gpu';
  const fewer = Math.min(first, second);
  if (fewer === 0) return true;
  return tick >= MATCH.openingTicks && holdsMoreThan(MATCH.knockoutShare, Math.max(first, second), fewer);
};

/** Press a lead, hit and run from behind, and probe an even fight. */
export const botStance = (own: number, enemy: number, tick: number): number => {
  'use gpu';
  if (holdsMoreThan(COMMANDER.ahead, own, enemy)) return STANCE.attack;
  if (holdsMoreThan(COMMANDER.ahead, enemy, own)) {
    return fraction(tick / COMMANDER.raidTicks) < COMMANDER.retreatShare ? STANCE.retreat : STANCE.hold;
  }
  return 1 - fraction(tick / COMMANDER.probeTicks) < COMMANDER.probeShare ? STANCE.attack : STANCE.hold;
};

export const zoneOf = (particle: Particle, habitat: Habitat): number => {
  'use gpu';
  const column = Math.min(Math.floor((particle.x * LAYOUT.zoneColumns) / habitat.width), LAYOUT.zoneColumns - 1);
  const row = Math.min(Math.floor((particle.y * LAYOUT.zoneRows) / habitat.height), LAYOUT.zoneRows - 1);
  return row * LAYOUT.zoneColumns + column;
};
