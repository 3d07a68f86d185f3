// Upgrade icons as SVG path data in a 24x24 box: stroke them 1.6 wide, with round caps and joins and no fill.

export type IconName =
  | 'dagger'
  | 'sword'
  | 'light'
  | 'axe'
  | 'laser'
  | 'speed'
  | 'magnet'
  | 'damage'
  | 'rate'
  | 'area'
  | 'health'
  | 'ultimate';

export const ICONS: Record<IconName, string> = {
  dagger: 'M21.5 2.5 16 13.5l-7.5 2 2-7.5zM21.5 2.5 13 11M6 18l-3.5 3.5M6 12l-3 3M12 18l-3 3',
  sword: 'M7 2.5A10 10 0 1 1 2.5 19C13 22 21 9 7 2.5zM3 14.5c4 .5 7-2 7-5.5M3 10.5c1.7 0 3-1 3.2-2.8',
  light: 'M13.5 2 5 13.5h6L9.5 22 19 9.5h-6.5zM4 5l2 1.5M18 17.5l2 1.5',
  axe: 'M12 2.5V22M12 7.5C10 7.5 8 6 6.5 3.5c-5 3-5 9 0 12C8 13 10 11.5 12 11.5s4 1.5 5.5 4c5-3 5-9 0-12C16 6 14 7.5 12 7.5M10.5 22h3',
  laser: 'M2 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 12h15M12 12l8-7M12 12l8 7M4.5 4.5v2M4.5 17.5v2',
  speed: 'M14 5l7 7-7 7M8.5 7l5 5-5 5M2 12h6M3 8h1.5M3 16h1.5',
  magnet: 'M4.5 4v9a7.5 7.5 0 0 0 15 0V4h-5v9a2.5 2.5 0 0 1-5 0V4zM4.5 8h5M14.5 8h5',
  damage: 'M11 2l2.5 6L20 4l-3 6.5 5 3-6 1.5 1 6-5-4-4.5 5v-6.5L2 14l5-3.5-3-5L9.5 8z',
  rate: 'M4 13.5a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 13.5 15.5 10M9.5 2.5h5M12 2.5v3M18 7.5 19.5 6',
  area: 'M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M3 3l4 4M21 3l-4 4M21 21l-4-4M3 21l4-4',
  health:
    'M12 21C6 16.5 2.5 13 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2c0 4.5-3.5 8-9.5 12.5zM7 12h2.5l1.3-2 2.2 4.5 1.4-2.5H17',
  ultimate:
    'M12 2c.8 7 3 9.2 10 10-7 .8-9.2 3-10 10-.8-7-3-9.2-10-10 7-.8 9.2-3 10-10zM16 3.9A9 9 0 0 1 20.1 8M20.1 16a9 9 0 0 1-4.1 4.1M8 20.1A9 9 0 0 1 3.9 16M3.9 8A9 9 0 0 1 8 3.9',
};
