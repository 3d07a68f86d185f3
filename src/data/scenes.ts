// The set-up of the benchmark scenes.

export const SCENE = {
  clockSeconds: 540,
  /** A run can reach each of these. They fire fast enough to keep more than a hundred hit shapes in flight. */
  laneBuild: {
    weapons: ['dagger', 'sword', 'light', 'axe', 'laser'],
    passives: { rate: 3, count: 1 },
    mutations: ['fever'],
  },
  /** The build whose hit shapes cover the most of the field. */
  siegeBuild: {
    weapons: ['light', 'axe', 'blight', 'shockwave', 'colony'],
    passives: { rate: 3, area: 3, count: 1, duration: 3, speed: 3 },
    mutations: ['echo'],
  },
  /** The four states, and daggers. */
  statesBuild: {
    weapons: ['dagger', 'flame', 'frost', 'blight', 'siren'],
    passives: { rate: 3, count: 1, area: 3, duration: 3 },
    mutations: ['fever', 'echo'],
  },
  heavyEveryTicks: 12,
  /** The share of full speed at which the ship drifts. */
  drift: 0.5,
  pointX: 1500,
  seed: 1,
  warmupTicks: 600,
  batches: 7,
} as const;

/** The runs that give the golden hashes. The Nemesis breeds two seconds in. */
export const GOLDEN_RUN = {
  seas: { lane: 'canyon', siege: 'vents' },
  size: 4000,
  seed: 12,
  ships: 3,
  fromSeconds: 358,
  /** The ships take these in turn. */
  fusions: ['requiem', 'quasar', 'wisp'],
  mutations: ['volatile', 'hail', 'splinter', 'static', 'lamprey', 'brood'],
  champion: ['mirror', 'firebreak', 'encircle'],
  /** The part of the field that is fodder with quirks. */
  quirky: {
    bodies: 600,
    mix: [
      ['krill', 'stream'],
      ['jelly', 'stream'],
      ['ember', 'weave'],
      ['leech', 'seek'],
    ],
  },
  seconds: 6,
  giants: { lane: 'eel', siege: 'vortex' },
} as const;

/** The trial of how states spread. */
export const SPREAD = {
  shoal: { width: 1800, height: 560 },
  /** The state starts this far into the shoal. */
  startDepth: 70,
  /** How long each lasts in one enemy, about as the weapons have it. */
  seconds: { burn: 1.5, blight: 7, charm: 7 },
  /** A charm's front goes in fits and starts, so its figures are means over several shoals. */
  trials: { burn: 1, blight: 1, charm: 6 },
  serialsApart: 391,
  sampleTicks: 20,
  /** It ends when so many samples have gained no more than this share. */
  patience: 9,
  stalledGain: 0.002,
  leastGain: 0.05,
} as const;

/** The benchmark page. */
export const SWEEP = {
  /** Shorter than the command line's, so that the whole page takes about a minute on a GPU. */
  warmupTicks: 120,
  /** Real frames are played for this long before they are counted, and then for this long. */
  settleMs: 600,
  playMs: 1200,
  /** The share of 60 frames and ticks a second that counts as holding it. */
  keepsUpShare: 0.95,
  giveUpBelowFps: 20,
} as const;
