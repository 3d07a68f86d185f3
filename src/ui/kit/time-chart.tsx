// A count against the run's clock, drawn by uPlot. Import it only from code that is loaded lazily.
import 'uplot/dist/uPlot.min.css';
import '../styles/charts.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { clock, compact } from '../format.ts';

const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];

interface TimeChartProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly seconds: number[];
  readonly values: number[];
}

/** A canvas knows nothing of CSS, so colours and sizes are read from the element around it. */
function optionsFor(host: HTMLElement): uPlot.Options {
  const style = getComputedStyle(host);
  const em = Number.parseFloat(style.fontSize);
  const colour = (name: string): string => style.getPropertyValue(name).trim();
  const axis = {
    font: `500 ${Math.round(em * 0.8)}px ${style.fontFamily}`,
    stroke: colour('--dim'),
    grid: { stroke: colour('--wash'), width: 1 },
    ticks: { show: false },
  };
  return {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [em / 2, em, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(most * 1.05, 5)] } },
    axes: [
      { ...axis, size: em * 1.6, space: em * 3.5, incrs: SECOND_STEPS, values: (_, ticks) => ticks.map(clock) },
      { ...axis, size: em * 3, space: em * 2.4, values: (_, ticks) => ticks.map(compact) },
    ],
    series: [{}, { stroke: colour('--ember'), fill: `${colour('--ember')}30`, width: em / 7, points: { show: false } }],
  };
}

export function TimeChart({ label, seconds, values }: TimeChartProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const host = root.current as HTMLElement;
    let plot: uPlot | undefined;
    // Rebuilt and not resized, because the size of its text follows the window too.
    const observer = new ResizeObserver(() => {
      plot?.destroy();
      plot = new uPlot(optionsFor(host), [seconds, values], host);
    });
    observer.observe(host);
    return () => {
      observer.disconnect();
      plot?.destroy();
    };
  }, [seconds.join(), values.join()]);
  return <div ref={root} class="time-chart" role="img" aria-label={label} />;
}
