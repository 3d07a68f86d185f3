// Every page that can be opened over a menu. Each is downloaded when it is first opened.
import type { FunctionComponent } from 'preact';
import { lazy } from '../kit/lazy.tsx';
import { WaitingPage } from '../page.tsx';
import type { PageName, ShellProps } from '../shell.ts';

export const PAGES: Record<PageName, FunctionComponent<ShellProps>> = {
  bench: lazy(async () => (await import('./bench.tsx')).BenchPage, WaitingPage),
  start: lazy(async () => (await import('./start.tsx')).StartPage, WaitingPage),
  codex: lazy(async () => (await import('./codex.tsx')).CodexPage, WaitingPage),
  records: lazy(async () => (await import('./records.tsx')).RecordsPage, WaitingPage),
  settings: lazy(async () => (await import('./settings.tsx')).SettingsPage, WaitingPage),
};

/** Those that the title lists, in order. */
export const TITLE_PAGES: readonly (readonly [page: PageName, text: string])[] = [
  ['codex', 'Codex'],
  ['records', 'Your runs'],
  ['settings', 'Settings'],
  ['bench', 'Benchmark'],
];
