// The shoals, and Lane's ten minutes: what swims in, how much of it, and when.
import type { FodderName, HeavyName, MotionName } from './enemies.ts';

export interface ShoalType {
  readonly fodder: FodderName;
  readonly motion: MotionName;
  /** At its widest, across the flow. */
  readonly width: number;
  /** How long it takes to swim in. */
  readonly seconds: number;
  /** 1 is packed. */
  readonly density: number;
}

export const SHOALS = {
  scouts: { fodder: 'grunt', motion: 'stream', width: 80, seconds: 1.6, density: 0.55 },
  grunts: { fodder: 'grunt', motion: 'stream', width: 170, seconds: 4, density: 0.7 },
  bank: { fodder: 'grunt', motion: 'stream', width: 300, seconds: 6, density: 0.8 },
  ribbon: { fodder: 'grunt', motion: 'weave', width: 80, seconds: 8, density: 0.75 },
  darts: { fodder: 'runner', motion: 'stream', width: 90, seconds: 1.8, density: 0.6 },
  weavers: { fodder: 'runner', motion: 'weave', width: 70, seconds: 5, density: 0.7 },
  torrent: { fodder: 'runner', motion: 'stream', width: 190, seconds: 4, density: 0.75 },
  pack: { fodder: 'goblin', motion: 'seek', width: 100, seconds: 1.1, density: 0.7 },
  horde: { fodder: 'goblin', motion: 'seek', width: 200, seconds: 2.4, density: 0.75 },
  stalkers: { fodder: 'runner', motion: 'stalk', width: 80, seconds: 1.4, density: 0.65 },
  stampede: { fodder: 'runner', motion: 'rush', width: 380, seconds: 2, density: 0.7 },
  mites: { fodder: 'mite', motion: 'weave', width: 130, seconds: 4, density: 0.7 },
  tide: { fodder: 'mite', motion: 'weave', width: 250, seconds: 8.5, density: 0.72 },
  krill: { fodder: 'krill', motion: 'stream', width: 270, seconds: 7, density: 0.55 },
  jellies: { fodder: 'jelly', motion: 'stream', width: 190, seconds: 5, density: 0.5 },
  embers: { fodder: 'ember', motion: 'stream', width: 170, seconds: 3.5, density: 0.65 },
  leeches: { fodder: 'leech', motion: 'seek', width: 110, seconds: 1.3, density: 0.65 },
  bloom: { fodder: 'jelly', motion: 'stream', width: 760, seconds: 3, density: 0.45 },
  rush: { fodder: 'runner', motion: 'rush', width: 240, seconds: 1.6, density: 0.8 },
} as const satisfies Record<string, ShoalType>;

export type ShoalName = keyof typeof SHOALS;

export interface Wave {
  /** Its start on the clock. It lasts until the next. */
  readonly at: number;
  /** Bodies of fodder a second. */
  readonly flow: number;
  readonly shoals: Partial<Record<ShoalName, number>>;
  /** Bodies of krill a second, besides the flow. */
  readonly prey?: number;
  /** Heavies a second. */
  readonly heavyFlow?: number;
  readonly heavies?: Partial<Record<HeavyName, number>>;
}

const EARLY = { grunts: 3, darts: 3, ribbon: 1, weavers: 1, pack: 1.2, jellies: 0.8 };
const MIDDLE = {
  grunts: 3,
  bank: 1,
  ribbon: 2,
  weavers: 2,
  torrent: 2,
  pack: 3,
  horde: 2,
  stalkers: 2,
  mites: 1,
  jellies: 1.5,
  embers: 2,
  leeches: 1,
};
const LATE = {
  bank: 1.5,
  ribbon: 1,
  weavers: 3,
  torrent: 3,
  horde: 5,
  stalkers: 4,
  mites: 1,
  jellies: 1.5,
  embers: 2.5,
  leeches: 3,
};
const LULL = { scouts: 2, darts: 2, mites: 1 };
const ARMOURED = { tank: 2, biter: 3 };
const SPITTING = { ...ARMOURED, spitter: 1.5 };
const SHELLED = { ...SPITTING, spitter: 2.5, carapace: 2, splitter: 1.5, shielder: 1 };
const HUNTERS = { ...SHELLED, spitter: 3.5, hellhound: 5, serpent: 3.5 };

