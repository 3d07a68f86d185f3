// The four kinds of fodder: white streaks with a bright head, tinted and blended additively by the thousand.
import {
  beside,
  type Curve,
  fill,
  GREY,
  glow,
  headingAt,
  linear,
  mirrored,
  oval,
  type Painter,
  type Pen,
  placed,
  ribbon,
  type Shape,
  spindle,
  spread,
  stroke,
  white,
} from './brush.ts';

/** From the nose back to the tail, which beats while the head holds its line. */
function swimmer(nose: number, tail: number, beat: number, phase: number): Curve {
  return (t) => [nose + (tail - nose) * t, beat * t * t * Math.sin(t * 5.5 - phase)];
}

function fadeAft(pen: Pen, alpha: number): CanvasGradient {
  return linear(pen, [-185, 0], [70, 0], white(0), white(alpha * 0.35), white(alpha * 0.65), white(alpha));
}

/** The haze carries the light once the sprite is only a few pixels long. */
function glowingBody(pen: Pen, spine: Curve, girth: number, bias: number, headX: number): void {
  placed(pen, [headX - 25, 0], 0, () => glow(pen, [0, 0], 80, GREY, 0.65, 100), 1.7, 1.1);
  fill(pen, ribbon(spine, spindle(girth, bias)), fadeAft(pen, 0.55));
  fill(
    pen,
    ribbon((t) => spine(0.03 + t * 0.97), spindle(girth * 0.5, bias)),
    fadeAft(pen, 0.75),
  );
  placed(pen, [headX, 0], 0, () => glow(pen, [0, 0], girth * 1.5, GREY, 1, 100), 1.5, 1);
}

function finPair(pen: Pen, spine: Curve, t: number, shape: Shape, alpha: number): void {
  placed(pen, spine(t), headingAt(spine, t) + Math.PI, () => mirrored(pen, () => fill(pen, shape, white(alpha))));
}

export const mite: Painter = (pen, phase) => {
  const spine = swimmer(105, -180, 26, phase);
  glowingBody(pen, spine, 27, 0.4, 58);
  fill(pen, oval([62, 0], 30, 18), white(0.9));
  mirrored(pen, () => stroke(pen, `M70 14Q20 40 -70 ${40 + 12 * Math.sin(phase)}`, fadeAft(pen, 0.45), 7));
};

export const grunt: Painter = (pen, phase) => {
  const spine = swimmer(125, -170, 34, phase);
  spread(4, (t, leg) => {
    finPair(
      pen,
      spine,
      0.2 + t * 0.36,
      `M10 20Q0 50 ${-30 + 14 * Math.sin(phase - leg)} ${74 - t * 22}L-10 20`,
      0.45 - t * 0.2,
    );
  });
  finPair(pen, spine, 0.84, 'M10 0Q-20 36 -48 26L-36 0', 0.25);
  glowingBody(pen, spine, 42, 0.45, 62);
  fill(pen, oval([68, 0], 36, 27), white(0.85));
  spread(4, (t) => {
    const along = 0.36 + t * 0.3;
    const width = spindle(38, 0.45)(along);
    const band = `M${beside(spine, along, width)}Q${spine(along + 0.07)} ${beside(spine, along, -width)}`;
    stroke(pen, band, white(0.5 - t * 0.3), 7);
  });
};

export const runner: Painter = (pen, phase) => {
  const spine = swimmer(172, -180, 20, phase);
  finPair(pen, spine, 0.3, `M20 8L-62 ${48 + 6 * Math.sin(phase)}L-26 8`, 0.5);
  finPair(pen, spine, 0.8, 'M10 0L-56 30L-30 0', 0.3);
  glowingBody(pen, spine, 20, 0.7, 65);
  fill(pen, 'M170 0L70 14L10 0L70 -14', white(0.95));
};

export const goblin: Painter = (pen, phase) => {
  const spine = swimmer(135, -130, 26, phase);
  spread(3, (t, spike) => {
    const reach = 76 - t * 24 + 5 * Math.sin(phase - spike);
    finPair(pen, spine, 0.24 + t * 0.34, `M22 14Q6 46 -42 ${reach}Q-14 40 -14 12`, 0.75 - t * 0.35);
  });
  finPair(pen, spine, 0.82, 'M20 0Q-20 40 -80 46Q-36 24 -18 0', 0.4);
  glowingBody(pen, spine, 29, 0.55, 66);
  fill(pen, 'M140 0L66 30L38 0L66 -30', white(0.9));
};
