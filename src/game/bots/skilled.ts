// A good player: a few times a second it imagines a short dash in each direction, and takes the one that looks best.
import { BOT } from '../../data/bots.ts';
import { PLAYER, ULTIMATE } from '../../data/player.ts';
import { FIELD } from '../../data/world.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { cos, sin } from '../../util/exact-math.ts';
import { Random, scramble } from '../../util/random.ts';
import type { Command } from '../command.ts';
import type { Run } from '../run.ts';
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

/** How far a point is from where the bot would like to be: at a pickup, else in range of any boss, else at home. */
function longing({ pickups, player, build, mode, boss }: Run, x: number, y: number): number {
  const hurt = player.health < BOT.wantsHealingBelow * build.maxHealth;
  let nearest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups.items[index];
    if ((mode.surrounded || pickup.x < BOT.farthestPickupX) && (hurt || pickup.kind !== 'heal'))
      nearest = Math.min(nearest, magnitude(pickup.x - x, pickup.y - y));
  }
  if (nearest < Number.POSITIVE_INFINITY) return nearest * BOT.pull.pickup;
  if (boss.state === 'absent')
    return magnitude((mode.surrounded ? FIELD.width / 2 : BOT.homeX) - x, FIELD.height / 2 - y) * BOT.pull.home;
  if (mode.surrounded) return Math.abs(magnitude(boss.x - x, boss.y - y) - BOT.bossRange) * BOT.pull.boss;
  return magnitude(boss.x - BOT.bossRange - x, boss.y - y) * BOT.pull.boss;
}

export function skilled(run: Run, command: Command): void {
  command.pick = chooseCard(run);
  if (run.tick % BOT.reactionTicks !== 0 || new Random(scramble(run.seed) - run.tick).next() < BOT.lapseChance) return;
  const { player } = run;
  const speed = run.build.shipSpeed * (run.ultimate.chargeTicks > 0 ? ULTIMATE.chargeSpeedFactor : 1);
  let leastCost = Number.POSITIVE_INFINITY;
  let chosenPeril = 0;
  for (const move of MOVES) {
    let { x, y } = player;
    let peril = 0;
    let cost = 0;
    for (let index = 0; index < BOT.glimpses.length; index++) {
      const seconds = BOT.glimpses[index];
      const stride = speed * Math.min(seconds, BOT.dashSeconds);
      x = clamp(player.x + move.x * stride, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
      y = clamp(player.y + move.y * stride, PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
      peril += danger(run, x, y, seconds) / (1 + index * BOT.discount);
      cost += longing(run, x, y);
    }
    cost += peril + crowding(run, x, y);
    if (cost >= leastCost) continue;
    leastCost = cost;
    chosenPeril = peril;
    command.moveX = move.x;
    command.moveY = move.y;
  }
  useUltimate(run, command, chosenPeril);
}
