// Milliseconds a tick against the size of the swarm, on logarithmic axes: the whole tick, each pass, and the baseline.
import type { VNode } from 'preact';
import type uPlot from 'uplot';
import type { SweepRow } from '../../app/bench/sweep.ts';
import { compact } from '../format.ts';
import { Plot, type PlotStyle } from '../kit/plot.tsx';

const PASS_TONES = ['--mint', '--gold', '--ice', '--danger', '--dim'];

interface Line {
  readonly label: string;
  readonly tone: string;
  readonly bold: boolean;
  readonly values: (number | null)[];
}

function linesOf(rows: readonly SweepRow[]): Line[] {
  const passes = [...new Set(rows.flatMap(({ scenes }) => Object.keys(scenes.stream.passes ?? {})))].sort();
  return [
    {
      label: 'baseline, movement alone',
      tone: '--ember',
      bold: true,
      values: rows.map((row) => row.baselineMsPerTick),
    },
    { label: 'whole tick', tone: '--cyan', bold: true, values: rows.map(({ scenes }) => scenes.stream.msPerTick) },
    ...passes.map((pass, index) => ({
      label: pass,
      tone: PASS_TONES[index % PASS_TONES.length],
      bold: false,
      // Coarse timestamps can read zero, which a logarithmic axis has no place for.
      values: rows.map(({ scenes }) => scenes.stream.passes?.[pass] || null),
    })),
  ];
}

export function BenchChart({ rows }: { readonly rows: readonly SweepRow[] }): VNode {
  const lines = linesOf(rows);
  const options = ({ em, colour, axis }: PlotStyle): Partial<uPlot.Options> => ({
    scales: { x: { time: false, distr: 3 }, y: { distr: 3 } },
    axes: [
      { ...axis, size: em * 1.6, values: (_, ticks) => ticks.map((tick) => tick && compact(tick)) },
      { ...axis, size: em * 4.4, values: (_, ticks) => ticks.map((tick) => tick && `${tick} ms`) },
    ],
    series: [
      {},
      ...lines.map(({ tone, bold }) => ({ stroke: colour(tone), width: em / (bold ? 6 : 14), spanGaps: true })),
    ],
  });
  return (
    <>
      <Plot
        label="Milliseconds a tick against swarm size"
        options={options}
        data={[rows.map(({ count }) => count), ...lines.map(({ values }) => values)]}
      />
      <ul class="bench-legend">
        {lines.map(({ label, tone }) => (
          <li key={label} style={{ color: `var(${tone})` }}>
            {label}
          </li>
        ))}
      </ul>
    </>
  );
}
