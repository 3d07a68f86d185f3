// The kinds of number in Colony's saves. Each is bounded, so that an absurd one is refused before it is played or drawn.
import * as v from 'valibot';

const WORD = 2 ** 32 - 1;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(WORD));
/** Seeds are unsigned 32-bit words. */
export const seed = count;
export const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
