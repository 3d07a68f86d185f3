// The colour of a creature's member. Its place is in its id, so the pattern is painted on the body and moves with it.
import { GIANT_LOOK } from '../data/looks.ts';
import type { Moment, Sprite } from './drawing.ts';
import { clamp, fraction } from './math.ts';
import { PLACES } from './skeletons.ts';
import type { FloatBody } from './swarm-records.generated.ts';

const PLACES_AN_ID = 1 << PLACES.strainBits;
/** Each small enough for a 32-bit float to keep the fraction of their product with an id or a strain. */
const ACROSS = {
  id: fraction((PLACES_AN_ID * PLACES.goldenStep) / PLACES.count),
  strain: PLACES.goldenStep / PLACES.count,
};
const PULSES_AN_ID = (GIANT_LOOK.pulses * PLACES_AN_ID) / PLACES.count;
const [FLESH_RED, FLESH_GREEN, FLESH_BLUE] = GIANT_LOOK.flesh;
const [GLEAM_RED, GLEAM_GREEN, GLEAM_BLUE] = GIANT_LOOK.gleam;
const { rimFrom, pulsesASecond } = GIANT_LOOK;

/** Dark flesh, with a bright rim and pulses of light that run along it. */
export const tintMember = (sprite: Sprite, body: FloatBody, moment: Moment, light: number): void => {
  'use gpu';
  const across = Math.abs(2 * fraction(body.id * ACROSS.id + body.strain * ACROSS.strain) - 1);
  const rim = clamp((across - rimFrom) / (1 - rimFrom), 0, 1);
  const wake = fraction(body.id * PULSES_AN_ID + 0.12 * across - moment.seconds * pulsesASecond);
  const pulse = wake * wake * wake * wake;
  const gleam = Math.max(rim * (0.6 + 0.4 * wake), pulse * (0.45 + 0.4 * moment.flashes));
  sprite.red = (FLESH_RED + (GLEAM_RED - FLESH_RED) * gleam) * light;
  sprite.green = (FLESH_GREEN + (GLEAM_GREEN - FLESH_GREEN) * gleam) * light;
  sprite.blue = (FLESH_BLUE + (GLEAM_BLUE - FLESH_BLUE) * gleam * gleam) * light;
};
