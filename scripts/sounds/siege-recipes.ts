// What the sounds of Siege, its weapons and the Nemesis are made of.
import { A2, A3, A4, A5, B_FLAT3, bubble, chimes, D3, D5, E4, E5, fromA4, froth, horn, rush, thud } from './parts.ts';
import { arch, cavern, flutter, layer, type Part, pluck, type Recipes, saturate, shape, slide, tone } from './synth.ts';

export const SIEGE_SHOTS: Recipes = {
  // Water drawn down a drain: it falls in pitch and spins ever faster.
  well: (random) =>
    layer(
      0.7,
      [
        shape(
          tone(0.7, slide(A4, A2, 0.2), 0.5, 1.6),
          arch(0.7, 0.6),
          flutter((time) => 5 + time * 12, 0.6),
        ),
        1,
      ],
      [rush(random, 0.7, slide(1800, 260, 0.25), 4, arch(0.7, 0.7)), 0.6],
    ),
  lightning: (random) =>
    layer(
      0.26,
      ...[0, 0.035, 0.085, 0.12].map(
        (start, jump): Part => [
          rush(random, 0.1, 2900 - jump * 400, 1.5, pluck(0.001, 0.016), flutter(190, 0.8)),
          1 - jump * 0.18,
          start,
        ],
      ),
      [shape(tone(0.24, slide(2000, E5, 0.02), 2.01, slide(3, 0.5, 0.05)), pluck(0.002, 0.05)), 0.45],
    ),
  blight: (random) =>
    layer(
      0.36,
      [rush(random, 0.34, slide(600, 1700, 0.15), 2, arch(0.34, 0.4), flutter(31, 0.6)), 0.6],
      [bubble(190, 0.04), 0.8],
      ...froth(random, 12, 0.24, 0.45, 0.03),
    ),
  shockwave: (random) =>
    layer(
      0.55,
      [thud(170, 55, 0.09), 1],
      [rush(random, 0.55, slide(240, 1500, 0.3), 2.5, arch(0.55, 0.35)), 0.7],
      [horn(0.4, A2, 0.25), 0.4],
    ),
  orbit: (random) =>
    layer(
      0.26,
      [shape(tone(0.26, slide(E5 * 1.06, E5, 0.08), 2, 0.5), arch(0.26, 0.6), flutter(19, 0.7)), 0.6],
      [rush(random, 0.26, slide(2200, 1100, 0.15), 5, arch(0.26, 0.6), flutter(19, 0.9)), 1],
    ),
  mines: () => layer(0.19, [thud(380, D3, 0.018), 1], ...chimes([D5, D5], 0.055, 0.012, 0.5, 0.06)),
  colony: (random) =>
    layer(
      0.36,
      ...[A4, E5, D5, A5, E5].map(
        (hertz, index): Part => [bubble(hertz * 0.85, 0.024), 1 - index * 0.12, index * 0.045],
      ),
      ...froth(random, 5, 0.2, 0.25),
    ),
  // Over before the next shot, and dull, since it never stops.
  gun: (random) =>
    layer(
      0.07,
      [shape(tone(0.07, slide(1100, E4, 0.012), 1, slide(1, 0, 0.01)), pluck(0.002, 0.015)), 1],
      [rush(random, 0.03, 1700, 2, pluck(0.001, 0.005)), 0.25],
    ),
  blast: (random) =>
    layer(
      0.5,
      [thud(190, 46, 0.075), 1],
      [saturate(rush(random, 0.5, slide(2300, 200, 0.06), 0.8, pluck(0.002, 0.1)), 4), 0.9],
      ...froth(random, 7, 0.3, 0.18, 0.1),
    ),
  // A crack, a gap as the water is pushed back, and then the depth charge.
  bomb: (random) =>
    cavern(
      layer(
        1.3,
        [rush(random, 0.1, 2400, 1, pluck(0.001, 0.018)), 0.7],
        [thud(180, 36, 0.22), 1, 0.07],
        [saturate(rush(random, 1.2, slide(1700, 130, 0.22), 0.8, pluck(0.004, 0.3)), 5), 0.9, 0.07],
        ...froth(random, 26, 0.9, 0.16, 0.25),
      ),
      0.6,
    ),
  gunPickup: (random) =>
    layer(
      0.42,
      ...[0, 0.06].map((start): Part => [rush(random, 0.04, 1400 + start * 12000, 3, pluck(0.001, 0.008)), 0.7, start]),
      [shape(tone(0.25, slide(A3, A4, 0.04), 1, 1.5), pluck(0.01, 0.06)), 0.6, 0.06],
      ...chimes([D5, E5, A5], 0.045, 0.05, 0.7, 0.1),
    ),
  // A unison that splits into a semitone and a tritone, over a heartbeat.
  nemesis: (random) =>
    cavern(
      layer(
        1.6,
        ...[0, 0.2].map((start): Part => [thud(130, 48, 0.06), 0.8 - start, start]),
        ...[A3, B_FLAT3, fromA4(-6)].map(
          (hertz): Part => [
            shape(tone(1.45, slide(A3, hertz, 0.22), 2.01, 1.3), arch(1.45, 0.6), flutter(7, 0.35)),
            0.4,
            0.1,
          ],
        ),
        ...chimes([fromA4(13), fromA4(6)], 0.22, 0.18, 0.28, 0.55),
        [rush(random, 0.6, slide(500, 2400, 0.4), 5, arch(0.6, 2)), 0.25],
      ),
      0.7,
    ),
  unlock: (random) =>
    cavern(
      layer(
        1.05,
        [rush(random, 0.05, 1600, 3, pluck(0.001, 0.01)), 0.6],
        [thud(300, A2, 0.025), 0.6, 0.05],
        ...chimes([D5, A4, E5, A5], 0.09, 0.14, 0.65, 0.12),
        ...[A3, E4].map((hertz): Part => [horn(0.65, hertz, 0.35), 0.3, 0.38]),
      ),
      0.7,
    ),
};
