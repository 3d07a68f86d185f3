// Watching a run again: its HUD, and controls to pause it, speed it up, seek in it, export it and choose a clip.
import '../styles/fields.css';
import '../styles/replay.css';
import type { VNode } from 'preact';
import type { ReplayStage } from '../../app/replay-stage.ts';
import { CLIP } from '../../data/clips.ts';
import { REPLAYS } from '../../data/replays.ts';
import { TICK_RATE } from '../../data/world.ts';
import { clipTicks } from '../../game/clip.ts';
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

function statusOf({ refusal, playback, card, paused, target, clip, recording }: ReplayStage): string {
  if (!playback) return refusal ?? 'Replay';
  if (target.value !== undefined) return 'Seeking…';
  if (playback.state === 'drifted') return 'This no longer matches the run as it was played, so it stops here.';
  if (clip.value !== undefined) return `These ${Math.round(clipTicks(recording) / TICK_RATE)} seconds`;
  if (playback.state === 'ended') return playback.run.outcome ? 'End of the replay' : 'The recording stops here';
  if (card) return `Took ${nameOf(card)}${card.level > 1 ? `, level ${card.level}` : ''}`;
  return paused.value ? 'Paused' : 'Replay';
}

/** Moves the clip if one is chosen, and otherwise the place that is shown. */
function moveTo(stage: ReplayStage, step: number): void {
  if (stage.clip.value === undefined) stage.seek(step);
  else stage.chooseClip(step);
}

function skip(stage: ReplayStage, direction: number): void {
  const clip = stage.clip.value;
  moveTo(stage, (clip ?? stage.position) + direction * (clip === undefined ? REPLAYS.skipSteps : CLIP.nudgeSteps));
}

/** The thumb is at the step that is wanted or the start of the clip, and the bar is filled as far as play has got. */
function Timeline({ stage, shell }: ShellProps & { readonly stage: ReplayStage }): VNode {
  void shell.app.display.beat.value;
  const { recording, playback, position } = stage;
  const clip = stage.clip.value;
  const along = (step: number): string => `${Math.min((100 * step) / (recording.steps || 1), 100)}%`;
  // The arrows would move a slider by one step, which is a sixtieth of a second.
  const press = (event: KeyboardEvent): void => {
    const direction = SKIPS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    skip(stage, direction);
  };
  return (
    <span class={clip === undefined ? 'slider timeline' : 'slider timeline clipping'}>
      <input
        type="range"
        aria-label={clip === undefined ? 'Timeline' : 'Start of the video'}
        aria-valuetext={clock(playback?.run.seconds ?? 0)}
        max={recording.steps}
        value={clip ?? position}
        style={{
          '--filled': along(playback?.position ?? 0),
          '--from': along(clip ?? 0),
          '--to': along((clip ?? 0) + clipTicks(recording)),
        }}
        onKeyDown={press}
        onInput={({ currentTarget }) => moveTo(stage, currentTarget.valueAsNumber)}
      />
    </span>
  );
}

export function ReplayScreen({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const stage = app.replay;
  if (!stage) return null;
  void app.display.beat.value;
  const { playback, recording, keyframes, paused, speed } = stage;
  const clip = stage.clip.value;
  const over = playback !== undefined && clip === undefined && playback.state !== 'playing';
  const toggle = (): void => {
    if (over) stage.seek(0);
    paused.value = !over && !paused.value;
  };
  const leave = (): Promise<void> => app.stopWatching();
  const act: ActionHandler = (action, key) => {
    const direction = document.activeElement?.closest('.timeline') ? SKIPS[action] : undefined;
    const pausing = action === 'pause' && key !== 'Escape';
    if (direction) skip(stage, direction);
    else if (pausing) toggle();
    return pausing || direction !== undefined;
  };
  const speedUp = (): void => {
    speed.value = speed.value < REPLAYS.topSpeed ? speed.value * 2 : 1;
  };
  const { choices, seed } = recording;
  const exportFile = (): void => download(`teem-replay-${choices.mode}-${seed}.json`, writeReplay(recording));
  const chooseClip = (): void => {
    speed.value = 1;
    stage.chooseClip(stage.position - CLIP.ticks / 2);
  };
  const showAll = (): void => {
    stage.clip.value = undefined;
  };
  const saveVideo = (from: number): void => {
    paused.value = true;
    shell.saveVideo({ footage: { recording, keyframes }, from });
  };
  // Both rows are as long, and their buttons are reused, so that focus stays where it was.
  const buttons =
    clip === undefined ? (
      <>
        <Button primary onPress={toggle}>
          {over ? 'Again' : paused.value ? 'Play' : 'Pause'}
        </Button>
        <Button repeats onPress={speedUp}>
          Speed {speed.value}×
        </Button>
        <Button disabled={!playback} onPress={chooseClip}>
          Video
        </Button>
        <Button onPress={exportFile}>Export</Button>
      </>
    ) : (
      <>
        <Button repeats onPress={() => skip(stage, -1)}>
          Earlier
        </Button>
        <Button repeats onPress={() => skip(stage, 1)}>
          Later
        </Button>
        <Button primary opens="video" disabled={!playback} onPress={() => saveVideo(clip)}>
          Save video
        </Button>
        <Button onPress={showAll}>Whole run</Button>
      </>
    );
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
        {buttons}
        <Button onPress={leave}>Close</Button>
      </div>
    </Menu>
  );
}
