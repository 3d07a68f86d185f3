// How each source of damage is shown.
import { isFusion } from '../data/fusions.ts';
import { MUTATIONS, type MutationId } from '../data/mutations.ts';
import { REACTIONS } from '../data/reactions.ts';
import type { ReactionId } from '../data/states.ts';
import type { Build, SourceId } from '../game/build.ts';
import { weaponName } from '../game/card-text.ts';
import { ICONS } from '../render/art/icons.ts';

export interface SourceLook {
  readonly name: string;
  readonly icon: string;
  /** The class that colours it. */
  readonly tone: string;
}

const BUILT_IN: Partial<Record<SourceId, string>> = { ultimate: 'Ultimate', gun: 'Gun', bomb: 'Bombs', vents: 'Vents' };

export function lookOfSource(id: SourceId, { arsenal }: Build): SourceLook {
  const icon = ICONS[id === 'bomb' ? 'shockwave' : id];
  const weapon = arsenal.find((other) => other.id === id);
  if (weapon) {
    const tone = isFusion(weapon.id) ? 'fusion' : weapon.evolved ? 'evolved' : 'weapon';
    return { name: weaponName(weapon.id, weapon.level), icon, tone };
  }
  if (id in MUTATIONS) return { name: MUTATIONS[id as MutationId].name, icon, tone: 'mutation' };
  return { name: BUILT_IN[id] ?? REACTIONS[id as ReactionId].name, icon, tone: 'passive' };
}
