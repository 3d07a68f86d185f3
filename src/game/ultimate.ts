// The held beam that wipes the lane.
import { ULTIMATE } from '../data/player.ts';
import { cos, sin } from '../util/exact-math.ts';
import type { Command } from './command.ts';
import { factorOf } from './conditions.ts';
import { onAct } from './perks/hooks.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { addShape } from './weapons/shots.ts';

export class Ultimate {
  chargeTicks = 0;
  beamTicks = 0;
  rechargeTicks = 0;
}

export function rechargeTicksOf(run: Run, { build }: Ship): number {
  const rate = (1 + build.bonus('recharge')) * build.scales.recharge * factorOf(run, 'recharge');
  return Math.round(ULTIMATE.rechargeTicks / rate);
}

export function stepUltimate(run: Run, ship: Ship, command: Command): void {
  const { ultimate } = ship;
  if (ultimate.rechargeTicks > 0) {
    if (--ultimate.rechargeTicks === 0) run.events.emitAt(ship, 'ultimateReady');
  } else {
    ultimate.chargeTicks = command.charge ? ultimate.chargeTicks + 1 : 0;
  }
  if (ultimate.chargeTicks === ULTIMATE.chargeTicks) {
    ultimate.chargeTicks = 0;
    ultimate.beamTicks = ULTIMATE.beamTicks;
    ultimate.rechargeTicks = rechargeTicksOf(run, ship);
    run.events.emitAt(ship, 'ultimate');
    onAct(run, ship, 'ultimate');
  }
  if (ultimate.beamTicks === 0) return;
  ultimate.beamTicks--;
  const shape = addShape(run, ship, ULTIMATE, ULTIMATE.damage, ULTIMATE.recoil);
  if (!shape) return;
  shape.x = ship.x;
  shape.y = ship.y;
  shape.dx = cos(ship.facing) * ULTIMATE.length;
  shape.dy = sin(ship.facing) * ULTIMATE.length;
  shape.radius = ULTIMATE.halfWidth;
  shape.sparesBoss = 1;
}

export function breakCharge(run: Run, ship: Ship): void {
  const { ultimate } = ship;
  if (ultimate.chargeTicks === 0) return;
  ultimate.chargeTicks = 0;
  ultimate.rechargeTicks = ULTIMATE.brokenTicks;
  run.events.emitAt(ship, 'chargeBreak');
}
