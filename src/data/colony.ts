// The physics of Colony: forces, energy, stances and arenas. Lengths are pixels, and speeds pixels a tick.

/** Particles sense, steer and change sides once in this many ticks, which is a beat. In the others they coast. */
export const BEAT_TICKS = 2;

export const COLONY_CAPS = {
  /** The largest battles that the menus offer. */
  gpuParticles: 1_000_000,
  cpuParticles: 5000,
  /** Benchmarks may go further, up to what default WebGPU limits hold. */
  particles: 4_000_000,
  species: 8,
  /** With more than this in the cells around it, a particle senses nothing and bursts out. */
  candidates: 1000,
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

/** What befell a particle in a beat. */
export const EVENT = { none: 0, converted: 1, born: 2, died: 3 } as const;

export const FORCE = {
  /** The most that neighbours add up to along each axis. Far less already throws a particle at top speed. */
  most: 32,
  /** Nearer than this the way to a neighbour means little, and its push fades. It must be over half a pixel. */
  closest: 0.625,
  /** Past this many neighbours, genes share a fixed strength while repulsion goes on growing. It bounds density. */
  comfort: 9,
  /** With more than this many of its own in reach, a particle shuns their middle, so a body that grows divides. */
  bodySize: 20,
  /** That force, with twice as many whose middle is at the edge of its reach. */
  division: 5,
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
  /** The support that a particle has by itself. A worker lends 10. */
  margin: 14,
  /** What a neighbour's support is multiplied by. Castes stand best in their own ranks, so a body's shape matters. */
  ownCaste: 1.3,
  otherCaste: 0.55,
  /** What a caste adds to its attack against its prey. */
  preyBonus: 16,
  /** A convert glows, and cannot turn again, for this many beats. */
  flashBeats: 8,
  /** What a convert's velocity is multiplied by. */
  recoil: -0.5,
} as const;

/** What a particle has to burn. Rates are in units a second. */
export const ENERGY = {
  most: 127,
  start: 100,
  /** A convert has at least this much. */
  convert: 56,
  /** Below this its attack and its support fade, down to `leastVigour` of what they were. */
  fed: 88,
  leastVigour: 0.125,
  /** The loss of one with less than this is put down to hunger. */
  starving: 44,
  /** What living costs, and each whole of the genes in its caste's row, of either sign. */
  upkeep: 0.5,
  geneUpkeep: 2.4,
  /** What each neighbour in touch costs, past so many. */
  crowding: 0.6,
  company: 10,
  /** What a spring gives, and open water. With more than so many in touch, they share it. */
  springMeal: 30,
  springCompany: 10,
  openMeal: 7,
  openCompany: 4,
} as const;

export const STANCE = { hold: 0, attack: 1, retreat: 2 } as const;
export type Stance = (typeof STANCE)[keyof typeof STANCE];

export interface StanceEffect {
  /** Genes toward the enemy become `gene × keep + bias`. */
  readonly keep: number;
  readonly bias: number;
  /** Forces: along its own heading, toward the enemy's ground or back to its own, and when empty toward a spring. */
  readonly drive: number;
  readonly march: number;
  readonly appetite: number;
  /** These multiply its attack, its support and its meals. */
  readonly attack: number;
  readonly support: number;
  readonly meals: number;
  /** Energy a second, on top of its upkeep. */
  readonly burn: number;
}

/** By stance. */
export const STANCE_EFFECTS: readonly StanceEffect[] = [
  { keep: 1, bias: 0, drive: 0, march: 0, appetite: 0.9, attack: 1, support: 1, meals: 1, burn: 0 },
  { keep: 1, bias: 0.05, drive: 0.45, march: 0.7, appetite: 0.9, attack: 1.85, support: 1, meals: 0.85, burn: 4.5 },
  { keep: 0.8, bias: -0.2, drive: 0, march: -0.35, appetite: 0.9, attack: 0.43, support: 1.9, meals: 1, burn: 0 },
];

export const BEACON = {
  ticks: 240,
  /** Counted from when it is lit. */
  cooldownTicks: 720,
  /** As a share of the arena's height, so that it matters at every size. */
  reach: 0.4,
  /** How fast a lone particle answers it. */
  speed: 1.1,
  /** It does not pull within this share of its reach, so that a colony gathers without being crushed. */
  hollow: 0.65,
  /** What it multiplies the support of every particle in reach by. */
  rally: 1.6,
} as const;

export const ECOLOGY = {
  birthEnergy: 80,
  /** Energy a beat from each ripe food in touch. */
  meal: 4,
  /** Chances a beat: to burn a unit of energy, for a seedling to gain one, and for touched food to become a newborn. */
  hunger: 0.18,
  growth: 0.6,
  birth: 0.12,
  /** The chance a beat that untouched food hatches by itself, which is how an extinct species returns. */
  spore: 0.0004,
  /** How much hungrier a species is for each fair share of the dish that it holds. It keeps any one from taking all. */
  crowdHunger: 0.7,
  /** Every caste's gene toward ripe food. */
  appetite: 0.9,
  foodAgility: 0.15,
  startingFood: 0.3,
  conversion: 0.008,
} as const;

export interface Arena {
  readonly name: string;
  readonly blurb: string;
  /** Square pixels for each particle. */
  readonly room: number;
  /** The radius of the force law. */
  readonly reach: number;
  /** The share of its velocity that a particle keeps each beat. */
  readonly retention: number;
  readonly gain: number;
  readonly noise: number;
  readonly current: number;
  /** The chance a beat that an outnumbered particle turns. */
  readonly conversion: number;
  /** The share of its floor that springs cover. */
  readonly springs: number;
}

export const ARENAS = {
  standard: {
    name: 'Standard',
    blurb: 'Still water and fair footing.',
    ...{ room: 480, reach: 52, retention: 0.64, gain: 0.36, noise: 0.08, current: 0, conversion: 0.02 },
    springs: 0.24,
  },
  vacuum: {
    name: 'Vacuum',
    blurb: 'Wide and nearly frictionless. Senses reach far, and loose bodies fly apart.',
    ...{ room: 800, reach: 68, retention: 0.9, gain: 0.14, noise: 0.04, current: 0, conversion: 0.02 },
    springs: 0.18,
  },
  soup: {
    name: 'Soup',
    blurb: 'Thick and murky. Senses are short, and currents carry the fight to you.',
    ...{ room: 400, reach: 40, retention: 0.36, gain: 0.45, noise: 0.11, current: 0.3, conversion: 0.024 },
    springs: 0.3,
  },
  pit: {
    name: 'Swarm Pit',
    blurb: 'Packed wall to wall, with nowhere to run.',
    ...{ room: 240, reach: 42, retention: 0.64, gain: 0.29, noise: 0.12, current: 0, conversion: 0.014 },
    springs: 0.4,
  },
} as const satisfies Record<string, Arena>;

export type ArenaName = keyof typeof ARENAS;
export const ARENA_NAMES = Object.keys(ARENAS) as ArenaName[];

export const LAYOUT = {
  aspect: 1.6,
  /** Two colonies start on alternate strips of ground about this wide, and on no fewer than one each. */
  ground: 850,
  /** The share of a strip's width that starts empty along each front. */
  noMansLand: 0.14,
  /** Springs lie in rows and columns about this far apart. Those on a front are this many times as wide. */
  springGap: 260,
  frontSpring: 1.35,
  /** A march slows from this far before the middle of the strip that it makes for. */
  halt: 120,
  /** Any other number of species starts in a patchwork of nests of about this many. */
  nestParticles: 64,
  /** The share of its patch that a nest spans. */
  nestSpan: 0.8,
  /** Cells of half the reach test 69% of the area that cells of the whole reach do. */
  cellsPerReach: 2,
  /** The census that bots steer by. */
  zoneColumns: 8,
  zoneRows: 5,
} as const;
