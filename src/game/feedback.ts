// Turns the swarm's report into score, wounds and drops. Every tick's report is absorbed exactly once, in order.
import { CAPS } from '../data/caps.ts';
import { scoreMultiplier } from '../data/curses.ts';
import { ELITE } from '../data/enemies.ts';
import { GEMS } from '../data/player.ts';
import { STATE, STATE_COUNT } from '../data/states.ts';
import { TICK_RATE } from '../data/world.ts';
import { FloatBody } from '../rules/swarm-records.generated.ts';
import type { Report } from '../swarm/report.ts';
import { woundBoss } from './boss.ts';
import { settleQueen } from './champions.ts';
import { countFitness } from './nemesis.ts';
import { onKill, onSlay, onState } from './perks/hooks.ts';
import { dropPickup, dropSupplies, feedGemMeter } from './pickups.ts';
import type { Run } from './run.ts';
import { healShip, type Ship, scratchShip, strikeShip } from './ship.ts';
import { BOSS_SLOT } from './spawning.ts';
import { split } from './special-heavies.ts';
import { KILL_SAMPLE_SECONDS } from './stats.ts';

const MATERIAL_STATES = ['burning', 'frozen', 'blighted', 'charmed'] as const;
const slain = new FloatBody();

export function absorbReport(run: Run): void {
  const report = run.swarm.reports.due;
  if (!report) return;
  run.senses.update(report);
  for (const ship of run.ships) creditAndWound(run, ship, report);
  countKills(run, report);
  run.stats.countAlive(run.seconds, report.liveFodder / run.swarm.size);
  countFitness(run, report);
  buryHeavies(run, report);
}

/** Over all ships. */
export function total(byShip: Int32Array): number {
  let sum = 0;
  for (let ship = 0; ship < byShip.length; ship++) sum += byShip[ship];
  return sum;
}

function countKills(run: Run, { tally }: Report): void {
  const { stats } = run;
  let worth = 0;
  for (const { index, build } of run.ships)
    worth +=
      (tally.fodderKills[index] / run.enemiesPerBody + tally.heavyKills[index] * GEMS.heavyWorth) * build.scales.gems;
  const fodder = total(tally.fodderKills);
  const heavies = total(tally.heavyKills);
  stats.kills += fodder + heavies;
  stats.scoreKills(fodder / run.enemiesPerBody + heavies, scoreMultiplier(run.choices.curses));
  if (stats.kills > 0) stats.firstKillSeconds ??= run.seconds;
  while (stats.killHistory.length * KILL_SAMPLE_SECONDS * TICK_RATE <= run.clock) stats.killHistory.push(stats.kills);
  feedGemMeter(run, worth);
  if (run.mode.hasSupplies) dropSupplies(run);
}

function creditAndWound(run: Run, ship: Ship, report: Report): void {
  const { tally } = report;
  const { build, damageDealt, index } = ship;
  ship.target.unpack(tally.nearestTarget[index]);
  ship.nearestKill.unpack(tally.nearestKill[index]);
  for (let slot = 0; slot < CAPS.sourcesPerShip; slot++) {
    const id = build.sources[slot];
    if (id) damageDealt[id] += report.damageBy(index * CAPS.sourcesPerShip + slot);
  }
  const bodies = tally.fodderKills[index] / run.enemiesPerBody + tally.heavyKills[index];
  healShip(run, ship, bodies * (build.shipType.leech ?? 0));
  if (ship.alive && bodies > 0) onKill(run, ship, bodies);
  for (const state of MATERIAL_STATES) {
    const entered = tally.statesEntered[index * STATE_COUNT + STATE[state]];
    if (ship.alive && entered > 0) onState(run, ship, state, entered);
  }
  scratchShip(run, ship, tally.contact[index] / run.enemiesPerBody);
  strikeShip(run, ship, tally.blow[index] * (1 - build.gene('ballast')));
}

function buryHeavies(run: Run, report: Report): void {
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const entry = run.roster.entries[slot];
    // An older report shows whoever had the slot before.
    if (!entry.taken || report.tick < entry.since) continue;
    const health = report.heavyHealth(slot);
    if (slot === BOSS_SLOT) woundBoss(run, health);
    if (health > 0) continue;
    entry.taken = false;
    const escaped = report.heavyEscaped(slot);
    settleQueen(run, slot, escaped ? 'escaped' : 'slain');
    if (escaped) continue;
    // Read now: a splitter's pieces may take this very slot.
    const { elite } = entry;
    const { x, y, heading } = report.readHeavy(slot, slain);
    if (entry.splits) split(run, x, y, heading);
    for (const ship of run.ships) if (ship.alive) onSlay(run, ship, slain);
    if (!elite) continue;
    dropPickup(run, 'mutagen', x, y);
    if (run.random.next() < ELITE.healChance) dropPickup(run, 'heal', x + ELITE.dropGap, y);
  }
}
