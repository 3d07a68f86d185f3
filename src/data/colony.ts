// The physics of Colony: forces, stances and arenas. Lengths are pixels, and speeds pixels a tick.

export const COLONY_CAPS = {
  /** The largest battles that the menus offer. */
  gpuParticles: 250_000,
  cpuParticles: 5000,
  /** Benchmarks may go further, up to what default WebGPU limits hold. */
  particles: 4_000_000,
  species: 8,
  /** The most pairs that one particle tests in a tick. With more in its cells it tests none, and bursts out. */
  candidates: 2048,
  /** One workgroup plays a trial, a thread to a particle. */
  trialParticles: 256,
  /** One tick of so many is the shortest dispatch that there can be: ten million pair tests. */
  trialsPerDispatch: 256,
  searchWorkers: 8,
  /** Characters in a pasted code or a DNA file. */
  importLength: 16_384,
  /** Rounds that a Gauntlet remembers, and samples that a population chart holds. */
  history: 50,
  chartSamples: 240,
  ladderEntries: 200,
  /** What is kept so that one press loses nothing: displaced colonies, rivals that were left, and paused matches. */
  recentOfEachKind: 20,
  earlierRivals: 10,
  unfinishedMatches: 10,
} as const;

/** Food lives in the same pool as the species, under the next number. Its two castes are its two ages. */
export const FOOD = { species: COLONY_CAPS.species, seedling: 0, ripe: 1 } as const;

/** What befell a particle in a tick. */
export const EVENT = { none: 0, converted: 1, born: 2, died: 3 } as const;

export const FORCE = {
  /** The most that neighbours add up to along each axis. Far less already throws a particle at top speed. */
  most: 64,
  /** Nearer than this the way to a neighbour means little, and its push fades. It must be over half a pixel. */
  closest: 0.625,
  /** Past this many neighbours, genes share a fixed strength while repulsion goes on growing. It bounds density. */
  comfort: 9,
  maxSpeed: 5,
  /** A stance's drive fades below this speed, at which a heading means little. */
  headway: 0.1,
  /** Walls push back from this far away, so that a glider turns instead of splashing. */
  cushion: 36,
  cushionPush: 3,
  /** The width of a pair of eddies, and the ticks in which they reverse and return. */
  eddy: 720,
  eddyTicks: 1500,
} as const;

export const LOYALTY = {
  /** Only neighbours this near press or support a particle. */
  touch: 22,
  /** How far pressure must pass support. A worker's support is 10. */
  margin: 14,
  /** What a caste adds to its attack against its prey. */
  preyBonus: 12,
  /** A convert glows, and cannot turn again, for this many ticks. */
  flashTicks: 15,
  /** What a convert's velocity is multiplied by. */
  recoil: -0.5,
} as const;

export const STANCE = { hold: 0, attack: 1, retreat: 2 } as const;
export type Stance = (typeof STANCE)[keyof typeof STANCE];

/**
 * By stance. Genes toward the enemy become `gene × keep + bias`. `drive` is a force along a particle's own heading,
 * which sets whole bodies roaming for prey that they cannot yet sense. The rest multiply the caste's figures.
 */
export const STANCE_EFFECTS = [
  { keep: 1, bias: 0, drive: 0, attack: 1, support: 1, agility: 1 },
  { keep: 0.8, bias: 0.35, drive: 0.7, attack: 1.1, support: 0.85, agility: 1.1 },
  { keep: 0.6, bias: -0.45, drive: 0, attack: 0.6, support: 1.1, agility: 1 },
] as const;

export const BEACON = {
  ticks: 240,
  /** Counted from when it is lit. */
  cooldownTicks: 720,
  /** As a share of the arena's height, so that it matters at every size. */
  reach: 0.4,
  /** How fast a lone particle answers it. */
  speed: 1.1,
  /** The pull fades inside this distance, so that a colony gathers without being crushed. */
  hollow: 120,
  /** Support that it lends to every particle in reach. */
  rally: 8,
} as const;

export const ECOLOGY = {
  maxEnergy: 127,
  birthEnergy: 80,
  /** Energy a tick from each ripe food in touch. */
  meal: 2,
  /** Chances a tick: to burn a unit of energy, for a seedling to gain one, and for touched food to become a newborn. */
  hunger: 0.09,
  growth: 0.3,
  birth: 0.06,
  /** The chance a tick that untouched food hatches by itself, which is how an extinct species returns. */
  spore: 0.0002,
  /** How much hungrier a species is for each fair share of the dish that it holds. It keeps any one from taking all. */
  crowdHunger: 0.7,
  /** Every caste's gene toward ripe food. */
  appetite: 0.9,
  foodAgility: 0.15,
  startingFood: 0.3,
  conversion: 0.004,
} as const;

export interface Arena {
  readonly name: string;
  readonly blurb: string;
  /** Square pixels for each particle. */
  readonly room: number;
  /** The radius of the force law. */
  readonly reach: number;
  /** The share of its velocity that a particle keeps each tick. */
  readonly retention: number;
  readonly gain: number;
  readonly noise: number;
  readonly current: number;
  /** The chance a tick that an outnumbered particle turns. */
  readonly conversion: number;
}

export const ARENAS = {
  standard: {
    name: 'Standard',
    blurb: 'Still water and fair footing.',
    ...{ room: 480, reach: 52, retention: 0.8, gain: 0.25, noise: 0.08, current: 0.02, conversion: 0.014 },
  },
  vacuum: {
    name: 'Vacuum',
    blurb: 'Wide and nearly frictionless. Senses reach far, and loose bodies fly apart.',
    ...{ room: 800, reach: 68, retention: 0.95, gain: 0.08, noise: 0.03, current: 0, conversion: 0.014 },
  },
  soup: {
    name: 'Soup',
    blurb: 'Thick and murky. Senses are short, and currents carry the fight to you.',
    ...{ room: 400, reach: 40, retention: 0.6, gain: 0.45, noise: 0.16, current: 0.5, conversion: 0.018 },
  },
  pit: {
    name: 'Swarm Pit',
    blurb: 'Packed wall to wall, with nowhere to run.',
    ...{ room: 240, reach: 42, retention: 0.8, gain: 0.2, noise: 0.12, current: 0.04, conversion: 0.008 },
  },
} as const satisfies Record<string, Arena>;

export type ArenaName = keyof typeof ARENAS;
export const ARENA_NAMES = Object.keys(ARENAS) as ArenaName[];

export const LAYOUT = {
  aspect: 1.6,
  /** Colonies start in a patchwork of nests of about this many, so that a fight is alike at every size. */
  nestParticles: 64,
  /** The share of its patch that a nest spans. */
  nestSpan: 0.8,
  /** Cells of half the reach test 69% of the area that cells of the whole reach do. */
  cellsPerReach: 2,
  /** The census that bots steer by. */
  zoneColumns: 8,
  zoneRows: 5,
} as const;
