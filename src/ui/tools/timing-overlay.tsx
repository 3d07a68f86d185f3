// Where the time goes: GPU passes, the main thread, recent frames, and how full each pool is.
import '../styles/tools.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { type FrameMeter, METER_FRAMES } from '../../app/frame-meter.ts';
import { CAPS } from '../../data/caps.ts';
import { QUALITY_LEVELS } from '../../data/platform.ts';
import type { Run } from '../../game/run.ts';
import { percent, whole } from '../format.ts';
import type { ShellProps } from '../shell.ts';

const SAMPLE_MS = 500;
/** The height of the graph, and the line across it. */
const GRAPH_MS = 50;
const TARGET_MS = 1000 / 60;

type Rows = Record<string, string>;

interface Sample {
  readonly groups: Record<string, Rows>;
  readonly graph: string;
}

const ms = (value: number): string => `${value.toFixed(2)} ms`;

function gpuRows({ display }: App): Rows {
  const timer = display.backend?.gpu?.timer;
  if (!timer?.available) return { passes: 'unavailable' };
  // Asked for anew each time, since a rebuilt back end has a new timer.
  timer.want(true);
  const means = [...timer.takeMeans()];
  if (means.length === 0) return { passes: 'idle' };
  const total = means.reduce((sum, [, mean]) => sum + mean, 0);
  return { ...Object.fromEntries(means.map(([pass, mean]) => [pass, ms(mean)])), total: ms(total) };
}

function poolRows({ display: { picture } }: App, run: Run): Rows {
  const pools = {
    fodder: { count: run.senses.report.liveFodder, cap: run.swarm.size },
    heavies: run.senses.heavies,
    shoals: run.director.shoals,
    'hit shapes': { count: run.stats.shapes, cap: CAPS.shapes },
    projectiles: run.ships[0].projectiles,
    beams: run.ships[0].beams,
    'hostile shots': run.hostileShots,
    pickups: run.pickups,
    sprites: picture.sprites,
  };
  return Object.fromEntries(
    Object.entries(pools).map(([name, { count, cap }]) => [name, `${whole(count)}/${whole(cap)}`]),
  );
}

function graphOf({ intervals, frames }: FrameMeter): string {
  return Array.from(intervals, (_, age) => {
    const height = Math.min(intervals[(frames + age) % METER_FRAMES], GRAPH_MS);
    return `M${age + 0.5} ${GRAPH_MS}v-${height.toFixed(1)}`;
  }).join('');
}

function takeSample(app: App, ticksPerSecond: number): Sample {
  const { run } = app;
  const { meter, quality } = app.display;
  const interval = meter.mean(meter.intervals);
  const frame = {
    fps: interval ? (1000 / interval).toFixed(1) : '–',
    logic: ms(meter.mean(meter.logic)),
    render: ms(meter.mean(meter.render)),
    ticks: `${whole(run?.tick ?? 0)} · ${whole(ticksPerSecond)}/s`,
    enemies: whole(run?.senses.enemies ?? 0),
    quality: `${QUALITY_LEVELS.indexOf(quality)} · ${percent(quality.resolution)}${quality.bloom ? ' · bloom' : ''}`,
  };
  return {
    groups: { Frame: frame, GPU: gpuRows(app), ...(run && { Pools: poolRows(app, run) }) },
    graph: graphOf(meter),
  };
}

export function TimingOverlay({ shell: { app } }: ShellProps): VNode {
  const [{ groups, graph }, setSample] = useState(() => takeSample(app, 0));
  useEffect(() => {
    let last = { tick: app.run?.tick ?? 0, at: performance.now() };
    const timer = setInterval(() => {
      const now = { tick: app.run?.tick ?? 0, at: performance.now() };
      setSample(takeSample(app, (Math.max(now.tick - last.tick, 0) * 1000) / (now.at - last.at)));
      last = now;
    }, SAMPLE_MS);
    return () => {
      clearInterval(timer);
      app.display.backend?.gpu?.timer.want(false);
    };
  }, [app]);
  const { backend } = app.display;
  return (
    <section class="timing" aria-label="Timing" translate={false}>
      <div>
        <p>{backend ? `${backend.kind} · ${backend.adapter}` : 'no adapter'}</p>
        <svg viewBox={`0 0 ${METER_FRAMES} ${GRAPH_MS}`} preserveAspectRatio="none" role="img" aria-label="Frame times">
          <path d={graph} />
          <path class="target" d={`M0 ${GRAPH_MS - TARGET_MS}h${METER_FRAMES}`} />
        </svg>
      </div>
      {Object.entries(groups).map(([group, rows]) => (
        <div key={group}>
          <b>{group}</b>
          <dl>
            {Object.entries(rows).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt> <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
