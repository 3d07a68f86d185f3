// What Colony's sounds are made of. Pitched ones keep to A, the only note that its scales share.
import { A2, A3, A4, A5, rush, thud } from './parts.ts';
import { cavern, layer, type Part, pluck, type Recipes, shape, slide, tone } from './synth.ts';

export const COLONY_SHOTS: Recipes = {
  clash: (random) =>
    layer(
      0.09,
      [shape(tone(0.09, slide(760, 480, 0.01), 1.6, slide(2, 0, 0.008)), pluck(0.001, 0.014)), 1],
      [rush(random, 0.05, 2000, 2, pluck(0.001, 0.007)), 0.6],
    ),
  convert: () => layer(0.17, [shape(tone(0.17, slide(A3, A4, 0.014), 2, slide(0, 0.9, 0.04)), pluck(0.012, 0.04))]),
  // A sonar ping and its returns.
  beacon: () =>
    cavern(
      layer(
        0.85,
        [thud(A3, A2, 0.04), 0.5],
        ...[1, 0.35, 0.14].map(
          (level, echo): Part => [shape(tone(0.45, A5, 0.5, 0.4), pluck(0.004, 0.09)), level, echo * 0.2],
        ),
      ),
      0.9,
    ),
};
