// One sixtieth of a second.

import { REPORT_DELAY } from '../data/world.ts';
import { cos, sin } from '../util/exact-math.ts';
import { stepBoss } from './boss.ts';
import { stepChampions } from './champions.ts';
import type { Command } from './command.ts';
import { direct } from './director.ts';
import { absorbReport } from './feedback.ts';
import { stepGiant } from './giants/giant.ts';
import { stepRetinue } from './giants/retinue.ts';
import { stepHazards } from './hazards.ts';
import { announceImpacts } from './impacts.ts';
import { stepNemesis } from './nemesis.ts';
import { onHits } from './perks/hooks.ts';
import { stepPickups } from './pickups.ts';
import { orderStates } from './reactions.ts';
import type { Run } from './run.ts';
import { orderSea } from './sea.ts';
import { moveShip } from './ship.ts';
import { stepSpitters } from './special-heavies.ts';
import { stepUltimate } from './ultimate.ts';
import { answerOffer, stepOffers } from './upgrades.ts';
import { stepWeapons } from './weapons/arsenal.ts';

/** False while the report that the next tick acts on is still on its way. */
export function canTick(run: Run): boolean {
  return run.choosing || run.swarm.reports.isReady;
}

/** `commands` has one for each ship. */
export function tick(run: Run, commands: readonly Command[]): void {
  const { ships } = run;
  run.highlights.watch(run);
  if (run.choosing) {
    for (const ship of ships) answerOffer(run, ship, commands[ship.index]);
    return;
  }
  if (commands.some(({ endless }) => endless)) goOn(run);
  // First, since it gives mutations their damage and any later step may set one off.
  for (const ship of ships) orderStates(run, ship);
  announceImpacts(run);
  absorbReport(run);
  for (const ship of ships) if (ship.alive) moveShip(run, ship, commands[ship.index]);
  direct(run);
  stepNemesis(run);
  stepChampions(run);
  stepSpitters(run);
  stepBoss(run);
  stepRetinue(run);
  stepGiant(run);
  stepHazards(run);
  for (const ship of ships) if (ship.alive) stepUltimate(run, ship, commands[ship.index]);
  for (const ship of ships) stepWeapons(run, ship);
  for (const ship of ships) onHits(run, ship);
  stepPickups(run);
  stepSwarm(run);
  checkClock(run);
  for (const ship of ships) stepOffers(run, ship);
}

function checkClock(run: Run): void {
  const { winsAt } = run.mode;
  if (winsAt && !run.endless && run.seconds >= winsAt) run.outcome ??= 'won';
}

export function canGoOn(run: Run): boolean {
  return run.outcome === 'won' && run.mode.winsAt !== undefined;
}

function goOn(run: Run): void {
  if (!canGoOn(run)) return;
  run.outcome = undefined;
  run.endless = true;
}

function stepSwarm(run: Run): void {
  const { orders } = run;
  const { scene } = orders;
  orders.setClock(run.seconds);
  orderSea(run);
  for (const ship of run.ships) {
    const pose = orders.ships[ship.index];
    pose.x = ship.x;
    pose.y = ship.y;
    pose.facingX = cos(ship.facing);
    pose.facingY = sin(ship.facing);
    pose.shotSpeed = ship.build.weapons.dagger.stats.speed;
    pose.fallen = Number(!ship.alive);
  }
  scene.aimLeadTicks = REPORT_DELAY;
  run.swarm.step(orders);
  run.stats.shapes = orders.shapes.count;
  orders.clear();
  run.tick++;
  run.clock++;
}
