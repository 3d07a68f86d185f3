// How every bot picks a card, so that bots differ only in how they move.
import { BOT } from '../../data/bots.ts';
import { isFusion } from '../../data/fusions.ts';
import { MUTATION_IDS } from '../../data/mutations.ts';
import { PASSIVE_IDS, type PassiveId } from '../../data/passives.ts';
import { SEA_IDS } from '../../data/seas.ts';
import { WEAPON_IDS, type WeaponId } from '../../data/weapons.ts';
import { Random, scramble } from '../../util/random.ts';
import { type Card, fusesWithHeld, isEvolution } from '../deck.ts';
import type { Pilot } from '../drive.ts';
import { reactsWith } from '../reactions.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';

const LIKEABLE: readonly string[] = [...WEAPON_IDS, ...PASSIVE_IDS, ...MUTATION_IDS, ...SEA_IDS];
const { appeal: APPEAL } = BOT;

/** From 0 to 1, and the same all through a run. It leaves the run's own random numbers alone. */
function liking(run: Run, card: Card): number {
  return new Random(scramble(run.seed) + LIKEABLE.indexOf(card.id)).next();
}

function weaponAppeal({ build }: Ship, id: WeaponId): number {
  const fuses = fusesWithHeld(build, id) ? APPEAL.fuses : 0;
  if (build.holds(id)) return APPEAL.weaponLevel + fuses;
  const reacts = build.weaponsHeld.some((held) => reactsWith(id, held.id));
  return APPEAL.newWeapon + fuses + (reacts ? APPEAL.reaction : 0);
}

function passiveAppeal({ build }: Ship, id: PassiveId): number {
  const firstSlots = build.weaponsHeld.some(({ id: held }) => isFusion(held))
    ? 0
    : build.weaponSlots - build.weaponsHeld.length;
  return APPEAL.passives[id] - APPEAL.emptySlot * firstSlots;
}

function appeal(run: Run, ship: Ship, card: Card): number {
  const hurt = 1 - ship.health / ship.build.maxHealth;
  const relief = hurt * (APPEAL.whenHurt[card.kind === 'route' ? card.reward : card.id] ?? 0);
  const { taste } = APPEAL;
  switch (card.kind) {
    case 'fusion':
      return APPEAL.fusion;
    case 'weapon':
      return isEvolution(card) ? APPEAL.evolution : weaponAppeal(ship, card.id) + taste.weapon * liking(run, card);
    case 'passive':
      return passiveAppeal(ship, card.id) + taste.passive * liking(run, card) + relief;
    case 'mutation':
      return (APPEAL.mutations[card.id] ?? APPEAL.mutation) + taste.mutation * liking(run, card) + relief;
    case 'route':
      return APPEAL.rewards[card.reward] - APPEAL.risks[card.risk] + taste.sea * liking(run, card) + relief;
    default:
      return APPEAL.gene;
  }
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
    if (ship.offer)
      command.pick = new Random(scramble(run.seed + run.tick) + run.stats.picks.length).below(ship.offer.length);
  };
}
