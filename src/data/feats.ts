// What a new player starts with, and the feats that open the rest. A feat adds an option, never power.
import type { CurseId } from './curses.ts';
import { FUSIONS, type FusionId } from './fusions.ts';
import type { ModeId } from './modes.ts';
import type { MutationId } from './mutations.ts';
import type { SeaId } from './seas.ts';
import type { ShipId } from './ships.ts';
import type { ReactionId } from './states.ts';
import { EVOLVED_LEVEL, WEAPONS, type WeaponId } from './weapons.ts';

/** Whatever no feat opens is open from the start. A difficulty is its index. */
export type Reward =
  | { readonly kind: 'weapon'; readonly id: WeaponId }
  | { readonly kind: 'mutation'; readonly id: MutationId }
  | { readonly kind: 'curse'; readonly id: CurseId }
  | { readonly kind: 'ship'; readonly id: ShipId }
  | { readonly kind: 'difficulty'; readonly id: number };

/** What is read from a run. `app/feats.ts` says how. */
export type Measure =
  | 'minutes'
  | 'leanMinutes'
  | 'victory'
  | 'wins'
  | 'woundsInWin'
  | 'score'
  | 'bodies'
  | 'evolutions'
  | 'fusions'
  | 'mutations'
  | 'drawbacksInWin'
  | 'fullPassives'
  | 'synergies'
  | 'reactions'
  | 'genes'
  | 'queens'
  | 'giants'
  | 'giantSeconds'
  | 'bosses'
  | 'bossSeconds'
  | `damage:${WeaponId | ReactionId | 'ultimate' | 'vents'}`
  | `picks:${FusionId}`
  | `codex:${'sea' | 'evolution' | 'fusion' | 'mutation' | 'synergy' | 'reaction' | 'champion'}`;

/** The runs that count towards a feat. A harder difficulty and more curses count too. */
export interface Conditions {
  readonly mode?: ModeId;
  readonly sea?: SeaId;
  readonly ship?: ShipId;
  readonly difficulty?: number;
  readonly curses?: number;
  readonly foe?: true;
  readonly returning?: true;
  readonly daily?: true;
}

export interface Feat {
  readonly name: string;
  /** `{}` stands for the goal. */
  readonly text: string;
  /** Without one, no run earns it: whatever does calls `grant`. */
  readonly measure?: Measure;
  readonly goal: number;
  /** Whether all runs add up to the goal, or one must stay under it. Otherwise one run must reach it. */
  readonly counts?: 'total' | 'under';
  readonly only?: Conditions;
  /**
   * The feats that come before it. Until they are done it is not suggested, and if it asks for one good run, only a
   * later run than theirs can earn it. That keeps one lucky run from earning a dozen.
   */
  readonly follows?: readonly string[];
  readonly opens?: Reward;
}

/** `victory` is the share of the clock that a run has lasted. It stops here during the fight with Lane's boss. */
export const ALL_BUT_WON = 0.9999;
const WIN = { measure: 'victory', goal: 1 } as const;

/** Both parts evolved, and then the fusion's own card. */
export const FUSION_PICKS = 2 * EVOLVED_LEVEL + 1;

function making(id: FusionId): Pick<Feat, 'text' | 'measure' | 'goal'> {
  const [first, second] = FUSIONS[id].parts.map((part) => WEAPONS[part].name);
  return {
    text: `Make ${FUSIONS[id].name}: evolve ${first} and ${second}`,
    measure: `picks:${id}`,
    goal: FUSION_PICKS,
  };
}

