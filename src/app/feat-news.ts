// What a feat unlocks, in words.
import { CURSES } from '../data/curses.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { FEATS, type FeatId, type Reward } from '../data/feats.ts';
import { MUTATIONS } from '../data/mutations.ts';
import { SHIPS } from '../data/ships.ts';
import { WEAPONS } from '../data/weapons.ts';

const REWARDS: Record<Reward['kind'], object> = {
  weapon: WEAPONS,
  mutation: MUTATIONS,
  curse: CURSES,
  ship: SHIPS,
  difficulty: DIFFICULTIES,
};

export function rewardName({ kind, id }: Reward): string {
  return (REWARDS[kind] as Record<Reward['id'], { name: string }>)[id].name;
}

export function featNews(id: FeatId): string {
  const { name, opens } = FEATS[id];
  return `Feat earned: ${name}.${opens ? ` It unlocks the ${opens.kind} ${rewardName(opens)}.` : ''}`;
}
