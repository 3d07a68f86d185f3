// A good player: a few times a second it imagines a short dash in each direction, and takes the one that looks best.

import { BOT } from '../../data/bots.ts';
import { PLAYER, ULTIMATE } from '../../data/player.ts';
import { FIELD } from '../../data/world.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { cos, sin } from '../../util/exact-math.ts';
import { Random, scramble } from '../../util/random.ts';
import type { Command } from '../command.ts';
import type { Run } from '../run.ts';
import { keepOffRock } from '../sea.ts';
import type { Ship } from '../ship.ts';
import { chooseCard } from './choose-card.ts';
import { crowding, danger } from './danger.ts';
import { useUltimate } from './use-ultimate.ts';

/** The eight directions of a keyboard, after standing still. */
const MOVES = [
  { x: 0, y: 0 },
  ...Array.from({ length: 8 }, (_, index) => ({
    x: cos((index * Math.PI) / 4),
    y: sin((index * Math.PI) / 4),
  })),
];

/** Where an imagined dash has got to, sliding along any rock. */
const glimpse = { x: 0, y: 0 };

/** How far a point is from where the bot would like to be: at a pickup, else in range of any boss or giant, else at home. */
function goalCost({ pickups, mode, boss, giant }: Run, ship: Ship, x: number, y: number): number {
  const hurt = ship.health < BOT.wantsHealingBelow * ship.build.maxHealth;
  let nearest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups.items[index];
    if ((mode.edges > 1 || pickup.x < BOT.farthestPickupX) && (hurt || pickup.kind !== 'heal'))
      nearest = Math.min(nearest, magnitude(pickup.x - x, pickup.y - y));
  }
  if (nearest < Number.POSITIVE_INFINITY) return nearest * BOT.pull.pickup;
  if (giant.isAlive && boss.state === 'absent')
    return Math.abs(magnitude(giant.core.x - x, giant.core.y - y) - BOT.giantRange * giant.scale) * BOT.pull.boss;
  if (boss.state === 'absent')
    return magnitude((mode.edges > 1 ? FIELD.width / 2 : BOT.homeX) - x, FIELD.height / 2 - y) * BOT.pull.home;
  if (mode.bossPath === 'circuit') return Math.abs(magnitude(boss.x - x, boss.y - y) - BOT.bossRange) * BOT.pull.boss;
  return magnitude(boss.x - BOT.bossRange - x, boss.y - y) * BOT.pull.boss;
}

export function skilled(run: Run, command: Command, ship: Ship): void {
  command.pick = chooseCard(run, ship);
  if (run.tick % BOT.reactionTicks !== 0 || new Random(scramble(run.seed) - run.tick).next() < BOT.lapseChance) return;
  const speed = ship.build.shipSpeed * (ship.ultimate.chargeTicks > 0 ? ULTIMATE.chargeSpeedFactor : 1);
  let leastCost = Number.POSITIVE_INFINITY;
  let chosenRisk = 0;
  for (const move of MOVES) {
    glimpse.x = ship.x;
    glimpse.y = ship.y;
    let held = 0;
    let risk = 0;
    let cost = 0;
    for (let index = 0; index < BOT.glimpses.length; index++) {
      const seconds = BOT.glimpses[index];
      const stride = speed * (Math.min(seconds, BOT.dashSeconds) - held);
      held = Math.min(seconds, BOT.dashSeconds);
      glimpse.x = clamp(glimpse.x + move.x * stride, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
      glimpse.y = clamp(glimpse.y + move.y * stride, PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
      keepOffRock(run, glimpse, PLAYER.radius);
      risk += danger(run, ship, glimpse.x, glimpse.y, seconds) / (1 + index * BOT.discount);
      cost += goalCost(run, ship, glimpse.x, glimpse.y);
    }
    cost += risk + crowding(run, glimpse.x, glimpse.y);
    if (cost >= leastCost) continue;
    leastCost = cost;
    chosenRisk = risk;
    command.moveX = move.x;
    command.moveY = move.y;
  }
  useUltimate(run, ship, command, chosenRisk);
}
