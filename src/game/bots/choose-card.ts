// How every bot picks a card, so that bots differ only in how they move.
import { BOT } from '../../data/bots.ts';
import type { Run } from '../run.ts';
import { type Card, isEvolution } from '../upgrades.ts';

function appeal(run: Run, card: Card): number {
  const { appeal } = BOT;
  if (isEvolution(card)) return appeal.evolution;
  if (card.kind === 'exploit') return appeal.exploit;
  if (card.kind === 'weapon') return card.level === 1 ? appeal.newWeapon : appeal.weaponLevel;
  const hurt = 1 - run.player.health / run.build.maxHealth;
  return appeal.passives[card.id] + (card.id === 'health' ? hurt * appeal.healthWhenHurt : 0);
}

export function chooseCard(run: Run): number {
  if (!run.offer) return -1;
  const appeals = run.offer.map((card) => appeal(run, card));
  return appeals.indexOf(Math.max(...appeals));
}
