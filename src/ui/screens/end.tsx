// Victory and defeat. The main buttons work at once; the report follows when its code has come.
import type { VNode } from 'preact';
import type { Run } from '../../game/run.ts';
import { canGoOn } from '../../game/tick.ts';
import { controlLabel } from '../control-labels.ts';
import { runName } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { Panel } from '../kit/panel.tsx';
import type { ShellProps } from '../shell.ts';
import { RunButtons, RunReport } from './lazy-parts.ts';

function verdictOf({ outcome, endless }: Run): readonly [heading: string, line: string] {
  if (endless) return ['Overrun', 'The win stands, but the tide has no end.'];
  if (outcome === 'won') return ['Victory', 'The tide breaks, and the deep goes quiet.'];
  return ['Defeat', 'The tide closes over you.'];
}

export function End({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run, play } = app;
  if (!run || !play) return null;
  const [heading, line] = verdictOf(run);
  const open = canGoOn(run);
  const leave = (): Promise<void> => app.showTitle();
  const aside = (
    <p>
      {line} {runName(play.setup)}.
      {run.cheats.used ? ' Dev tools were used: no records.' : play.setup.borrowed && ' Lent by a link: no feats.'}
    </p>
  );
  const buttons = (
    <>
      {open && (
        <Button primary onPress={() => app.goOn()}>
          Go on: Endless
        </Button>
      )}
      <Button
        primary={open ? undefined : true}
        shortcut={controlLabel(app, 'restart')}
        onPress={() => app.runs.restart()}
      >
        Play again
      </Button>
      <Button onPress={leave}>Title</Button>
      <RunButtons shell={shell} />
    </>
  );
  return (
    <Panel
      shell={shell}
      label={heading}
      class={`summary ending ${run.outcome}`}
      guarded
      readOnly
      onBack={leave}
      aside={aside}
      buttons={buttons}
    >
      <RunReport shell={shell} />
    </Panel>
  );
}
