// Watching a run again: its HUD, and controls to pause it and speed it up.
import '../styles/replay.css';
import type { VNode } from 'preact';
import { type ReplayStage, watchReplay } from '../../app/replay-stage.ts';
import { REPLAYS } from '../../data/feats.ts';
import { clock } from '../format.ts';
import { nameOf } from '../holdings.tsx';
import { Readouts } from '../hud/readouts.tsx';
import { Button } from '../kit/controls.tsx';
import { Menu } from '../kit/menu.tsx';
import { Bar } from '../kit/readouts.tsx';
import type { ActionHandler, ShellProps } from '../shell.ts';

function statusOf({ refusal, playback, card, paused }: ReplayStage): string {
  if (!playback) return refusal ?? 'Replay';
  if (playback.state === 'drifted') return 'This no longer matches the run as it was played, so it stops here.';
  if (playback.state === 'ended') return playback.run.outcome ? 'End of the replay' : 'The recording stops here';
  if (card) return `Took ${nameOf(card)}${card.level > 1 ? `, level ${card.level}` : ''}`;
  return paused ? 'Paused' : 'Replay';
}

export function ReplayScreen({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const stage = app.replay;
  if (!stage) return null;
  const { playback, replay, paused } = stage;
  const seconds = playback?.run.seconds ?? 0;
  const over = stage.refusal !== undefined || (playback !== undefined && playback.state !== 'playing');
  const toggle = (): void => (over ? watchReplay(app, replay) : stage.setPaused(!paused));
  const leave = (): Promise<void> => app.stopWatching();
  const pauseByKey: ActionHandler = (action, key) => {
    const pausing = action === 'pause' && key !== 'Escape';
    if (pausing) toggle();
    return pausing;
  };
  const speedUp = (): void => {
    stage.speed = stage.speed < REPLAYS.topSpeed ? stage.speed * 2 : 1;
    app.changed();
  };
  return (
    <Menu shell={shell} label="Replay" class="replay" onAction={pauseByKey} onBack={leave}>
      <div class={`hud ${replay.setup.choices.mode}`}>{playback && <Readouts run={playback.run} />}</div>
      <div class="replay-bar plate">
        <p>
          <span role="status">{statusOf(stage)}</span>
          <b>
            {clock(seconds)} / {clock(replay.seconds)}
          </b>
          <Bar share={seconds / (replay.seconds || 1)} />
        </p>
        <Button primary onPress={toggle}>
          {over ? 'Again' : paused ? 'Play' : 'Pause'}
        </Button>
        <Button onPress={speedUp}>Speed {stage.speed}×</Button>
        <Button onPress={leave}>Close</Button>
      </div>
    </Menu>
  );
}
