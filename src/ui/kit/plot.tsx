// A uPlot chart in the interface's style. Import it only from code that is loaded lazily.
import 'uplot/dist/uPlot.min.css';
import '../styles/charts.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

const LEAST_TEXT_PX = 12;

/** A canvas knows nothing of CSS, so colours and sizes are read from the element around it. */
export interface PlotStyle {
  readonly em: number;
  /** The value of a CSS variable. */
  readonly colour: (name: string) => string;
  readonly axis: uPlot.Axis;
}

interface PlotProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly options: (style: PlotStyle) => Partial<uPlot.Options>;
  readonly data: uPlot.AlignedData;
}

function build(host: HTMLElement, { options, data }: PlotProps): uPlot {
  const style = getComputedStyle(host);
  const em = Number.parseFloat(style.fontSize);
  const colour = (name: string): string => style.getPropertyValue(name).trim();
  const axis = {
    font: `500 ${Math.max(Math.round(em * 0.8), LEAST_TEXT_PX)}px ${style.fontFamily}`,
    stroke: colour('--dim'),
    grid: { stroke: colour('--wash'), width: 1 },
    ticks: { show: false },
  };
  const frame: uPlot.Options = {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [em / 2, em, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    series: [],
  };
  return new uPlot({ ...frame, ...options({ em, colour, axis }) }, data, host);
}

export function Plot(props: PlotProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const host = root.current as HTMLElement;
    let plot: uPlot | undefined;
    // Rebuilt and not resized, because the size of its text follows the window too.
    const observer = new ResizeObserver(() => {
      plot?.destroy();
      plot = build(host, props);
    });
    observer.observe(host);
    return () => {
      observer.disconnect();
      plot?.destroy();
    };
  }, [props.data.join(';')]);
  return <div ref={root} class="plot" role="img" aria-label={props.label} />;
}
