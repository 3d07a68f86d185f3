// One sixtieth of a second.
import { TICK_SECONDS } from '../data/world.ts';
import { stepBoss } from './boss.ts';
import type { Command } from './command.ts';
import { direct } from './director.ts';
import { absorbReport } from './feedback.ts';
import { stepHazards } from './hazards.ts';
import { stepPickups } from './pickups.ts';
import { movePlayer } from './player.ts';
import type { Run } from './run.ts';
import { stepUltimate } from './ultimate.ts';
import { offerCards, takeCard } from './upgrades.ts';
import { stepWeapons } from './weapons/arsenal.ts';

/** False while the report that the next tick acts on is still on its way. */
export function canTick(run: Run): boolean {
  return run.tick < run.delay || run.swarm.report(run.tick - run.delay) !== undefined;
}

export function tick(run: Run, command: Command): void {
  if (run.offer) {
    takeCard(run, command.pick);
    return;
  }
  absorbReport(run);
  movePlayer(run, command);
  direct(run);
  stepBoss(run);
  stepHazards(run);
  stepUltimate(run, command);
  stepWeapons(run);
  stepPickups(run);
  stepSwarm(run);
  offerCards(run);
}

function stepSwarm(run: Run): void {
  const { orders, player, boss } = run;
  const { scene } = orders;
  scene.seconds = run.seconds;
  scene.playerX = player.x;
  scene.playerY = player.y;
  scene.bossX = boss.x;
  scene.bossY = boss.y;
  scene.aimLead = run.delay * TICK_SECONDS;
  scene.aimLeadPerPixel = 1 / run.build.weapons.dagger.stats.speed;
  run.swarm.step(orders);
  run.stats.shapes = orders.shapes.count;
  orders.clear();
  run.tick++;
  run.clock++;
}
