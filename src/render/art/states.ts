// What an enemy becomes in each state, in white for the renderer to tint, and the weapons that have a sprite to themselves.
import {
  around,
  type Curve,
  fill,
  GREY,
  glow,
  ICE,
  lamp,
  linear,
  mirrored,
  neon,
  oval,
  type Painter,
  placed,
  radial,
  ribbon,
  spindle,
  stroke,
  symmetric,
  white,
} from './brush.ts';

/** Its tip is toward +x. */
export const flame: Painter = (pen, phase) => {
  const tongue =
    (length: number, side: number, lag: number): Curve =>
    (t) => [-170 + length * t, side * t + 26 * t * Math.sin(t * 6.5 - phase - lag)];
  const paint = (alpha: number): CanvasGradient =>
    linear(pen, [-170, 0], [190, 0], white(alpha), white(alpha * 0.7), white(alpha * 0.4));
  placed(pen, [-70, 0], 0, () => glow(pen, [0, 0], 96, GREY, 0.5, 100), 1.3, 1);
  fill(
    pen,
    ribbon(tongue(360, 0, 0), (t) => spindle(66, 0.45)(t) * (1 - t * 0.55)),
    paint(0.6),
  );
  mirrored(pen, (side) => fill(pen, ribbon(tongue(220, 58, 2 + side), spindle(22, 0.6)), paint(0.45)));
  fill(pen, ribbon(tongue(200, 0, 0.5), spindle(34, 0.5)), paint(1));
};

export const crystal: Painter = (pen) => {
  const outline = 'M94 4L38 -58L-44 -52L-92 -6L-36 60L46 50Z';
  fill(pen, outline, white(0.26));
  fill(pen, 'M94 4L38 -58L-44 -52L-22 -8L26 -10Z', white(0.34));
  fill(pen, 'M-92 -6L-22 -8L-36 60Z', white(0.16));
  stroke(pen, 'M94 4L26 -10L38 -58M26 -10L-22 -8L-44 -52M-92 -6L-22 -8L-36 60M26 -10L46 50', white(0.5), 4);
  stroke(pen, outline, white(0.9), 6);
};

export const blister: Painter = (pen) => {
  glow(pen, [0, 0], 98, GREY, 0.5, 100);
  for (const [x, y, radius] of [
    [14, -6, 54],
    [-50, 30, 30],
    [-44, -46, 22],
  ]) {
    fill(pen, oval([x, y], radius), radial(pen, [x, y], 0, radius, white(0.05), white(0.15), white(0.55)));
    stroke(pen, oval([x, y], radius), white(0.9), 10);
  }
  fill(pen, oval([22, -12], 14), white(1));
};

/** A small copy of a ship, which beats its wings. */
export const convert: Painter = (pen, phase) => {
  const span = 76 + 14 * Math.sin(phase);
  placed(pen, [20, 0], 0, () => glow(pen, [0, 0], 92, GREY, 0.7, 100), 1.6, 1);
  fill(pen, symmetric('M0 0L-20 14L-190 0'), linear(pen, [-190, 0], [0, 0], white(0), white(0.8)));
  fill(pen, symmetric(`M150 0L-50 ${span.toFixed(1)}L10 0`), white(0.95));
};

export const note: Painter = (pen) => {
  glow(pen, [0, 0], 96, ICE, 0.8);
  neon(pen, 'M4 40V-66Q12 -34 40 -28Q54 -18 44 6', ICE, 8);
  placed(pen, [-20, 42], -0.4, () => fill(pen, oval([0, 0], 28, 20), ICE(92)));
};

export const lantern: Painter = (pen) => {
  glow(pen, [0, 0], 98, ICE, 1, 62);
  around(pen, 8, (index) => neon(pen, `M50 0H${index % 2 ? 66 : 84}`, ICE, 3));
  neon(pen, oval([0, 0], 36), ICE, 3.5);
  neon(pen, oval([0, 0], 17, 36), ICE, 2);
  lamp(pen, [0, 0], 20, ICE);
};
