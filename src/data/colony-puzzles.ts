// Colony's twelve puzzles, each of which teaches one idea. Places are in pixels of a dish that is the same for all.
import { STANCE, type Stance } from './colony.ts';

export const PUZZLE_DISH = { width: 480, height: 300, seed: 1 } as const;

interface Locus {
  readonly feeler: number;
  readonly toward: 'own' | 'enemy';
  readonly felt: number;
}

/** One side of a puzzle. */
export interface Cast {
  readonly name: string;
  readonly count: number;
  readonly castes: readonly number[];
  /** Any other gene is zero. */
  readonly genes: readonly (readonly [loci: readonly Locus[], gene: number])[];
  /** Where each of its castes starts, or all of them. */
  readonly places: readonly (readonly [x: number, y: number, width: number, height: number])[];
  readonly stance?: Stance;
  readonly energy?: number;
}

/** What the player may change. `across` and `down` place a beacon, in shares of the dish. */
export type Dial = { readonly start: number } & (
  | { readonly kind: 'gene'; readonly label: string; readonly loci: readonly Locus[] }
  | { readonly kind: 'caste' | 'stance' | 'across' | 'down' }
);

/** A share that must be reached in time, or be kept until the end. A pen is in the census's zones. */
export type Goal = { readonly target: number; readonly until: 'reached' | 'end' } & (
  | { readonly measure: 'share' }
  | { readonly measure: 'energy' }
  | {
      readonly measure: 'pen';
      readonly species: number;
      readonly pen: readonly [left: number, top: number, columns: number, rows: number];
    }
);

export interface Puzzle {
  readonly name: string;
  /** What there is to do, a nudge after a failure, and what it showed. */
  readonly task: string;
  readonly hint: string;
  readonly lesson: string;
  /** The player's first. */
  readonly sides: readonly Cast[];
  readonly spring?: readonly [x: number, y: number, radius: number];
  /** Nobody changes sides. */
  readonly peaceful?: boolean;
  readonly dials: readonly Dial[];
  readonly goal: Goal;
  readonly seconds: number;
}

const [WORKER, SOLDIER, GUARD, SCOUT] = [0, 1, 2, 3];
const ALL = [WORKER, SOLDIER, GUARD, SCOUT];

const loci = (toward: Locus['toward'], feelers: number[], felts: number[]): Locus[] =>
  feelers.flatMap((feeler) => felts.map((felt) => ({ feeler, toward, felt })));
const own = (feelers = ALL, felts = feelers): Locus[] => loci('own', feelers, felts);
const enemy = (feelers = ALL, felts = ALL): Locus[] => loci('enemy', feelers, felts);

const EVERYWHERE = [240, 150, 420, 240] as const;

