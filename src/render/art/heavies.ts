// The heavy creatures that only charge: dark, opaque bodies with luminous rims, each its own silhouette and warm hue.
import {
  AMBER,
  beside,
  type Curve,
  eye,
  FIRE,
  fang,
  fill,
  fin,
  flesh,
  GOLD,
  GREY,
  glow,
  headingAt,
  lamp,
  limb,
  linear,
  makeInk,
  mirrored,
  murk,
  neon,
  oval,
  type Painter,
  placed,
  polar,
  polyline,
  radial,
  ribbon,
  spindle,
  spread,
  stroke,
  symmetric,
} from './brush.ts';

export const CRIMSON = makeInk(355, 0.55);
export const COPPER = makeInk(16, 0.5);
export const SCARLET = makeInk(4, 0.6);

/** An armoured jelly, whose furnace shows through the seams of its bell. */
export const tank: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  murk(pen, 96);
  mirrored(pen, () =>
    spread(4, (out, index) => {
      const sway = (t: number): number => Math.PI - out * 0.3 + 0.75 * t * Math.sin(t * 8 - phase + index * 1.7);
      const arm = limb([-14, 6 + out * 42], 74 - out * 10, sway);
      const shape = ribbon(arm, (t) => (6.5 - out * 3.5) * (1 - t) + 0.6);
      stroke(pen, shape, GREY(0, 0.6), 4);
      fill(pen, shape, linear(pen, [-20, 0], [-90, 0], AMBER(22), AMBER(48), AMBER(66)));
      lamp(pen, arm(0.96), 2.2, AMBER);
    }),
  );
  const drawBell = (): void => {
    mirrored(pen, () => spread(3, (t) => fang(pen, polar(54, 0.55 + t * 1.05), 0.8 + t * 1.1, 29, 42)));
    const furnace = radial(pen, [-4, 0], 0, 60, AMBER(96), AMBER(62), AMBER(42), AMBER(12));
    flesh(pen, symmetric('M64 0C64 36 30 64 -14 62L-36 58Q-22 46 -34 36Q-22 24 -36 13Q-28 8 -28 0'), AMBER, 3, furnace);
    const armour = radial(pen, [-4, 0], 16, 66, AMBER(20), AMBER(4), AMBER(3), AMBER(10));
    mirrored(pen, () => {
      flesh(pen, 'M14 26Q-2 30 -16 22Q-12 40 -26 56Q0 62 18 52Z', AMBER, 1.2, armour);
      lamp(pen, [-2, 44], 3.6, AMBER);
    });
    flesh(pen, symmetric('M64 0C64 30 42 56 6 61Q20 42 6 22Q20 16 20 6L12 0'), AMBER, 2.8, armour);
    mirrored(pen, () => spread(3, (t) => lamp(pen, polar(47, 0.17 + t * 0.76), 4.6 - t * 1.6, AMBER)));
    glow(pen, [-6, 0], 40, AMBER, 0.7 + 0.3 * pulse, 80);
  };
  placed(pen, [2, 0], 0, drawBell, 1 + 0.04 * pulse, 1 - 0.06 * pulse);
};

/** Little but a mouth: its jaws open slowly and snap shut. */
export const biter: Painter = (pen, phase, frame) => {
  const gape = [0, 0.1, 0.24, 0.36, 0.45, 0.5, 0.48, 0.16][frame];
  const wag = Math.sin(phase);
  murk(pen, 96);
  placed(pen, [-52, 0], Math.PI + wag * 0.3, () =>
    fin(pen, CRIMSON, 5, -0.8, 0.8, (t) => 44 - 9 * Math.sin(t * Math.PI)),
  );
  mirrored(pen, () => placed(pen, [-22, 32], wag * 0.15, () => fin(pen, CRIMSON, 4, 1.75, 2.8, (t) => 52 - t * 14)));
  fill(pen, oval([8, 0], 36, 30), CRIMSON(12));
  glow(pen, [12, 0], 66, FIRE, 1, 50);
  lamp(pen, [14, 0], 8, FIRE);
  flesh(pen, symmetric('M-20 0L-20 34Q-50 30 -66 0'), CRIMSON);
  flesh(pen, symmetric('M-10 0L-8 46Q-28 46 -46 38L-38 26Q-42 10 -52 0'), CRIMSON);
  const drawJaw = (): void => {
    spread(5, (t, index) => fang(pen, [34 + t * 46, 15], -1.75, index % 2 ? 17 : 22 + t * 5, 32));
    flesh(pen, 'M4 4L26 13L78 13L88 5Q86 34 54 44L46 53L38 47Q24 50 8 56L12 44Q-4 28 4 4Z', CRIMSON, 3);
    stroke(pen, 'M60 40L64 26L58 14M30 46L24 30L28 15', CRIMSON(42), 1.6);
    eye(pen, [44, 29], 12, -0.3);
  };
  mirrored(pen, () => placed(pen, [-14, 0], gape, drawJaw));
  flesh(pen, symmetric('M10 0L-2 12L-6 30L-24 26Q-24 10 -36 0'), CRIMSON);
  spread(3, (t) => lamp(pen, [-10 - t * 36, 0], 4 - t * 1.5, FIRE));
};

