// What the sounds of the four states, their weapons and their reactions are made of.
import { A2, A3, A4, A5, B_FLAT3, bubble, chimes, D5, E4, E5, E6, froth, glass, rush, thud } from './parts.ts';
import {
  arch,
  cavern,
  flutter,
  layer,
  type Part,
  pluck,
  type Random,
  type Recipes,
  type Setting,
  type Sound,
  saturate,
  seamless,
  shape,
  slide,
  tone,
} from './synth.ts';

const LOOP = { seconds: 2.2, overlap: 0.3 };

/** `count` small sounds, at random times and levels. */
const scatter = (random: Random, count: number, seconds: number, level: number, make: () => Sound): Part[] =>
  Array.from({ length: count }, () => [make(), level * (0.3 + 0.7 * random()), random() * seconds]);
const crackle = (random: Random, count: number, seconds: number, level: number): Part[] =>
  scatter(random, count, seconds, level, () => rush(random, 0.03, 1200 + 2200 * random(), 2, pluck(0.0005, 0.004)));
const tinkle = (random: Random, count: number, seconds: number, level: number): Part[] =>
  scatter(random, count, seconds, level, () => glass(1500 + 2200 * random(), 0.012 + 0.03 * random()));
const voice = (seconds: number, hertz: number, level: Setting): Sound =>
  shape(
    tone(seconds, (time) => hertz * (1 + 0.008 * Math.sin(time * 34 + hertz)), 1, 0.7),
    level,
  );
/** `layer` fades each part at its end, so that is cut off. */
function looped(...parts: Part[]): Sound {
  const sound = layer(LOOP.seconds, ...parts);
  return seamless(sound.slice(0, Math.round(sound.length * 0.85)), LOOP.overlap);
}

export const STATE_SHOTS: Recipes = {
  flame: (random) =>
    layer(
      0.7,
      [saturate(rush(random, 0.7, slide(300, 900, 0.2), 0.8, arch(0.7, 0.5), flutter(23, 0.3)), 3), 1],
      ...crackle(random, 12, 0.6, 0.5),
    ),
  frost: (random) =>
    layer(
      0.55,
      [rush(random, 0.5, slide(900, 3200, 0.15), 7, arch(0.5, 0.6), flutter(60, 0.5)), 0.8],
      ...chimes([A5, E6], 0.07, 0.07, 0.7, 0.05),
    ),
  siren: () =>
    cavern(layer(0.8, [voice(0.35, E5, arch(0.35, 0.7)), 0.8], [voice(0.55, A5, arch(0.55, 0.6)), 1, 0.2]), 0.5),
  lure: () => cavern(layer(0.7, [glass(A4, 0.11), 1], [glass(E4, 0.09), 0.6, 0.16], [bubble(A3, 0.04), 0.5]), 0.5),
  shatter: (random) =>
    layer(
      0.4,
      [rush(random, 0.08, 2800, 1, pluck(0.001, 0.014)), 1],
      [thud(420, 160, 0.015), 0.5],
      ...tinkle(random, 22, 0.22, 0.6),
    ),
  conduction: (random) =>
    layer(
      0.36,
      [saturate(shape(tone(0.36, A2, 7.03, 6), arch(0.36, 0.35), flutter(47, 0.7)), 3), 0.8],
      ...crackle(random, 16, 0.3, 0.8),
    ),
  refraction: () => layer(0.34, ...chimes([A4, D5, E5, A5], 0.022, 0.04, 0.8)),
  steam: (random) =>
    layer(0.6, [rush(random, 0.6, slide(2000, 3300, 0.1), 1.2, arch(0.6, 0.3)), 1], ...froth(random, 8, 0.2, 0.3)),
  detonation: (random) =>
    layer(
      0.32,
      [thud(260, 60, 0.045), 1],
      [bubble(150, 0.03), 0.7],
      [saturate(rush(random, 0.25, slide(1500, 400, 0.04), 1, pluck(0.002, 0.05)), 4), 0.7],
    ),
  firestorm: (random) =>
    layer(
      0.6,
      [saturate(rush(random, 0.6, slide(1500, 260, 0.2), 2.5, arch(0.6, 0.4), flutter(11, 0.5)), 4), 1],
      ...crackle(random, 8, 0.5, 0.4),
    ),
  // A breath drawn in, and then the catch.
  ignition: (random) =>
    layer(
      0.75,
      [rush(random, 0.2, slide(300, 2400, 0.15), 5, arch(0.2, 2)), 0.6],
      [thud(140, 50, 0.08), 1, 0.17],
      [saturate(rush(random, 0.55, 520, 0.8, pluck(0.01, 0.16)), 3), 0.8, 0.17],
    ),
  thrall: (random) =>
    layer(
      0.65,
      [voice(0.65, A3, arch(0.65, 0.5)), 1],
      [voice(0.6, B_FLAT3, arch(0.6, 0.7)), 0.7],
      ...froth(random, 9, 0.45, 0.35),
    ),
};

export const STATE_LOOPS: Recipes = {
  burning: (random) =>
    looped(
      [saturate(rush(random, LOOP.seconds, 260, 0.7, flutter(6, 0.3)), 2), 0.6],
      ...crackle(random, 110, LOOP.seconds, 1),
    ),
  frozen: (random) =>
    looped([rush(random, LOOP.seconds, 2600, 14, flutter(1.3, 0.6)), 0.35], ...tinkle(random, 20, LOOP.seconds, 1)),
  blighted: (random) =>
    looped(
      [shape(tone(LOOP.seconds, A2, 1.01, 3), flutter(17, 0.6)), 0.3],
      ...scatter(random, 36, LOOP.seconds, 1, () => bubble(90 + 170 * random(), 0.02 + 0.03 * random())),
    ),
  charmed: () =>
    looped(
      ...[A3, E4, A4].map((hertz, index): Part => [voice(LOOP.seconds, hertz, flutter(0.9 + 0.4 * index, 0.4)), 1]),
    ),
};
