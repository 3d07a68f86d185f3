// Line icons, and the few that belong to the interface and not to the game.
import type { VNode } from 'preact';

export const GLYPHS = {
  pause: 'M9 6v12M15 6v12',
  close: 'M7 7l10 10M17 7 7 17',
  previous: 'M14.5 6.5 9 12l5.5 5.5',
  next: 'M9.5 6.5 15 12l-5.5 5.5',
  depth: 'M3 5c3-3 6 3 9 0s6 3 9 0M7 10.5l5 4 5-4M7 16l5 4 5-4',
  star: 'm12 3.5 2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z',
  gem: 'M12 2.5 19 12l-7 9.5L5 12zM5 12h14',
} as const;

export function Icon({ path }: { readonly path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
