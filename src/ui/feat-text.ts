// Feats and their rewards in words.
import { DIFFICULTIES } from '../data/difficulties.ts';
import { FEATS, type FeatId, type Reward } from '../data/feats.ts';
import { SHIPS } from '../data/ships.ts';
import { WEAPONS } from '../data/weapons.ts';
import { whole } from './format.ts';

export function featText(id: FeatId): string {
  return FEATS[id].text.replace('{}', whole(FEATS[id].goal));
}

export function rewardName({ kind, id }: Reward): string {
  return kind === 'weapon' ? WEAPONS[id].name : kind === 'ship' ? SHIPS[id].name : DIFFICULTIES[id].name;
}
