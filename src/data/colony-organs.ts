// The organs of the Gauntlet. Each changes one rule for the colony that has it.
import { BEACON, ENERGY, LOYALTY, STANCE, STANCE_EFFECTS } from './colony.ts';
import { TICK_RATE } from './world.ts';

/** The rules that an organ can change, as they are without any. */
export const PLAIN_BODY = {
  company: ENERGY.company as number,
  openMeal: ENERGY.openMeal as number,
  leastVigour: ENERGY.leastVigour as number,
  /** What a predator adds to its attack on this colony. */
  preyBonus: LOYALTY.preyBonus as number,
  mealsInAttack: STANCE_EFFECTS[STANCE.attack].meals,
  supportInAttack: STANCE_EFFECTS[STANCE.attack].support,
  attackInRetreat: STANCE_EFFECTS[STANCE.retreat].attack,
  beaconCooldownTicks: BEACON.cooldownTicks as number,
  /** Energy a second within reach of its beacon. */
  beaconMeal: 0,
  /** These multiply the cost of genes toward the enemy, support on a spring, speed and attack. */
  enemyUpkeep: 1,
  supportOnSpring: 1,
  agility: 1,
  attack: 1,
};

export type Body = Readonly<typeof PLAIN_BODY>;

interface OrganRow {
  readonly name: string;
  readonly rule: string;
  readonly body: Partial<Body>;
}

export const ORGANS = {
  gills: {
    name: 'Gills',
    rule: 'A crowd can be twice as thick before it burns energy.',
    body: { company: 2 * ENERGY.company },
  },
  baleen: { name: 'Baleen', rule: 'Open water feeds twice as well.', body: { openMeal: 2 * ENERGY.openMeal } },
  blubber: { name: 'Blubber', rule: 'Hunger never takes more than half of its strength.', body: { leastVigour: 0.5 } },
  carapace: {
    name: 'Carapace',
    rule: 'Predators lose a third of their edge against it.',
    body: { preyBonus: (2 * LOYALTY.preyBonus) / 3 },
  },
  jaws: { name: 'Jaws', rule: 'In Attack it eats a quarter more than in Hold.', body: { mealsInAttack: 1.25 } },
  spine: { name: 'Spine', rule: 'In Attack it has a quarter more support.', body: { supportInAttack: 1.25 } },
  stinger: { name: 'Stinger', rule: 'It strikes at full strength in Retreat.', body: { attackInRetreat: 1 } },
  pacemaker: {
    name: 'Pacemaker',
    rule: 'Its beacon is ready again in 7 seconds.',
    body: { beaconCooldownTicks: 7 * TICK_RATE },
  },
  lantern: { name: 'Lantern', rule: 'Its beacon feeds all that it calls.', body: { beaconMeal: 12 } },
  ganglion: { name: 'Ganglion', rule: 'Genes toward the enemy cost no energy.', body: { enemyUpkeep: 0 } },
  roots: { name: 'Roots', rule: 'On a spring it has a third more support.', body: { supportOnSpring: 4 / 3 } },
  flagella: { name: 'Flagella', rule: 'It swims a quarter faster.', body: { agility: 1.25 } },
  crown: { name: 'Crown', rule: 'Every blow is a seventh stronger.', body: { attack: 8 / 7 } },
} as const satisfies Record<string, OrganRow>;

export type Organ = keyof typeof ORGANS;
export const ORGAN_NAMES = Object.keys(ORGANS) as Organ[];

/** Only the final rival has it. */
export const FINAL_ORGAN: Organ = 'crown';
