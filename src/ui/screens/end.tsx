// Victory and defeat. The buttons work at once; the charts follow when their code has come.
import type { VNode } from 'preact';
import { recordsSection } from '../../app/saves.ts';
import { clock, controlLabel, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { Button } from '../kit/controls.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/panel.tsx';
import { Figures } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';

const RunCharts = lazy(async () => (await import('./run-charts.tsx')).RunCharts);

export function End({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  if (!run) return null;
  const { stats, seconds, cheats } = run;
  const won = run.outcome === 'won';
  const records = app.store.read(recordsSection);
  const mark = (label: string, isBest: boolean): string =>
    isBest && !cheats.used && records.runs > 1 ? `${label} · new best` : label;
  const leave = (): Promise<void> => app.showTitle();
  const aside = (
    <p>
      {won ? 'The tide breaks, and the deep goes quiet.' : 'The tide closes over you.'}
      {cheats.used && ' Dev tools were used: no records.'}
    </p>
  );
  const buttons = (
    <>
      <Button primary shortcut={controlLabel(app, 'restart')} onPress={() => app.restart()}>
        Play again
      </Button>
      <Button onPress={leave}>Title</Button>
    </>
  );
  return (
    <Panel
      shell={shell}
      label={won ? 'Victory' : 'Defeat'}
      class={`summary ending ${run.outcome}`}
      guarded
      readOnly
      onBack={leave}
      aside={aside}
      buttons={buttons}
    >
      <Figures
        figures={{
          [mark('Time', seconds >= records.longestSeconds)]: clock(seconds),
          [mark('Kills', stats.kills >= records.mostKills)]: whole(stats.kills),
          Gems: whole(stats.gems),
          'Damage taken': whole(stats.damageTaken),
        }}
      />
      <div class="charts">
        <RunCharts shell={shell} />
      </div>
      <BuildStrip build={run.build} />
    </Panel>
  );
}
