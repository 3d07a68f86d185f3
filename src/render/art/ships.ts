// The player's ships: pale, cool and heavily outlined, each with a bright core and a silhouette of its own.
import {
  around,
  fill,
  glow,
  ICE,
  type Ink,
  lamp,
  limb,
  linear,
  MINT,
  makeInk,
  mirrored,
  OUTLINE,
  oval,
  type Painter,
  PERIWINKLE,
  type Pen,
  type Point,
  placed,
  polar,
  polyline,
  radial,
  ribbon,
  type Shape,
  spindle,
  spread,
  stroke,
  symmetric,
  tendril,
  white,
} from './brush.ts';

const TEAL = makeInk(184, -0.2);

function core(pen: Pen, x: number, phase: number, ink: Ink = ICE): void {
  glow(pen, [x, 0], 40, ink, 1, 70);
  fill(pen, oval([x, 0], 20), radial(pen, [x, 0], 9 + Math.sin(phase * 2), 20, white(1), ink(76, 0.6), ink(62, 0)));
}

/** Pale plating that brightens toward the nose. */
function plating(pen: Pen, shape: Shape, ink: Ink): void {
  stroke(pen, shape, OUTLINE, 13);
  fill(pen, shape, linear(pen, [-60, 0], [50, 0], ink(46), ink(66), ink(88), ink(98)));
  stroke(pen, shape, ink(96), 2.6);
}

/** A dark panel set into the plating. */
function inlay(pen: Pen, shape: Shape, ink: Ink): void {
  fill(pen, shape, linear(pen, [-50, 0], [50, 0], ink(40), ink(14), ink(34)));
  stroke(pen, shape, ink(90), 2.2);
}

export const manta: Painter = (pen, phase) => {
  const span = 73 + 7 * Math.sin(phase);
  const tipX = -34 + 6 * Math.cos(phase);
  const ripple = 5 * Math.sin(phase - 1.5);
  const tail = ribbon(
    (t) => [-36 - t * 48, 8 * t * Math.sin(t * 5 - phase)],
    (t) => 6 * (1 - t) + 1,
  );
  const wings = symmetric(
    `M66 0L65 7L80 11Q68 23 48 23C30 34 18 ${span - 10} ${tipX} ${span}Q${-12 + ripple} 46 -30 25L-54 21L-42 9L-46 0`,
  );
  for (const shape of [tail, wings]) stroke(pen, shape, OUTLINE, 13);
  fill(pen, tail, ICE(80));
  fill(pen, wings, linear(pen, [-40, 0], [50, 0], ICE(50), ICE(72), ICE(92), ICE(99)));
  mirrored(pen, () => {
    const panel = `M30 19C14 30 8 ${span - 26} ${tipX + 14} ${span - 12}Q${-2 + ripple} 42 -20 20Z`;
    fill(pen, panel, linear(pen, [0, 16], [0, span], ICE(24), ICE(48), ICE(62)));
    stroke(pen, `M14 23Q6 38 ${-4 + ripple / 2} ${span - 28}`, ICE(84), 2.2);
    lamp(pen, [-44, 16], 5 + Math.sin(phase * 2), ICE);
  });
  stroke(pen, wings, ICE(96), 2.6);
  const hull = symmetric('M58 0L30 10L14 21L-6 19L-18 9L-44 0');
  fill(pen, hull, linear(pen, [-44, 0], [58, 0], ICE(44), ICE(14), ICE(38)));
  stroke(pen, hull, ICE(90), 2.2);
  core(pen, 5, phase);
};

/** A swordfish. */
export const lancer: Painter = (pen, phase) => {
  const beat = Math.sin(phase);
  placed(pen, [-54, 0], beat * 0.2, () => plating(pen, symmetric('M8 0Q0 26 -28 38Q-16 16 -16 0'), TEAL));
  const tip = 56 + beat * 4;
  plating(pen, symmetric(`M92 0L44 5Q34 19 14 22Q2 ${tip - 10} -32 ${tip}Q-14 36 -14 21Q-40 14 -60 4L-60 0`), TEAL);
  mirrored(pen, () => fill(pen, `M6 22Q-2 38 -20 ${tip - 9}Q-8 34 -8 22Z`, TEAL(24)));
  inlay(pen, symmetric('M40 0Q22 15 0 15L-50 0'), TEAL);
  core(pen, 2, phase, TEAL);
};

