// Live charts, as SVG that stretches to its box. They change several times a second, too often to rebuild a canvas.
import type { VNode } from 'preact';
import type { GenerationFitness } from '../../colony/search.ts';
import { MATCH } from '../../data/colony-play.ts';
import { percent } from '../format.ts';
import { cssColour, type GameProps } from './parts.tsx';

/** In a box 100 units square. `steps` is how many gaps between samples span its width. */
export function points(values: ArrayLike<number>, steps: number, top: number): string {
  const point = (value: number, index: number): string =>
    `${((100 * index) / Math.max(steps, 1)).toFixed(1)},${(100 - (100 * value) / top).toFixed(1)}`;
  return Array.from(values, point).join(' ');
}

export interface Line {
  readonly values: ArrayLike<number>;
  readonly colour: string;
}

interface LineChartProps {
  readonly label: string;
  readonly lines: readonly Line[];
  readonly top: number;
  /** What to write above the vertical axis, and under the horizontal one. */
  readonly topText: string;
  readonly across: VNode | string;
}

export function LineChart({ label, lines, top, topText, across }: LineChartProps): VNode {
  return (
    <figure class="line-chart">
      <span>{topText}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="rule" d="M0 50h100" />
        {lines.map(({ values, colour }) => (
          <polyline key={colour} stroke={colour} points={points(values, values.length - 1, top)} />
        ))}
      </svg>
      <figcaption>{across}</figcaption>
    </figure>
  );
}

export function FitnessChart({ chart }: { readonly chart: readonly GenerationFitness[] }): VNode {
  // One generation is drawn as a level line.
  const drawn = chart.length === 1 ? [chart[0], chart[0]] : chart;
  const best = drawn.map((generation) => generation.best);
  const top = Math.max(1, ...best);
  const lines = [
    { values: drawn.map(({ mean }) => Math.max(mean, 0)), colour: 'var(--ice)' },
    { values: best.map((fitness) => Math.max(fitness, 0)), colour: 'var(--gold)' },
  ];
  const across = (
    <>
      Fitness over {chart.length} {chart.length === 1 ? 'generation' : 'generations'}: <b class="best">best</b> and{' '}
      <b class="mean">mean</b>
    </>
  );
  const label = `Best fitness in each generation: ${chart.map((generation) => percent(generation.best)).join(', ') || 'none yet'}`;
  return <LineChart label={label} lines={lines} top={top} topText={percent(top)} across={across} />;
}

interface ShareChartProps extends GameProps {
  readonly shares: readonly number[];
  /** Spreads what was played over the whole width, in place of leaving room for the rest of the clock. */
  readonly stretched?: boolean;
}

/** The two sides' populations, stacked. A side wins at once when the border crosses the far dotted line. */
export function ShareChart({ game, shares, stretched }: ShareChartProps): VNode {
  const steps = stretched ? shares.length - 1 : Math.max(MATCH.ticks / MATCH.chartEveryTicks, shares.length - 1);
  const border = points(shares, steps, 1);
  const end = (100 * Math.max(shares.length - 1, 0)) / Math.max(steps, 1);
  const knockout = 100 * MATCH.knockoutShare;
  const label = `Population over time: the first side has ${percent(shares[shares.length - 1] ?? 0.5)}`;
  return (
    <svg class="share-chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      <polygon fill={cssColour(game, 0)} points={`0,100 ${border} ${end},100`} />
      <polygon fill={cssColour(game, 1)} points={`0,0 ${border} ${end},0`} />
      <path class="rule" d={`M0 ${knockout}h100M0 ${100 - knockout}h100`} />
      <polyline stroke="#fff" points={border} />
    </svg>
  );
}
