// What an enemy's id decides. Its rolls come from the id, so that no rule depends on its slot.
import { ONE } from './fixed.ts';

/** Fodder ids run from 0 to IDS - 1. A heavy's is IDS plus its slot. */
export const IDS = ONE;
export const FIRST_HEAVY_ID = IDS;

/** Odd steps through the ids, each far from any simple fraction of IDS and from the others. */
export const STEP = { golden: 2531, traitA: 3093, traitB: 2335, traitC: 1697 } as const;

/** A share that is fixed for an id and evenly spread over ids. */
export const trait = (id: number, step: number): number => {
  'use gpu';
  return (id * step) & (IDS - 1);
};
