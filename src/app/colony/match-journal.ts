// A match as a journal keeps it, and the way back from there.
import { Match, type MatchSetup, type OrderLog } from '../../colony/match.ts';
import { type MatchSnapshot, thinMatch } from '../../colony/match-snapshot.ts';
import type { Journal, Rebuild, Source } from '../journal.ts';
import type { Engine } from './engine.ts';

type Head = Omit<MatchSnapshot, 'particles'>;

export type MatchJournal = Journal<Head, OrderLog>;

export function sourceOf(match: Match): Source<Head, OrderLog> {
  return {
    snapshot: async () => {
      const { particles, ...head } = await match.snapshot();
      return { head, bulk: particles };
    },
    tailSince: ({ tick }) => match.ordersSince(tick),
  };
}

/** Orders suit a thinned dish too, so even then it arrives at the same tick. */
export function rebuildMatch(
  { open, maxParticles }: Pick<Engine, 'open' | 'maxParticles'>,
  commanders: MatchSetup['commanders'],
): Rebuild<Head, OrderLog, Match> {
  return async ({ head, bulk }, log, pacerFor) => {
    const pacer = pacerFor(log.until - head.tick);
    const match = Match.resume(open, thinMatch({ ...head, particles: bulk }, maxParticles), commanders);
    try {
      await match.catchUp(log, undefined, pacer);
      return match;
    } catch (error) {
      match.destroy();
      throw error;
    }
  };
}
