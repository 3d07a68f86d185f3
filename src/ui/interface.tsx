// The root of the interface: shows whichever screen the app is on.
import './styles/base.css';
import './styles/kit.css';
import './styles/title.css';
import './styles/hud.css';
import './styles/touch.css';
import './styles/bulletins.css';
import './styles/offer.css';
import './styles/cards.css';
import './styles/summary.css';
import { type FunctionComponent, render, type VNode } from 'preact';
import type { App } from '../app/app.ts';
import type { Screen } from '../app/host.ts';
import { Hud } from './hud/hud.tsx';
import { beat } from './hud/live.tsx';
import { lazy } from './kit/lazy.tsx';
import { guardPresses } from './kit/presses.ts';
import { Notices } from './notices.tsx';
import { WaitingPage } from './page.tsx';
import { PAGES } from './pages/pages.ts';
import { Cards } from './screens/cards.tsx';
import { End } from './screens/end.tsx';
import { Pause } from './screens/pause.tsx';
import { Crashed, Loading, Unsupported } from './screens/start-up.tsx';
import { Title } from './screens/title.tsx';
import { Shell, type ShellProps } from './shell.ts';
import { followTranslation } from './translation.ts';

const SCREENS: Record<Screen, FunctionComponent<ShellProps>> = {
  loading: Loading,
  unsupported: Unsupported,
  crashed: Crashed,
  title: Title,
  playing: Hud,
  upgrade: Cards,
  paused: Pause,
  ended: End,
  replay: lazy(async () => (await import('./screens/replay.tsx')).ReplayScreen),
  colony: lazy(async () => (await import('./colony/colony.tsx')).ColonyScreen),
};

const SaveVideo = lazy(async () => (await import('./clips/save-video.tsx')).SaveVideo, WaitingPage);
const TimingOverlay = lazy(async () => (await import('./tools/timing-overlay.tsx')).TimingOverlay);

function Interface({ shell }: ShellProps): VNode {
  const { app } = shell;
  const { screen, settings } = app;
  const Shown = shell.page ? PAGES[shell.page] : SCREENS[screen];
  return (
    <div data-screen={screen} data-device={app.input.device} data-colour-blind={settings.colourBlind}>
      {settings.scanlines && <div class="scanlines" />}
      {/* Before the screen, so that it lies under every menu. */}
      {settings.overlay && <TimingOverlay shell={shell} />}
      {shell.video ? <SaveVideo shell={shell} clip={shell.video} /> : <Shown shell={shell} />}
      <Notices shell={shell} />
    </div>
  );
}

export function mountInterface(root: HTMLElement, app: App): Shell {
  const shell = new Shell(app);
  app.display.beat.subscribe(beat);
  guardPresses();
  followTranslation(root);
  render(<Interface shell={shell} />, root);
  return shell;
}
