// Decides what the next run will be: the player's last choices, with a link's laid over them for one run.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { DAILY } from '../data/feats.ts';
import { MUTATION_IDS, type MutationId } from '../data/mutations.ts';
import { SEA_IDS } from '../data/seas.ts';
import { SHIP_IDS } from '../data/ships.ts';
import { WEAPON_IDS } from '../data/weapons.ts';
import { choicesSchema } from '../game/recording.ts';
import { type RunChoices, USUAL_CHOICES } from '../game/run.ts';
import { defineSection } from '../platform/storage/section.ts';
import type { Store } from '../platform/storage/store.ts';
import { scramble } from '../util/random.ts';
import { lockOn, nemesisSection } from './progress.ts';
import type { RunSetup } from './saves.ts';

export type Picks = Omit<RunChoices, 'weapons' | 'withheld' | 'returning' | 'unselected'>;
export type Link = Partial<RunChoices> & { readonly seed?: number };
/** The swarm's size belongs to the device, not to the plan. */
export type Plan = Omit<RunSetup, 'size'>;

const DAY_MS = 86_400_000;
const { weapons: _, ...USUAL_PICKS } = USUAL_CHOICES;

export const picksSection = defineSection<Picks>(
  'picks',
  v.omit(choicesSchema, ['weapons', 'withheld', 'returning', 'unselected']),
  () => USUAL_PICKS,
);

export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The same for everyone on one UTC date. The ships take turns, and so do the seas, so that each ship meets each. */
export function dailyPlan(now: number): Plan & { readonly daily: string } {
  const day = Math.floor(now / DAY_MS);
  // Whole rounds of both end on one sea twice, which moves every ship on to other seas.
  const sea = SEA_IDS[(day - Math.floor(day / (SHIP_IDS.length * SEA_IDS.length))) % SEA_IDS.length];
  return {
    seed: scramble(day) >>> 0,
    choices: { ...USUAL_CHOICES, mode: DAILY.mode, ship: SHIP_IDS[day % SHIP_IDS.length], sea },
    pinned: true,
    borrowed: false,
    daily: new Date(now).toISOString().slice(0, 10),
  };
}

export class Planner {
  private readonly followed = signal<Link>({});

  constructor(private readonly store: Store) {}

  get link(): Link {
    return this.followed.value;
  }

  get choices(): RunChoices {
    const { seed, ...lent } = this.link;
    const weapons = WEAPON_IDS.filter((id) => !lockOn(this.store, 'weapon', id));
    // A seed means the same run for everyone, so it does not inherit this player's killer.
    const returning = seed === undefined ? this.killer : undefined;
    return {
      ...this.store.read(picksSection),
      weapons,
      withheld: this.lockedMutations,
      ...(returning && { returning }),
      ...lent,
    };
  }

  /** A link that names a mode means one run for everyone, so what it leaves out is the usual, not the remembered. */
  follow(link: Link): void {
    const given = Object.fromEntries(Object.entries(link).filter(([, value]) => value !== undefined));
    this.followed.value = link.mode
      ? { ...USUAL_PICKS, curses: undefined, ally: undefined, foe: undefined, ...given }
      : given;
  }

  choose(changes: Partial<Picks>): void {
    this.followed.value = Object.fromEntries(Object.entries(this.link).filter(([name]) => !(name in changes)));
    this.store.update(picksSection, (picks) => ({ ...picks, ...changes }));
  }

  /** Uses the link up. */
  take(): Plan {
    const { choices, link } = this;
    this.followed.value = {};
    const pinned = link.seed !== undefined;
    return { seed: link.seed ?? randomWord(), choices, pinned, borrowed: this.borrows(choices), daily: null };
  }

  /** The same run once more. Unless its seed was asked for, it has a new one, any cards opened since, and its killer. */
  again(plan: Plan, ended = false): Plan {
    if (plan.pinned) return plan;
    const weapons = WEAPON_IDS.filter((id) => plan.choices.weapons.includes(id) || !lockOn(this.store, 'weapon', id));
    const withheld = this.lockedMutations.filter((id) => plan.choices.withheld?.includes(id) ?? true);
    const choices = { ...plan.choices, weapons, withheld, ...(ended && { returning: this.killer }) };
    return { ...plan, seed: randomWord(), choices, borrowed: this.borrows(choices) };
  }

  private get killer(): RunChoices['returning'] {
    return this.store.read(nemesisSection).killer ?? undefined;
  }

  private get lockedMutations(): MutationId[] {
    return MUTATION_IDS.filter((id) => lockOn(this.store, 'mutation', id));
  }

  private borrows({ ship, difficulty, weapons, withheld = [], curses = [] }: RunChoices): boolean {
    const { store } = this;
    return (
      weapons.some((id) => lockOn(store, 'weapon', id)) ||
      this.lockedMutations.some((id) => !withheld.includes(id)) ||
      curses.some((id) => lockOn(store, 'curse', id)) ||
      Boolean(lockOn(store, 'ship', ship) ?? lockOn(store, 'difficulty', difficulty))
    );
  }
}
