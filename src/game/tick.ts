// One sixtieth of a second.

import { HIT_ROLL } from '../data/enemies.ts';
import { TICK_SECONDS } from '../data/world.ts';
import { cos, sin } from '../util/exact-math.ts';
import { stepBoss } from './boss.ts';
import type { Command } from './command.ts';
import { direct } from './director.ts';
import { absorbReport } from './feedback.ts';
import { stepHazards } from './hazards.ts';
import { stepNemesis } from './nemesis.ts';
import { stepPickups } from './pickups.ts';
import { movePlayer } from './player.ts';
import { raiseRocks } from './rocks.ts';
import type { Run } from './run.ts';
import { stepSpitters } from './special-heavies.ts';
import { stepUltimate } from './ultimate.ts';
import { answerOffer, offerCards } from './upgrades.ts';
import { stepWeapons } from './weapons/arsenal.ts';

/** False while the report that the next tick acts on is still on its way. */
export function canTick(run: Run): boolean {
  return run.tick < run.delay || run.swarm.report(run.tick - run.delay) !== undefined;
}

export function tick(run: Run, command: Command): void {
  if (run.offer) {
    answerOffer(run, command);
    return;
  }
  if (command.endless) goOn(run);
  if (run.tick === 0) raiseRocks(run);
  absorbReport(run);
  movePlayer(run, command);
  direct(run);
  stepNemesis(run);
  stepSpitters(run);
  stepBoss(run);
  stepHazards(run);
  stepUltimate(run, command);
  stepWeapons(run);
  stepPickups(run);
  stepSwarm(run);
  checkClock(run);
  offerCards(run);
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
  const { orders, player, boss } = run;
  const { scene } = orders;
  orders.setClock(run.seconds);
  scene.playerX = player.x;
  scene.playerY = player.y;
  scene.facingX = cos(player.facing);
  scene.facingY = sin(player.facing);
  scene.critChance = HIT_ROLL.critChance + run.build.bonus('crit');
  scene.bossX = boss.x;
  scene.bossY = boss.y;
  scene.bossExposure = boss.exposure;
  scene.aimLead = run.delay * TICK_SECONDS;
  scene.aimLeadPerPixel = 1 / run.build.weapons.dagger.stats.speed;
  run.swarm.step(orders);
  run.stats.shapes = orders.shapes.count;
  orders.clear();
  run.tick++;
  run.clock++;
}
