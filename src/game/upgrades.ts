// Which cards are offered, and what taking, banishing or rerolling them does.
import type { ExploitId } from '../data/exploits.ts';
import type { TraitId } from '../data/nemesis.ts';
import { CARD_WEIGHTS, CARDS_OFFERED, PASSIVE_IDS, PASSIVES, type PassiveId, SLOTS } from '../data/passives.ts';
import { PICKUPS } from '../data/player.ts';
import { EVOLVED_LEVEL, type WeaponId } from '../data/weapons.ts';
import type { Command } from './command.ts';
import type { Run } from './run.ts';
import { healShip, type Ship } from './ship.ts';

/** `level` is what taking it raises its holding to. */
export type Card =
  | { readonly kind: 'weapon'; readonly id: WeaponId; readonly level: number }
  | { readonly kind: 'passive'; readonly id: PassiveId; readonly level: number }
  | { readonly kind: 'gene'; readonly id: TraitId; readonly level: number }
  | { readonly kind: 'exploit'; readonly id: ExploitId; readonly level: number };

export function isEvolution(card: Card): boolean {
  return card.kind === 'weapon' && card.level === EVOLVED_LEVEL;
}

function deck({ choices }: Run, { build, banished }: Ship): { card: Card; weight: number }[] {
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

/** Fills a hand up: what the ship is owed, then every evolution that fits. `stale` cards come only if no equal is left. */
function deal(run: Run, ship: Ship, kept: readonly Card[], stale: readonly Card[] = []): Card[] {
  const { stolen, exploit, build } = ship;
  const owed = stolen.map((id): Card => ({ kind: 'gene', id, level: build.genes[id] + 1 }));
  if (exploit) owed.push({ kind: 'exploit', id: exploit, level: build.exploits[exploit] + 1 });
  const hand = [...kept, ...owed.filter((card) => !among(kept, card))].slice(0, CARDS_OFFERED);
  while (hand.length < CARDS_OFFERED) {
    const left = deck(run, ship).filter(({ card }) => !among(hand, card));
    if (left.length === 0) break;
    const evolutions = left.filter(({ card }) => isEvolution(card));
    const due = evolutions.length > 0 ? evolutions : left;
    const fresh = due.filter(({ card }) => !among(stale, card));
    hand.push(run.random.weighted(fresh.length > 0 ? fresh : due).card);
  }
  return hand;
}

function present(run: Run, ship: Ship, hand: readonly Card[]): void {
  ship.offer = hand.length > 0 ? hand : undefined;
  if (ship.offer) return;
  // With nothing left to take, a gem heals.
  healShip(run, ship, (ship.bankedPicks * PICKUPS.healAmount) / 2);
  ship.bankedPicks = 0;
}

export function offerCards(run: Run, ship: Ship): void {
  if (ship.bankedPicks > 0 && !ship.offer && ship.alive && !run.outcome) present(run, ship, deal(run, ship, []));
}

export function takeCard(run: Run, ship: Ship, index: number): void {
  const card = ship.offer?.[index];
  if (!card) return;
  const { build } = ship;
  const maxHealth = build.maxHealth;
  if (card.kind === 'weapon') build.setWeapon(card.id, card.level);
  else if (card.kind === 'passive') build.setPassive(card.id, card.level);
  else if (card.kind === 'gene') build.setGene(card.id, card.level);
  else build.setExploit(card.id, card.level);
  healShip(run, ship, build.maxHealth - maxHealth);
  run.events.emitAt(ship, isEvolution(card) ? 'evolve' : 'cardPick');
  run.stats.picks.push({ seconds: run.seconds, kind: card.kind, id: card.id });
  ship.stolen = [];
  ship.exploit = undefined;
  ship.offer = undefined;
  ship.bankedPicks--;
  offerCards(run, ship);
}

export function canBanish(ship: Ship, card: Card): boolean {
  return ship.banishes > 0 && (card.kind === 'weapon' || card.kind === 'passive');
}

function rerollOffer(run: Run, ship: Ship, offer: readonly Card[]): void {
  const hand = deal(run, ship, [], offer);
  // A reroll that could bring nothing new is not spent.
  if (hand.every((card) => among(offer, card))) return;
  ship.rerolls--;
  present(run, ship, hand);
}

function banishCard(run: Run, ship: Ship, offer: readonly Card[], card: Card): void {
  ship.banishes--;
  ship.banished = [...ship.banished, card.id];
  const kept = offer.filter((other) => other !== card);
  present(run, ship, deal(run, ship, kept));
}

export function answerOffer(run: Run, ship: Ship, { pick, banish, reroll }: Command): void {
  const { offer } = ship;
  if (!offer) return;
  const card = offer[pick];
  if (reroll && ship.rerolls > 0) rerollOffer(run, ship, offer);
  else if (!banish) takeCard(run, ship, pick);
  else if (card && canBanish(ship, card)) banishCard(run, ship, offer, card);
}
