// The held beam that wipes the lane.
import { ULTIMATE } from '../data/player.ts';
import { cos, sin } from '../util/exact-math.ts';
import type { Command } from './command.ts';
import type { Run } from './run.ts';
import { addShape } from './weapons/shots.ts';

export class Ultimate {
  chargeTicks = 0;
  beamTicks = 0;
  rechargeTicks = 0;
}

export function rechargeTicksOf(run: Run): number {
  return Math.round(ULTIMATE.rechargeTicks / (1 + run.build.bonus('recharge')));
}

export function stepUltimate(run: Run, command: Command): void {
  const { ultimate, player } = run;
  if (ultimate.rechargeTicks > 0) {
    if (--ultimate.rechargeTicks === 0) run.events.emit('ultimateReady', player.x, player.y);
  } else {
    ultimate.chargeTicks = command.charge ? ultimate.chargeTicks + 1 : 0;
  }
  if (ultimate.chargeTicks === ULTIMATE.chargeTicks) {
    ultimate.chargeTicks = 0;
    ultimate.beamTicks = ULTIMATE.beamTicks;
    ultimate.rechargeTicks = rechargeTicksOf(run);
    run.events.emit('ultimate', player.x, player.y);
  }
  if (ultimate.beamTicks === 0) return;
  ultimate.beamTicks--;
  const shape = addShape(run, ULTIMATE.source, ULTIMATE.damage, ULTIMATE.recoil);
  if (!shape) return;
  shape.x = player.x;
  shape.y = player.y;
  shape.dx = cos(player.facing) * ULTIMATE.length;
  shape.dy = sin(player.facing) * ULTIMATE.length;
  shape.radius = ULTIMATE.halfWidth;
}

export function breakCharge(run: Run): void {
  const { ultimate, player } = run;
  if (ultimate.chargeTicks === 0) return;
  ultimate.chargeTicks = 0;
  ultimate.rechargeTicks = ULTIMATE.brokenTicks;
  run.events.emit('chargeBreak', player.x, player.y);
}
