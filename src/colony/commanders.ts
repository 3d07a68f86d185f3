// The bots. They give only the orders that a person can, and see only the late census.
import { LAYOUT, type Stance } from '../data/colony.ts';
import { COMMANDER } from '../data/colony-play.ts';
import { botStance } from '../rules/colony-contest.ts';
import { ZONES } from './census.ts';
import type { Commander } from './match.ts';

/** Keeps one stance from start to finish. */
export function always(stance: Stance): Commander {
  return (match, team) => match.setStance(team, stance);
}

/** Changes stance and nothing else. It commands both sides of a trial. */
export const sergeant: Commander = (match, team) => {
  if (match.tick % COMMANDER.thinkTicks !== 0) return;
  const { census, stancesSeen: seen, tick } = match;
  const stance = botStance(census.fullnessOf(team), census.fullnessOf(1 - team), seen[team], seen[1 - team], tick);
  match.setStance(team, stance as Stance);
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
