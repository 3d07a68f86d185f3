// The body of the end screen: figures, what was unlocked, the charts and the family tree.
import '../styles/report.css';
import type { VNode } from 'preact';
import type { Best } from '../../app/progress.ts';
import { FeatTile } from '../feat-tile.tsx';
import { clock, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { Figures } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';
import { FamilyTree } from './family-tree.tsx';
import { RunCharts } from './run-charts.tsx';

export function RunReport({ shell }: ShellProps): VNode | null {
  const { run, session } = shell.app;
  if (!run) return null;
  const { stats } = run;
  const { feats = [], bests = [] } = session?.keeper.result ?? {};
  const mark = (label: string, best: Best): string => (bests.includes(best) ? `${label} · new best` : label);
  const score = bests.includes('daily') && !bests.includes('score') ? 'Score · best today' : mark('Score', 'score');
  return (
    <>
      <Figures
        figures={{
          ...(run.mode.hasScore && { [score]: whole(Math.floor(stats.score)) }),
          [mark('Time', 'seconds')]: clock(run.seconds),
          [mark('Kills', 'kills')]: whole(stats.kills),
          ...(!run.mode.hasScore && { Gems: whole(stats.gems) }),
          'Damage taken': whole(stats.damageTaken),
        }}
      />
      {feats.length > 0 && (
        <ul class="tiles" aria-label="Unlocked">
          {feats.map((id) => (
            <FeatTile key={id} id={id} done />
          ))}
        </ul>
      )}
      <FamilyTree nemesis={run.nemesis} />
      <div class="charts">
        <RunCharts run={run} />
      </div>
      <BuildStrip build={run.ships[0].build} />
    </>
  );
}
