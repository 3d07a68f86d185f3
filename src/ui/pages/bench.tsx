// The benchmark page: the named scenes on this device, at rising counts, beside the baseline.
import '../styles/bench.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { largestAtFullRate, type SweepProgress, type SweepRow, sweep, verdictOf } from '../../app/bench/sweep.ts';
import { SCENE_NAMES } from '../../bench/scenes.ts';
import { download } from '../download.ts';
import { whole } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { Bar } from '../kit/readouts.tsx';
import { Page } from '../page.tsx';
import type { ShellProps } from '../shell.ts';
import { BenchChart } from './bench-chart.tsx';

const COLUMNS = [...SCENE_NAMES, 'colony'] as const;

function milliseconds(value: number | undefined): string {
  return value === undefined ? '–' : value.toPrecision(3);
}

function Results({ rows }: { readonly rows: readonly SweepRow[] }): VNode {
  return (
    <table class="bench-table">
      <caption>Milliseconds a tick, drawing apart, and frames a second in play</caption>
      <thead>
        <tr>
          {['swarm', 'fps', 'baseline', ...COLUMNS].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ count, framesPerSecond, baselineMsPerTick, scenes }) => (
          <tr key={count}>
            <th scope="row">{whole(count)}</th>
            <td>{whole(framesPerSecond)}</td>
            <td>{milliseconds(baselineMsPerTick)}</td>
            {COLUMNS.map((scene) => (
              <td key={scene}>{milliseconds(scenes[scene]?.msPerTick)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function exportResults({ display: { backend } }: App, { rows, done }: SweepProgress): void {
  const device = {
    backend: backend?.kind,
    adapter: backend?.adapter,
    software: backend?.isSoftware,
    browser: navigator.userAgent,
  };
  download(
    'teem-benchmark.json',
    JSON.stringify({ ...device, finished: done === 1, largestAt60Fps: largestAtFullRate(rows) ?? null, rows }, null, 2),
  );
}

export function BenchPage({ shell }: ShellProps): VNode {
  const { app } = shell;
  const { backend } = app.display;
  const [running, setRunning] = useState(false);
  const [progress, setProgress] = useState<SweepProgress>();

  useEffect(() => {
    if (!running || !backend) return;
    let stopped = false;
    const run = async (): Promise<void> => {
      for await (const step of sweep(app.display, backend)) {
        if (stopped) return;
        setProgress(step);
        // The CPU's scenes never give way, so the page is let draw between them.
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        if (stopped) return;
      }
    };
    run()
      .catch((error: Error) => stopped || app.notices.post('bench', `The benchmark stopped. ${error.message}`))
      .finally(() => stopped || setRunning(false));
    return () => {
      stopped = true;
      app.showTitle();
    };
  }, [running, backend]);

  const rows = progress?.rows ?? [];
  const buttons = (
    <>
      <Button primary onPress={() => setRunning(!running)}>
        {running ? 'Stop' : 'Run'}
      </Button>
      {progress && rows.length > 0 && <Button onPress={() => exportResults(app, progress)}>Export JSON</Button>}
    </>
  );
  return (
    <Page shell={shell} label="Benchmark" buttons={buttons} readOnly>
      <p class="page-note">
        Times a whole tick of the heaviest scenes against a textbook crowd step that only moves enemies. It takes a
        minute or two on {backend?.adapter}
        {backend?.isSoftware && ', which is a software adapter and no GPU'}.
      </p>
      <p class="bench-status" role="status">
        {running ? `${progress?.doing ?? 'Starting'}…` : progress && rows.length > 0 && verdictOf(progress)}
      </p>
      {running && <Bar share={progress?.done ?? 0} />}
      {rows.length > 0 && <BenchChart rows={rows} />}
      {rows.length > 0 && <Results rows={rows} />}
    </Page>
  );
}
