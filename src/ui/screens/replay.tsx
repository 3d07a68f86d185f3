// Watching a run again: its HUD, and controls to pause it and speed it up.
import '../styles/replay.css';
import type { VNode } from 'preact';
import type { ReplayStage } from '../../app/replay-stage.ts';
import { watchReplay } from '../../app/watch-replay.ts';
import { REPLAYS } from '../../data/replays.ts';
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
  return paused.value ? 'Paused' : 'Replay';
}

export function ReplayScreen({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const stage = app.replay;
  if (!stage) return null;
  void app.display.beat.value;
  const { playback, replay, paused, speed } = stage;
  const seconds = playback?.run.seconds ?? 0;
  const over = stage.refusal !== undefined || (playback !== undefined && playback.state !== 'playing');
  const toggle = (): void => {
    if (over) watchReplay(app, replay);
    else paused.value = !paused.value;
  };
  const leave = (): Promise<void> => app.stopWatching();
  const pauseByKey: ActionHandler = (action, key) => {
    const pausing = action === 'pause' && key !== 'Escape';
    if (pausing) toggle();
    return pausing;
  };
  const speedUp = (): void => {
    speed.value = speed.value < REPLAYS.topSpeed ? speed.value * 2 : 1;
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
          {over ? 'Again' : paused.value ? 'Play' : 'Pause'}
        </Button>
        <Button repeats onPress={speedUp}>
          Speed {speed.value}×
        </Button>
        <Button onPress={leave}>Close</Button>
      </div>
    </Menu>
  );
}
