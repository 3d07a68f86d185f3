// When cards are offered, and what taking, banishing or rerolling them does.
import { CARDS_OFFERED, DEAL_GAP_TICKS } from '../data/passives.ts';
import { PICKUPS } from '../data/player.ts';
import type { Command } from './command.ts';
import { type Card, type Holding, isCrowning, mutationDeck, upgradeDeck, type WeightedCard } from './deck.ts';
import type { Run } from './run.ts';
import { healShip, type Ship } from './ship.ts';
import { drawRoutes, isAtFork, takeRoute } from './voyage.ts';

export function picksOwed({ bankedPicks, bankedMutations }: Ship): number {
  return bankedPicks + bankedMutations;
}

function among(cards: readonly Card[], card: Card): boolean {
  return cards.some(({ kind, id }) => kind === card.kind && id === card.id);
}

/** Mutations are dealt before gems' picks, so this also says which an open offer is. */
function owesMutation(ship: Ship): boolean {
  return ship.bankedMutations > 0;
}

/** The cards that a hand must hold: a slain queen's genes, or an exploit that was due in a run saved by 0.1. */
function promised(ship: Ship): Card[] {
  const { stolen, exploit, build } = ship;
  if (owesMutation(ship)) return stolen.map((id) => ({ kind: 'gene', id, level: build.genes[id] + 1 }));
  return exploit ? [{ kind: 'exploit', id: exploit, level: build.exploits[exploit] + 1 }] : [];
}

/** Fills a hand up, with evolutions and fusions first, and from the other deck if its own runs out. */
function deal(run: Run, ship: Ship, kept: readonly Card[], stale: readonly Card[] = []): Card[] {
  const hand = [...kept, ...promised(ship).filter((card) => !among(kept, card))].slice(0, CARDS_OFFERED);
  const upgrades = upgradeDeck(run, ship.build);
  const mutations = mutationDeck(run, ship.build);
  const crowning = upgrades.filter(({ card }) => isCrowning(card));
  const isOpen = ({ card }: WeightedCard): boolean => !among(hand, card) && !ship.banished.includes(card.id);
  for (const deck of owesMutation(ship) ? [mutations, upgrades] : [crowning, upgrades, mutations]) {
    while (hand.length < CARDS_OFFERED && deck.some(isOpen)) {
      const left = deck.filter(isOpen);
      // A card that was rerolled comes again only if no other is left.
      const fresh = left.filter(({ card }) => !among(stale, card));
      hand.push(run.random.weighted(fresh.length > 0 ? fresh : left).card);
    }
  }
  return hand;
}

function present(run: Run, ship: Ship, hand: readonly Card[]): void {
  ship.offer = hand.length > 0 ? hand : undefined;
  if (ship.offer) return;
  // With nothing left to take, a pick heals.
  healShip(run, ship, (picksOwed(ship) * PICKUPS.healAmount) / 2);
  ship.bankedPicks = ship.bankedMutations = 0;
}

function dealOwed(run: Run, ship: Ship): void {
  if (picksOwed(ship) > 0) present(run, ship, deal(run, ship, []));
}

export function stepOffers(run: Run, ship: Ship): void {
  if (ship.dealWaitTicks > 0) ship.dealWaitTicks--;
  if (ship.offer || !ship.alive || run.outcome) return;
  // The first living ship chooses for all, and the others' picks wait, since a reward may change what they are owed.
  if (isAtFork(run)) {
    if (!run.choosing) present(run, ship, drawRoutes(run));
  } else if (ship.dealWaitTicks === 0) dealOwed(run, ship);
}

function gain(ship: Ship, card: Holding): void {
  const { build, damageDealt } = ship;
  const maxHealth = build.maxHealth;
  if (card.id === 'monoculture')
    build.favourite = build.weaponsHeld.reduce((best, other) =>
      damageDealt[other.id] > damageDealt[best.id] ? other : best,
    ).id;
  if (card.kind === 'weapon') build.setWeapon(card.id, card.level);
  else if (card.kind === 'fusion') build.fuse(card.id);
  else if (card.kind === 'passive') build.setPassive(card.id, card.level);
  else if (card.kind === 'mutation') build.setMutation(card.id, true);
  else if (card.kind === 'gene') build.setGene(card.id, card.level);
  else build.setExploit(card.id, card.level);
  ship.health = Math.min(ship.health + Math.max(build.maxHealth - maxHealth, 0), build.maxHealth);
}

function spendPick(ship: Ship): void {
  if (owesMutation(ship)) {
    ship.bankedMutations--;
    ship.stolen = [];
  } else {
    ship.bankedPicks--;
    ship.exploit = undefined;
  }
}

export function takeCard(run: Run, ship: Ship, index: number): void {
  const card = ship.offer?.[index];
  if (!card) return;
  if (card.kind === 'route') {
    takeRoute(run, card);
    run.events.emitAt(ship, 'dive');
  } else {
    gain(ship, card);
    spendPick(ship);
    run.events.emitAt(ship, isCrowning(card) ? 'evolve' : 'cardPick');
    run.stats.picks.push({ seconds: run.seconds, kind: card.kind, id: card.id });
  }
  ship.offer = undefined;
  ship.dealWaitTicks = DEAL_GAP_TICKS;
  dealOwed(run, ship);
}

export function canBanish(ship: Ship, { kind }: Card): boolean {
  return ship.banishes > 0 && kind !== 'gene' && kind !== 'exploit' && kind !== 'route';
}

export function canReroll({ rerolls, offer }: Ship): boolean {
  return rerolls > 0 && offer?.[0].kind !== 'route';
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
  if (reroll && canReroll(ship)) rerollOffer(run, ship, offer);
  else if (!banish) takeCard(run, ship, pick);
  else if (card && canBanish(ship, card)) banishCard(run, ship, offer, card);
}