export const PUZZLES: readonly Puzzle[] = [
  {
    name: 'First bite',
    task: 'Your blue pack ignores the orange strays. Make it chase them.',
    hint: 'Slide the gene to the right. Plus attracts, and minus repels.',
    lesson: 'A particle that is outnumbered changes sides. Your genes decide who meets whom.',
    sides: [
      { name: 'Your pack', count: 20, castes: [WORKER], genes: [[own(), 0.3]], places: [[75, 150, 30, 30]] },
      { name: 'Strays', count: 44, castes: [GUARD], genes: [], places: [[270, 150, 310, 24]] },
    ],
    dials: [{ kind: 'gene', label: 'Toward the strays', loci: enemy(), start: 0 }],
    goal: { measure: 'share', target: 0.6, until: 'reached' },
    seconds: 12,
  },
  {
    name: 'Close ranks',
    task: 'Your workers shun each other, and a small pack picks them off. Swallow the pack.',
    hint: 'Only friends that touch a particle lend it support.',
    lesson: 'Friends in touch steady each other. A loner is easy prey.',
    sides: [
      { name: 'Your workers', count: 90, castes: [WORKER], genes: [], places: [[220, 150, 130, 130]] },
      {
        name: 'Pack',
        count: 20,
        castes: [WORKER],
        genes: [
          [own(), 0.4],
          [enemy(), 0.5],
        ],
        places: [[300, 150, 30, 30]],
      },
    ],
    dials: [{ kind: 'gene', label: 'Toward each other', loci: own(), start: -0.3 }],
    goal: { measure: 'share', target: 0.9, until: 'reached' },
    seconds: 8,
  },
  {
    name: 'The crossing',
    task: 'Your soldiers (➤) follow your scouts (✦), who sit still. Get them across to the pen.',
    hint: 'The two pull on each other equally. What if the scouts backed away?',
    lesson: 'When one caste chases another that flees it, the whole body swims.',
    sides: [
      {
        ...{ name: 'Your glider', count: 16, castes: [SOLDIER, SCOUT] },
        genes: [
          [own([SOLDIER]), 0.5],
          [own([SOLDIER], [SCOUT]), 0.7],
          [own([SCOUT]), 0.7],
        ],
        places: [
          [60, 150, 12, 12],
          [90, 150, 12, 12],
        ],
      },
    ],
    dials: [{ kind: 'gene', label: 'Scouts toward soldiers', loci: own([SCOUT], [SOLDIER]), start: 0.7 }],
    goal: { measure: 'pen', species: 0, pen: [6, 0, 2, 5], target: 0.75, until: 'reached' },
    seconds: 10,
  },
  {
    name: 'Sheepdogs',
    task: 'The flock flees your scouts, and nobody bites. Herd it into the pen.',
    hint: 'Follow gently. Rush in, and they slip past you.',
    lesson: 'Your genes move the enemy too: whatever flees you can be driven.',
    sides: [
      { name: 'Your dogs', count: 48, castes: [SCOUT], genes: [[own(), 0.1]], places: [[70, 150, 10, 230]] },
      {
        name: 'Flock',
        count: 48,
        castes: [GUARD],
        genes: [
          [own(), 0.25],
          [enemy(), -0.7],
        ],
        places: [[110, 150, 30, 120]],
      },
    ],
    peaceful: true,
    dials: [{ kind: 'gene', label: 'Toward the flock', loci: enemy(), start: 0 }],
    goal: { measure: 'pen', species: 1, pen: [4, 0, 4, 5], target: 0.5, until: 'reached' },
    seconds: 12,
  },
  {
    name: 'Dead weight',
    task: 'There is no enemy here, yet your colony is fading. Keep it fed.',
    hint: 'A gene costs energy whether or not it is of use, and minus costs as much as plus.',
    lesson: 'Strong genes burn energy. A hungry particle dims, and fights badly.',
    sides: [{ name: 'Your colony', count: 80, castes: [WORKER], genes: [[own(), 0.1]], places: [EVERYWHERE] }],
    dials: [{ kind: 'gene', label: 'Toward the enemy', loci: enemy(), start: 1 }],
    goal: { measure: 'energy', target: 0.75, until: 'end' },
    seconds: 8,
  },
  {
    name: 'Elbow room',
    task: 'Your colony sits on a green spring, and still goes hungry. Fill it up.',
    hint: 'Those in a tight crowd share one meal, and pay for the crush.',
    lesson: 'Springs feed you, but a crowded core starves. Dense is strong only for a while.',
    sides: [{ name: 'Your colony', count: 120, castes: [WORKER], genes: [], places: [[240, 150, 70, 70]], energy: 30 }],
    spring: [240, 150, 90],
    dials: [{ kind: 'gene', label: 'Toward each other', loci: own(), start: 1 }],
    goal: { measure: 'energy', target: 0.9, until: 'reached' },
    seconds: 6,
  },
  {
    name: 'Crack the shell',
    task: 'A shell of guards (○) shrugs off your scouts. Field the caste that cracks it.',
    hint: 'Each caste preys on one other. Try them.',
    lesson: 'Workers beat guards, guards beat scouts, scouts beat soldiers, and soldiers beat workers.',
    sides: [
      {
        name: 'Your colony',
        count: 40,
        castes: [SCOUT],
        genes: [
          [own(), 0.35],
          [enemy(), 0.3],
        ],
        places: [[200, 150, 40, 80]],
      },
      { name: 'Shell', count: 44, castes: [GUARD], genes: [[own(), 0.45]], places: [[265, 150, 50, 50]] },
    ],
    spring: [240, 150, 100],
    dials: [{ kind: 'caste', start: SCOUT }],
    goal: { measure: 'share', target: 0.8, until: 'reached' },
    seconds: 10,
  },
  {
    name: 'Know your hunter',
    task: 'Your workers (●) rush at the soldiers (➤) that prey on them. Keep them alive.',
    hint: 'Workers are faster than soldiers.',
    lesson: 'Chase your prey and flee your predator. Each caste has its own gene for each enemy.',
    sides: [
      { name: 'Your workers', count: 60, castes: [WORKER], genes: [[own(), 0.2]], places: [[200, 150, 70, 150]] },
      {
        name: 'Hunters',
        count: 30,
        castes: [SOLDIER],
        genes: [
          [own(), 0.4],
          [enemy(), 0.2],
        ],
        places: [[275, 150, 30, 90]],
      },
    ],
    dials: [{ kind: 'gene', label: 'Toward soldiers', loci: enemy([WORKER], [SOLDIER]), start: 0.5 }],
    goal: { measure: 'share', target: 0.55, until: 'end' },
    seconds: 8,
  },
  {
    name: 'Charge',
    task: 'You are fed, and the camp across the dish is not. Give the order that takes it.',
    hint: 'One stance marches on the enemy’s ground.',
    lesson: 'Attack marches and strikes nearly twice as hard, but burns energy. Use it on a full belly.',
    sides: [
      {
        name: 'Your colony',
        count: 60,
        castes: [WORKER],
        genes: [
          [own(), 0.3],
          [enemy(), 0.1],
        ],
        places: [[110, 150, 70, 110]],
        energy: 127,
      },
      {
        name: 'Camp',
        count: 60,
        castes: [WORKER],
        genes: [
          [own(), 0.5],
          [enemy(), 0.5],
        ],
        places: [[350, 150, 70, 110]],
        energy: 80,
      },
    ],
    dials: [{ kind: 'stance', start: STANCE.hold }],
    goal: { measure: 'share', target: 0.8, until: 'reached' },
    seconds: 10,
  },
  {
    name: 'Weather the storm',
    task: 'Raiders are charging your spring. Give the order that outlasts them.',
    hint: 'They cannot attack for ever. Stand firm until they are spent.',
    lesson: 'Retreat nearly doubles your support, and hardly strikes. It lets an attack burn itself out.',
    sides: [
      {
        name: 'Your colony',
        count: 60,
        castes: [WORKER],
        genes: [[own(), 0.4]],
        places: [[120, 150, 70, 90]],
        energy: 80,
      },
      {
        name: 'Raiders',
        count: 50,
        castes: [WORKER],
        genes: [
          [own(), 0.5],
          [enemy(), 0.2],
        ],
        places: [[195, 150, 60, 90]],
        stance: STANCE.attack,
        energy: 127,
      },
    ],
    spring: [120, 150, 70],
    dials: [{ kind: 'stance', start: STANCE.hold }],
    goal: { measure: 'share', target: 0.5, until: 'end' },
    seconds: 10,
  },
  {
    name: 'Rally',
    task: 'Your colony is scattered. Press the dish to move its beacon, and gather it in the pen.',
    hint: 'The beacon calls all that are inside its ring.',
    lesson: 'The beacon gathers and steadies. It also calls the hungry away from their springs.',
    sides: [
      { name: 'Your colony', count: 90, castes: [WORKER], genes: [[own(), 0.1]], places: [[310, 150, 240, 220]] },
    ],
    dials: [
      { kind: 'across', start: 0.15 },
      { kind: 'down', start: 0.25 },
    ],
    goal: { measure: 'pen', species: 0, pen: [4, 1, 3, 3], target: 0.85, until: 'reached' },
    seconds: 6,
  },
  {
    name: 'The glutton',
    task: 'It has every gene at its strongest, and so have you. It is also larger. Beat it.',
    hint: 'Let it starve while you do not, and stay near enough to bite.',
    lesson: 'The strongest genes are not the best. Now design a colony of your own in the Lab.',
    sides: [
      { name: 'Your colony', count: 64, castes: ALL, genes: [], places: [[170, 150, 100, 160]] },
      {
        name: 'Glutton',
        count: 128,
        castes: ALL,
        genes: [
          [own(), 1],
          [enemy(), 1],
        ],
        places: [[300, 150, 120, 160]],
      },
    ],
    spring: [240, 150, 75],
    dials: [
      { kind: 'gene', label: 'Toward each other', loci: own(), start: 1 },
      { kind: 'gene', label: 'Toward the enemy', loci: enemy(), start: 1 },
    ],
    goal: { measure: 'share', target: 0.8, until: 'reached' },
    seconds: 12,
  },
];
