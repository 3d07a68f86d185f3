// A count against the run's clock. Import it only from code that is loaded lazily.
import type { VNode } from 'preact';
import type uPlot from 'uplot';
import { clock, compact } from '../format.ts';
import { Plot, type PlotStyle } from './plot.tsx';

const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];

interface TimeChartProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly seconds: number[];
  readonly values: number[];
}

function options({ em, colour, axis }: PlotStyle): Partial<uPlot.Options> {
  return {
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(most * 1.05, 5)] } },
    axes: [
      { ...axis, size: em * 1.6, space: em * 3.5, incrs: SECOND_STEPS, values: (_, ticks) => ticks.map(clock) },
      { ...axis, size: em * 3, space: em * 2.4, values: (_, ticks) => ticks.map(compact) },
    ],
    series: [{}, { stroke: colour('--ember'), fill: `${colour('--ember')}30`, width: em / 7, points: { show: false } }],
  };
}

export function TimeChart({ label, seconds, values }: TimeChartProps): VNode {
  return <Plot label={label} options={options} data={[seconds, values]} />;
}
