// How the game fits itself to the device that it finds.

/** The most game time that one frame may catch up on. Past a tick more, the rest is dropped, so a slow frame cannot snowball. */
export const MAX_CATCH_UP_MS = 34;
export const HUD_INTERVAL_MS = 100;
export const CHECKPOINT_INTERVAL_MS = 5000;
/** The exact states that runs and matches go on from. */
export const SNAPSHOTS = {
  /** The play between two, which is longer for a large one: 21 seconds at 1,000,000. */
  intervalMs: 5000,
  msPerMegabyte: 1000,
  /** One megabyte is handed to IndexedDB at a time. */
  pieceWords: 256 * 1024,
  /** Twice what the largest swarm takes. */
  mostWords: 8 * 1024 * 1024,
  /** In steps. It is far more than can be played between two snapshots. */
  longestTail: 20_000,
  /** IndexedDB is taken to be blocked if it takes longer than this over one snapshot. */
  timeoutMs: 20_000,
  /** How long a device that has failed a read is given to say that it is lost. */
  lossNoticeMs: 250,
} as const;
/** Catching up and seeking work for this long, and then let the page draw. */
export const SLICE_MS = 10;
export const FEAT_INTERVAL_MS = 1000;
/** A run shorter than this is a stub, which never takes the place of real play. */
export const STUB_SECONDS = 20;
/** Unfinished runs kept for Continue. Stubs are counted apart, here and among the replays. */
export const UNFINISHED = { kept: 6, stubsKept: 3 } as const;
/** After a card or a pause, the ultimate goes on charging for this long while the finger finds its button again. */
export const CHARGE_GRACE_MS = 1200;
/** Effects play on for this long between the end of a run and its end screen. */
export const AFTERMATH_MS = 1300;

/** A square this wide still fits one word a pixel into a storage buffer of the default size. */
export const MAX_BACKING_SIDE = 5760;

/** A large buffer comes back from the GPU in pieces of this size, each about a millisecond to copy. */
export const READ_PIECE_BYTES = 2 * 1024 * 1024;

export const START_UP = {
  adapterTimeoutMs: 5000,
  presentTimeoutMs: 10_000,
  /** Compiling on a software adapter takes seconds. After a loss a player is waiting, and WebGL2 needs its turn. */
  compileTimeoutMs: 40_000,
  recompileTimeoutMs: 15_000,
  /** From a loss to a picture that lasts `settleMs`, however many attempts and further losses that takes. */
  recoveryTimeoutMs: 30_000,
  settleMs: 2000,
  deadlineStepMs: 1000,
  /** WebGPU is given up after this many losses of its device. */
  lossesBeforeFallback: 2,
  /** The game stops at this many exceptions in its frames. It is more than the above, so that WebGL2 is tried first. */
  faultsBeforeStopping: 3,
  /** A browser may refuse a new context for a moment after a loss. */
  retries: 4,
  retryAfterMs: 700,
} as const;

export const CALIBRATION = {
  /** What a tick may cost. Drawing costs about twice as much again, and the frame must fit in 16 ms with room to spare. */
  tickBudgetMs: 2.6,
  /** The budget for the ticks that are timed together is at least this, which is past Firefox's 100 ms timer. */
  leastWorkMs: 110,
  /** A size that misses its budget is tried once more, and again until this long has been spent on it. */
  patienceMs: 300,
  /** A coarse clock can time quick work as nothing, so one timing vouches for at most this many times its size. */
  maxHeadroom: 5,
} as const;

/** How long work on the GPU, such as the Gauntlet's search, is cut up. */
export const PACING = {
  dispatchMs: 10,
  /** Dispatches are waited for in bursts, which are longer by this many times the browser's lag in reporting them. */
  lagsPerBurst: 2,
  /** A coarse clock can time a burst as nothing, so one timing may make dispatches only this many times longer. */
  maxGrowth: 2,
} as const;

export interface QualityLevel {
  /** Of the backing store, against the capped pixel ratio. */
  readonly resolution: number;
  readonly bloom: boolean;
  readonly lavish: boolean;
}

/** From the best down. A slow frame sheds effects and resolution, never rules. */
export const QUALITY_LEVELS: readonly QualityLevel[] = [
  { resolution: 1, bloom: true, lavish: true },
  { resolution: 0.8, bloom: true, lavish: true },
  { resolution: 1, bloom: false, lavish: true },
  { resolution: 0.85, bloom: false, lavish: false },
  { resolution: 0.7, bloom: false, lavish: false },
  { resolution: 0.56, bloom: false, lavish: false },
  { resolution: 0.45, bloom: false, lavish: false },
  { resolution: 0.36, bloom: false, lavish: false },
];

export const GOVERNOR = {
  /** The level of the Low setting, where a software adapter also starts. */
  lowLevel: 4,
  windowMs: 700,
  /** A mean frame longer than this sheds a level. A software adapter aims only at full game speed. */
  slowMs: 21,
  softwareSlowMs: 27,
  /** So many windows in a row at this share of the limit win a level back; twice as many after each relapse. */
  easyShare: 0.83,
  easyWindows: 6,
  /** No display refreshes more slowly than this. */
  slowestDisplayMs: 36,
} as const;

export const TITLE = {
  maxSwarm: 250_000,
  /** Bodies that mill around the lure, and how far and how fast it wanders when no pointer leads it. */
  bodies: 900,
  wander: { x: 1330, y: 540, reachX: 260, reachY: 210, rate: 0.23 },
  /** They arrive over this many ticks, along arms that turn through this angle. */
  spiral: { ticks: 54, fromRadius: 70, toRadius: 560, turn: 4.4, width: 62 },
  pointerHoldMs: 4000,
  shoalEverySeconds: 4,
} as const;
