// The icons of curses, drawn as those of render/art/icons.ts are. Only menus show them.
import type { CurseId } from '../data/curses.ts';

export const CURSE_ICONS: Record<CurseId, string> = {
  redTide: 'M2 6c3-4 7 4 10 0s7 4 10 0M2 12c3-4 7 4 10 0s7 4 10 0M2 18c3-4 7 4 10 0s7 4 10 0',
  brutes: 'M6 10C3 9 2 6 3 3c1 2 3 3 5 3h8c2 0 4-1 5-3 1 3 0 6-3 7v6l-4 5h-4l-4-5zM8.5 12l2 1.5M15.5 12l-2 1.5',
  hides: 'M3 5a4.5 5 0 0 0 9 0 4.5 5 0 0 0 9 0M7.5 10a4.5 5 0 0 0 9 0M3 15a4.5 5 0 0 0 9 0 4.5 5 0 0 0 9 0',
  titans: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 7c2.5 3 2.5 7 0 10-2.5-3-2.5-7 0-10z',
  whiplash: 'M3 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M13 7h6M14 12h8M13 17h6',
  barbs: 'M3 21 21 3M7 17l-1-5M10 14l5 1M13 11l-1-5M16 8l5 1',
  barren: 'M12 21C6 16.5 2.5 13 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2c0 4.5-3.5 8-9.5 12.5zM12 6.5l-2 4.5 4 2-2 4',
  famine: 'M22 12H8M8 7c-3 0-5 2-6 5 1 3 3 5 6 5zM12 8v8M15.5 9v6M19 12l3-4M19 12l3 4',
};
