// How every bot picks a card, so that bots differ only in how they move.
import { BOT } from '../../data/bots.ts';
import { PASSIVE_IDS } from '../../data/passives.ts';
import { WEAPON_IDS } from '../../data/weapons.ts';
import { Random, scramble } from '../../util/random.ts';
import type { Pilot } from '../drive.ts';
import { reactsWith } from '../reactions.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { type Card, isEvolution } from '../upgrades.ts';

const LIKEABLE: readonly string[] = [...WEAPON_IDS, ...PASSIVE_IDS];

/** From 0 to 1, and the same all through a run. It leaves the run's own random numbers alone. */
function liking(run: Run, card: Card): number {
  return new Random(scramble(run.seed) + LIKEABLE.indexOf(card.id)).next();
}

function appeal(run: Run, ship: Ship, card: Card): number {
  const { evolution, gene, newWeapon, weaponLevel, reaction, taste, passives, whenHurt } = BOT.appeal;
  if (isEvolution(card)) return evolution;
  if (card.kind === 'gene' || card.kind === 'exploit') return gene;
  if (card.kind === 'weapon') {
    const reacts = ship.build.arsenal.some(({ id, level }) => level > 0 && reactsWith(card.id, id));
    return (card.level === 1 ? newWeapon + (reacts ? reaction : 0) : weaponLevel) + taste.weapon * liking(run, card);
  }
  const hurt = 1 - ship.health / ship.build.maxHealth;
  return passives[card.id] + taste.passive * liking(run, card) + hurt * (whenHurt[card.id] ?? 0);
}

export function chooseCard(run: Run, ship: Ship): number {
  if (!ship.offer) return -1;
  const appeals = ship.offer.map((card) => appeal(run, ship, card));
  return appeals.indexOf(Math.max(...appeals));
}

/** The same pilot, but one that takes any card on offer. */
export function pickingAtRandom(pilot: Pilot): Pilot {
  return (run, command, ship) => {
    pilot(run, command, ship);
    if (ship.offer) command.pick = new Random(scramble(run.seed) + run.stats.picks.length).below(ship.offer.length);
  };
}
