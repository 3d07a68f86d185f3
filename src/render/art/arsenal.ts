// The player's weapons, all in cool colours.
import {
  around,
  beside,
  type Curve,
  fill,
  flesh,
  GREY,
  glow,
  ICE,
  type Ink,
  lamp,
  linear,
  MINT,
  mirrored,
  neon,
  noise,
  OUTLINE,
  oval,
  type Painter,
  PERIWINKLE,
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

/** Its arms trail when it turns from +x toward +y. */
export const well: Painter = (pen) => {
  fill(
    pen,
    oval([0, 0], 97),
    radial(pen, [0, 0], 14, 97, ...[0, 0.5, 0.3, 0.18, 0.08, 0].map((alpha) => PERIWINKLE(54, alpha))),
  );
  around(pen, 15, (index) => {
    const major = index % 3 === 0;
    const arm: Curve = (t) => polar(17 + (major ? 76 : 60 + noise(index) * 18) * t ** 1.5, -t * 3.6);
    const paint = radial(pen, [0, 0], 16, 98, ICE(92), ICE(66, 0.8), PERIWINKLE(64, 0.55), PERIWINKLE(60, 0.1));
    if (major) fill(pen, ribbon(arm, spindle(8, 1.6)), PERIWINKLE(60, 0.25));
    fill(pen, ribbon(arm, spindle(major ? 3 : 0.8, 1.3), 40), paint);
    lamp(pen, beside(arm, 0.5 + noise(index + 20) * 0.42, 4), 1.1, ICE);
  });
  fill(pen, oval([0, 0], 17), GREY(0));
  neon(pen, oval([0, 0], 18), ICE, 2);
};

export const spore: Painter = (pen) => {
  around(pen, 7, (index) => glow(pen, [28 + noise(index) * 14, 0], 56, MINT, 0.85, 52));
  spread(30, (t, index) =>
    lamp(pen, polar(82 * Math.sqrt(t), index * 2.4 + noise(index)), 1.3 + noise(index + 9) * (4 - t * 3), MINT),
  );
};

/** Flies toward +x, curving about a centre on its +y side. */
export const orbitFang: Painter = (pen) => {
  const edge = 'M-84 6C-50 -84 74 -78 84 56';
  const shape = `${edge}Q60 14 32 12L2 46L4 4L-30 24L-22 -10Q-56 -16 -84 6Z`;
  glow(pen, [8, -8], 84, ICE, 0.7);
  fill(pen, shape, linear(pen, [-84, 0], [80, 0], ICE(50, 0.4), ICE(66), ICE(86), ICE(98)));
  neon(pen, edge, ICE, 4.5);
  stroke(pen, edge, linear(pen, [-84, 0], [20, 0], white(0), white(1)), 5);
};

export const mine: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  around(pen, 14, (index) => {
    const spine = `M30 -11L${index % 2 ? 68 - pulse * 4 : 86 + pulse * 4} 0L30 11`;
    stroke(pen, spine, OUTLINE, 14);
    fill(pen, spine, linear(pen, [30, 0], [80, 0], PERIWINKLE(70), ICE(98)));
  });
  flesh(pen, oval([0, 0], 42), ICE, 5, PERIWINKLE(12));
  around(pen, 7, () => lamp(pen, [28, 0], 3.5, ICE));
  lamp(pen, [0, 0], 14 + pulse * 4, ICE);
};

export const bullet: Painter = (pen) => {
  placed(pen, [40, 0], 0, () => glow(pen, [0, 0], 90, ICE), 1.6, 1);
  trail(pen, ICE, 150, -190, 50, 70, 1);
  trail(pen, ICE, 138, -110, 28, 100, 1);
  fill(pen, oval([84, 0], 72, 28), white(1));
};
