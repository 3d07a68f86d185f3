// Which cards are offered, and what taking, banishing or rerolling them does.
import type { ExploitId } from '../data/nemesis.ts';
import { CARD_WEIGHTS, CARDS_OFFERED, PASSIVE_IDS, PASSIVES, type PassiveId, SLOTS } from '../data/passives.ts';
import { PICKUPS } from '../data/player.ts';
import { EVOLVED_LEVEL, type WeaponId } from '../data/weapons.ts';
import type { Command } from './command.ts';
import { healPlayer } from './player.ts';
import type { Run } from './run.ts';

/** `level` is what taking it raises the weapon, the passive or the exploit to. */
export type Card =
  | { readonly kind: 'weapon'; readonly id: WeaponId; readonly level: number }
  | { readonly kind: 'passive'; readonly id: PassiveId; readonly level: number }
  | { readonly kind: 'exploit'; readonly id: ExploitId; readonly level: number };

export function isEvolution(card: Card): boolean {
  return card.kind === 'weapon' && card.level === EVOLVED_LEVEL;
}

function deck({ build, choices, banished }: Run): { card: Card; weight: number }[] {
  const weaponSlotFree = build.arsenal.filter(({ level }) => level > 0).length < build.weaponSlots;
  const passiveSlotFree = PASSIVE_IDS.filter((id) => build.holds(id)).length < SLOTS.passives;
  const weapons = build.arsenal
    .filter(({ id, level, evolved }) => (level > 0 ? !evolved : weaponSlotFree && choices.weapons.includes(id)))
    .map(({ id, level }) => ({
      card: { kind: 'weapon', id, level: level + 1 } as const,
      weight: level > 0 ? CARD_WEIGHTS.ownedWeapon : CARD_WEIGHTS.newWeapon,
    }));
  const passives = PASSIVE_IDS.filter((id) =>
    build.holds(id) ? build.passives[id] < PASSIVES[id].levels : passiveSlotFree,
  ).map((id) => ({
    card: { kind: 'passive', id, level: build.passives[id] + 1 } as const,
    weight: build.holds(id) ? CARD_WEIGHTS.ownedPassive : CARD_WEIGHTS.newPassive,
  }));
  return [...weapons, ...passives].filter(({ card }) => !banished.includes(card.id));
}

function among(cards: readonly Card[], card: Card): boolean {
  return cards.some(({ kind, id }) => kind === card.kind && id === card.id);
}

/** Fills a hand up: the exploit, then every evolution that fits. `stale` cards come only if no equal is left. */
function deal(run: Run, kept: readonly Card[], stale: readonly Card[] = []): Card[] {
  const { exploit } = run.nemesis;
  const hand = [...kept];
  if (exploit && !hand.some(({ kind }) => kind === 'exploit'))
    hand.push({ kind: 'exploit', id: exploit, level: run.build.exploits[exploit] + 1 });
  while (hand.length < CARDS_OFFERED) {
    const left = deck(run).filter(({ card }) => !among(hand, card));
    if (left.length === 0) break;
    const evolutions = left.filter(({ card }) => isEvolution(card));
    const due = evolutions.length > 0 ? evolutions : left;
    const fresh = due.filter(({ card }) => !among(stale, card));
    hand.push(run.random.weighted(fresh.length > 0 ? fresh : due).card);
  }
  return hand;
}

function present(run: Run, hand: readonly Card[]): void {
  run.offer = hand.length > 0 ? hand : undefined;
  if (run.offer) return;
  // With nothing left to take, a gem heals.
  healPlayer(run, (run.bankedPicks * PICKUPS.healAmount) / 2);
  run.bankedPicks = 0;
}

export function offerCards(run: Run): void {
  if (run.bankedPicks > 0 && !run.offer && !run.outcome) present(run, deal(run, []));
}

export function takeCard(run: Run, index: number): void {
  const card = run.offer?.[index];
  if (!card) return;
  const { build, player } = run;
  const maxHealth = build.maxHealth;
  if (card.kind === 'weapon') build.setWeapon(card.id, card.level);
  else if (card.kind === 'passive') build.setPassive(card.id, card.level);
  else build.setExploit(card.id, card.level);
  healPlayer(run, build.maxHealth - maxHealth);
  run.events.emit(isEvolution(card) ? 'evolve' : 'cardPick', player.x, player.y);
  run.nemesis.exploit = undefined;
  run.offer = undefined;
  run.bankedPicks--;
  offerCards(run);
}

export function canBanish(run: Run, card: Card): boolean {
  return run.banishes > 0 && card.kind !== 'exploit';
}

function rerollOffer(run: Run, offer: readonly Card[]): void {
  const hand = deal(run, [], offer);
  // A reroll that could bring nothing new is not spent.
  if (hand.every((card) => among(offer, card))) return;
  run.rerolls--;
  present(run, hand);
}

function banishCard(run: Run, offer: readonly Card[], card: Card): void {
  run.banishes--;
  run.banished = [...run.banished, card.id];
  const kept = offer.filter((other) => other !== card);
  present(run, deal(run, kept));
}

export function answerOffer(run: Run, { pick, banish, reroll }: Command): void {
  const offer = run.offer ?? [];
  const card = offer[pick];
  if (reroll && run.rerolls > 0) rerollOffer(run, offer);
  else if (!banish) takeCard(run, pick);
  else if (card && canBanish(run, card)) banishCard(run, offer, card);
}
