// What the rules need of each kind of fodder, by the kind in its record.
import { FODDER_TYPES } from '../data/enemies.ts';
import { toSpeed } from '../rules/units.ts';

export const FODDER_SPEEDS = Int32Array.from(Object.values(FODDER_TYPES), ({ speed }) => toSpeed(speed));
export const FODDER_CONTACT = Int32Array.from(Object.values(FODDER_TYPES), ({ contactDamage }) => contactDamage);