/** A trilobite, with a wave running down its legs. */
export const carapace: Painter = (pen, phase) => {
  murk(pen, 96);
  mirrored(pen, () => {
    spread(6, (t, index) => {
      const swing = Math.sin(phase - index * 1.1);
      const leg = limb(
        [22 - t * 68, 34 - t * t * 18],
        52 - t * 8,
        (along) => 1.35 + t * 0.6 + swing * 0.3 + along * 0.7,
      );
      const shape = ribbon(leg, (along) => 4 * (1 - along) + 0.5, 8);
      stroke(pen, shape, GREY(0, 0.6), 4);
      fill(pen, shape, COPPER(62));
    });
    const feeler = limb([56, 10], 62, (t) => 0.4 + t * (1.6 + 0.25 * Math.sin(phase)));
    neon(pen, polyline(spread(12, feeler)), COPPER, 1.5);
    lamp(pen, feeler(1), 2.6, FIRE);
    flesh(pen, 'M-56 2L-54 12Q-72 20 -90 13Q-72 10 -56 2Z', COPPER, 1.4);
  });
  spread(5, (t, index) => {
    const drawSegment = (): void => {
      const shell = linear(pen, [-14, 0], [2, 0], COPPER(14), COPPER(3));
      flesh(pen, symmetric('M14 0C14 26 10 44 -22 52Q-8 36 -8 18L-13 0'), COPPER, 1.7, shell);
    };
    const [x, breadth] = [-54 + t * 64, 0.42 + 0.56 * Math.sin(t * 1.6)];
    placed(pen, [x, 0], 0.05 * Math.sin(phase - index), drawSegment, 1, breadth);
    mirrored(pen, () => lamp(pen, [x - 3, 24 * breadth], 2.6 + 0.9 * Math.sin(phase + index), FIRE));
  });
  flesh(pen, symmetric('M68 0C68 32 46 58 -2 64Q24 46 24 20L17 0'), COPPER, 3);
  stroke(pen, 'M26 0H60', COPPER(44), 2);
  mirrored(pen, () => eye(pen, [45, 26], 12, -0.85));
};

/** A viper shark: scythe fins, bared fangs and eyes that trail flame. */
export const hellhound: Painter = (pen, phase) => {
  murk(pen, 96, 84);
  const spine: Curve = (t) => [70 - t * 132, 13 * t * t * Math.sin(t * 4.5 - phase)];
  const attach = (t: number, outline: string, angle: number): void =>
    placed(pen, spine(t), headingAt(spine, t) + Math.PI, () =>
      mirrored(pen, () =>
        placed(pen, [0, 0], angle, () =>
          flesh(pen, outline, SCARLET, 2.4, linear(pen, [0, 20], [0, 76], SCARLET(4), SCARLET(14), SCARLET(48))),
        ),
      ),
    );
  attach(0.9, 'M8 0Q-4 24 -30 32Q-16 14 -12 0Z', 0);
  attach(0.66, 'M8 8Q-2 28 -24 36Q-12 20 -14 4Z', 0);
  attach(0.38, 'M18 16C8 52 -20 70 -56 76Q-30 60 -24 46L-32 44Q-16 32 -18 12Z', 0.09 * Math.sin(phase));
  flesh(
    pen,
    ribbon(spine, (t) => spindle(26, 0.62)(t) + 2),
    SCARLET,
    2.2,
  );
  spread(5, (t) => {
    const along = 0.4 + t * 0.4;
    const width = 16 - t * 10;
    neon(
      pen,
      `M${beside(spine, along + 0.07, width)}L${spine(along)} ${beside(spine, along + 0.07, -width)}`,
      FIRE,
      2 - t,
    );
  });
  mirrored(pen, () => spread(3, (t) => fang(pen, [68 - t * 22, 9 + t * 13], 0.3 + t * 0.3, 23 - t * 3, 24)));
  flesh(pen, symmetric('M86 0Q68 14 44 25L12 35L26 18L18 11L28 0'), SCARLET, 2.8);
  mirrored(pen, () => {
    const flame: Curve = (t) => [50 - t * 56, 13 + t * 30 + 5 * t * Math.sin(t * 8 - phase * 2)];
    fill(pen, ribbon(flame, spindle(5, 0.45)), linear(pen, [50, 0], [-6, 0], FIRE(85), FIRE(58), FIRE(50, 0.3)));
    eye(pen, [51, 11], 12, -0.5);
  });
};

/** A glass eel, its ribs and a chain of lights showing through. */
export const serpent: Painter = (pen, phase) => {
  murk(pen, 196, 90);
  const spine: Curve = (t) => [142 - t * 318, (8 + 36 * Math.sin(t * 2)) * Math.sin(t * 9 - phase)];
  const girth = (t: number): number => 21 * (1 - t ** 2.2) + 1;
  const frill = (t: number): number => girth(t) + spindle(16, 0.7)(t);
  const veil = ribbon(spine, frill, 40);
  fill(pen, veil, FIRE(14, 0.8));
  stroke(pen, veil, FIRE(48), 2);
  const ribs = spread(26, (t) => `M${beside(spine, t, frill(t))}L${beside(spine, t, -frill(t))}`);
  stroke(pen, ribs.join(''), FIRE(52, 0.6), 2);
  flesh(pen, ribbon(spine, girth, 40), GOLD, 4);
  spread(11, (t, index) => lamp(pen, spine(0.12 + t * 0.74), 5.5 - t * 3 + 1.2 * Math.sin(index - phase), GOLD));
  placed(pen, spine(0.04), 0.2 * Math.cos(phase), () => {
    mirrored(pen, () => {
      placed(pen, [-10, 16], 0, () => fin(pen, GOLD, 4, 1.8, 2.7, (t) => 54 - t * 10));
      fang(pen, [22, 14], 0.05, 26, 34);
    });
    flesh(pen, symmetric('M44 0Q30 20 -4 29L-26 26L-18 12L-26 0'), GOLD, 4);
    mirrored(pen, () => eye(pen, [7, 13], 14, -0.45));
  });
};
