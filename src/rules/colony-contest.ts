// The parts of a match that trials also need on the GPU: when it is over, and how a bot picks its stance.
import { LAYOUT, STANCE } from '../data/colony.ts';
import { COMMANDER, MATCH } from '../data/colony-play.ts';
import type { Habitat, Particle } from './colony-records.generated.ts';
import { coarse } from './colony-units.ts';
import { over, times } from './exact.ts';

const KNOCKOUT_PERCENT = Math.round(100 * MATCH.knockoutShare);

const holdsMoreThan = (percent: number, own: number, enemy: number): boolean => {
  'use gpu';
  return times(100, own) > times(percent, own + enemy);
};

export const isKnockout = (first: number, second: number, tick: number): boolean => {
  'use gpu';
  const fewer = Math.min(first, second);
  if (fewer === 0) return true;
  return tick >= MATCH.openingTicks && holdsMoreThan(KNOCKOUT_PERCENT, Math.max(first, second), fewer);
};

/** The mean energy of so many particles. */
export const fullness = (energy: number, population: number): number => {
  'use gpu';
  return over(energy, Math.max(population, 1));
};

/** Attacks on a full belly or a starving enemy, stops before it is spent, and waits out the enemy's attack. */
export const botStance = (own: number, enemy: number, stance: number, enemyStance: number, tick: number): number => {
  'use gpu';
  const hasEdge = own > enemy + COMMANDER.edge;
  const enough = stance === STANCE.attack ? COMMANDER.spent : COMMANDER.rested;
  const isDue = tick % COMMANDER.raidTicks < COMMANDER.thinkTicks && own >= COMMANDER.raid;
  if (own >= enough || isDue || (hasEdge && own >= COMMANDER.spent)) return STANCE.attack;
  const isStormed = enemyStance === STANCE.attack && own < enemy + COMMANDER.outlasted;
  return isStormed ? STANCE.retreat : STANCE.hold;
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
