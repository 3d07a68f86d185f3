// After a match: each side's energy and stances over time, and why it went as it did.
import type { VNode } from 'preact';
import { debrief } from '../../colony/debrief.ts';
import type { Pair } from '../../colony/match.ts';
import { ENERGY, STANCE } from '../../data/colony.ts';
import { TICK_RATE } from '../../data/world.ts';
import { percent } from '../format.ts';
import { points } from './charts.tsx';
import type { SessionProps } from './match-hud.tsx';
import { cssColour } from './parts.tsx';

const STRIP_HEIGHT = 7;

/** A box for each sample in that stance, along the foot of the chart or its head. */
function strip(stances: readonly number[], stance: number, team: number): string {
  const width = 100 / stances.length;
  const top = team === 0 ? 100 - STRIP_HEIGHT : 0;
  return stances
    .map((each, at) => (each === stance ? `M${at * width} ${top}h${width}v${STRIP_HEIGHT}h${-width}z` : ''))
    .join('');
}

export function Debrief({ game, session: { match, state } }: Omit<SessionProps, 'shell'>): VNode | null {
  if (!match) return null;
  const { ledger, setup } = match;
  const [first, second] = state.colonies.map(({ name }) => name);
  const names: Pair<string> = first === second ? ['Blue', 'Orange'] : [first, second];
  const label = ledger
    .map(({ fullness }, team) => `${names[team]} ended with ${percent(fullness.at(-1) ?? 0)} energy`)
    .join(', ');
  return (
    <div class="debrief">
      <figure>
        <svg class="share-chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
          <path class="rule" d={`M0 ${100 - (100 * ENERGY.fed) / ENERGY.most}h100`} />
          {ledger.map(({ fullness, stance }, team) => (
            <g key={team} fill={cssColour(game, team)}>
              <path d={strip(stance, STANCE.attack, team)} />
              <path d={strip(stance, STANCE.retreat, team)} fill="#8fa3b8" />
              <polyline stroke={cssColour(game, team)} points={points(fullness, fullness.length - 1, 1)} />
            </g>
          ))}
        </svg>
        <figcaption>Energy. Below the dots a side weakens. Bars mark Attack, and grey ones Retreat.</figcaption>
      </figure>
      <ul>
        {debrief(ledger, setup, names, (state.spentTicks - match.tick) / TICK_RATE).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
