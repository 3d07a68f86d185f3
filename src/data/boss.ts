// The bosses and their attacks.

/** Each attack is announced for `windupTicks` and then lasts `ticks`. */
export const ATTACKS = {
  volley: { windupTicks: 50, ticks: 54, everyTicks: 18, shots: 5, fanAngle: 0.17, speed: 430, warningLength: 800 },
  ring: { windupTicks: 55, ticks: 80, everyTicks: 40, shots: 30, speed: 270 },
  lunge: { windupTicks: 80, ticks: 80, speed: 1050 },
  brood: { windupTicks: 45, ticks: 60, everyTicks: 15, bodies: 22 },
  spiral: { windupTicks: 60, ticks: 200, everyTicks: 6, arms: 4, turnPerTick: 0.021, speed: 300 },
  /** Walls of shots, each with one gap. */
  curtain: { windupTicks: 60, ticks: 150, everyTicks: 50, shots: 27, spacing: 46, gap: 4, speed: 250 },
  /** Rings whose shots leave at two speeds, in petals. */
  petals: { windupTicks: 55, ticks: 120, everyTicks: 40, shots: 36, petals: 6, speed: 170, speedSpread: 110 },
  /** Two streams that sweep inward and stop short of meeting. */
  pincer: { windupTicks: 55, ticks: 84, everyTicks: 4, fromAngle: 1.1, toAngle: 0.14, speed: 470 },
  /** A short, quick lunge. */
  snap: { windupTicks: 48, ticks: 28, speed: 1250 },
} as const;

export type AttackName = keyof typeof ATTACKS;

export interface BossPhase {
  /** The phase lasts until its health falls to this share. */
  readonly until: number;
  readonly restTicks: number;
  /** Taken in turn. */
  readonly attacks: readonly AttackName[];
}

export interface BossType {
  readonly name: string;
  readonly phases: readonly [BossPhase, BossPhase, BossPhase];
}

/** By their names among the heavies. */
export const BOSSES = {
  boss: {
    name: 'The Matriarch',
    phases: [
      { until: 0.68, restTicks: 80, attacks: ['volley', 'ring', 'volley', 'brood'] },
      { until: 0.34, restTicks: 60, attacks: ['lunge', 'ring', 'volley', 'brood', 'ring'] },
      { until: 0, restTicks: 40, attacks: ['spiral', 'lunge', 'volley', 'brood', 'ring'] },
    ],
  },
  medusa: {
    name: 'The Medusa',
    phases: [
      { until: 0.68, restTicks: 80, attacks: ['petals', 'curtain'] },
      { until: 0.34, restTicks: 60, attacks: ['curtain', 'petals', 'brood'] },
      { until: 0, restTicks: 35, attacks: ['spiral', 'curtain', 'petals'] },
    ],
  },
  reaver: {
    name: 'The Reaver',
    phases: [
      { until: 0.68, restTicks: 70, attacks: ['pincer', 'snap'] },
      { until: 0.34, restTicks: 50, attacks: ['lunge', 'pincer', 'snap', 'volley'] },
      { until: 0, restTicks: 30, attacks: ['snap', 'pincer', 'lunge', 'snap', 'brood'] },
    ],
  },
} as const satisfies Record<string, BossType>;

export type BossId = keyof typeof BOSSES;
export const BOSS_IDS = Object.keys(BOSSES) as readonly BossId[];

export const BOSS = {
  /** Its health is its type's at ten minutes, and this power of the share of that time when it comes sooner. */
  healthPower: 2.2,
  /** Between two phases it sheds its skin for this long, and cannot be hurt. */
  moultTicks: 66,
  /** In Lane it holds a line that starts here and creeps left, so that stalling loses. */
  startLine: 1400,
  creepSpeed: 6,
  lastLine: 520,
  sway: { height: 270, seconds: 11 },
  /** In Siege it circles the middle of the field. */
  circuit: { reachX: 560, reachY: 260, seconds: 34 },
  swimSpeed: 330,
  /** The most of the gap to its place that it closes in a tick. */
  easing: 0.03,
  /** It attacks only from within this distance of its place. */
  attackWithin: 300,
  entranceTicks: 120,
  /** Ticks from its death until it is gone. */
  deathTicks: 150,
} as const;

export const HOSTILE_SHOT = { radius: 11, damage: 16 } as const;
