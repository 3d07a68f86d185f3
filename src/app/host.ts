// What the app offers to the things that it shows: runs, replays and Colony. They know it only by this.
import type { Soundscape } from '../audio/soundscape.ts';
import type { Settings } from '../data/settings.ts';
import type { Input } from '../platform/input/input.ts';
import type { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';
import type { Display } from './display.ts';
import type { Failure } from './graphics.ts';
import type { Notices } from './notices.ts';

export type RunPhase = 'loading' | 'playing' | 'upgrade' | 'paused' | 'ended';
export type Screen = RunPhase | Failure['kind'] | 'title' | 'replay' | 'colony';

/** `screen`, `settings` and `sound` read signals, as do `store.read`, `input.device` and `display.backend`. */
export interface Host {
  readonly url: UrlOptions;
  readonly store: Store;
  readonly notices: Notices;
  readonly input: Input;
  readonly display: Display;
  readonly screen: Screen;
  readonly settings: Settings;
  readonly sound: Soundscape | undefined;
  showTitle(): Promise<void>;
}
