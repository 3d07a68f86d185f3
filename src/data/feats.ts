// What a new player starts with, and the feats that open the rest. A feat adds an option, never power.
import type { ModeId } from './modes.ts';
import type { ShipId } from './ships.ts';
import type { WeaponId } from './weapons.ts';

/** Whatever no feat opens is open from the start. A difficulty is its index. */
export type Reward =
  | { readonly kind: 'weapon'; readonly id: WeaponId }
  | { readonly kind: 'ship'; readonly id: ShipId }
  | { readonly kind: 'difficulty'; readonly id: number };

export interface Feat {
  readonly name: string;
  /** `{}` stands for the goal. */
  readonly text: string;
  /** How much of the feat's own measure one run must reach. */
  readonly goal: number;
  readonly opens: Reward;
}

const feats = {
  breath: { name: 'First Breath', text: 'Last {} minutes', goal: 2, opens: { kind: 'weapon', id: 'orbit' } },
  moult: { name: 'Moult', text: 'Evolve a weapon', goal: 1, opens: { kind: 'weapon', id: 'well' } },
  slayer: { name: 'Giant Slayer', text: 'Slay a boss', goal: 1, opens: { kind: 'weapon', id: 'mines' } },
  naturalist: {
    name: 'Naturalist',
    text: 'Steal {} genes from queens in one run',
    goal: 2,
    opens: { kind: 'weapon', id: 'blight' },
  },
  rival: {
    name: 'Know Your Enemy',
    text: 'Last {} minutes with a colony as your foe',
    goal: 3,
    opens: { kind: 'weapon', id: 'colony' },
  },
  chemist: {
    name: 'Chemist',
    text: 'Set off {} kinds of reaction in one run',
    goal: 2,
    opens: { kind: 'weapon', id: 'siren' },
  },
  focus: { name: 'Burning Glass', text: 'Evolve the Laser', goal: 1, opens: { kind: 'ship', id: 'lancer' } },
  shell: { name: 'Full Shell', text: 'Hold {} passives at once', goal: 5, opens: { kind: 'ship', id: 'nautilus' } },
  frenzy: { name: 'Frenzy', text: 'Score {} in Siege', goal: 1_500_000, opens: { kind: 'ship', id: 'remora' } },
  symbiosis: { name: 'Symbiosis', text: 'Hold {} synergies at once', goal: 2, opens: { kind: 'ship', id: 'anemone' } },
  lean: {
    name: 'Travel Light',
    text: 'Last {} minutes on three weapons or fewer',
    goal: 4,
    opens: { kind: 'ship', id: 'siphon' },
  },
  dusk: { name: 'Last Light', text: 'Win on Twilight', goal: 1, opens: { kind: 'difficulty', id: 2 } },
  night: { name: 'No Light', text: 'Win on Midnight', goal: 2, opens: { kind: 'difficulty', id: 3 } },
  trench: { name: 'The Trench', text: 'Win on Abyss', goal: 3, opens: { kind: 'difficulty', id: 4 } },
} as const satisfies Record<string, Feat>;

export type FeatId = keyof typeof feats;
export const FEATS: Record<FeatId, Feat> = feats;
export const FEAT_IDS = Object.keys(FEATS) as readonly FeatId[];

/** The most weapons that Travel Light allows. */
export const FEW_WEAPONS = 3;

/** The daily run is ranked by score, which is the same at every swarm size. */
export const DAILY: { readonly mode: ModeId; readonly daysKept: number } = { mode: 'siege', daysKept: 30 };
