// The kinds of fodder: white streaks with a bright head, tinted and blended additively by the thousand.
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
  TAU,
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

/** A glassy shrimp, of which little shows but its eye and a row of lights. */
export const krill: Painter = (pen, phase) => {
  const spine = swimmer(110, -160, 44, phase);
  fill(pen, ribbon(spine, spindle(34, 0.5)), fadeAft(pen, 0.6));
  finPair(pen, spine, 0.88, 'M10 0L-40 36L-34 0', 0.35);
  mirrored(pen, () => stroke(pen, `M100 8Q150 14 182 ${52 + 10 * Math.sin(phase)}`, white(0.35), 7));
  spread(3, (t, lamp) => glow(pen, spine(0.38 + t * 0.36), 34, GREY, 0.7 + 0.3 * Math.sin(phase - 2 * lamp), 100));
  glow(pen, [66, 0], 78, GREY, 1, 100);
  fill(pen, oval([68, 0], 24, 19), white(0.9));
};

/** A bell with a bright rim, trailing its stings. */
export const jelly: Painter = (pen, phase) => {
  const trail = linear(pen, [-98, 0], [10, 0], white(0.1), white(0.85));
  spread(5, (t, sting) => {
    const side = 84 * (t - 0.5);
    const curve: Curve = (along) => [
      14 - along * (110 - 0.5 * Math.abs(side)),
      side * (1 - 0.3 * along) + 9 * along * Math.sin(along * 7 - phase + 2 * sting),
    ];
    fill(
      pen,
      ribbon(curve, (along) => 5.5 - 3.5 * along),
      trail,
    );
  });
  const bell = 'M8 -62C62 -70 90 -34 90 0C90 34 62 70 8 62Q22 40 12 21Q24 0 12 -21Q22 -40 8 -62Z';
  glow(pen, [36, 0], 64, GREY, 0.7, 100);
  fill(pen, bell, linear(pen, [8, 0], [90, 0], white(0.2), white(0.55)));
  stroke(pen, bell, white(0.95), 7);
  fill(pen, oval([52, 0], 14, 20), white(0.9));
};

/** A coal in a mane of sparks. */
export const ember: Painter = (pen, phase) => {
  spread(3, (t, tongue) => {
    const side = 2 * t - 1;
    const curve: Curve = (along) => [
      110 - along * (290 - 80 * Math.abs(side)),
      side * 62 * Math.sqrt(Math.abs(along)) + 16 * along * Math.sin(along * 8 - 2 * phase + 2 * tongue),
    ];
    fill(pen, ribbon(curve, spindle(20, 0.6)), fadeAft(pen, 0.8));
  });
  spread(4, (_, spark) => {
    const age = (phase / TAU + spark / 4) % 1;
    fill(pen, oval([20 - 200 * age, 60 * Math.sin(2.4 * spark + 1)], 11), white(1 - age));
  });
  glow(pen, [84, 0], 98, GREY, 1, 100);
  fill(pen, 'M150 0L104 18L84 58L64 18L24 0L64 -18L84 -58L104 -18Z', white(1));
};

/** A ringed worm that lashes from end to end, behind an open sucker. */
export const leech: Painter = (pen, phase) => {
  const spine: Curve = (t) => [140 - 325 * t, 52 * Math.sqrt(Math.abs(t)) * Math.sin(t * 8 - phase)];
  placed(pen, [30, 0], 0, () => glow(pen, [0, 0], 80, GREY, 0.4, 100), 2, 1);
  fill(pen, ribbon(spine, spindle(24, 0.8), 40), white(0.6));
  spread(8, (t) => fill(pen, oval(spine(0.12 + 0.76 * t), 13 - 5 * t), white(0.95 - 0.5 * t)));
  stroke(pen, 'M182 -24C130 -44 112 -14 112 0C112 14 130 44 182 24', white(1), 15);
};