const groups = {
  'First steps': {
    breath: {
      name: 'First Breath',
      text: 'Last {} minutes',
      measure: 'minutes',
      goal: 2,
      opens: { kind: 'weapon', id: 'orbit' },
    },
    moult: {
      name: 'Moult',
      text: 'Evolve a weapon, by picking it five times',
      measure: 'evolutions',
      goal: 1,
      opens: { kind: 'weapon', id: 'well' },
    },
    naturalist: {
      name: 'Naturalist',
      text: 'Slay {} queens',
      measure: 'queens',
      goal: 6,
      counts: 'total',
      opens: { kind: 'weapon', id: 'blight' },
    },
    slayer: {
      name: 'Big Game',
      text: 'Slay {} bosses. Siege has three',
      measure: 'bosses',
      goal: 4,
      counts: 'total',
      opens: { kind: 'weapon', id: 'mines' },
    },
    rival: {
      name: 'Know Your Enemy',
      text: 'Last {} minutes with a colony as your foe',
      measure: 'minutes',
      goal: 3,
      only: { foe: true },
      opens: { kind: 'weapon', id: 'colony' },
    },
    grudge: {
      name: 'Old Scores',
      text: 'Win a run against the strain that last killed you',
      ...WIN,
      only: { returning: true },

      opens: { kind: 'curse', id: 'barbs' },
    },
  },
  Reactions: {
    chemist: {
      name: 'Chemist',
      text: 'Set off {} kinds of reaction in one run. A new weapon’s card says what it reacts with',
      measure: 'reactions',
      goal: 4,
      follows: ['moult'],
      opens: { kind: 'weapon', id: 'siren' },
    },
    icebreaker: {
      name: 'Icebreaker',
      text: 'Deal {} Shatter damage: freeze with Ice Wall, then strike with Sword, Axe or Shockwave',
      measure: 'damage:shatter',
      goal: 1_500_000,
      counts: 'total',
      opens: { kind: 'mutation', id: 'hail' },
    },
    bellows: {
      name: 'Bellows',
      text: 'Deal {} Firestorm damage: light a crowd with Ghostfire, then strike with Sword, Axe or Shockwave',
      measure: 'damage:firestorm',
      goal: 6_000_000,
      counts: 'total',
      opens: { kind: 'mutation', id: 'phosphor' },
    },
    kettle: {
      name: 'Kettle',
      text: 'Deal {} Steam damage: hold both Ghostfire and Ice Wall',
      measure: 'damage:steam',
      goal: 3_000_000,
      counts: 'total',
      opens: { kind: 'mutation', id: 'rime' },
    },
    circuit: {
      name: 'Cold Circuit',
      text: 'Deal {} Conduction damage: send Chain Lightning into an Ice Wall',
      measure: 'damage:conduction',
      goal: 400_000,
      counts: 'total',
      opens: { kind: 'mutation', id: 'static' },
    },
    optician: {
      name: 'Optician',
      text: 'Deal {} Ice Lens damage: shine the Laser or Piercing Light on an Ice Wall',
      measure: 'damage:refraction',
      goal: 250_000,
      counts: 'total',
    },
    pressure: {
      name: 'Under Pressure',
      text: 'Deal {} Ignition damage: pack a thick crowd into a Gravity Well',
      measure: 'damage:ignition',
      goal: 1_500_000,
      counts: 'total',
      follows: ['moult'],
      opens: { kind: 'mutation', id: 'virulence' },
    },
    marsh: {
      name: 'Marsh Gas',
      text: 'Deal {} Detonation damage: spread Blight, then light it with Ghostfire',
      measure: 'damage:detonation',
      goal: 2_000_000,
      counts: 'total',
      follows: ['naturalist'],
      opens: { kind: 'mutation', id: 'septic' },
    },
    puppets: {
      name: 'Puppeteer',
      text: 'Deal {} Thrall damage: spread Blight, then charm the sick with Siren',
      measure: 'damage:thrall',
      goal: 15_000_000,
      counts: 'total',
      follows: ['naturalist', 'chemist'],
    },
    cascade: {
      name: 'Cascade',
      text: 'Set off {} kinds of reaction in one run. Ice Wall has a part in four',
      measure: 'reactions',
      goal: 7,
      follows: ['chemist'],
    },
    alchemist: {
      name: 'Alchemist',
      text: 'Find all {} reactions',
      measure: 'codex:reaction',
      goal: 8,
      follows: ['chemist'],
    },
  },
  Builds: {
    focus: {
      name: 'Burning Glass',
      text: 'Deal {} damage with the Laser',
      measure: 'damage:laser',
      goal: 3_000_000,
      counts: 'total',
      opens: { kind: 'ship', id: 'lancer' },
    },
    shell: {
      name: 'Full Shell',
      text: 'Raise {} passives to their last level',
      measure: 'fullPassives',
      goal: 7,
      counts: 'total',
      opens: { kind: 'ship', id: 'nautilus' },
    },
    symbiosis: {
      name: 'Symbiosis',
      text: 'Find {} synergies. Cards name the pairs',
      measure: 'codex:synergy',
      goal: 5,
      opens: { kind: 'ship', id: 'anemone' },
    },
    lean: {
      name: 'Travel Light',
      text: 'Last {} minutes without taking a fourth weapon',
      measure: 'leanMinutes',
      goal: 4,
      opens: { kind: 'ship', id: 'siphon' },
    },
    web: {
      name: 'Web of Life',
      text: 'Hold {} synergies at once',
      measure: 'synergies',
      goal: 4,
      follows: ['symbiosis'],
    },
    chimera: {
      name: 'Chimera',
      text: 'Hold {} levels of genes at once. A slain queen offers hers',
      measure: 'genes',
      goal: 4,
      follows: ['naturalist'],
    },
    darwin: {
      name: 'Endless Forms',
      text: 'Evolve each of the {} weapons',
      measure: 'codex:evolution',
      goal: 16,
      follows: ['moult'],
    },
  },
  'Fusions and mutations': {
    weld: {
      name: 'Two into One',
      text: 'Make {} fusions. Evolve both weapons of a recipe, which the Codex lists',
      measure: 'fusions',
      goal: 5,
      counts: 'total',
      follows: ['moult'],
      opens: { kind: 'mutation', id: 'monoculture' },
    },
    eclipse: { name: 'Eclipse', ...making('sun'), follows: ['moult'], opens: { kind: 'mutation', id: 'sixth' } },
    coronation: { name: 'Coronation', ...making('crown'), follows: ['breath', 'slayer'] },
    dirge: { name: 'Dirge', ...making('requiem'), follows: ['naturalist', 'chemist'] },
    keeper: { name: 'Beekeeper', ...making('hive'), follows: ['rival'] },
    forge: {
      name: 'Deep Forge',
      text: 'Hold {} fusions at once. Each frees a slot for the parts of the next',
      measure: 'fusions',
      goal: 4,
      follows: ['weld'],
    },
    smith: { name: 'Master Smith', text: 'Make all {} fusions', measure: 'codex:fusion', goal: 12, follows: ['weld'] },
    bargain: {
      name: 'Devil’s Bargain',
      text: 'Win with {} mutations that have a drawback',
      measure: 'drawbacksInWin',
      goal: 5,
      follows: ['dusk'],
      opens: { kind: 'mutation', id: 'berserk' },
    },
    mutant: {
      name: 'Hopeful Monster',
      text: 'Hold {} mutations at once. Giants, bosses and queens leave them',
      measure: 'mutations',
      goal: 17,
      follows: ['weld'],
    },
    genome: { name: 'Gene Pool', text: 'Try {} different mutations', measure: 'codex:mutation', goal: 36 },
  },
  Hunts: {
    whaler: {
      name: 'Whaler',
      text: 'Slay {} giants',
      measure: 'giants',
      goal: 5,
      counts: 'total',
      opens: { kind: 'curse', id: 'titans' },
    },
    harpoon: {
      name: 'Harpoon',
      text: 'Slay a giant within {} seconds: carve down to its core, then use the ultimate',
      measure: 'giantSeconds',
      goal: 8,
      counts: 'under',
      follows: ['whaler'],
    },
    melt: {
      name: 'Meltdown',
      text: 'Slay Lane’s boss within {} seconds',
      measure: 'bossSeconds',
      goal: 15,
      counts: 'under',
      only: { mode: 'lane' },
      follows: ['dusk'],
      opens: { kind: 'curse', id: 'hides' },
    },
    blink: {
      name: 'Blink',
      text: 'Slay Lane’s boss within {} seconds, on Midnight or deeper',
      measure: 'bossSeconds',
      goal: 8,
      counts: 'under',
      only: { mode: 'lane', difficulty: 2 },
      follows: ['melt'],
    },
    regicide: {
      name: 'Regicide',
      text: 'Slay {} queens',
      measure: 'queens',
      goal: 100,
      counts: 'total',
      follows: ['naturalist'],
    },
    leviathan: {
      name: 'Leviathan’s Bane',
      text: 'Slay {} giants',
      measure: 'giants',
      goal: 100,
      counts: 'total',
      follows: ['whaler'],
    },
    trophies: {
      name: 'Trophy Room',
      text: 'Slay {} bosses',
      measure: 'bosses',
      goal: 50,
      counts: 'total',
      follows: ['slayer'],
    },
  },
  Depths: {
    dusk: {
      name: 'Last Light',
      text: 'Win on Twilight',
      ...WIN,
      only: { difficulty: 1 },
      opens: { kind: 'difficulty', id: 2 },
    },
    night: {
      name: 'No Light',
      text: 'Win on Midnight',
      ...WIN,
      only: { difficulty: 2 },
      follows: ['dusk'],
      opens: { kind: 'difficulty', id: 3 },
    },
    trench: {
      name: 'The Trench',
      text: 'Win on Abyss',
      ...WIN,
      only: { difficulty: 3 },
      follows: ['night'],
      opens: { kind: 'difficulty', id: 4 },
    },
    bottom: {
      name: 'Rock Bottom',
      text: 'Win Lane on Hadal',
      ...WIN,
      only: { mode: 'lane', difficulty: 4 },
      follows: ['trench'],
    },
    crush: {
      name: 'Crush Depth',
      text: 'Win Siege on Hadal',
      ...WIN,
      only: { mode: 'siege', difficulty: 4 },
      follows: ['trench'],
    },
    untouched: {
      name: 'Not a Scale Lost',
      text: 'Win on Twilight or deeper, having taken no more than {} damage',
      measure: 'woundsInWin',
      goal: 50,
      counts: 'under',
      only: { difficulty: 1 },
      follows: ['night'],
    },
  },
  Curses: {
    hexed: {
      name: 'Hexed',
      text: 'Win under a curse',
      ...WIN,
      only: { curses: 1 },
      follows: ['whaler'],
      opens: { kind: 'curse', id: 'brutes' },
    },
    twice: {
      name: 'Twice Cursed',
      text: 'Win under two curses',
      ...WIN,
      only: { curses: 2 },
      follows: ['hexed'],
      opens: { kind: 'curse', id: 'barren' },
    },
    damned: {
      name: 'Damned',
      text: 'Win under three curses, on Midnight or deeper',
      ...WIN,
      only: { curses: 3, difficulty: 2 },
      follows: ['twice', 'dusk'],
    },
    doomed: {
      name: 'Doomed',
      text: 'Last {} minutes under all eight curses',
      measure: 'minutes',
      goal: 6,
      only: { curses: 8 },
      follows: ['whaler', 'today', 'grudge', 'manta', 'melt', 'blind', 'hexed', 'twice'],
    },
    fortune: {
      name: 'Ill-gotten',
      text: 'Score {} in one run. Curses multiply the score',
      measure: 'score',
      goal: 25_000_000,
      follows: ['frenzy', 'hexed'],
    },
  },
  Ships: {
    manta: {
      name: 'Old Faithful',
      text: 'Win {} runs with the Manta',
      measure: 'wins',
      goal: 3,
      counts: 'total',
      only: { ship: 'manta' },
      follows: ['dusk'],
      opens: { kind: 'curse', id: 'famine' },
    },
    lancer: { name: 'Glass Cannon', text: 'Win with the Lancer', ...WIN, only: { ship: 'lancer' }, follows: ['focus'] },
    nautilus: {
      name: 'Slow and Steady',
      text: 'Win with the Nautilus',
      ...WIN,
      only: { ship: 'nautilus' },
      follows: ['shell'],
    },
    remora: {
      name: 'Never Still',
      text: 'Win with the Remora',
      ...WIN,
      only: { ship: 'remora' },
      follows: ['frenzy'],
      opens: { kind: 'mutation', id: 'restless' },
    },
    anemone: {
      name: 'Rooted',
      text: 'Win with the Anemone',
      ...WIN,
      only: { ship: 'anemone' },
      follows: ['symbiosis'],
    },
    siphon: { name: 'Bloodletter', text: 'Win with the Siphon', ...WIN, only: { ship: 'siphon' }, follows: ['lean'] },
  },
  'Siege and the seas': {
    frenzy: {
      name: 'Frenzy',
      text: 'Score {} in Siege',
      measure: 'score',
      goal: 6_000_000,
      follows: ['breath'],
      only: { mode: 'siege' },
      opens: { kind: 'ship', id: 'remora' },
    },
    voyager: {
      name: 'Voyager',
      text: 'Swim all {} seas. Lane offers a choice after its first two giants',
      measure: 'codex:sea',
      goal: 4,
      opens: { kind: 'mutation', id: 'splinter' },
    },
    passes: {
      name: 'Hold the Passes',
      text: 'Win Siege in the Canyon',
      ...WIN,
      only: { mode: 'siege', sea: 'canyon' },
    },
    smoker: { name: 'Black Smoker', text: 'Win Siege in the Vents', ...WIN, only: { mode: 'siege', sea: 'vents' } },
    blind: {
      name: 'Lights Out',
      text: 'Win Siege in the dark',
      ...WIN,
      only: { mode: 'siege', sea: 'dark' },
      opens: { kind: 'curse', id: 'whiplash' },
    },
    stoker: {
      name: 'Stoker',
      text: 'Let vents deal {} damage: lead the swarm over one as it brightens',
      measure: 'damage:vents',
      goal: 5_000_000,
      counts: 'total',
    },
    overtime: {
      name: 'Overtime',
      text: 'Go on into Endless, and last until minute {}',
      measure: 'minutes',
      goal: 12,
      only: { mode: 'siege' },
    },
    forever: {
      name: 'No End to It',
      text: 'Last until minute {} of Endless',
      measure: 'minutes',
      goal: 16,
      only: { mode: 'siege' },
      follows: ['overtime'],
    },
  },
  Colony: {
    pupil: { name: 'Quick Study', text: 'Solve Colony’s {} puzzles', goal: 12 },
    hatchling: {
      name: 'Hatchling',
      text: 'Win {} rounds of Colony’s Gauntlet',
      goal: 2,
      opens: { kind: 'mutation', id: 'roe' },
    },
    redQueen: {
      name: 'Red Queen',
      text: 'Win {} rounds of Colony’s Gauntlet. The rival becomes an ally too',
      goal: 5,
      follows: ['hatchling'],
      opens: { kind: 'mutation', id: 'piper' },
    },
    usurper: {
      name: 'Usurper',
      text: 'Win all {} rounds of Colony’s Gauntlet. The Brood Mother becomes an ally too',
      goal: 8,
      follows: ['redQueen'],
      opens: { kind: 'mutation', id: 'brood' },
    },
  },
  'The long swim': {
    today: {
      name: 'Catch of the Day',
      text: 'Last {} minutes in a daily run',
      measure: 'minutes',
      goal: 5,
      only: { daily: true },
      opens: { kind: 'curse', id: 'redTide' },
    },
    regular: {
      name: 'Regular',
      text: 'Win {} daily runs',
      measure: 'wins',
      goal: 5,
      counts: 'total',
      only: { daily: true },
      follows: ['today'],
    },
    beam: {
      name: 'Star Bright',
      text: 'Deal {} damage with the ultimate: let the swarm bunch first',
      measure: 'damage:ultimate',
      goal: 8_000_000,
      counts: 'total',
      opens: { kind: 'mutation', id: 'overload' },
    },
    cull: {
      name: 'The Cull',
      text: 'Kill {} times what the sea can hold',
      measure: 'bodies',
      goal: 100,
      counts: 'total',
      opens: { kind: 'mutation', id: 'chum' },
    },
    extinction: {
      name: 'Mass Extinction',
      text: 'Kill {} times what the sea can hold',
      measure: 'bodies',
      goal: 2000,
      counts: 'total',
      follows: ['cull'],
    },
    taxonomist: { name: 'Taxonomist', text: 'Meet {} different champions', measure: 'codex:champion', goal: 25 },
    veteran: {
      name: 'Old Salt',
      text: 'Win {} runs',
      measure: 'wins',
      goal: 40,
      counts: 'total',
      follows: ['manta'],
    },
  },
} as const satisfies Record<string, Record<string, Feat>>;

