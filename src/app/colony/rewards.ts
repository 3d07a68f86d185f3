// What Colony earns for Lane and Siege: feats, the mutations that they unlock, and beaten rivals as allies.
import { type Gauntlet, rivalOf } from '../../colony/gauntlet.ts';
import { FEATS, type FeatId } from '../../data/feats.ts';
import { featNews } from '../feat-news.ts';
import type { Host } from '../host.ts';
import { grant } from '../progress.ts';
import { saveAsNew } from './library.ts';

type Winner = Pick<Host, 'store' | 'notices'>;

const GAUNTLET_FEATS: readonly FeatId[] = ['hatchling', 'redQueen', 'usurper'];
const ALLY_ROUNDS = [FEATS.redQueen.goal, FEATS.usurper.goal];

export function earn({ store, notices }: Winner, feats: FeatId[]): void {
  const earned = grant(store, { feats });
  if (earned.length > 0) notices.post('feat', earned.map(featNews).join(' '), 'news');
}

/** For a Gauntlet whose last round the player has just won. */
export function rewardWin(winner: Winner, gauntlet: Gauntlet): void {
  earn(
    winner,
    GAUNTLET_FEATS.filter((id) => gauntlet.cleared >= FEATS[id].goal),
  );
  if (!ALLY_ROUNDS.includes(gauntlet.cleared)) return;
  const { name } = saveAsNew(winner.store, rivalOf(gauntlet));
  winner.notices.post('library', `${name} is in your library, and can be your ally in Lane and Siege.`, 'news');
}
