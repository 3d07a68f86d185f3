// The body of the end screen: figures, what was unlocked, the charts and the family tree.
import '../styles/report.css';
import type { VNode } from 'preact';
import type { Best } from '../../app/progress.ts';
import { clock, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { Bar, Figures } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';
import { FamilyTree } from './family-tree.tsx';
import { RunCharts } from './run-charts.tsx';
import { RunFeats } from './run-feats.tsx';

function Challenge({ score, toBeat }: { readonly score: number; readonly toBeat: number }): VNode {
  const lead = score - toBeat;
  const verdict = lead > 0 ? `You beat it by ${whole(lead)}.` : lead < 0 ? `You were ${whole(-lead)} short.` : 'A tie.';
  return (
    <p class={lead > 0 ? 'challenge beaten' : 'challenge'}>
      The score to beat was {whole(toBeat)}. <b>{verdict}</b> Copy link sends your best back.
      <Bar share={score / (toBeat + 1)} />
    </p>
  );
}

export function RunReport({ shell }: ShellProps): VNode | null {
  const { run, session, store } = shell.app;
  if (!run) return null;
  const { stats } = run;
  const result = session?.keeper.result;
  const bests = result?.bests ?? [];
  const toBeat = session?.stage.setup.toBeat;
  const mark = (label: string, best: Best): string => (bests.includes(best) ? `${label} · new best` : label);
  const score = bests.includes('daily') && !bests.includes('score') ? 'Score · best today' : mark('Score', 'score');
  return (
    <>
      <Figures
        figures={{
          [score]: whole(Math.floor(stats.score)),
          [mark('Time', 'seconds')]: clock(run.seconds),
          [mark('Kills', 'kills')]: whole(stats.kills),
          'Damage taken': whole(stats.damageTaken),
        }}
      />
      {toBeat !== undefined && <Challenge score={Math.floor(stats.score)} toBeat={toBeat} />}
      {result && <RunFeats store={store} result={result} />}
      <FamilyTree nemesis={run.nemesis} />
      <div class="charts">
        <RunCharts run={run} />
      </div>
      <BuildStrip build={run.ships[0].build} />
    </>
  );
}
