// Announces hits, kills and wounds as soon as the swarm reports them, so that they flash, shake and sound at once.
// The rules act on the same reports later, in feedback.ts. How soon a report comes depends on the device, so nothing
// here may change the run.
import { CAPS } from '../data/caps.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { BODY, BODY_FLOATS } from '../swarm/heavy-record.ts';
import { READING, type Report, SAMPLE, TOTAL } from '../swarm/report.ts';
import { gained, hasEscaped } from './feedback.ts';
import type { Run } from './run.ts';
import { type Ship, scratchDamage } from './ship.ts';
import { BOSS_SLOT } from './spawning.ts';

export function announceImpacts(run: Run): void {
  const { swarm, events } = run;
  for (; events.nextReport < run.tick; events.nextReport++) {
    const report = swarm.report(events.nextReport);
    if (!report) return;
    const before = events.nextReport > 0 ? (swarm.report(events.nextReport - 1) as Report) : run.senses.report;
    announceHits(run, report);
    announceKills(run, report, before);
    for (const ship of run.ships) if (ship.alive) announceWounds(run, ship, report, before);
  }
}

function announceHits({ events }: Run, { readings, samples }: Report): void {
  const end = Math.min(readings[READING.hitSamples], CAPS.hitSamples) * SAMPLE.floats;
  for (let at = 0; at < end; at += SAMPLE.floats) {
    const kind = samples[at + SAMPLE.crit] === 1 ? 'crit' : 'hit';
    events.emit(kind, samples[at + SAMPLE.x], samples[at + SAMPLE.y], samples[at + SAMPLE.damage]);
  }
}

function announceKills({ events, enemiesPerBody, roster }: Run, report: Report, before: Report): void {
  const { totals, heavies } = report;
  const fodder = gained(totals, before.totals, TOTAL.fodderKills);
  const bodies = fodder / enemiesPerBody + gained(totals, before.totals, TOTAL.heavyKills);
  if (bodies > 0) events.emit('kill', 0, 0, bodies);
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const at = slot * BODY_FLOATS;
    const { taken, since } = roster.entries[slot];
    const wasAlive = before.heavies[at + BODY.health] > 0 || (taken && since === report.tick);
    if (!wasAlive || heavies[at + BODY.health] > 0 || hasEscaped(report, slot)) continue;
    events.emit('heavyKill', heavies[at + BODY.x], heavies[at + BODY.y], heavies[at + BODY.radius]);
    if (slot === BOSS_SLOT) events.emit('bossDeath', heavies[at + BODY.x], heavies[at + BODY.y]);
  }
}

function announceWounds(run: Run, ship: Ship, report: Report, before: Report): void {
  const rate = gained(report.totals, before.totals, TOTAL.sting) / run.enemiesPerBody;
  if (rate > 0) run.events.emitAt(ship, 'scratch', scratchDamage(rate));
  if (blowWillLand(run, ship, report)) run.events.emitAt(ship, 'blow', report.readings[READING.blow]);
}

/** Of the reports that wait to be acted on, only the first with a blow after the ship's grace has ended will count. */
function blowWillLand({ swarm, tick }: Run, ship: Ship, report: Report): boolean {
  for (let earlier = Math.max(tick + ship.graceTicks - REPORT_DELAY, 0); earlier <= report.tick; earlier++)
    if (swarm.report(earlier)?.readings[READING.blow]) return earlier === report.tick;
  return false;
}