/** Surges and lulls alternate, each surge higher than the last. The giants come in lulls. */
export const WAVES: readonly Wave[] = [
  { at: 0, flow: 6, prey: 44, shoals: { scouts: 1 } },
  { at: 20, flow: 16, prey: 44, shoals: { scouts: 3, darts: 3, grunts: 1 } },
  { at: 60, flow: 30, prey: 44, shoals: EARLY },
  { at: 90, flow: 38, prey: 42, shoals: EARLY, heavyFlow: 0.25, heavies: { tank: 1 } },
  { at: 125, flow: 46, prey: 42, shoals: EARLY, heavyFlow: 0.4, heavies: { tank: 1, spitter: 1 } },
  { at: 160, flow: 14, prey: 42, shoals: LULL, heavyFlow: 0.2, heavies: { tank: 1 } },
  { at: 195, flow: 85, prey: 20, shoals: MIDDLE, heavyFlow: 0.6, heavies: ARMOURED },
  { at: 240, flow: 135, shoals: MIDDLE, heavyFlow: 0.8, heavies: SPITTING },
  { at: 280, flow: 28, prey: 45, shoals: LULL, heavyFlow: 0.3, heavies: ARMOURED },
  { at: 300, flow: 135, shoals: LATE, heavyFlow: 1.5, heavies: SHELLED },
  { at: 330, flow: 165, shoals: LATE, heavyFlow: 2, heavies: HUNTERS },
  { at: 362, flow: 36, prey: 40, shoals: LULL, heavyFlow: 0.8, heavies: SHELLED },
  { at: 400, flow: 165, shoals: LATE, heavyFlow: 3, heavies: HUNTERS },
  { at: 470, flow: 200, shoals: LATE, heavyFlow: 3.7, heavies: HUNTERS },
  { at: 507, flow: 45, prey: 40, shoals: LULL, heavyFlow: 1.2, heavies: HUNTERS },
  { at: 535, flow: 235, shoals: LATE, heavyFlow: 4.4, heavies: HUNTERS },
  { at: 585, flow: 20, prey: 40, shoals: LULL },
  { at: 605, flow: 65, shoals: MIDDLE, heavyFlow: 0.4, heavies: SHELLED },
];

export type Formation = 'tide' | 'rush' | 'wall' | 'ring' | 'stampede' | 'bloom';

/** One set piece comes in each stretch of `everySeconds`. The seed draws its moment, and its kind from those in season. */
export interface EventTable {
  readonly everySeconds: number;
  readonly until?: number;
  readonly kinds: readonly { readonly name: Formation; readonly from: number; readonly weight: number }[];
}

export const LANE_EVENTS: EventTable = {
  everySeconds: 17,
  until: 580,
  kinds: [
    { name: 'tide', from: 0, weight: 1.5 },
    { name: 'rush', from: 70, weight: 5 },
    { name: 'bloom', from: 110, weight: 1.2 },
    { name: 'wall', from: 160, weight: 2 },
    { name: 'stampede', from: 300, weight: 1.5 },
  ],
};

/** Elites are drawn in the same way. An event comes within this share of its stretch. */
export const EVENTS = { elites: { from: 35, everySeconds: 82 }, spread: 0.6 } as const;

export const DIRECTOR = {
  /** Fodder swims in from this far past the edge. */
  entryDistance: 44,
  heavyEntryDistance: 88,
  /** Every so many shoals is aimed at the player's row, so that no row is safe. */
  aimedEvery: 3,
  /** A shoal's size varies by this share either way. */
  sizeSpread: 0.25,
  /** How far a shoal's mouth wanders up and down. */
  meander: 45,
  meanderRate: 0.016,
  /** The rows of the ribbons of a tide, as shares of the field's height. */
  tideRows: [0.14, 0.5, 0.86],
  plainHeavy: 'tank',
  wall: { heavy: 'carapace', count: 11, gap: 74 },
  warningTicks: 100,
  warningLength: 460,
  /** The most bodies that keeping a count alive adds in a tick. */
  maxRefillPerTick: 24,
  /** Grunts already in the field when a run opens, so that the first kill comes at once. */
  opening: { ahead: 640, width: 260, height: 200, bodies: 14 },
  /** And ribbons of krill, each made of slices that follow a wave. */
  openingPrey: { rows: [0.17, 0.5, 0.83], slices: 18, breadth: 230, sway: 90, bodies: 950, clearance: 170 },
  /** A resumed run's swarm is put back no nearer to the player than this. */
  refillClearance: 520,
} as const;
