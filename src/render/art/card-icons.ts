// The icons of fusions and mutations, drawn as those of icons.ts are.
import type { FusionId } from '../../data/fusions.ts';
import type { MutationId } from '../../data/mutations.ts';

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0 ${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const HEART = 'M12 21C6 16.5 2.5 13 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2c0 4.5-3.5 8-9.5 12.5z';
const DROP = 'M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z';
const RAYS = 'M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2';
const STAR = 'M12 5c.6 5 2 6.4 7 7-5 .6-6.4 2-7 7-.6-5-2-6.4-7-7 5-.6 6.4-2 7-7z';
const GEM = 'M12 4l6 8-6 8-6-8z';

export const CARD_ICONS: Record<FusionId | MutationId, string> = {
  railgun: 'M2 12h20M18 9l4 3-4 3M7 12l2-4-1-2 3-4M12 12l2 4-1 2 3 4',
  reaper: 'M5 22 15 3M15 3C9 1 4 4 2 9c4-3 8-3 11-2M19 9c3 4 2 9-3 12M16 21l3.5.5M16 21l1-3.5',
  lighthouse: `${circle(12, 12, 2)}M10.5 10.5 8 2H3.5zM13.5 10.5 22 8V3.5zM13.5 13.5 16 22h4.5zM10.5 13.5 2 16v4.5z`,
  sun: `${circle(12, 12, 5)}M12 7c0-3 2-4 4-5M17 12c3 0 4 2 5 4M12 17c0 3-2 4-4 5M7 12c-3 0-4-2-5-4M16 8l4-2M16 16l2 4M8 16l-4 2M8 8 6 4`,
  avalanche: `${circle(12, 12, 10)}M12 6v12M6.8 9l10.4 6M6.8 15l10.4-6`,
  requiem: `${circle(8, 18, 3)}M11 18V3c2 3 7 3 7 8${circle(18, 17, 1.5)}${circle(4, 8, 1.5)}M21 21h.1`,
  crown: `M4 20h16l1-10-5 4-4-7-4 7-5-4z${circle(12, 4.5, 2)}${circle(3, 7, 1.5)}${circle(21, 7, 1.5)}`,
  hive: 'M12 2l4 2.5v5L12 12 8 9.5v-5zM8 9.5 4 12v5l4 2.5 4-2.5v-5M16 9.5l4 2.5v5l-4 2.5-4-2.5',
  geyser: 'M3 22h18M10 22c0-8-1-13-6-13M14 22c0-8 1-13 6-13M12 15V5M8 5 7 3M16 5l1-2M3 13v1M21 13v1',
  wisp: `${circle(12, 12, 4)}M12 8l-1-3 2-1V2M16 12l3-1 1 2h2M12 16l1 3-2 1v2M8 12l-3 1-1-2H2`,
  escort: 'M4 9l6 3-6 3 1.5-3zM8 3l5 1.5L8 6zM8 18l5 1.5L8 21zM16 4.5h6M16 19.5h6M14 12h8',
  quasar: `${circle(12, 12, 2)}M4 8c-3 2 1 6 6 8.5s9 2 10-.5-2-5-4-6.5M13 10l4-8M11 14l-4 8`,

  volatile: `${circle(7, 8, 2)}${circle(17, 16, 2)}M7 2v2M2 8h1M11 4l-1 1.5M3 13l1-1.5M10 10.5l4 3M17 22v-2M21 16h1M13 20l1-1.5M21 11l-1 1.5`,
  wake: 'M14 7l8 5-8 5 2-5zM12 12c-2-3-4 3-6 0s-3 1-4 0M10 6C8 4 6 8 4 6M10 18c-2-2-4 2-6 0',
  bow: 'M2 7l9 5-9 5 2-5zM12 5c4 4 4 10 0 14M17 2c6 6 6 14 0 20',
  coldBlood: `${DROP}M12 11v8M8.5 13l7 4M8.5 17l7-4`,
  nettle: `${circle(12, 12, 3)}M10 9l2-7 2 7M15 10l7 2-7 2M14 15l-2 7-2-7M9 14l-7-2 7-2`,
  bubble: `${circle(12, 12, 9.5)}M6 11a6 6 0 0 1 5-5M10 10l6 3-6 3 1-3z`,
  heart: `${HEART}M9.5 10c1-3 5-2 4.5 1l-4 4h5`,
  static: 'M13 6l-4 7h6l-4 6M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14',
  brood: `M12 2c5 0 8 8 8 12a8 8 0 0 1-16 0c0-4 3-12 8-12z${circle(10, 15, 2)}${circle(14.5, 11, 1.5)}`,
  bloodlust: `${DROP}M8.5 15l3.5-3 3.5 3M8.5 19l3.5-3 3.5 3`,
  piper: 'M3 19 18 4l2.5 2.5-15 15zM9 15.5h.1M12 12.5h.1M15 9.5h.1M4 8V3l4 1M19 21v-6l3 1',
  carrion: `M3 14h13M6 11v6M9.5 10v8M13 11v6M16 10l6 4-6 4z${circle(8, 4, 1.5)}${circle(15, 5, 1)}`,
  caltrops: `${circle(12, 6, 2.5)}${circle(6, 17, 2.5)}${circle(18, 17, 2.5)}M12 1.5v2M2 19.5l2-1M22 19.5l-2-1M12 13h.1`,
  pearl: `${circle(12, 12, 3)}M3 14c1 9 17 9 18 0zM3 11C4 2 16 0 20 7`,
  lodestone: 'M12 8l3 4-3 4-3-4zM2 2l5 5M7 3v4H3M22 22l-5-5M17 21v-4h4M22 2l-5 5M17 3v4h4M2 22l5-5M7 21v-4H3',
  hail: `${circle(12, 12, 1.5)}M12 1l2 3-2 3-2-3zM4 14l2 3-2 3-2-3zM20 14l2 3-2 3-2-3zM17 5c2 1 4 4 4 6M7 5c-2 1-4 4-4 6M9 21h6`,
  backdraft: 'M12 6c1 3 4 4 4 7.5a4 4 0 0 1-8 0C8 10 11 9 12 6zM21 12a9 9 0 1 1-3-6.7L21 8M21 3v5h-5',
  lamprey: `${circle(12, 12, 9.5)}${circle(12, 12, 2)}M9 3l3 4 3-4M21 9l-4 3 4 3M15 21l-3-4-3 4M3 15l4-3-4-3`,
  catalyst: 'M9 2h6M10 2v7L4 20c0 1 .5 2 2 2h12c1.5 0 2-1 2-2L14 9V2M7 15h10M11 18.5h.1',
  phosphor: 'M3 21l8-8M5 14l5 5M11 13c-2-5 4-6 3-11 4 2 8 6 6 10s-7 4-9 1z',
  rime: 'M3 3h11v7H3zM8.5 10v12M18 12v10M13.5 14.5l9 5M13.5 19.5l9-5',
  septic: `M2 12h10M2 8h5M2 16h5${circle(17, 12, 3)}M17 9V5M14.5 14 12 18M19.5 14l2.5 4`,
  flak: `M2 20 14 8${circle(17, 7, 3)}M17 1v1M23 7h-1M21 12l-1-1M12 2l1 1M2 14l5-5M9 21l5-5`,
  echo: 'M14 6l7 6-7 6zM9 7c2 3 2 7 0 10M4 8.5c1.3 2 1.3 5 0 7',
  splinter: 'M21 2v20M2 12h16M18 12 9 3M18 12l-9 9M9 3h4M9 21h4',
  roe: `M2 12h8${circle(15, 12, 2)}M15 4v3M15 17v3M20 12h2.5M19 8l2-2M19 16l2 2M11 8 9 6M11 16l-2 2`,

  monoculture: 'M12 2l4 8h-2.5v12h-3V10H8zM4 17v5M7 19v3M17 19v3M20 17v5',
  glass: 'M12 2l8 10-8 10-8-10zM12 2l-1.5 7 3.5 3-3 3 1 7M14 12h6',
  broadside: `${circle(15, 12, 7)}M2 8h4M1.5 12H5M2 16h4M13 9a3 3 0 0 1 4 0`,
  giantism: `${circle(14, 10, 8)}${circle(4, 20, 2)}M11 13l6-6M12.5 7H17v4.5`,
  virulence: `${circle(12, 12, 5)}${RAYS}M10 11h.1M14 13h.1`,
  greed: `${GEM}M5 7l-3 5 4 6M19 7l3 5-4 6M6 12h12`,
  fasting: `${GEM}M3 21 21 3`,
  sixth: 'M3 22C3 12 12 16 12 9c0-4-5-4-5-1M8 22c0-5 9-5 9-13M19 2v6M16 5h6',
  fever: `M10 15V4a2 2 0 0 1 4 0v11a4 4 0 1 1-4 0zM12 8v10M17 5h4M17 9h3`,
  berserk: `${HEART}M12 6.5 10 11l4 2-2 8`,
  overload: `${STAR}M4 4l3 3M20 4l-3 3M4 20l3-3M20 20l-3-3`,
  restless: 'M12 12C8 5 2 7 2 12s6 7 10 0 10-5 10 0-6 7-10 0M16 5l3 3-4 1',
  longshot: `${circle(18, 6, 4)}M18 6h.1M2 22l3-3M8 16l3-3M2 17v5h5`,
  brawler:
    'M5 11V8a2 2 0 0 1 4 0V7a2 2 0 0 1 4 0 2 2 0 0 1 4 0 2 2 0 0 1 3 2v5c0 3-2 4-3 7H8c0-3-5-4-5-8 0-2 4-3 7 0M9 8v3M13 7v4M17 7v4',
  chum: 'M14 2v13a5 5 0 0 1-10 0v-3l3 3M19 10c2 3 3 4 3 5.5a3 3 0 0 1-6 0c0-1.5 1-2.5 3-5.5z',
};
