// A run's biggest moment, in a player's words.
import { BOSSES } from '../../data/boss.ts';
import { GIANTS } from '../../data/giants.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Build } from '../../game/build.ts';
import type { Highlight } from '../../game/highlight.ts';
import { whole } from '../format.ts';
import { lookOfSource } from '../sources.ts';

const FOES = { ...BOSSES, ...GIANTS };

/** One sentence in two parts: what was done, and how. */
export function highlightText(highlight: Highlight, build: Build): readonly [deed: string, means: string] {
  const { kills, ticks, slain, source, sourceShare } = highlight;
  const seconds = Math.ceil(ticks / TICK_RATE);
  const deed = `${slain ? `${FOES[slain].name} slain, and ` : ''}${whole(kills)} killed`;
  const by = source ? `, ${sourceShare > 0.5 ? 'mostly' : 'led'} by ${lookOfSource(source, build).name}` : '';
  return [deed, `in ${seconds === 1 ? 'a second' : `${seconds} seconds`}${by}`];
}
