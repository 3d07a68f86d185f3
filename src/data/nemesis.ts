// The Nemesis: the strains of the swarm, their genes, and how they breed against the player.

export const STRAINS = 6;
/** The strain of the heavies, which has no genes. Tables by strain have a row for it. */
export const NO_STRAIN = STRAINS;

/** Families of weapons, against each of which a strain may grow armour. */
export const FAMILIES = ['edge', 'light', 'force', 'life'] as const;
export type Family = (typeof FAMILIES)[number];

export interface GeneType {
  readonly name: string;
  /** Its share of the budget at full strength. */
  readonly cost: number;
  /** What a strain does with more of it. Those that run from -1 to 1 also say what less than none does. */
  readonly more: string;
  readonly negative?: string;
}

/** `kin` and `ship` are Colony's genes: attraction to one's own, and to the enemy. */
export const GENES = {
  kin: { name: 'Kinship', cost: 0.7, more: 'packs together', negative: 'shuns its own' },
  ship: { name: 'Hunger', cost: 1.5, more: 'is drawn to you', negative: 'hangs back' },
  speed: { name: 'Speed', cost: 1, more: 'swims faster' },
  spacing: { name: 'Spacing', cost: 0.5, more: 'spreads out' },
  flank: { name: 'Flanking', cost: 1.15, more: 'avoids your front and closes from the side' },
  dodge: { name: 'Dodging', cost: 0.7, more: 'sidesteps shots' },
  ambush: { name: 'Ambush', cost: 1.3, more: 'hangs back, then rushes' },
  edge: { name: 'Edge armour', cost: 0.4, more: 'hardens against edged weapons' },
  light: { name: 'Light armour', cost: 0.4, more: 'hardens against light weapons' },
  force: { name: 'Force armour', cost: 0.4, more: 'hardens against force weapons' },
  life: { name: 'Life armour', cost: 0.4, more: 'hardens against living weapons' },
} as const satisfies Record<string, GeneType> & Record<Family, GeneType>;

export type GeneId = keyof typeof GENES;
export const GENE_IDS = Object.keys(GENES) as readonly GeneId[];

/** What each gene does at full strength. Pulls are shares of the enemy's own speed. */
export const INSTINCT = {
  /** In px²/s, up the slope of the crowd's density. */
  kinPull: 7000,
  shipPull: 0.95,
  /** Added to the distance to the ship, which keeps it outside the core of Colony's force law. */
  softening: 16,
  shipReach: 900,
  speedGain: 0.45,
  /** The share by which the density that it tolerates falls. */
  spacingGain: 0.85,
  flankPull: 1.1,
  /** It leaves a lane this wide either side of the ship's facing, and turns in when less than this far ahead. */
  flankLane: 160,
  flankTurn: 170,
  dodgeKick: 320,
  ambushSeconds: 5,
  ambushRange: 400,
  ambushPull: 1.8,
  /** Commitment to a build must stay rewarding. */
  maxArmour: 0.25,
} as const;

export const SELECTION = {
  generationSeconds: 60,
  /** Bodies nearer to the ship than this count as a menace, the more the nearer. */
  menaceRange: 240,
  /** A strain's fitness is its shares of these, weighted. Harm is rare, so menace stands in for its near misses. */
  weights: { harm: 0.28, menace: 0.47, life: 0.25 },
  /** Added to every strain's tally before taking shares, so that one lucky touch does not decide a generation. */
  priors: { harm: 150, menace: 200, life: 200 },
  /** Strains that go on unchanged. The rest are replaced by their children. */
  survivors: 2,
  /** A mutation moves one gene by this much, and the others pay for it. */
  leap: { least: 0.4, most: 0.8 },
  /** Changes in the swarm's mean smaller than this are not announced. */
  notable: 0.04,
} as const;

export interface ExploitType {
  readonly name: string;
  /** The gene whose weakness it punishes. */
  readonly gene: GeneId;
  readonly text: string;
  readonly step: number;
  /** Where it has one, the level past which it is not offered. It keeps a long run's shots within their pools. */
  readonly levels?: number;
}

/** After each generation, the next pick has a card against whatever the swarm gave up. */
export const EXPLOITS = {
  edge: { name: 'Soft Flesh', gene: 'edge', text: 'Damage of edge weapons', step: 0.16 },
  light: { name: 'Clear Skin', gene: 'light', text: 'Damage of light weapons', step: 0.16 },
  force: { name: 'Thin Shell', gene: 'force', text: 'Damage of force weapons', step: 0.16 },
  life: { name: 'Weak Blood', gene: 'life', text: 'Damage of living weapons', step: 0.16 },
  speed: { name: 'Sluggish Prey', gene: 'speed', text: 'Ship and projectile speed', step: 0.1, levels: 5 },
  area: { name: 'Packed Ranks', gene: 'spacing', text: 'Size and reach of every weapon', step: 0.11, levels: 5 },
  rate: { name: 'Slow Wits', gene: 'dodge', text: 'Fire rate of every weapon', step: 0.12, levels: 5 },
} as const satisfies Record<string, ExploitType>;

export type ExploitId = keyof typeof EXPLOITS;
export const EXPLOIT_IDS = Object.keys(EXPLOITS) as readonly ExploitId[];
