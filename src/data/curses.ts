// Curses, which a player may take on for score, and the factors by which they and a voyage change a run.

/** `heavies` is how many come, `titans` the size of giants and the health of bosses, and `shots` hostile shots' speed. */
export type FactorName =
  'flow' | 'heavies' | 'toughness' | 'titans' | 'shots' | 'harm' | 'healing' | 'gems' | 'recharge';

export interface Condition {
  readonly name: string;
  readonly text: string;
  readonly factors?: Partial<Record<FactorName, number>>;
}

export interface Curse extends Condition {
  /** The share that it adds to the score. Those of several curses add up. */
  readonly bonus: number;
}

const curses = {
  redTide: { name: 'Red Tide', text: '40% more of the swarm comes.', factors: { flow: 1.4 }, bonus: 0.15 },
  brutes: { name: 'Brutes', text: '60% more large enemies come.', factors: { heavies: 1.6 }, bonus: 0.25 },
  hides: { name: 'Thick Hides', text: 'Enemies have 30% more health.', factors: { toughness: 1.3 }, bonus: 0.35 },
  titans: { name: 'Titans', text: 'Giants and bosses are 50% greater.', factors: { titans: 1.5 }, bonus: 0.2 },
  whiplash: { name: 'Whiplash', text: 'Hostile shots fly 40% faster.', factors: { shots: 1.4 }, bonus: 0.2 },
  barbs: { name: 'Barbs', text: 'You take 50% more damage.', factors: { harm: 1.5 }, bonus: 0.35 },
  barren: { name: 'Open Wounds', text: 'Nothing heals you.', factors: { healing: 0 }, bonus: 0.4 },
  famine: { name: 'Famine', text: 'Kills earn 40% less toward gems.', factors: { gems: 0.6 }, bonus: 0.35 },
} as const satisfies Record<string, Curse>;

export type CurseId = keyof typeof curses;
export const CURSES: Record<CurseId, Curse> = curses;
export const CURSE_IDS = Object.keys(CURSES) as readonly CurseId[];

export function scoreMultiplier(taken: readonly CurseId[] = []): number {
  let multiplier = 1;
  for (let index = 0; index < taken.length; index++) multiplier += CURSES[taken[index]].bonus;
  return multiplier;
}
