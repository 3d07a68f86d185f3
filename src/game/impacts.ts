// Announces hits, kills and wounds as soon as the swarm reports them, so that they flash, shake and sound at once.
// The rules act on the same reports later, in feedback.ts. How soon a report comes depends on the device, so nothing
// here may change the run.

import { CAPS } from '../data/caps.ts';
import { REACTION_IDS } from '../data/reactions.ts';
import { REACTION_SLOTS, type ReactionId } from '../data/states.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { FloatBody, FloatHitSample } from '../rules/swarm-records.generated.ts';
import type { Report } from '../swarm/report.ts';
import { total } from './feedback.ts';
import type { Run } from './run.ts';
import { type Ship, scratchDamage } from './ship.ts';
import { BOSS_SLOT } from './spawning.ts';

const sample = new FloatHitSample();
const REACTION_IN = new Map<number, ReactionId>(REACTION_IDS.map((id) => [REACTION_SLOTS[id], id]));
const slain = new FloatBody();

export function announceImpacts(run: Run): void {
  const { swarm, events } = run;
  for (; events.nextReport < run.tick; events.nextReport++) {
    const report = swarm.reports.find(events.nextReport);
    if (!report) return;
    announceHits(run, report);
    announceKills(run, report, swarm.reports.find(report.tick - 1));
    for (const ship of run.ships) if (ship.alive) announceWounds(run, ship, report);
  }
}

function announceHits({ events }: Run, report: Report): void {
  for (let index = 0; index < report.sampleCount; index++) {
    const { x, y, damage, crit, source } = report.readSample(index, sample);
    events.emit(REACTION_IN.get(source % CAPS.sourcesPerShip) ?? (crit === 1 ? 'crit' : 'hit'), x, y, damage);
  }
}

function announceKills({ events, enemiesPerBody, roster }: Run, report: Report, before: Report | undefined): void {
  const heavies = total(report.tally.heavyKills);
  const bodies = total(report.tally.fodderKills) / enemiesPerBody + heavies;
  if (bodies > 0) events.emit('kill', 0, 0, bodies);
  if (heavies === 0) return;
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const { taken, since } = roster.entries[slot];
    const wasAlive = before?.heavyHealth(slot) || (taken && since === report.tick);
    if (!wasAlive || report.heavyHealth(slot) > 0 || report.heavyEscaped(slot)) continue;
    const { x, y, radius } = report.readHeavy(slot, slain);
    events.emit('heavyKill', x, y, radius);
    if (slot === BOSS_SLOT) events.emit('bossDeath', x, y);
  }
}

function announceWounds(run: Run, ship: Ship, report: Report): void {
  const rate = report.tally.contact[ship.index] / run.enemiesPerBody;
  if (rate > 0) run.events.emitAt(ship, 'scratch', scratchDamage(rate));
  if (blowWillLand(run, ship, report)) run.events.emitAt(ship, 'blow', report.tally.blow[ship.index]);
}

/** Of the reports that wait to be acted on, only the first with a blow after the ship's grace has ended will count. */
function blowWillLand({ swarm, tick }: Run, ship: Ship, report: Report): boolean {
  for (let earlier = Math.max(tick + ship.graceTicks - REPORT_DELAY, 0); earlier <= report.tick; earlier++)
    if (swarm.reports.find(earlier)?.tally.blow[ship.index]) return earlier === report.tick;
  return false;
}
