// DNA, castes and stances, flattened into the tables that the inner loops index.

import { ECOLOGY, FOOD, LOYALTY, STANCE_EFFECTS } from '../data/colony.ts';
import { CASTES } from '../data/dna.ts';
import { ALL_CASTES, type Dna, geneIndex } from '../genome/dna.ts';
import { kindOf } from '../rules/colony-neighbours.ts';
import { encodeTemper, FloatTemper, loadTemper, TEMPER_WORDS, Temper } from '../rules/colony-records.generated.ts';
import { toShare } from '../rules/fixed.ts';

/** A particle's kind is `4 × species + caste`. */
export const KINDS = (FOOD.species + 1) * CASTES.length;
/** Two, three or four castes all divide it evenly. */
const ROSTER_LENGTH = 12;

/** Each species has a block: a row for each of its castes with a gene toward every kind, and then its roster. */
export const GENE_TABLE = {
  rowWords: KINDS,
  rosterAt: CASTES.length * KINDS,
  rosterLength: ROSTER_LENGTH,
  /** Slots take turns among up to eight species, so they step through the roster in eights. */
  rosterShift: 3,
  blockWords: CASTES.length * KINDS + ROSTER_LENGTH,
} as const;

export const GENE_TABLE_WORDS = (FOOD.species + 1) * GENE_TABLE.blockWords;

export function rosterIndex(slot: number): number {
  return (slot >> GENE_TABLE.rosterShift) % ROSTER_LENGTH;
}

export function casteAt(dna: Dna, place: number): number {
  return dna.castes[place % dna.castes.length];
}

export function geneBlock(dna: Dna, species: number): Int32Array<ArrayBuffer> {
  const block = new Int32Array(GENE_TABLE.blockWords);
  for (const feeler of ALL_CASTES) {
    const row = block.subarray(feeler * KINDS);
    for (let other = 0; other < FOOD.species; other++) {
      const toward = other === species ? 'own' : 'enemy';
      for (const felt of ALL_CASTES) {
        row[kindOf(other, felt)] = toShare(dna.genes[geneIndex({ feeler, toward, felt })]);
      }
    }
    row[kindOf(FOOD.species, FOOD.ripe)] = toShare(ECOLOGY.appetite);
  }
  for (let place = 0; place < ROSTER_LENGTH; place++) block[GENE_TABLE.rosterAt + place] = casteAt(dna, place);
  return block;
}

/** Food has a stance of its own, so that one index finds the temper of anything. */
export const FOOD_STANCE = STANCE_EFFECTS.length;

const temper = (fields: Partial<FloatTemper>): FloatTemper => Object.assign(new FloatTemper(), fields);

const FLOAT_TEMPERS = [
  ...STANCE_EFFECTS.flatMap(({ keep, bias, drive, ...factor }) =>
    CASTES.map(({ attack, support, agility, prey }, caste) =>
      temper({
        caste,
        prey,
        attack: Math.round(attack * factor.attack),
        preyAttack: Math.round((attack + LOYALTY.preyBonus) * factor.attack),
        support: Math.round(support * factor.support),
        agility: agility * factor.agility,
        keep,
        bias,
        drive,
      }),
    ),
  ),
  temper({ agility: ECOLOGY.foodAgility }),
  temper({ agility: ECOLOGY.foodAgility, meal: ECOLOGY.meal }),
];

/** By `4 × stance + caste`, as words and as records. */
export const TEMPER_TABLE = new Int32Array(FLOAT_TEMPERS.length * TEMPER_WORDS);
export const TEMPERS: readonly Temper[] = FLOAT_TEMPERS.map((floats, index) => {
  encodeTemper(TEMPER_TABLE, index * TEMPER_WORDS, floats);
  return loadTemper(TEMPER_TABLE, index * TEMPER_WORDS, new Temper());
});
