// Announces hits, kills and wounds as soon as the swarm reports them, so that they flash, shake and sound at once.
// The rules act on the same reports later, in feedback.ts. How soon a report comes depends on the device, so nothing
// here may change the run.

import { CAPS } from '../data/caps.ts';
import { PLANKTON } from '../data/plankton.ts';
import { REACTION_IDS } from '../data/reactions.ts';
import { REACTION_SLOTS, type ReactionId } from '../data/states.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { FloatBody, FloatHitSample } from '../rules/swarm-records.generated.ts';
import { Landmark, rankIn } from '../swarm/landmark.ts';
import type { Report } from '../swarm/report.ts';
import { total } from './feedback.ts';
import type { Run } from './run.ts';
import { type Ship, scratchDamage } from './ship.ts';
import { BOSS_SLOT } from './spawning.ts';

const sample = new FloatHitSample();
const REACTION_IN = new Map<number, ReactionId>(REACTION_IDS.map((id) => [REACTION_SLOTS[id], id]));
const place = new Landmark();
const slain = new FloatBody();

export function announceImpacts(run: Run): void {
  const { swarm, events } = run;
  for (; events.nextReport < run.tick; events.nextReport++) {
    const report = swarm.reports.find(events.nextReport);
    if (!report) return;
    announceHits(run, report);
    announcePlankton(run, report);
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

/** The bodies killed are shared among the places that the report has for them. */
function announcePlankton({ events }: Run, { tally: { slainProxies, killMarks } }: Report): void {
  let places = 0;
  for (let index = 0; index < killMarks.length; index++) if (killMarks[index] !== 0) places++;
  for (let index = 0; index < killMarks.length; index++) {
    place.unpack(killMarks[index]);
    if (place.found)
      events.emit('shed', place.x, place.y, slainProxies[0] / places, 0, rankIn(killMarks[index]) % CAPS.ships);
  }
}

function announceKills({ events, enemiesPerBody, roster }: Run, report: Report, before: Report | undefined): void {
  const heavies = total(report.tally.heavyKills);
  const bodies = total(report.tally.fodderKills) / enemiesPerBody + heavies;
  if (bodies > 0) events.emit('kill', 0, 0, bodies);
  if (heavies === 0) return;
  let killer = 0;
  while (report.tally.heavyKills[killer] === 0) killer++;
  for (let slot = 0; slot < CAPS.heavies; slot++) {
    const { taken, since } = roster.entries[slot];
    const wasAlive = before?.heavyHealth(slot) || (taken && since === report.tick);
    if (!wasAlive || report.heavyHealth(slot) > 0 || report.heavyEscaped(slot)) continue;
    const { x, y, radius } = report.readHeavy(slot, slain);
    events.emit('heavyKill', x, y, radius);
    events.emit('shed', x, y, radius / PLANKTON.heavyRadiusPerMote, 0, killer);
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
