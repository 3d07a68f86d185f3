// Starts a replay. It stands apart from the app so that playback is downloaded only with the screens that offer it.
import type { App } from './app.ts';
import { ReplayStage, whyNotPlayable } from './replay-stage.ts';
import type { Replay } from './saves.ts';

/** Says why not, in place of playing, if it would not go the way that it went. */
export function watchReplay(app: App, replay: Replay): void {
  const { backend } = app.display;
  const refusal = backend && whyNotPlayable(replay, backend);
  if (refusal) app.notices.post('replay', refusal);
  else {
    app.notices.dismiss('replay');
    app.watch(new ReplayStage(app, replay));
  }
}
