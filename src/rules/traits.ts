// What an enemy's id decides. Its rolls come from the id, so that no rule depends on its slot.
import { STRAINS } from '../data/nemesis.ts';
import { ONE } from './fixed.ts';

/** Fodder ids run from 0 to IDS - 1. A heavy's is IDS plus its slot. */
export const IDS = ONE;
export const FIRST_HEAVY_ID = IDS;

/** A shoal counts its bodies round to this, which is whole rounds of the strains, since they take a body each in turn. */
export const BODY_SERIALS = IDS - (IDS % STRAINS);

/** Odd steps through the ids, each far from any simple fraction of IDS and from the others. */
export const STEP = { golden: 2531, traitA: 3093, traitB: 2335, traitC: 1697, traitD: 1129 } as const;

/** A share that is fixed for an id and evenly spread over ids. */
export const trait = (id: number, step: number): number => {
  'use gpu';
  return (id * step) & (IDS - 1);
};
