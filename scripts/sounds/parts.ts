// The pitches and small sounds that the recipes are mixed from.
import {
  arch,
  bandpass,
  type Curve,
  flutter,
  layer,
  lowpass,
  noise,
  type Part,
  pluck,
  type Random,
  type Setting,
  type Sound,
  saturate,
  shape,
  slide,
  tone,
} from './synth.ts';

export const [A2, D3, E3, A3, D4, E4, A4, D5, E5, A5, E6] = [-24, -19, -17, -12, -7, -5, 0, 5, 7, 12, 19].map(fromA4);
export const [B_FLAT3, C_SHARP5, F4] = [-11, 4, -4].map(fromA4);

export function fromA4(semitones: number): number {
  return 440 * 2 ** (semitones / 12);
}

/** A real bubble rings at a rising pitch. */
export const bubble = (hertz: number, decay: number): Sound =>
  shape(
    tone(decay * 6, (time) => hertz * (1 + (0.22 * time) / decay)),
    pluck(0.002, decay),
  );
export const glass = (hertz: number, decay: number): Sound =>
  shape(tone(decay * 6, hertz, 2, slide(1.1, 0.1, decay / 2)), pluck(0.004, decay));
/** Saturated, so that a small speaker has harmonics to play. */
export const thud = (from: number, to: number, decay: number): Sound =>
  saturate(shape(tone(decay * 6, slide(from, to, decay / 2)), pluck(0.002, decay)), 2.5);
export const rush = (random: Random, seconds: number, hertz: Setting, resonance: number, ...levels: Setting[]): Sound =>
  shape(lowpass(bandpass(noise(seconds, random), hertz, resonance), 3500), ...levels);
export const horn = (seconds: number, hertz: Setting, skew = 0.45): Sound =>
  shape(
    tone(seconds, hertz, 1, (time) => 0.6 + 1.8 * arch(seconds, skew)(time)),
    arch(seconds, skew),
  );
export const chimes = (pitches: number[], gap: number, decay: number, level: number, start = 0): Part[] =>
  pitches.map((hertz, index) => [glass(hertz, decay), level, start + index * gap]);

/** Bubbles that thin out over `seconds`. */
export const froth = (random: Random, count: number, seconds: number, level: number, start = 0): Part[] =>
  Array.from({ length: count }, () => {
    const age = random() ** 1.5;
    return [bubble(280 * 4 ** random(), 0.008 + 0.016 * random()), level * (1 - 0.8 * age), start + age * seconds];
  });

export function growl(random: Random, seconds: number, hertz: Curve): Sound {
  const throat = saturate(
    tone(seconds, (time) => hertz(time) * (1 + 0.03 * Math.sin(time * 43)), 0.5, 4),
    3,
  );
  const mouth: Curve = (time) => 300 + 600 * arch(seconds, 0.6)(time);
  const voice = layer(
    seconds,
    [lowpass(throat, 260), 0.7],
    [bandpass(throat, mouth, 4), 1],
    [rush(random, seconds, (time) => mouth(time) * 1.9, 3, 1), 0.45],
  );
  return shape(voice, arch(seconds, 0.45), flutter(27, 0.4));
}
