// The cards, and which of them a ship can be dealt.
import type { ExploitId } from '../data/exploits.ts';
import { FUSION_IDS, FUSIONS, FUSIONS_FROM_MINUTE, type FusionId, recipesOf } from '../data/fusions.ts';
import {
  MUTATION_IDS,
  MUTATIONS,
  type MutationId,
  type Need,
  STRAYING_ARMS,
  UNENDING_ARMS,
} from '../data/mutations.ts';
import type { Family, TraitId } from '../data/nemesis.ts';
import { CARD_WEIGHTS, PASSIVE_IDS, PASSIVES, type PassiveId, SLOTS } from '../data/passives.ts';
import type { StimulusName } from '../data/states.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, type WeaponId } from '../data/weapons.ts';
import type { Build } from './build.ts';
import { isState } from './perks/effects.ts';
import { reactsWith, stateLeftBy } from './reactions.ts';
import type { Run } from './run.ts';
import type { Route } from './voyage.ts';

/** What a build can hold. `level` is what taking the card raises it to. */
export type Holding =
  | { readonly kind: 'weapon'; readonly id: WeaponId; readonly level: number }
  | { readonly kind: 'fusion'; readonly id: FusionId; readonly level: 1 }
  | { readonly kind: 'passive'; readonly id: PassiveId; readonly level: number }
  | { readonly kind: 'mutation'; readonly id: MutationId; readonly level: 1 }
  | { readonly kind: 'gene'; readonly id: TraitId; readonly level: number }
  | { readonly kind: 'exploit'; readonly id: ExploitId; readonly level: number };

export type Card = Holding | Route;

export interface WeightedCard {
  readonly card: Holding;
  readonly weight: number;
}

export function isEvolution(card: Card): boolean {
  return card.kind === 'weapon' && card.level === EVOLVED_LEVEL;
}

/** These are offered whenever they can be taken. */
export function isCrowning(card: Card): boolean {
  return card.kind === 'fusion' || isEvolution(card);
}

/** Whether a new weapon would fuse with one that is held. */
export function fusesWithHeld(build: Build, id: WeaponId): boolean {
  return recipesOf(id).some(({ other }) => build.holds(other));
}

function brings(build: Build, wanted: (stimulus: StimulusName) => boolean): boolean {
  return [...build.weaponsHeld, ...build.mutationsHeld].some(({ stimulus }) => wanted(stimulus));
}

function hasStateless(build: Build, family: Family): boolean {
  return build.weaponsHeld.some((weapon) => weapon.family === family && !stateLeftBy(weapon.stimulus));
}

const MEETS: Record<Need, (build: Build) => boolean> = {
  state: (build) => brings(build, isState),
  fire: (build) => brings(build, (stimulus) => stimulus === 'fire') || build.holds('phosphor'),
  frost: (build) => brings(build, (stimulus) => stimulus === 'frost') || build.holds('rime'),
  reaction: ({ weaponsHeld }) => weaponsHeld.some((one) => weaponsHeld.some(({ id }) => reactsWith(one.id, id))),
  shots: ({ weaponsHeld }) => weaponsHeld.some(({ id, stats }) => stats.speed > 0 && !UNENDING_ARMS.includes(id)),
  strays: ({ weaponsHeld }) => weaponsHeld.some(({ id }) => STRAYING_ARMS.includes(id)),
  edge: (build) => hasStateless(build, 'edge'),
  force: (build) => hasStateless(build, 'force'),
  light: (build) => hasStateless(build, 'light'),
  weapons: ({ weaponsHeld }) => weaponsHeld.length > 2,
};

/** A passive that no weapon held would gain from is not worth reading. */
function helps(build: Build, id: PassiveId): boolean {
  if (id === 'count') return build.weaponsHeld.some(({ stats }) => stats.count > 0);
  return id !== 'duration' || build.weaponsHeld.some(({ stats }) => stats.duration + stats.linger > 0);
}

function weaponCards({ choices }: Run, build: Build): WeightedCard[] {
  const slotFree = build.weaponsHeld.length < build.weaponSlots;
  const { ownedWeapon, fusingWeapon, newWeapon } = CARD_WEIGHTS;
  return WEAPON_IDS.filter((id) =>
    build.holds(id) ? !build.weapons[id].evolved : slotFree && !build.includes(id) && choices.weapons.includes(id),
  ).map((id) => ({
    card: { kind: 'weapon', id, level: build.weapons[id].level + 1 },
    weight: build.holds(id) ? ownedWeapon : fusesWithHeld(build, id) ? fusingWeapon : newWeapon,
  }));
}

function passiveCards(build: Build): WeightedCard[] {
  const slotFree = PASSIVE_IDS.filter((id) => build.holds(id)).length < SLOTS.passives;
  return PASSIVE_IDS.filter((id) =>
    build.holds(id) ? build.passives[id] < PASSIVES[id].levels : slotFree && helps(build, id),
  ).map((id) => ({
    card: { kind: 'passive', id, level: build.passives[id] + 1 },
    weight: build.holds(id) ? CARD_WEIGHTS.ownedPassive : CARD_WEIGHTS.newPassive,
  }));
}

/** What a gem can buy. */
export function upgradeDeck(run: Run, build: Build): WeightedCard[] {
  const fusions = FUSION_IDS.filter(
    (id) => run.seconds >= 60 * FUSIONS_FROM_MINUTE && FUSIONS[id].parts.every((part) => build.weapons[part].evolved),
  );
  return [
    ...fusions.map((id): WeightedCard => ({ card: { kind: 'fusion', id, level: 1 }, weight: 1 })),
    ...weaponCards(run, build),
    ...passiveCards(build),
  ];
}

export function mutationDeck({ choices }: Run, build: Build): WeightedCard[] {
  return MUTATION_IDS.filter((id) => {
    const { needs } = MUTATIONS[id];
    return !build.holds(id) && !choices.withheld?.includes(id) && (!needs || MEETS[needs](build));
  }).map((id) => ({ card: { kind: 'mutation', id, level: 1 }, weight: 1 }));
}
