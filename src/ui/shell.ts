// The interface's own state (open pages, the overlay), and where each press of a key or button goes.
import type { App } from '../app/app.ts';
import type { Action } from '../platform/input/input.ts';
import type { PageName } from './pages/pages.ts';

/** `key` is the code of the key behind the action, absent for a pad. Returns true if it has dealt with the action. */
export type ActionHandler = (action: Action, key: string | undefined) => boolean;

export interface ShellProps {
  readonly shell: Shell;
}

export class Shell {
  /** Opened over the title or the pause screen. Only the last is shown. */
  readonly pages: PageName[] = [];
  /** The page just left, so that the menu under it can give focus back to the button that opened it. */
  closedPage: PageName | undefined;
  overlay: boolean;
  /** Set by the one menu that is on screen. */
  menu: ActionHandler | undefined;
  devKeys: ActionHandler | undefined;
  private lastKey = '';

  constructor(readonly app: App) {
    this.overlay = app.url.overlay;
    app.input.onAction = (action) => this.route(action);
    app.input.onDeviceChange = () => app.changed();
    addEventListener('keydown', (event) => this.noteKey(event), { capture: true });
  }

  get page(): PageName | undefined {
    return this.pages[this.pages.length - 1];
  }

  open(page: PageName): void {
    this.pages.push(page);
    this.app.changed();
  }

  closePage(): void {
    this.closedPage = this.pages.pop();
    this.app.changed();
  }

  toggleOverlay(): void {
    this.overlay = !this.overlay;
    this.app.changed();
  }

  private noteKey(event: KeyboardEvent): void {
    this.lastKey = event.code;
    // A held Enter would press the default button of one screen after another.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  private route(action: Action): void {
    const { app } = this;
    const key = app.input.device === 'keyboard' ? this.lastKey : undefined;
    if (this.devKeys?.(action, key)) return;
    if (action === 'mute') this.toggleMute();
    else if (action === 'overlay') this.toggleOverlay();
    else if (action === 'restart' && app.run && !this.page) app.runs.restart();
    else if (app.screen !== 'playing') this.menu?.(action, key);
    else if (action === 'pause' || action === 'back') app.pause();
  }

  private toggleMute(): void {
    const { preferences, settings, notices } = this.app;
    preferences.change({ muted: !settings.muted });
    notices.post('mute', settings.muted ? 'Sound on' : 'Sound off', 'news');
  }
}
