// Turns the swarm's report into score, wounds and drops. Every tick's report is absorbed exactly once, in order.
import { CAPS } from '../data/caps.ts';
import { STEERING } from '../data/crowd.ts';
import { ELITE } from '../data/enemies.ts';
import { STRAINS } from '../data/nemesis.ts';
import { GEMS } from '../data/player.ts';
import { TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { pastExit } from '../rules/heading.ts';
import { BODY, BODY_FLOATS } from '../swarm/heavy-record.ts';
import { READING, type Report, SAMPLE, TOTAL } from '../swarm/report.ts';
import { woundBoss } from './boss.ts';
import { dropPickup, dropSupplies, feedGemMeter } from './pickups.ts';
import { healPlayer, scratchPlayer, strikePlayer } from './player.ts';
import type { Run } from './run.ts';
import { BOSS_SLOT } from './spawning.ts';
import { split } from './special-heavies.ts';
import { KILL_SAMPLE_SECONDS } from './stats.ts';

export function absorbReport(run: Run): void {
  const report = run.tick >= run.delay ? run.swarm.report(run.tick - run.delay) : undefined;
  if (!report) return;
  const before = run.senses.report;
  run.senses.update(report, run.delay * TICK_SECONDS);
  countKills(run, report, before);
  countDamage(run, report, before);
  scratchPlayer(run, gained(report.totals, before.totals, TOTAL.sting) / run.heads);
  strikePlayer(run, report.readings[READING.blow]);
  countFitness(run, report, before);
  buryHeavies(run, report);
  announceHits(run, report);
}

/** Totals wrap at 32 bits, so only differences mean anything. */
function gained(now: Int32Array, before: Int32Array, index: number): number {
  return (now[index] - before[index]) >>> 0;
}

function countKills(run: Run, report: Report, before: Report): void {
  const { stats } = run;
  const fodder = gained(report.totals, before.totals, TOTAL.fodderKills);
  const heavies = gained(report.totals, before.totals, TOTAL.heavyKills);
  stats.kills += fodder + heavies;
  stats.scoreKills(fodder / run.heads + heavies);
  healPlayer(run, (fodder / run.heads + heavies) * (run.build.ship.leech ?? 0));
  if (stats.kills > 0) stats.firstKillSeconds ??= run.seconds;
  while (stats.killHistory.length * KILL_SAMPLE_SECONDS * TICK_RATE <= run.clock) stats.killHistory.push(stats.kills);
  feedGemMeter(run, fodder / run.heads + heavies * GEMS.heavyWorth);
  if (run.mode.surrounded) dropSupplies(run);
}

function countDamage(run: Run, report: Report, before: Report): void {
  for (let source = 0; source < CAPS.damageSources; source++) {
    const toFodder = gained(report.fodderDamage, before.fodderDamage, source);
    run.stats.damage[source] += toFodder / run.heads + gained(report.heavyDamage, before.heavyDamage, source);
  }
}

function countFitness({ nemesis, heads }: Run, report: Report, before: Report): void {
  for (let index = 0; index < STRAINS; index++) {
    const tally = nemesis.tallies[index];
    tally.life += gained(report.strainLife, before.strainLife, index);
    tally.menace += gained(report.strainMenace, before.strainMenace, index);
    tally.harm += gained(report.strainHarm, before.strainHarm, index) / heads;
  }
}

function buryHeavies(run: Run, report: Report): void {
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const berth = run.roster.berths[slot];
    // An older report shows whoever had the slot before.
    if (!berth.taken || report.tick < berth.since) continue;
    const at = slot * BODY_FLOATS;
    const health = report.heavies[at + BODY.health];
    if (slot === BOSS_SLOT) woundBoss(run, health);
    if (health > 0) continue;
    berth.taken = false;
    // Read now: a splitter's pieces may take this very berth.
    const { elite } = berth;
    const x = report.heavies[at + BODY.x];
    const y = report.heavies[at + BODY.y];
    if (pastExit(x, y, report.heavies[at + BODY.heading]) > STEERING.escapeDistance) continue;
    run.events.emit('heavyKill', x, y, report.heavies[at + BODY.radius]);
    if (berth.splits) split(run, x, y, report.heavies[at + BODY.heading] | 0);
    if (elite && run.random.next() < ELITE.healChance) dropPickup(run, 'heal', x, y);
  }
}

function announceHits(run: Run, { readings, samples }: Report): void {
  const end = Math.min(readings[READING.hitSamples], CAPS.hitSamples) * SAMPLE.floats;
  for (let at = 0; at < end; at += SAMPLE.floats) {
    const kind = samples[at + SAMPLE.crit] === 1 ? 'crit' : 'hit';
    run.events.emit(kind, samples[at + SAMPLE.x], samples[at + SAMPLE.y], samples[at + SAMPLE.damage]);
  }
}
