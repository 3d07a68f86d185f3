// The boss and its attacks.

export type AttackName = 'volley' | 'ring' | 'lunge' | 'brood' | 'spiral';

export interface BossPhase {
  /** The phase lasts until its health falls to this share. */
  readonly until: number;
  readonly restTicks: number;
  /** Taken in turn. */
  readonly attacks: readonly AttackName[];
}

export const BOSS = {
  name: 'The Matriarch',
  arrivesAt: 600,
  /** It holds a line that starts here and creeps left, so that stalling loses. */
  startLine: 1500,
  creepSpeed: 4,
  lastLine: 520,
  swimSpeed: 330,
  /** The most of the gap to its place that it closes in a tick. */
  easing: 0.03,
  /** It attacks only from within this distance of its line. */
  attackWithin: 260,
  entranceTicks: 120,
  sway: { height: 270, seconds: 11 },
  /** Ticks from its death to the victory screen. */
  deathTicks: 150,
  phases: [
    { until: 0.68, restTicks: 80, attacks: ['volley', 'ring', 'volley', 'brood'] },
    { until: 0.34, restTicks: 60, attacks: ['lunge', 'ring', 'volley', 'brood', 'ring'] },
    { until: 0, restTicks: 40, attacks: ['spiral', 'lunge', 'volley', 'brood', 'ring'] },
  ] satisfies readonly BossPhase[] as readonly BossPhase[],
} as const;

export const HOSTILE_SHOT = { radius: 11, sting: 14 } as const;

/** Each attack is announced for `windupTicks` and then lasts `ticks`. */
export const ATTACKS = {
  volley: { windupTicks: 50, ticks: 54, everyTicks: 18, shots: 5, fanAngle: 0.17, speed: 430, warningLength: 800 },
  ring: { windupTicks: 55, ticks: 80, everyTicks: 40, shots: 30, speed: 270 },
  lunge: { windupTicks: 80, ticks: 80, speed: 1050 },
  brood: { windupTicks: 45, ticks: 60, everyTicks: 15, bodies: 22 },
  spiral: { windupTicks: 60, ticks: 200, everyTicks: 6, arms: 4, turnPerTick: 0.021, speed: 300 },
} as const;
