// A good player: a few times a second it imagines a short dash in each direction, and takes the one that looks best.
import { HOSTILE_SHOT } from '../../data/boss.ts';
import { BOT } from '../../data/bots.ts';
import { PLAYER } from '../../data/player.ts';
import { FIELD, TICK_SECONDS } from '../../data/world.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import type { Command } from '../command.ts';
import type { Run } from '../run.ts';
import { chooseCard } from './choose-card.ts';

/** From 1 at the edge of a body to 0 a safe margin away. */
function closeness(distance: number, radius: number): number {
  return clamp(1 - (distance - radius - PLAYER.radius) / BOT.safeMargin, 0, 1.5) ** 2;
}

/** How bad it would be to be at a point so many seconds from now. */
function danger(run: Run, x: number, y: number, seconds: number): number {
  const { senses, hostileShots, warnings } = run;
  const upstream = x + (run.mode.surrounded ? 0 : BOT.assumedDrift) * (seconds + run.delay * TICK_SECONDS);
  let total = senses.massAround(upstream, y) * BOT.fear.fodder;
  for (let index = 0; index < senses.heavies.count; index++) {
    const heavy = senses.heavies.items[index];
    const distance = magnitude(heavy.x + heavy.vx * seconds - x, heavy.y + heavy.vy * seconds - y);
    total += closeness(distance, heavy.radius) * BOT.fear.heavy;
  }
  for (let index = 0; index < hostileShots.count; index++) {
    const shot = hostileShots.items[index];
    const distance = magnitude(shot.x + shot.vx * seconds - x, shot.y + shot.vy * seconds - y);
    total += closeness(distance, HOSTILE_SHOT.radius) * BOT.fear.shot;
  }
  for (const rock of run.rocks)
    total += closeness(magnitude(rock.x - x, rock.y - y) + BOT.safeMargin, rock.radius) * BOT.fear.rock;
  for (let index = 0; index < warnings.count; index++) {
    const { dx, dy, halfWidth, x: startX, y: startY } = warnings.items[index];
    const along = clamp(((x - startX) * dx + (y - startY) * dy) / (dx * dx + dy * dy + 1), 0, 1);
    const distance = magnitude(x - startX - dx * along, y - startY - dy * along);
    total += Math.max(1 - distance / (halfWidth + BOT.safeMargin), 0) * BOT.fear.warning;
  }
  return total;
}

/** How far a point is from where the bot would like to be: at a pickup, else at home and facing any boss. */
function longing(run: Run, x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < run.pickups.count; index++) {
    const pickup = run.pickups.items[index];
    if (run.mode.surrounded || pickup.x < BOT.farthestPickupX)
      nearest = Math.min(nearest, magnitude(pickup.x - x, pickup.y - y));
  }
  if (nearest < Number.POSITIVE_INFINITY) return nearest * BOT.pull.pickup;
  if (run.mode.surrounded) return magnitude(FIELD.width / 2 - x, FIELD.height / 2 - y) * BOT.pull.home;
  return magnitude(BOT.homeX - x, (run.boss.state === 'absent' ? FIELD.height / 2 : run.boss.y) - y) * BOT.pull.home;
}

function dashCost(run: Run, moveX: number, moveY: number): number {
  const { player, build } = run;
  let cost = 0;
  for (let index = 0; index < BOT.glimpses.length; index++) {
    const seconds = BOT.glimpses[index];
    const stride = build.shipSpeed * Math.min(seconds, BOT.dashSeconds);
    const x = clamp(player.x + moveX * stride, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
    const y = clamp(player.y + moveY * stride, PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
    cost += danger(run, x, y, seconds) / (1 + index * BOT.discount) + longing(run, x, y);
  }
  return cost;
}

export function skilled(run: Run, command: Command): void {
  command.pick = chooseCard(run);
  if (run.tick % BOT.reactionTicks !== 0) return;
  let best = dashCost(run, 0, 0);
  command.moveX = 0;
  command.moveY = 0;
  // The eight directions of a keyboard.
  for (let direction = 0; direction < 8; direction++) {
    const moveX = Math.cos((direction * Math.PI) / 4);
    const moveY = Math.sin((direction * Math.PI) / 4);
    const cost = dashCost(run, moveX, moveY);
    if (cost >= best) continue;
    best = cost;
    command.moveX = moveX;
    command.moveY = moveY;
  }
  const crowded = run.senses.report.liveFodder / run.heads > BOT.bodiesWorthUltimate;
  command.charge = crowded || run.ultimate.chargeTicks > 0;
}
