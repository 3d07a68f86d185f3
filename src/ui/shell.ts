// The interface's own state, which is the open page, and where each press of a key or button goes.
import { effect, signal } from '@preact/signals';
import type { App } from '../app/app.ts';
import type { Clip } from '../game/clip.ts';
import type { Action } from '../platform/input/input.ts';
import type { ActionHandler, MenuShell } from './kit/menu.tsx';

export type { ActionHandler };
export type PageName = 'start' | 'codex' | 'records' | 'settings' | 'bench';

export interface ShellProps {
  readonly shell: Shell;
}

export class Shell implements MenuShell {
  menu: ActionHandler | undefined;
  closed: PageName | 'video' | undefined;
  devKeys: ActionHandler | undefined;
  private readonly opened = signal<PageName>();
  private readonly saving = signal<Clip>();
  private lastKey = '';

  constructor(readonly app: App) {
    app.input.onAction = (action) => this.route(action);
    addEventListener('keydown', (event) => this.noteKey(event), { capture: true });
    // A page stays up while a setting rebuilds the graphics under it, and closes if it starts or continues a run.
    effect(() => {
      if (app.screen === 'playing' || app.screen === 'upgrade' || app.failure) this.opened.value = undefined;
    });
    // A video does not outlive the screen that asked for it, nor the device that draws it.
    effect(() => {
      void [app.screen, app.replay];
      if (this.saving.peek()) app.notices.post('video', 'The video was interrupted, and has not been saved.');
      this.saving.value = undefined;
    });
  }

  /** What a video is being made of, in place of the screen. */
  get video(): Clip | undefined {
    return this.saving.value;
  }

  saveVideo(clip: Clip): void {
    this.saving.value ??= clip;
  }

  closeVideo(): void {
    this.closed = 'video';
    this.saving.value = undefined;
  }

  /** Shown in place of the screen that opened it. It waits while a replay that it began is watched. */
  get page(): PageName | undefined {
    return this.app.screen === 'replay' ? undefined : this.opened.value;
  }

  open(page: PageName): void {
    this.opened.value = page;
  }

  closePage(): void {
    // A page stands in for the video's screen while that is downloaded.
    if (this.video) this.closeVideo();
    else {
      this.closed = this.opened.value;
      this.opened.value = undefined;
    }
  }

  playCue(cue: 'uiMove' | 'uiConfirm'): void {
    this.app.sound?.play(cue);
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
    else if (action === 'overlay') app.preferences.change({ overlay: !app.settings.overlay });
    else if (app.screen !== 'playing') this.menu?.(action, key);
    else if (action === 'pause' || action === 'back') app.pause();
  }

  private toggleMute(): void {
    const { preferences, settings, notices } = this.app;
    preferences.change({ muted: !settings.muted });
    notices.post('mute', settings.muted ? 'Sound on' : 'Sound off', 'news');
  }
}
