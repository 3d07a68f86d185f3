// Starts a replay, or says why it cannot. It stands apart from the app so that playback is downloaded only when needed.
import { RULES_VERSION } from '../data/rules-version.ts';
import type { Clip } from '../game/clip.ts';
import { OTHER_RULES, type Recording, whyUnplayable } from '../game/recording.ts';
import { type OpenedReplay, readReplay, readReplayFile } from '../game/replay-file.ts';
import type { Backend } from '../platform/backend/backend.ts';
import type { App } from './app.ts';
import { ReplayStage } from './replay-stage.ts';
import type { Replay } from './saves.ts';

/** A recording, or a sentence for the player in its place. */
type Offered = Recording | string;

const offeredBy = (opened: OpenedReplay): Offered => (opened.ok ? opened.recording : opened.problem);

function open({ rules, file }: Replay): Offered {
  if (rules !== RULES_VERSION) return OTHER_RULES;
  return file === undefined ? 'This run was too long for its recording to be kept.' : offeredBy(readReplay(file));
}

function onDevice(offered: Offered, { maxSwarm }: Pick<Backend, 'maxSwarm'>): Offered {
  return typeof offered === 'string' ? offered : (whyUnplayable(offered, maxSwarm) ?? offered);
}

export function whyNotPlayable(replay: Replay, backend: Pick<Backend, 'maxSwarm'>): string | undefined {
  const fitted = onDevice(open(replay), backend);
  return typeof fitted === 'string' ? fitted : undefined;
}

/** Whatever was being played is paused and kept. */
export function watchRecording(app: App, offered: Offered): void {
  const { backend } = app.display;
  const fitted = backend ? onDevice(offered, backend) : 'The game cannot show a replay until its picture is ready.';
  if (typeof fitted === 'string') {
    app.notices.post('replay', fitted);
    return;
  }
  app.notices.dismiss('replay');
  app.pause();
  app.colony?.leave();
  app.watch(new ReplayStage(app, fitted));
}

/** From the end screen, which has made sure that it can be played. */
export function watchClip(app: App, { footage, from }: Clip): void {
  const stage = new ReplayStage(app, footage.recording, footage.keyframes);
  stage.chooseClip(from);
  app.watch(stage);
}

export function watchReplay(app: App, replay: Replay): void {
  watchRecording(app, open(replay));
}

export async function watchFile(app: App, file: Blob): Promise<void> {
  watchRecording(app, offeredBy(await readReplayFile(file)));
}
