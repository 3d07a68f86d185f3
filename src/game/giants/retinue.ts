// The swarm that a boss wears, as a cloak, a wall or a whip. It also tells the swarm where the boss is.
import { HEAVY_TYPES } from '../../data/enemies.ts';
import { GIANT, RETINUE, RETINUES, SKELETON } from '../../data/giants.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import { atan2 } from '../../util/exact-math.ts';
import { turnTowards } from '../geometry.ts';
import type { Run } from '../run.ts';
import { nearestShip } from '../ship.ts';
import { RETINUE_BODIES } from './bodies.ts';
import { Members } from './members.ts';
import { Pose, poseSkeleton } from './skeleton.ts';

export class Retinue extends Pose {
  readonly members = new Members(SKELETON.boss, RETINUE.toughness);
  /** Since the boss arrived. */
  ticks = 0;
}

export function stepRetinue(run: Run): void {
  const { boss, retinue, orders } = run;
  const skeleton = orders.skeletons[SKELETON.boss];
  skeleton.x = boss.x;
  skeleton.y = boss.y;
  skeleton.exposure = boss.exposure;
  skeleton.burst = boss.state === 'dying' ? boss.stateTicks * GIANT.burstSpeed * TICK_SECONDS : 0;
  if (boss.state === 'absent') {
    skeleton.boneCount = 0;
    retinue.ticks = 0;
    return;
  }
  if (retinue.ticks++ === 0) {
    retinue.members.reset(run);
    retinue.angle = Math.PI;
  }
  follow(run);
  poseSkeleton(orders, SKELETON.boss, RETINUE_BODIES[boss.id], retinue);
  if (boss.state !== 'dying') replenish(run);
}

function follow(run: Run): void {
  const { boss, retinue } = run;
  const ship = nearestShip(run, boss.x, boss.y);
  retinue.x = boss.x;
  retinue.y = boss.y;
  retinue.angle = turnTowards(retinue.angle, atan2(ship.y - boss.y, ship.x - boss.x), RETINUE.turnRate * TICK_SECONDS);
  retinue.phase += RETINUES[boss.id].beat * TICK_SECONDS;
  retinue.flex += ((boss.state === 'resting' ? 0 : -1) - retinue.flex) * GIANT.easing;
}

function replenish(run: Run): void {
  const { boss, retinue } = run;
  const { bodies, regrowth } = RETINUES[boss.id];
  if (retinue.members.mass(run) >= bodies) return;
  const rate = retinue.ticks <= RETINUE.gatherTicks ? bodies / RETINUE.gatherTicks : regrowth * TICK_SECONDS;
  const patch = retinue.members.spawn(run, rate);
  if (!patch) return;
  patch.x = boss.x;
  patch.y = boss.y;
  patch.width = HEAVY_TYPES[boss.id].radius;
  patch.height = patch.width;
}
