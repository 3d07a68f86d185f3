// A colony's DNA, castes, stances and organs, flattened into the tempers that the rules read.
import { ECOLOGY, ENERGY, FOOD, LOYALTY, STANCE, STANCE_EFFECTS, type StanceEffect } from '../data/colony.ts';
import { type Body, ORGANS, type Organ, PLAIN_BODY } from '../data/colony-organs.ts';
import { BREEDING, CASTES } from '../data/dna.ts';
import { ALL_CASTES, activeLoci, type Dna, geneIndex, type Locus, predatorOf } from '../genome/dna.ts';
import { perBeat } from '../rules/colony-energy.ts';
import { packByCaste, ROSTER_LENGTH, temperIndex } from '../rules/colony-neighbours.ts';
import { encodeTemper, FloatTemper, TEMPER_WORDS } from '../rules/colony-records.generated.ts';
import { FULL_MIGHT } from '../rules/colony-units.ts';

/** A particle's kind is `4 × species + caste`. */
export const KINDS = (FOOD.species + 1) * CASTES.length;

/** Each species has a block of tempers, one for each stance and caste. */
export const BLOCK_TEMPERS = temperIndex(1, 0, 0);
export const BLOCK_WORDS = BLOCK_TEMPERS * TEMPER_WORDS;

export function bodyWith(organs: readonly Organ[] = []): Body {
  return Object.assign({}, PLAIN_BODY, ...organs.map((organ) => ORGANS[organ].body));
}

export function rosterOf({ castes }: Dna): number {
  let roster = 0;
  for (let place = 0; place < ROSTER_LENGTH; place++) roster |= castes[place % castes.length] << (2 * place);
  return roster;
}

/** The energy a second that a caste burns at rest: more for every gene that it expresses. */
export function upkeepOf(dna: Dna, caste: number, body: Body = PLAIN_BODY): number {
  const costOf = (locus: Locus): number =>
    Math.abs(dna.genes[geneIndex(locus)]) * (locus.toward === 'enemy' ? body.enemyUpkeep : 1);
  const row = activeLoci(dna).filter(({ feeler }) => feeler === caste);
  return ENERGY.upkeep + ENERGY.geneUpkeep * row.reduce((sum, locus) => sum + costOf(locus), 0);
}

function effectOf(stance: number, body: Body): StanceEffect {
  const effect = STANCE_EFFECTS[stance];
  if (stance === STANCE.attack) return { ...effect, meals: body.mealsInAttack, support: body.supportInAttack };
  return stance === STANCE.retreat ? { ...effect, attack: body.attackInRetreat } : effect;
}

function temperOf(dna: Dna, body: Body, stance: number, feeler: number): FloatTemper {
  const { keep, bias, drive, march, appetite, attack, support, meals, burn } = effectOf(stance, body);
  const genes = (toward: Locus['toward']): number[] =>
    ALL_CASTES.map((felt) => dna.genes[geneIndex({ feeler, toward, felt })]);
  const predator = predatorOf(feeler);
  return {
    kinGenes: packByCaste(genes('own').map((gene) => gene * BREEDING.geneSteps)),
    foeGenes: packByCaste(genes('enemy').map((gene) => (gene * keep + bias) * BREEDING.geneSteps)),
    supports: packByCaste(
      CASTES.map((kin, caste) => kin.support * FULL_MIGHT * (caste === feeler ? LOYALTY.ownCaste : LOYALTY.otherCaste)),
    ),
    threats: packByCaste(CASTES.map((foe, caste) => foe.attack + (caste === predator ? body.preyBonus : 0))),
    predator,
    roster: rosterOf(dna),
    agility: CASTES[feeler].agility * body.agility,
    drive,
    march,
    appetite,
    might: FULL_MIGHT * attack * body.attack,
    firmness: support,
    springFirmness: support * body.supportOnSpring,
    leastVigour: body.leastVigour,
    burn: perBeat(upkeepOf(dna, feeler, body) + burn),
    company: body.company,
    springMeal: perBeat(ENERGY.springMeal * meals),
    openMeal: perBeat(body.openMeal * meals),
    beaconMeal: perBeat(body.beaconMeal),
  };
}

function blockOf(temperFor: (stance: number, caste: number) => FloatTemper): Int32Array<ArrayBuffer> {
  const block = new Int32Array(BLOCK_WORDS);
  for (const stance of Object.values(STANCE)) {
    for (const caste of ALL_CASTES) {
      encodeTemper(block, temperIndex(0, stance, caste) * TEMPER_WORDS, temperFor(stance, caste));
    }
  }
  return block;
}

export function temperBlock(dna: Dna, organs?: readonly Organ[]): Int32Array<ArrayBuffer> {
  const body = bodyWith(organs);
  return blockOf((stance, caste) => temperOf(dna, body, stance, caste));
}

export const FOOD_BLOCK = blockOf((_, age) =>
  Object.assign(new FloatTemper(), {
    agility: ECOLOGY.foodAgility,
    leastVigour: 1,
    might: age === FOOD.ripe ? ECOLOGY.meal : 0,
  }),
);
