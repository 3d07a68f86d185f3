// The kinds of number in a save. Each is bounded far beyond real play, so that an absurd one is refused before it
// can hang the game.
import * as v from 'valibot';
import { SAVED } from '../data/caps.ts';
import { TICK_RATE } from '../data/world.ts';

export function within(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function count(most: number): v.GenericSchema<number> {
  return v.pipe(within(0, most), v.integer());
}

export const amount = within(0, SAVED.amount);
export const whole = count(SAVED.count);
export const ticks = count(SAVED.seconds * TICK_RATE);
export const seconds = within(0, SAVED.seconds);
export const share = within(0, 1);
export const seed = count(0xffff_ffff);
/** 32 bits, signed or not. */
export const hash = within(-0x8000_0000, 0xffff_ffff);
/** In milliseconds since 1970. */
export const moment = within(0, 8.64e15);
