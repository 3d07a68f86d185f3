// Turns the swarm's report into score, wounds and drops. Every tick's report is absorbed exactly once, in order.
import { CAPS } from '../data/caps.ts';
import { STEERING } from '../data/crowd.ts';
import { ELITE } from '../data/enemies.ts';
import { STRAINS } from '../data/nemesis.ts';
import { GEMS } from '../data/player.ts';
import { REPORT_DELAY, TICK_RATE } from '../data/world.ts';
import { pastExit } from '../rules/heading.ts';
import { BODY, BODY_FLOATS } from '../swarm/heavy-record.ts';
import { READING, type Report, TOTAL } from '../swarm/report.ts';
import { woundBoss } from './boss.ts';
import { dropPickup, dropSupplies, feedGemMeter } from './pickups.ts';
import type { Run } from './run.ts';
import { healShip, type Ship, scratchShip, strikeShip } from './ship.ts';
import { BOSS_SLOT } from './spawning.ts';
import { split } from './special-heavies.ts';
import { KILL_SAMPLE_SECONDS } from './stats.ts';

export function absorbReport(run: Run): void {
  const report = run.tick >= REPORT_DELAY ? run.swarm.report(run.tick - REPORT_DELAY) : undefined;
  if (!report) return;
  const before = run.senses.report;
  run.senses.update(report);
  for (const ship of run.ships) creditAndWound(run, ship, report, before);
  countKills(run, report, before);
  countFitness(run, report, before);
  buryHeavies(run, report);
}

/** Totals wrap at 32 bits, so only differences mean anything. */
export function gained(now: Int32Array, before: Int32Array, index: number): number {
  return (now[index] - before[index]) >>> 0;
}

function countKills(run: Run, report: Report, before: Report): void {
  const { stats } = run;
  const fodder = gained(report.totals, before.totals, TOTAL.fodderKills);
  const heavies = gained(report.totals, before.totals, TOTAL.heavyKills);
  stats.kills += fodder + heavies;
  stats.scoreKills(fodder / run.enemiesPerBody + heavies);
  if (stats.kills > 0) stats.firstKillSeconds ??= run.seconds;
  while (stats.killHistory.length * KILL_SAMPLE_SECONDS * TICK_RATE <= run.clock) stats.killHistory.push(stats.kills);
  feedGemMeter(run, fodder / run.enemiesPerBody + heavies * GEMS.heavyWorth);
  if (run.mode.hasSupplies) dropSupplies(run);
}

function creditAndWound(run: Run, ship: Ship, report: Report, before: Report): void {
  const { totals } = report;
  const { build, damageDealt } = ship;
  ship.target.unpack(report.readings[READING.nearestTarget]);
  ship.nearestKill.unpack(report.readings[READING.nearestKill]);
  for (let slot = 0; slot < CAPS.sourcesPerShip; slot++) {
    const id = build.sources[slot];
    if (!id) continue;
    const source = ship.index * CAPS.sourcesPerShip + slot;
    const toFodder = gained(report.fodderDamage, before.fodderDamage, source);
    damageDealt[id] += toFodder / run.enemiesPerBody + gained(report.heavyDamage, before.heavyDamage, source);
  }
  const fodder = gained(totals, before.totals, TOTAL.fodderKills);
  const bodies = fodder / run.enemiesPerBody + gained(totals, before.totals, TOTAL.heavyKills);
  healShip(run, ship, bodies * (build.shipType.leech ?? 0));
  scratchShip(run, ship, gained(totals, before.totals, TOTAL.sting) / run.enemiesPerBody);
  strikeShip(run, ship, report.readings[READING.blow]);
}

function countFitness({ nemesis, enemiesPerBody }: Run, report: Report, before: Report): void {
  for (let index = 0; index < STRAINS; index++) {
    const tally = nemesis.tallies[index];
    tally.life += gained(report.strainLife, before.strainLife, index);
    tally.menace += gained(report.strainMenace, before.strainMenace, index);
    tally.harm += gained(report.strainHarm, before.strainHarm, index) / enemiesPerBody;
  }
}

/** Whether a heavy that has no health left swam out of the field, and was not killed. */
export function hasEscaped({ heavies }: Report, slot: number): boolean {
  const at = slot * BODY_FLOATS;
  return pastExit(heavies[at + BODY.x], heavies[at + BODY.y], heavies[at + BODY.heading]) > STEERING.escapeDistance;
}

function buryHeavies(run: Run, report: Report): void {
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const entry = run.roster.entries[slot];
    // An older report shows whoever had the slot before.
    if (!entry.taken || report.tick < entry.since) continue;
    const at = slot * BODY_FLOATS;
    const health = report.heavies[at + BODY.health];
    if (slot === BOSS_SLOT) woundBoss(run, health);
    if (health > 0) continue;
    entry.taken = false;
    if (hasEscaped(report, slot)) continue;
    // Read now: a splitter's pieces may take this very slot.
    const { elite } = entry;
    const x = report.heavies[at + BODY.x];
    const y = report.heavies[at + BODY.y];
    if (entry.splits) split(run, x, y, report.heavies[at + BODY.heading] | 0);
    if (elite && run.random.next() < ELITE.healChance) dropPickup(run, 'heal', x, y);
  }
}
