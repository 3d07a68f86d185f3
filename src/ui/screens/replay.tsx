// Watching a run again: its HUD, and controls to pause it, speed it up, seek in it and export it.
import '../styles/fields.css';
import '../styles/replay.css';
import type { VNode } from 'preact';
import type { ReplayStage } from '../../app/replay-stage.ts';
import { REPLAYS } from '../../data/replays.ts';
import { TICK_RATE } from '../../data/world.ts';
import { writeReplay } from '../../game/replay-file.ts';
import { download } from '../download.ts';
import { clock } from '../format.ts';
import { nameOf } from '../holdings.tsx';
import { Readouts } from '../hud/readouts.tsx';
import { Button } from '../kit/controls.tsx';
import { Menu } from '../kit/menu.tsx';
import type { ActionHandler, ShellProps } from '../shell.ts';

/** Which way each key, and each action, moves along the timeline. */
const SKIPS: Partial<Record<string, number>> = { ArrowLeft: -1, left: -1, ArrowRight: 1, right: 1 };

function statusOf({ refusal, playback, card, paused, target }: ReplayStage): string {
  if (!playback) return refusal ?? 'Replay';
  if (target.value !== undefined) return 'Seeking…';
  if (playback.state === 'drifted') return 'This no longer matches the run as it was played, so it stops here.';
  if (playback.state === 'ended') return playback.run.outcome ? 'End of the replay' : 'The recording stops here';
  if (card) return `Took ${nameOf(card)}${card.level > 1 ? `, level ${card.level}` : ''}`;
  return paused.value ? 'Paused' : 'Replay';
}

/** The thumb is at the step that is wanted, and the bar is filled as far as play has got. */
function Timeline({ stage, shell }: ShellProps & { readonly stage: ReplayStage }): VNode {
  void shell.app.display.beat.value;
  const { recording, playback, position } = stage;
  // The arrows would move a slider by one step, which is a sixtieth of a second.
  const skip = (event: KeyboardEvent): void => {
    const direction = SKIPS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    stage.seek(stage.position + direction * REPLAYS.skipSteps);
  };
  return (
    <span class="slider timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={clock(playback?.run.seconds ?? 0)}
        max={recording.steps}
        value={position}
        style={{ '--filled': `${(100 * (playback?.position ?? 0)) / (recording.steps || 1)}%` }}
        onKeyDown={skip}
        onInput={({ currentTarget }) => stage.seek(currentTarget.valueAsNumber)}
      />
    </span>
  );
}

export function ReplayScreen({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const stage = app.replay;
  if (!stage) return null;
  void app.display.beat.value;
  const { playback, recording, paused, speed } = stage;
  const over = playback !== undefined && playback.state !== 'playing';
  const toggle = (): void => {
    if (over) stage.seek(0);
    paused.value = !over && !paused.value;
  };
  const leave = (): Promise<void> => app.stopWatching();
  const act: ActionHandler = (action, key) => {
    const direction = document.activeElement?.closest('.timeline') ? SKIPS[action] : undefined;
    const pausing = action === 'pause' && key !== 'Escape';
    if (direction) stage.seek(stage.position + direction * REPLAYS.skipSteps);
    else if (pausing) toggle();
    return pausing || direction !== undefined;
  };
  const speedUp = (): void => {
    speed.value = speed.value < REPLAYS.topSpeed ? speed.value * 2 : 1;
  };
  const { choices, seed } = recording;
  const exportFile = (): void => download(`teem-replay-${choices.mode}-${seed}.json`, writeReplay(recording));
  return (
    <Menu shell={shell} label="Replay" class="replay" onAction={act} onBack={leave}>
      <div class={`hud ${choices.mode}`}>{playback && <Readouts key={stage.generation} run={playback.run} />}</div>
      <div class="replay-bar plate">
        <Timeline stage={stage} shell={shell} />
        <p>
          <span role="status">{statusOf(stage)}</span>
          <b>
            {clock(playback?.run.seconds ?? 0)} / {clock(recording.clock / TICK_RATE)}
          </b>
        </p>
        <Button primary onPress={toggle}>
          {over ? 'Again' : paused.value ? 'Play' : 'Pause'}
        </Button>
        <Button repeats onPress={speedUp}>
          Speed {speed.value}×
        </Button>
        <Button onPress={exportFile}>Export</Button>
        <Button onPress={leave}>Close</Button>
      </div>
    </Menu>
  );
}
