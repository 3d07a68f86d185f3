// The ways to play a run. A mode is data: both run on the same systems.
import { type Encounter, LANE_GIANTS, SIEGE_GIANTS } from './giants.ts';
import { PLAYER } from './player.ts';
import { SIEGE_EVENTS, SIEGE_WAVES } from './siege.ts';
import { type EventTable, LANE_EVENTS, WAVES, type Wave } from './waves.ts';
import { FIELD, SCROLL_SPEED } from './world.ts';

export interface Mode {
  readonly name: string;
  readonly text: string;
  readonly startX: number;
  /** How fast the sea floor, and what lies on it, slides left. */
  readonly scrollSpeed: number;
  /** The edges that waves come in over: the right one, or all four. */
  readonly edges: 1 | 4;
  /** A reef seen from the side, or the sea floor from above. */
  readonly scenery: 'reef' | 'seaFloor';
  /** Whether a boss holds a line that creeps left, or circles the middle. */
  readonly bossPath: 'line' | 'circuit';
  /** Whether ships turn to their aim. Otherwise they face right. */
  readonly shipsTurn: boolean;
  readonly hasGun: boolean;
  /** Drops that switch the gun, set off a bomb or heal. */
  readonly hasSupplies: boolean;
  readonly hasScore: boolean;
  /** What multiplies fodder's stings. They start weak, because a ship with one weapon cannot keep hunters off. */
  readonly sting: { readonly atFirst: number; readonly perMinute: number };
  /** The share that each minute adds to all enemies' health. Siege's makes up for its gun and supplies. */
  readonly hardening: number;
  readonly waves: readonly Wave[];
  readonly events: EventTable;
  /** When each boss comes, in seconds. */
  readonly bosses: readonly number[];
  readonly giants: readonly Encounter[];
  /** The time on the clock that wins. Without one, killing the last boss does. */
  readonly winsAt?: number;
}

export const RUN_SECONDS = 600;

const modes = {
  lane: {
    name: 'Lane',
    text: 'Hold the left flank for ten minutes, then kill the boss.',
    startX: PLAYER.startX,
    scrollSpeed: SCROLL_SPEED,
    edges: 1,
    scenery: 'reef',
    bossPath: 'line',
    shipsTurn: false,
    hasGun: false,
    hasSupplies: false,
    hasScore: false,
    sting: { atFirst: 0.3, perMinute: 0.17 },
    hardening: 0.01,
    waves: WAVES,
    events: LANE_EVENTS,
    bosses: [RUN_SECONDS],
    giants: LANE_GIANTS,
  },
  siege: {
    name: 'Siege',
    text: 'The swarm closes from every edge. Last ten minutes, then see how far you get.',
    startX: FIELD.width / 2,
    scrollSpeed: 0,
    edges: 4,
    scenery: 'seaFloor',
    bossPath: 'circuit',
    shipsTurn: true,
    hasGun: true,
    hasSupplies: true,
    hasScore: true,
    sting: { atFirst: 0.6, perMinute: 0.13 },
    hardening: 0.07,
    waves: SIEGE_WAVES,
    events: SIEGE_EVENTS,
    bosses: [150, 320, 480],
    giants: SIEGE_GIANTS,
    winsAt: RUN_SECONDS,
  },
} satisfies Record<string, Mode>;

export type ModeId = keyof typeof modes;
export const MODES: Record<ModeId, Mode> = modes;
export const MODE_IDS = Object.keys(MODES) as readonly ModeId[];
