// Which cards are offered, and what taking one does.
import { CARD_WEIGHTS, CARDS_OFFERED, MAX_PASSIVE_LEVEL, PASSIVE_IDS, type PassiveId } from '../data/passives.ts';
import { EVOLVED_LEVEL, type WeaponId } from '../data/weapons.ts';
import type { Build } from './build.ts';
import { healPlayer } from './player.ts';
import type { Run } from './run.ts';

/** `level` is what taking it raises the weapon or the passive to. */
export type Card =
  | { readonly kind: 'weapon'; readonly id: WeaponId; readonly level: number; readonly weight: number }
  | { readonly kind: 'passive'; readonly id: PassiveId; readonly level: number; readonly weight: number };

export function isEvolution(card: Card): boolean {
  return card.kind === 'weapon' && card.level === EVOLVED_LEVEL;
}

function deck(build: Build): Card[] {
  const weapons = build.arsenal
    .filter((weapon) => !weapon.evolved)
    .map(({ id, level }): Card => {
      const weight = level === 0 ? CARD_WEIGHTS.newWeapon : CARD_WEIGHTS.ownedWeapon;
      return { kind: 'weapon', id, level: level + 1, weight };
    });
  const passives = PASSIVE_IDS.filter((id) => build.passives[id] < MAX_PASSIVE_LEVEL).map(
    (id): Card => ({ kind: 'passive', id, level: build.passives[id] + 1, weight: CARD_WEIGHTS.passive }),
  );
  return [...weapons, ...passives];
}

export function offerCards(run: Run): void {
  if (run.bankedPicks === 0 || run.offer || run.outcome) return;
  let left = deck(run.build);
  const offer: Card[] = [];
  while (offer.length < CARDS_OFFERED && left.length > 0) {
    const card = (offer.length === 0 && left.find(isEvolution)) || run.random.weighted(left);
    offer.push(card);
    left = left.filter((other) => other !== card);
  }
  if (offer.length > 0) run.offer = offer;
  else run.bankedPicks = 0;
}

export function takeCard(run: Run, index: number): void {
  const card = run.offer?.[index];
  if (!card) return;
  const { build, player } = run;
  const maxHealth = build.maxHealth;
  if (card.kind === 'weapon') build.setWeapon(card.id, card.level);
  else build.setPassive(card.id, card.level);
  healPlayer(run, build.maxHealth - maxHealth);
  run.events.emit(isEvolution(card) ? 'evolve' : 'cardPick', player.x, player.y);
  run.offer = undefined;
  run.bankedPicks--;
  offerCards(run);
}
