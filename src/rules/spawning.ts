// Where new fodder appears.
import { CHAMPION_STRAIN, STRAINS } from '../data/nemesis.ts';
import { times } from './exact.ts';
import { limit, part } from './fixed.ts';
import { headingX, headingY, isLevel } from './heading.ts';
import { BOUNDS } from './steering.ts';
import type { Body, Patch, Scene } from './swarm-records.generated.ts';
import { IDS, STEP, trait } from './traits.ts';
import { coarse, MASS_BITS, STRIDE_BITS } from './units.ts';

/** Places in a patch are 16-bit fractions of it. Shares would be too coarse for the smallest fodder. */
const PLACE = { bits: 16, mask: 0xffff, middle: 0x8000 } as const;

/** How far from the middle of a side of that length a place is. */
const offsetIn = (side: number, place: number): number => {
  'use gpu';
  // A distance is 6 bits short of a length.
  return times(coarse(side), place - PLACE.middle) >> (PLACE.bits - 6);
};

/**
 * Fills in the `index`th enemy of a patch, in a body that holds only the speed of its kind. Indices run along its
 * heading and golden steps across, which spreads them evenly.
 */
export const hatch = (body: Body, patch: Patch, index: number, scene: Scene): void => {
  'use gpu';
  const serial = patch.serial + index;
  const step = serial & (IDS - 1);
  const lap = serial >> 12;
  const mass = patch.massBefore + times(index, scene.mass);
  const bodySerial = mass >> MASS_BITS;
  body.proxy = ((mass + scene.mass) >> MASS_BITS) - bodySerial;
  // Every kth golden step would put the proxies in stripes, so they take steps of their own.
  const across =
    (16 * trait(body.proxy === 1 ? bodySerial : step, STEP.golden) + (trait(lap, STEP.traitA) >> 2)) & PLACE.mask;
  const along = (times(index, patch.stride) + (patch.stride >> 1)) >> (STRIDE_BITS - PLACE.bits);
  // Squaring unties the id from the step, so that an enemy's traits do not follow its place in the shoal.
  body.id = trait((((step * (step + 1)) >> 1) + (lap & 1)) & (IDS - 1), STEP.traitC);
  const level = isLevel(patch.heading);
  // No patch is smaller than a cell: enemies on the very same spot with the same id would never part.
  const x = patch.x + offsetIn(Math.max(patch.width, scene.spacing), level ? along : across);
  const y = patch.y + offsetIn(Math.max(patch.height, scene.spacing), level ? across : along);
  body.x = limit(x, BOUNDS.least, BOUNDS.right);
  body.y = limit(y, BOUNDS.least, BOUNDS.bottom);
  const speed = part(body.speed, scene.pace);
  body.vx = times(speed, headingX(patch.heading));
  body.vy = times(speed, headingY(patch.heading));
  body.heading = patch.heading;
  body.kind = patch.kind;
  body.motion = patch.motion;
  body.health = patch.health;
  body.healthShift = patch.healthShift;
  // Every shoal holds the strains in equal parts, so that selection compares them on equal terms.
  body.strain = patch.champion === 1 ? CHAMPION_STRAIN : bodySerial % STRAINS;
};
