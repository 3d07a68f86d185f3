// Victory and defeat. The main buttons work at once; the report follows when its code has come.
import type { VNode } from 'preact';
import { strainName } from '../../game/nemesis-text.ts';
import type { Run } from '../../game/run.ts';
import { canGoOn } from '../../game/tick.ts';
import { controlLabel } from '../control-labels.ts';
import { Button } from '../kit/controls.tsx';
import { Panel } from '../kit/panel.tsx';
import { runName } from '../run-text.ts';
import type { ActionHandler, ShellProps } from '../shell.ts';
import { BiggestMoment, RunButtons, RunReport } from './lazy-parts.ts';

function verdictOf({ outcome, endless, nemesis }: Run): readonly [heading: string, line: string] {
  if (endless) return ['Overrun', 'The win stands, but the tide has no end.'];
  if (outcome === 'won') return ['Victory', 'The tide breaks, and the deep goes quiet.'];
  return ['Defeat', `${strainName(nemesis.killer)} closes over you, and will be back.`];
}

export function End({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run, session } = app;
  if (!run || !session) return null;
  const { setup } = session.stage;
  const displaced = session.keeper.result?.displaced ?? 0;
  const [heading, line] = verdictOf(run);
  const open = canGoOn(run);
  const leave = (): Promise<void> => app.showTitle();
  const act: ActionHandler = (action, key) => {
    if (action === 'restart') app.runs.restart();
    // These were meant to pause. While Endless is on offer, so was Esc.
    return action === 'restart' || (action === 'pause' && key !== 'Escape') || (open && key === 'Escape');
  };
  const aside = (
    <p>
      {line} {runName(setup)}.
      {run.cheats.used ? ' Dev tools were used: no records.' : setup.borrowed && ' Lent by a link: no feats.'}
      {displaced > 0 && ` Its replay takes the place of your oldest${displaced > 1 ? ` ${displaced}` : ''}.`}
    </p>
  );
  const buttons = (
    <>
      {open && (
        <Button primary onPress={() => session.goOn()}>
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
      onAction={act}
      onBack={leave}
      aside={aside}
      buttons={buttons}
    >
      <BiggestMoment shell={shell} />
      <RunReport shell={shell} />
    </Panel>
  );
}
