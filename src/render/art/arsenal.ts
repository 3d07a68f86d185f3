// The player's craft and its weapons, all in cool colours.
import {
  around,
  type Curve,
  fill,
  glow,
  ICE,
  type Ink,
  lamp,
  linear,
  makeInk,
  mirrored,
  neon,
  OUTLINE,
  oval,
  type Painter,
  type Pen,
  placed,
  polar,
  polyline,
  radial,
  ribbon,
  spindle,
  spread,
  stroke,
  symmetric,
  white,
} from './brush.ts';

const MINT = makeInk(158, 0.1);
const PERIWINKLE = makeInk(234, -0.25);

export const player: Painter = (pen, phase) => {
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
  glow(pen, [5, 0], 40, ICE, 1, 70);
  fill(pen, oval([5, 0], 20), radial(pen, [5, 0], 9 + Math.sin(phase * 2), 20, white(1), ICE(76, 0.6), ICE(62, 0)));
};

function trail(pen: Pen, ink: Ink, head: number, tail: number, girth: number, lightness: number, alpha: number): void {
  const paint = linear(pen, [tail, 0], [head, 0], ink(52, 0), ink(lightness - 12, alpha * 0.55), ink(lightness, alpha));
  fill(
    pen,
    ribbon(
      (t) => [head + (tail - head) * t * t, 0],
      (t) => spindle(girth, 0.4)(t * t),
    ),
    paint,
  );
}

export const dagger: Painter = (pen) => {
  placed(pen, [45, 0], 0, () => glow(pen, [0, 0], 80, ICE, 0.9), 1.8, 1);
  trail(pen, ICE, 70, -190, 26, 76, 0.9);
  fill(pen, symmetric('M180 0L36 30L-14 44L8 16L-44 0'), ICE(66));
  fill(pen, 'M180 0L36 -30L-14 -44L8 -16L-44 0', ICE(84));
  fill(pen, symmetric('M180 0L40 12L-20 0'), white(1));
};

export const light: Painter = (pen) => {
  spread(8, (t) => trail(pen, MINT, 365 - t * 25, -385 + t * 120, 70 - t * 56, 56 + t * 42, 0.1 + t * t * 0.75));
  mirrored(pen, () => {
    const wisp: Curve = (t) => [280 - t * 600, 46 * Math.sin(t * 9) * (1 - t * 0.5)];
    fill(pen, ribbon(wisp, spindle(5, 0.6), 40), linear(pen, [-320, 0], [280, 0], MINT(60, 0), MINT(85, 0.9)));
  });
  glow(pen, [290, 0], 90, MINT, 1, 75);
  fill(pen, oval([295, 0], 44, 24), white(1));
};

/** Scythes that turn from +x toward +y, each dragging a wake. */
function scytheWheel(pen: Pen, arms: number, ink: Ink, outline: string, edge: string): void {
  glow(pen, [0, 0], 92, ink, 0.6);
  around(pen, arms, () => {
    const wake = ribbon((t) => polar(76 - t * 4, 0.2 - (t * 5.4) / arms), spindle(12, 0.5));
    fill(pen, wake, linear(pen, [76, 10], polar(76, -5.4 / arms), ink(66, 0.6), ink(62, 0.3), ink(60, 0)));
  });
  around(pen, arms, () => {
    fill(pen, outline, radial(pen, [0, 0], 10, 86, ink(40, 0.8), ink(62, 0.85), ink(74), ink(96)));
    stroke(pen, outline, ink(82), 1.6);
    neon(pen, edge, ink, 2.2);
    stroke(pen, edge, white(1), 2);
  });
  fill(pen, oval([0, 0], 16), ink(16));
  neon(pen, oval([0, 0], 16), ink, 2.6);
  lamp(pen, [0, 0], 8, ink);
}

export const axe: Painter = (pen) => {
  const edge = 'M50 -52C94 -22 96 44 36 76';
  scytheWheel(pen, 2, PERIWINKLE, `${edge}Q60 40 46 14Q34 4 10 7V-7Q36 -4 48 -14Q58 -30 50 -52Z`, edge);
};

export const blade: Painter = (pen) => {
  const edge = 'M28 -52C84 -50 110 22 50 72';
  scytheWheel(
    pen,
    3,
    PERIWINKLE,
    `${edge}Q74 36 66 12L56 18Q62 -6 48 -18L42 -8Q34 -30 4 -14L-10 -12Q0 -48 28 -52Z`,
    edge,
  );
  neon(pen, oval([0, 0], 29), ICE, 1);
};

export const slash: Painter = (pen, _phase, frame) => {
  const lead = [-0.3, 0.8, 1.4, 1.4, 1.4, 1.4][frame];
  const rear = [-1.4, -1.4, -1.4, -1.3, -0.9, -0.3][frame];
  const depth = [22, 36, 44, 36, 24, 12][frame];
  const arc = (radius: number, thickness: number, from: number): Path2D => {
    const rim =
      (inset: number): Curve =>
      (t) =>
        polar(radius - spindle(inset, 1.5)(t), from + (lead - from) * t);
    return polyline([...spread(40, rim(0)), ...spread(40, rim(thickness)).reverse()]);
  };
  pen.globalAlpha = [1, 1, 1, 0.85, 0.55, 0.25][frame];
  spread(9, (t) => fill(pen, arc(97, depth * (1 - t * 0.85), rear), ICE(52 + t * t * 40, 0.12 + t * t * 0.5)));
  fill(pen, arc(97, depth * 0.13, rear), white(1));
  spread(3, (t) =>
    fill(pen, arc(82 - t * 24, 1.8 - t * 0.7, rear + (lead - rear) * (0.1 + t * 0.25)), ICE(86, 0.8 - t * 0.45)),
  );
};

export const beam: Painter = (pen) => {
  const profile = spread(41, (t) => {
    const y = t * 2 - 1;
    return white(Math.min(1, Math.exp(-((y / 0.24) ** 4)) * 0.6 + 0.55 * (1 - y * y) ** 3));
  });
  fill(pen, 'M-50 -100H50V100H-50', linear(pen, [0, -96], [0, 96], ...profile));
};