export const nautilus: Painter = (pen, phase) => {
  spread(4, (t, index) => {
    const sway = (along: number): number => -0.75 + t * 0.6 + 0.6 * along * Math.sin(along * 6 - phase + index);
    tendril(pen, limb([22, 16 + t * 38], 66 - t * 8, sway), 11, ICE(90), 7);
  });
  const whorl = (t: number): Point => polar(86 * Math.exp(-1.5 * t), 1 + t * 11);
  plating(pen, `M${spread(40, (t) => whorl(t * 0.572)).join(' ')}Z`, PERIWINKLE);
  spread(22, (t, index) => {
    const chamber = `M0 0L${spread(4, (part) => whorl(t * 0.9 + (part * 0.9) / 21)).join(' ')}Z`;
    const [dark, light] = index % 2 ? [26, 60] : [76, 100];
    fill(pen, chamber, linear(pen, polar(30 * (1 - t), 1 + t * 10), whorl(t * 0.9), ICE(dark), ICE(light)));
  });
  const seam = polyline(spread(70, whorl));
  stroke(pen, seam, OUTLINE, 8);
  stroke(pen, seam, ICE(96), 3.4);
  core(pen, 0, phase);
};

/** A racer, all sweep and exhaust. */
export const remora: Painter = (pen, phase) => {
  mirrored(pen, (side) => {
    const jet = ribbon((t) => [-14 - t * (72 + 8 * Math.sin(phase * 2 + side)), 13], spindle(8, 0.5));
    fill(pen, jet, linear(pen, [-30, 0], [-92, 0], white(1), MINT(62), MINT(50, 0.2)));
  });
  const tip = 46 + 3 * Math.sin(phase);
  plating(pen, symmetric(`M66 0Q36 30 -58 ${tip}L-22 22L-28 7L-38 0`), MINT);
  mirrored(pen, () => fill(pen, `M10 19L-36 ${tip - 10}L-12 20Z`, MINT(18)));
  inlay(pen, symmetric('M48 0L12 14L-12 13L-24 0'), MINT);
  core(pen, 3, phase, MINT);
};

export const anemone: Painter = (pen, phase) => {
  around(pen, 12, (index) => {
    const arm = limb([24, 0], index % 2 ? 46 : 60, (t) => t * Math.sin(t * 5 - phase + index * 1.57));
    tendril(pen, arm, 9, linear(pen, [30, 0], [80, 0], PERIWINKLE(60), ICE(78), ICE(98)), 11);
    lamp(pen, arm(0.97), 4.5, TEAL);
  });
  // The beak shows which way a round ship faces.
  plating(pen, symmetric('M60 0L24 24C-2 46 -34 26 -34 0'), PERIWINKLE);
  inlay(pen, oval([0, 0], 24), PERIWINKLE);
  core(pen, 0, phase);
};

/** A siphonophore, with a pulse that runs down its bells. */
export const siphon: Painter = (pen, phase) => {
  spread(4, (t, index) => {
    const beat = Math.sin(phase + index * 1.2);
    const drawBell = (): void => {
      mirrored(pen, () =>
        tendril(
          pen,
          limb([-12, 30], 42, (along) => 2.3 + along * (0.6 + beat * 0.5)),
          3.5,
          TEAL(84),
          9,
        ),
      );
      const bell = symmetric('M34 0C34 26 10 40 -22 38Q-10 26 -20 14Q-12 6 -16 0');
      stroke(pen, bell, OUTLINE, 14);
      fill(pen, bell, radial(pen, [-8, 0], 0, 44, ICE(20, 0.7), ICE(42, 0.75), TEAL(62, 0.9), TEAL(96)));
      stroke(pen, bell, TEAL(94), 3.6);
      lamp(pen, [6, 0], 7 + beat, TEAL);
    };
    const size = 0.5 + t * 0.6;
    placed(pen, [-62 + t * 72 + t * t * 32, (1 - t) * 7 * beat], 0, drawBell, size, size * (1 + 0.08 * beat));
  });
  core(pen, 2, phase);
};