export type FeatGroup = keyof typeof groups;
export type FeatId = { [Group in FeatGroup]: keyof (typeof groups)[Group] }[FeatGroup];
export const FEATS: Record<FeatId, Feat> = Object.assign({}, ...Object.values(groups));
export const FEAT_IDS = Object.keys(FEATS) as readonly FeatId[];
/** As the Codex lists them. */
export const FEAT_GROUPS = Object.entries(groups).map(([name, feats]) => ({
  name: name as FeatGroup,
  ids: Object.keys(feats) as readonly FeatId[],
}));

/** The feat that opens it, unless it is open from the start. */
export function featOpening(kind: Reward['kind'], id: Reward['id']): FeatId | undefined {
  return FEAT_IDS.find((feat) => FEATS[feat].opens?.kind === kind && FEATS[feat].opens.id === id);
}

/** The most weapons that Travel Light allows. */
export const FEW_WEAPONS = 3;

/** How many feats the end screen suggests, and how much nearer one counts as being if it opens something. */
export const NEXT_FEATS = { shown: 3, rewardBonus: 0.25 } as const;

/** The daily run is ranked by score, which is the same at every swarm size. */
export const DAILY: { readonly mode: ModeId; readonly daysKept: number } = { mode: 'siege', daysKept: 30 };
