// The player's ship: how it moves and how it is hurt.
import { REGEN_SECONDS } from '../data/passives.ts';
import { PLAYER, ULTIMATE } from '../data/player.ts';
import { GUN, SCORE } from '../data/siege.ts';
import { FIELD, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import { atan2 } from '../util/exact-math.ts';
import type { Command } from './command.ts';
import { turnTowards } from './geometry.ts';
import { slideOffRocks } from './rocks.ts';
import type { Run } from './run.ts';
import { breakCharge } from './ultimate.ts';

export class Player {
  x: number = PLAYER.startX;
  y: number = PLAYER.startY;
  vx = 0;
  vy = 0;
  /** An angle. In Lane it is always to the right. */
  facing = 0;
  /** From 0, still, to 1, at full speed. */
  throttle = 0;
  health: number = PLAYER.health;
  graceTicks = 0;
  /** Recent scratches, fading. */
  scratches = 0;
}

export function movePlayer(run: Run, command: Command): void {
  const { player } = run;
  const charging = run.ultimate.chargeTicks > 0 ? ULTIMATE.chargeSpeedFactor : 1;
  const stride = (run.build.shipSpeed * charging * TICK_SECONDS) / Math.max(magnitude(command.moveX, command.moveY), 1);
  const x = clamp(player.x + command.moveX * stride, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
  const y = clamp(player.y + command.moveY * stride, PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
  const fromX = player.x;
  const fromY = player.y;
  player.x = x;
  player.y = y;
  slideOffRocks(run);
  player.vx = (player.x - fromX) * TICK_RATE;
  player.vy = (player.y - fromY) * TICK_RATE;
  player.throttle = Math.min(magnitude(player.vx, player.vy) / run.build.shipSpeed, 1);
  if (run.mode.surrounded) turnShip(run, command);
  healPlayer(run, (run.build.bonus('regen') * TICK_SECONDS) / REGEN_SECONDS);
  player.graceTicks = Math.max(player.graceTicks - 1, 0);
  player.scratches *= 1 - PLAYER.scratchFade;
}

function turnShip({ player, senses: { target } }: Run, command: Command): void {
  if (!command.aiming && !target.found) return;
  const wanted = command.aiming ? command.aim : atan2(target.y - player.y, target.x - player.x);
  player.facing = turnTowards(player.facing, wanted, GUN.turnRate * TICK_SECONDS);
}

/** Fodder in contact wears health down at `rate` a second. Enough of it at once counts as a blow. */
export function scratchPlayer(run: Run, rate: number): void {
  if (rate === 0) return;
  const { player } = run;
  const damage = Math.min(rate, PLAYER.maxScratchRate) * TICK_SECONDS;
  player.scratches += damage;
  run.events.emit('scratch', player.x, player.y, damage);
  if (player.scratches > PLAYER.scratchesForBlow) breakCharge(run);
  wound(run, damage);
}

export function strikePlayer(run: Run, damage: number): void {
  const { player } = run;
  if (damage === 0 || player.graceTicks > 0) return;
  player.graceTicks = PLAYER.graceTicks;
  run.events.emit('blow', player.x, player.y, damage);
  run.stats.combo *= SCORE.keptAfterBlow;
  breakCharge(run);
  wound(run, damage);
}

export function healPlayer(run: Run, amount: number): void {
  if (!run.outcome) run.player.health = Math.min(run.player.health + amount, run.build.maxHealth);
}

function wound(run: Run, sting: number): void {
  const { player } = run;
  const damage = sting * run.difficulty.sting * (1 - run.build.bonus('armour'));
  if (run.outcome || run.boss.state === 'dying') return;
  run.stats.damageTaken += damage;
  if (run.cheats.god) return;
  player.health = Math.max(player.health - damage, 0);
  if (player.health > 0) return;
  run.outcome = 'died';
  run.events.emit('playerDeath', player.x, player.y);
}
