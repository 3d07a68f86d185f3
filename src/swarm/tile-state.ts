// What the swarm keeps for each tile between ticks, besides its report.
import { TILE_COUNT } from '../data/world.ts';
import { SIGNAL } from '../rules/states.ts';
import { CROWD_WORDS, SIGNALS_WORDS } from '../rules/swarm-records.generated.ts';
import { Block } from '../util/parts.ts';

/** What enemies read. */
export const TILES = new Block({
  claims: { count: TILE_COUNT },
  crowds: { count: TILE_COUNT, words: CROWD_WORDS },
  signals: { count: TILE_COUNT, words: SIGNALS_WORDS },
});

/** The signals sent since the last census, at `tile * SIGNAL.kinds + kind`. */
export const SENT = new Block({
  signalCounts: { count: SIGNAL.kinds * TILE_COUNT, atomic: true },
  signalMarks: { count: SIGNAL.kinds * TILE_COUNT, atomic: true },
});
