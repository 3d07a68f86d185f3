// Plankton reaching a ship: one mote, a few, and a cloud. They keep to A, D and E, as the steps of their runs do.
import { A5, bubble, D5, E5, E6, glass } from './parts.ts';
import { arch, cavern, layer, type Part, type Random, type Recipes, shape } from './synth.ts';

/** Tiny bells that climb through `pitches` over `seconds`. */
const twinkle = (random: Random, count: number, seconds: number, pitches: number[]): Part[] =>
  Array.from({ length: count }, (_, index) => {
    const share = (index + random()) / count;
    const pitch = pitches[Math.floor((0.6 * share + 0.4 * random()) * pitches.length)];
    return [glass(pitch * (0.995 + 0.01 * random()), 0.012 + 0.012 * random()), 0.5 + 0.5 * random(), share * seconds];
  });

export const PLANKTON_SHOTS: Recipes = {
  plankton: () => layer(0.08, [glass(E5, 0.012), 1], [bubble(E5 / 2, 0.008), 0.4]),
  ripple: (random) => layer(0.26, ...twinkle(random, 5, 0.16, [D5, E5, A5, E6])),
  shimmer: (random) =>
    cavern(
      shape(layer(0.7, ...twinkle(random, 70, 0.6, [A5, 2 * D5, E6, 2 * A5, 4 * D5, 2 * E6])), arch(0.7, 0.8)),
      0.4,
    ),
};
