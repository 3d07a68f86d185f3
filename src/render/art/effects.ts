// Soft white light, for the renderer to tint: glows, sparks, shock rings, marine snow and shafts.
import {
  fill,
  GREY,
  linear,
  oval,
  type Painter,
  placed,
  radial,
  ribbon,
  glow as softLight,
  spindle,
  spread,
  stroke,
  TAU,
  white,
} from './brush.ts';

export const STAR = 'M92 0Q6 6 0 92Q-6 6 -92 0Q-6 -6 0 -92Q6 -6 92 0';

export const glow: Painter = (pen) => softLight(pen, [0, 0], 98, GREY, 1, 100);

export const spark: Painter = (pen) => {
  placed(pen, [20, 0], 0, () => softLight(pen, [0, 0], 84, GREY, 0.7, 100), 1.9, 1);
  const streak = ribbon((t) => [160 - t * 340, 0], spindle(28, 0.5));
  fill(pen, streak, linear(pen, [-180, 0], [80, 0], white(0), white(1)));
};

export const ring: Painter = (pen) => {
  const wake = spread(12, (t) => white(0.55 * t ** 4));
  stroke(pen, oval([0, 0], 84), radial(pen, [0, 0], 70, 98, ...wake), 28);
  stroke(pen, oval([0, 0], 98), white(0.4), 3.4);
  stroke(pen, oval([0, 0], 98), white(1), 1.6);
};

export const flare: Painter = (pen) => {
  softLight(pen, [0, 0], 80, GREY, 0.9, 100);
  placed(pen, [0, 0], TAU / 8, () => fill(pen, STAR, white(0.35)), 0.45);
  fill(pen, STAR, radial(pen, [0, 0], 0, 96, white(1), white(0.9), white(0.25)));
};

export const mote: Painter = (pen) => {
  fill(pen, oval([0, 0], 90), radial(pen, [0, 0], 0, 90, ...[0.8, 0.78, 0.7, 0.42, 0.1, 0].map(white)));
};

export const plankton: Painter = (pen) => {
  softLight(pen, [0, 0], 98, GREY, 0.9, 100);
  fill(pen, oval([14, 0], 32), white(1));
};

/** Narrow and bright at -x, widening and fading toward +x. Many faint wedges add up to a soft edge. */
export const shaft: Painter = (pen) => {
  const fade = linear(pen, [-392, 0], [392, 0], ...[0, 0.07, 0.065, 0.05, 0.034, 0.02, 0.008, 0].map(white));
  spread(22, (t) => fill(pen, `M-392 ${-2 - t * 34}L392 ${-8 - t * 88}V${8 + t * 88}L-392 ${2 + t * 34}`, fade));
};
