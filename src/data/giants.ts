// Creatures made of swarm: the leviathans, and what the bosses wear.
import type { BossId } from './boss.ts';

/** Who has which of the swarm's skeletons. */
export const SKELETON = { boss: 0, giant: 1 } as const;

/** How a member keeps to its place. */
export const MEMBER = {
  /** Share of the gap to the wanted velocity that closes each time that it steers. */
  grip: 0.6,
  /** Its speed towards its place for each pixel that it is away, up to its homing speed. */
  spring: 7,
  /** This near its place it is left alone, so that the many who share a place in a large swarm can spread out. */
  slack: 6,
  homingSpeed: 300,
  homingSpread: 110,
  /** Between these distances from its place, it comes to swim this much sideways. */
  swirl: 0.45,
  swirlFrom: 70,
  swirlAt: 260,
  /** It circles its place at this distance, and the boldest at this much more. */
  roaming: 4,
  roamingSpread: 50,
  /** Members this near a core cover it. */
  coverRadius: 84,
  burstKick: 380,
} as const;

export interface GiantAttack {
  readonly windupTicks: number;
  readonly ticks: number;
  /** Whether the giant first turns to face a ship. */
  readonly aimed: boolean;
  /** The pose that it takes, which each body has its own two of: -1 is spread, and 1 is drawn in. */
  readonly flex: number;
}

export const GIANT_ATTACKS = {
  strike: { windupTicks: 70, ticks: 135, aimed: true, flex: 1, speed: 400, halfWidth: 105 },
  /** Shots from both flanks, at so many places along the body. */
  discharge: { windupTicks: 70, ticks: 90, aimed: false, flex: -1, everyTicks: 45, places: 5, shots: 6, speed: 260 },
  dive: { windupTicks: 95, ticks: 130, aimed: true, flex: 1, speed: 370, halfWidth: 215 },
  /** Ranks of shots from the whole span of the wings. */
  barrage: { windupTicks: 70, ticks: 120, aimed: true, flex: -1, everyTicks: 30, shots: 8, halfSpan: 380, speed: 340 },
  /** It draws in ships, at this speed, and fodder. */
  inhale: { windupTicks: 70, ticks: 170, aimed: false, flex: 1, everyTicks: 45, pull: 150, reach: 620 },
  /** Its arms fly out, and throw shots. */
  flail: { windupTicks: 80, ticks: 160, aimed: false, flex: -1, everyTicks: 12, speed: 290, reach: 620 },
} as const satisfies Record<string, GiantAttack & Record<string, unknown>>;

export type GiantAttackName = keyof typeof GIANT_ATTACKS;

export interface GiantType {
  readonly name: string;
  readonly speed: number;
  /** In radians a second: how fast it turns, how far it weaves, and the beat of its fins or arms. */
  readonly turnRate: number;
  readonly weave: number;
  readonly beat: number;
  /** Whether its body lies along the way that it came. Otherwise it turns as one piece. */
  readonly trails: boolean;
  /** How far behind its front its core lies. */
  readonly coreDepth: number;
  readonly mouthRadius: number;
  /** Taken in turn. */
  readonly attacks: readonly GiantAttackName[];
}

/** Lengths are those of a giant of GIANT.usualBodies. */
export const GIANTS = {
  eel: {
    ...{ name: 'The Eel', speed: 215, turnRate: 1.05, weave: 0.95, beat: 2.3 },
    ...{ trails: true, coreDepth: 190, mouthRadius: 190, attacks: ['strike', 'discharge'] },
  },
  ray: {
    ...{ name: 'The Ray', speed: 115, turnRate: 0.5, weave: 0, beat: 2 },
    ...{ trails: false, coreDepth: 0, mouthRadius: 260, attacks: ['barrage', 'dive'] },
  },
  vortex: {
    ...{ name: 'The Vortex', speed: 70, turnRate: 0.9, weave: 0, beat: 0.55 },
    ...{ trails: false, coreDepth: 0, mouthRadius: 240, attacks: ['flail', 'inhale'] },
  },
} as const satisfies Record<string, GiantType>;

