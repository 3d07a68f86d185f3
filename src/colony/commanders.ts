// The bots. They give only the orders that a person can, and see only the late census.
import { LAYOUT, STANCE, type Stance } from '../data/colony.ts';
import { COMMANDER } from '../data/colony-play.ts';
import { botStance } from '../rules/colony-contest.ts';
import { ZONES } from './census.ts';
import type { Commander } from './match.ts';

/** Attacks from start to finish. */
export const berserker: Commander = (match, team) => match.setStance(team, STANCE.attack);

/** Changes stance and nothing else. It commands both sides of a trial. */
export const sergeant: Commander = (match, team) => {
  if (match.tick % COMMANDER.thinkTicks !== 0) return;
  const { population } = match.census;
  match.setStance(team, botStance(population[team], population[1 - team], match.tick) as Stance);
};

/** Also lights its beacon as soon as it can, where the most of its own meet the most of the enemy. */
export const general: Commander = (match, team) => {
  sergeant(match, team);
  if (match.tick < COMMANDER.firstBeaconTicks || match.beaconCharge(team) < 1) return;
  const { zones } = match.census;
  let front = 0;
  let fiercest = 0;
  for (let zone = 0; zone < ZONES; zone++) {
    const own = zones[2 * zone + team];
    const fierceness = own * Math.min(own, zones[2 * zone + 1 - team]);
    if (fierceness <= fiercest) continue;
    fiercest = fierceness;
    front = zone;
  }
  if (fiercest === 0) return;
  const { width, height } = match.field.habitat;
  const x = (((front % LAYOUT.zoneColumns) + 0.5) * width) / LAYOUT.zoneColumns;
  const y = ((Math.floor(front / LAYOUT.zoneColumns) + 0.5) * height) / LAYOUT.zoneRows;
  match.lightBeacon(team, x, y);
};
