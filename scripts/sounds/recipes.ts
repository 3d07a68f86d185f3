// What the sounds of Lane and the menus are made of. Pitched ones lean on A, D and E, which its scales all contain.
import {
  A2,
  A3,
  A4,
  A5,
  B_FLAT3,
  bubble,
  C_SHARP5,
  chimes,
  D3,
  D4,
  D5,
  E3,
  E4,
  E5,
  E6,
  F4,
  froth,
  glass,
  growl,
  horn,
  rush,
  thud,
} from './parts.ts';
import { arch, cavern, flutter, layer, type Part, pluck, type Recipes, seamless, shape, slide, tone } from './synth.ts';

export const LANE_SHOTS: Recipes = {
  dagger: (random) =>
    layer(
      0.11,
      [rush(random, 0.11, slide(2600, 900, 0.035), 3, pluck(0.008, 0.022)), 1],
      [shape(tone(0.11, slide(1000, 420, 0.025)), pluck(0.003, 0.018)), 0.5],
    ),
  sword: (random) =>
    layer(
      0.28,
      [rush(random, 0.26, (time) => 380 + 1300 * arch(0.26, 0.6)(time), 2.5, arch(0.26, 0.5)), 1],
      [glass(E5, 0.045), 0.16, 0.04],
      ...froth(random, 3, 0.1, 0.2, 0.1),
    ),
  light: () =>
    layer(
      0.32,
      [shape(tone(0.32, A4, 3, slide(0.7, 0, 0.08)), pluck(0.02, 0.08)), 1],
      [shape(tone(0.32, A5 * 1.004), pluck(0.04, 0.07), flutter(22, 0.6)), 0.45],
    ),
  axe: (random) =>
    layer(
      0.34,
      [rush(random, 0.34, slide(850, 300, 0.2), 3, arch(0.34, 0.5), flutter(14, 0.85)), 1],
      [thud(240, A2, 0.035), 0.4],
    ),
  laser: (random) =>
    layer(
      0.42,
      [shape(tone(0.42, slide(A5, A3, 0.018), 1.005, slide(3, 0.8, 0.14)), pluck(0.006, 0.12), flutter(36, 0.3)), 1],
      [shape(tone(0.42, E4), pluck(0.03, 0.1)), 0.3],
      [rush(random, 0.2, 1900, 3, pluck(0.004, 0.04)), 0.3],
    ),
  hit: (random) => layer(0.07, [thud(520, 210, 0.012), 1], [rush(random, 0.05, 1100, 1.5, pluck(0.001, 0.008)), 0.55]),
  crit: (random) =>
    layer(
      0.22,
      [thud(700, 190, 0.022), 0.9],
      [glass(E6, 0.035), 0.5, 0.006],
      [rush(random, 0.08, 1900, 2, pluck(0.001, 0.014)), 0.6],
    ),
  kill: () => layer(0.12, [bubble(430, 0.018), 1], [bubble(700, 0.011), 0.35, 0.03], [thud(260, 140, 0.012), 0.35]),
  heavyKill: (random) =>
    layer(
      0.45,
      [thud(240, 62, 0.07), 1],
      [bubble(200, 0.05), 0.6, 0.015],
      [rush(random, 0.4, slide(1400, 300, 0.08), 1.2, pluck(0.003, 0.07)), 0.8],
      ...froth(random, 9, 0.28, 0.35, 0.04),
    ),
  // Harm to the player is the only buzzing sound among the frequent ones, so that it stands out.
  scratch: (random) =>
    layer(
      0.16,
      [shape(tone(0.16, slide(340, 170, 0.06), 1.41, 3), pluck(0.003, 0.04)), 1],
      [rush(random, 0.14, 1500, 2, pluck(0.002, 0.035), flutter(70, 0.9)), 0.8],
    ),
  blow: (random) =>
    layer(
      0.48,
      [thud(210, 48, 0.09), 1],
      [shape(tone(0.45, slide(310, 105, 0.12), 1.41, slide(5, 1.5, 0.1)), pluck(0.003, 0.1)), 0.8],
      [rush(random, 0.3, slide(1800, 350, 0.05), 1, pluck(0.001, 0.05)), 0.9],
    ),
  gem: () => layer(0.17, [shape(tone(0.17, slide(A5 * 0.9, A5, 0.005), 2, slide(0.6, 0, 0.03)), pluck(0.003, 0.04))]),
  heal: (random) =>
    cavern(
      layer(
        0.7,
        ...chimes([A4, D5, E5], 0.08, 0.12, 0.7),
        [shape(tone(0.6, A3), arch(0.6, 0.6)), 0.5],
        ...froth(random, 6, 0.35, 0.18),
      ),
      0.5,
    ),
  cardOpen: (random) =>
    cavern(
      layer(0.8, ...chimes([A3, E4, A4, D5, E5], 0.055, 0.13, 0.7), [
        rush(random, 0.4, slide(400, 2200, 0.25), 3, arch(0.4)),
        0.25,
      ]),
      0.6,
    ),
  cardPick: () =>
    cavern(
      layer(0.5, [thud(330, A2, 0.03), 0.6], ...chimes([E5, A5], 0.065, 0.09, 0.8), [glass(A4, 0.1), 0.5, 0.065]),
      0.5,
    ),
  evolve: (random) =>
    cavern(
      layer(
        1.8,
        [rush(random, 0.5, slide(250, 2600, 0.35), 3, arch(0.5, 2)), 0.5],
        ...chimes([A3, D4, E4, A4, D5, E5], 0.065, 0.1, 0.45),
        [thud(220, 55, 0.14), 0.8, 0.42],
        ...[A3, E4, A4 * 1.003].map((hertz): Part => [horn(1.3, hertz, 0.3), 0.35, 0.42]),
        ...chimes([A5, E6, A5], 0.13, 0.22, 0.4, 0.42),
        ...froth(random, 14, 0.9, 0.14, 0.45),
      ),
      0.7,
    ),
  chargeBreak: (random) =>
    layer(
      0.45,
      [shape(tone(0.45, slide(520, 75, 0.12), 1.5, 2), pluck(0.003, 0.12), flutter(24, 0.6)), 1],
      [rush(random, 0.1, 2100, 2, pluck(0.001, 0.02)), 0.6],
      ...froth(random, 6, 0.25, 0.25),
    ),
  ultimate: (random) =>
    cavern(
      layer(
        1.9,
        [thud(260, 41, 0.3), 1],
        [rush(random, 1.9, slide(2800, 220, 0.4), 0.9, pluck(0.006, 0.42)), 1],
        ...[A2, E3, A3 * 1.004, A4].map((hertz): Part => [horn(1.6, hertz, 0.22), 0.3]),
        ...froth(random, 36, 1.4, 0.18, 0.12),
      ),
      0.6,
    ),
  ultimateReady: () =>
    cavern(
      layer(
        0.85,
        [horn(0.45, A3), 0.4],
        [glass(A4, 0.12), 0.7],
        [glass(E5, 0.16), 0.8, 0.13],
        [glass(E6, 0.12), 0.22, 0.13],
      ),
      0.8,
    ),
  // The scale's flat second against its root, as a sonar would sound it.
  warning: () =>
    cavern(
      layer(
        0.85,
        ...[0, 0.3].flatMap((start): Part[] => [
          [horn(0.26, A3, 0.35), 0.8, start],
          [horn(0.26, B_FLAT3 * 2, 0.35), 0.7, start],
        ]),
      ),
      0.6,
    ),
  bossRoar: (random) =>
    cavern(
      layer(
        1.7,
        [growl(random, 1.55, (time) => 82 + 38 * arch(1.55, 0.5)(time)), 1],
        [thud(130, 41, 0.2), 0.4],
        ...froth(random, 14, 1.1, 0.1, 0.3),
      ),
      0.6,
    ),
  bossShot: (random) =>
    layer(
      0.24,
      [shape(tone(0.24, slide(620, D3, 0.045), 0.5, 2.2), pluck(0.004, 0.055)), 1],
      [rush(random, 0.15, 750, 2, pluck(0.003, 0.03)), 0.5],
    ),
  bossDeath: (random) =>
    cavern(
      layer(
        2.3,
        [growl(random, 1.9, slide(170, 38, 0.8)), 0.8],
        ...[0, 0.24, 0.55].flatMap((start, index): Part[] => [
          [thud(230, 44, 0.09 + index * 0.08), 0.8, start],
          [rush(random, 1.6, slide(2000, 240, 0.2), 1, pluck(0.004, 0.1 + index * 0.13)), 0.75, start],
        ]),
        ...froth(random, 44, 1.6, 0.2, 0.5),
      ),
      0.6,
    ),
  victory: () =>
    cavern(
      layer(
        2.1,
        ...chimes([A3, E4, A4, C_SHARP5, E5], 0.11, 0.2, 0.6),
        [glass(A5, 0.4), 0.6, 0.6],
        ...[A2, A3 * 1.003, E4, C_SHARP5].map((hertz): Part => [horn(1.55, hertz, 0.4), 0.27, 0.5]),
      ),
      0.7,
    ),
  defeat: (random) =>
    cavern(
      layer(
        2.1,
        [thud(150, 41, 0.18), 0.6],
        ...[F4, D4, B_FLAT3].map((hertz, index): Part => [horn(0.55, hertz, 0.35), 0.55, index * 0.3]),
        [horn(1.2, A3, 0.35), 0.6, 0.9],
        [horn(1.2, A2, 0.35), 0.5, 0.9],
        ...froth(random, 9, 1.5, 0.12, 0.2),
      ),
      0.7,
    ),
  uiMove: () => layer(0.06, [shape(tone(0.06, slide(D5, E5, 0.005)), pluck(0.002, 0.013))]),
  uiConfirm: () => layer(0.26, ...chimes([A4, E5], 0.05, 0.045, 1)),
};

export const LOOPS: Recipes = {
  /** So many bubbles that they fuse into a boil, over the rush of moving water. */
  swell: (random) => {
    const seconds = 2.9;
    const bubbles = Array.from(
      { length: 2600 },
      (): Part => [bubble(170 * 10 ** random(), 0.006 + 0.016 * random()), 0.3 + 0.7 * random(), random() * seconds],
    );
    const boil = layer(
      seconds + 0.4,
      [layer(seconds + 0.4, ...bubbles), 1],
      [rush(random, seconds + 0.4, 330, 0.8, 1), 0.55],
    );
    // Both ends are cut, where the bubbles are still gathering or already gone.
    return seamless(boil.slice(Math.round(boil.length * 0.04), Math.round(boil.length * 0.87)), 0.3);
  },
};