export type GiantId = keyof typeof GIANTS;
export const GIANT_IDS = Object.keys(GIANTS) as readonly GiantId[];

export const GIANT = {
  /** A larger giant has more area, and not more density. */
  usualBodies: 480,
  /** Well under a full swarm, so that there is always either room to spawn it or enough fodder to recruit. */
  mostBodies: 1200,
  /** Members are this kind of fodder, with so many times its health. */
  fodder: 'grunt',
  toughness: 4,
  /** It gathers members for the first of these, and they have until the second to find their places. */
  gatherTicks: 150,
  formTicks: 270,
  /** If it then lacks this share of its mass, as after an ultimate, it gathers once more. */
  gathersAgainFrom: 0.4,
  /** It gathers from the field while that holds this share of its own mass, and otherwise from the edges. */
  recruitsFrom: 0.75,
  /** The streams from the edges: their breadth, and the radians by which they sweep in a tick. */
  stream: { breadth: 130, sweep: 0.03 },
  restTicks: 200,
  /** It attacks once it faces a ship to within this angle, or has tried to for this long. */
  aimAngle: 0.06,
  aimTicks: 240,
  /** The share of its speed that it keeps while it winds up, shoots or dies. */
  hover: 0.25,
  /** The share of the way to a new pose or speed that it goes in a tick. */
  easing: 0.035,
  /** A wounded giant swallows for `ticks` in every `everyTicks`. */
  gulp: { everyTicks: 240, ticks: 70, appetite: 0.12, below: 0.92 },
  /** Its core is safe under so many bodies, and bare under so few. */
  cover: { safe: 24, bare: 9 },
  /** It dies with less than this share of its mass. */
  leastMass: 0.12,
  /** If it lives this long, it breaks up and leaves nothing. */
  stayTicks: 70 * 60,
  deathTicks: 190,
  burstSpeed: 620,
  reward: { drops: ['gem', 'mutagen', 'heal'], gap: 90 },
  /** How much larger a full meal makes it. */
  mostGrowth: 0.6,
  /** It makes for the next point of its route from this near the last. */
  waypointReach: 250,
} as const;

/** By a mode's `bossPath`: a figure of eight on the right, or a round of the field. */
export const GIANT_ROUTES = {
  line: [
    { x: 1750, y: 800 },
    { x: 1700, y: 230 },
    { x: 950, y: 820 },
    { x: 900, y: 250 },
  ],
  circuit: [
    { x: 1650, y: 800 },
    { x: 1550, y: 220 },
    { x: 350, y: 250 },
    { x: 350, y: 830 },
  ],
} as const;

export interface Encounter {
  /** On the clock, in seconds. */
  readonly at: number;
  readonly bodies: number;
  /** How many bodies must have swum past for it to come at its largest. Without this, it is not fed. */
  readonly meal?: number;
  /** Whether the player chooses the next sea once it is gone. */
  readonly forks?: boolean;
}

export const LANE_GIANTS: readonly Encounter[] = [
  { at: 170, bodies: 260, meal: 9000, forks: true },
  { at: 365, bodies: 370, meal: 8000, forks: true },
  { at: 510, bodies: 480, meal: 6000 },
];

export const SIEGE_GIANTS: readonly Encounter[] = [
  { at: 235, bodies: 480 },
  { at: 400, bodies: 600 },
  { at: 555, bodies: 720 },
];

/** In Endless one comes halfway between every two bosses. */
export const ENDLESS_GIANT = { firstAt: 735, bodies: 760 } as const;

/** What a boss wears: its mass, the bodies that it regrows in a second, and the beat of its motion. */
export const RETINUES = {
  boss: { bodies: 250, regrowth: 6, beat: 0.65 },
  medusa: { bodies: 230, regrowth: 6, beat: 0.3 },
  reaver: { bodies: 170, regrowth: 6, beat: 1.7 },
} as const satisfies Record<BossId, object>;

export const RETINUE = { toughness: 2, gatherTicks: 150, turnRate: 0.35 } as const;
