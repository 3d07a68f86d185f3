// The giants' voices: many small things moving as one large one.
import { A2, A3, chimes, D3, E4, froth, growl, horn, rush, thud } from './parts.ts';
import { arch, cavern, flutter, layer, pluck, type Recipes, slide } from './synth.ts';

export const GIANT_SHOTS: Recipes = {
  giantForm: (random) =>
    cavern(
      layer(
        2.4,
        [rush(random, 2.3, (time) => 180 + 520 * time, 2, arch(2.3, 1.8), flutter(13, 0.5)), 0.8],
        [horn(2.3, slide(A2 / 2, A2, 0.9), 1.4), 0.7],
        [horn(1.6, slide(A2, D3, 0.6), 1.2), 0.4, 0.7],
      ),
      0.6,
    ),
  giantGulp: (random) =>
    layer(0.8, [rush(random, 0.55, slide(1500, 200, 0.2), 3, arch(0.55, 1.5)), 0.8], [thud(90, 170, 0.05), 0.7, 0.45]),
  giantDeath: (random) =>
    cavern(
      layer(
        2.4,
        [thud(200, 38, 0.22), 0.9],
        [growl(random, 1.3, slide(240, 50, 0.5)), 0.6],
        [rush(random, 2.2, slide(2800, 500, 0.9), 1, pluck(0.02, 0.7), flutter(19, 0.6)), 0.7],
        ...froth(random, 70, 1.9, 0.22, 0.2),
        ...chimes([A3, E4], 0.16, 0.2, 0.3, 0.7),
      ),
      0.6,
    ),
};
