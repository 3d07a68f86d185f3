// The medusa: a crowned jellyfish seen from above, with one burning eye and a ring of chasing lights.
import {
  AMBER,
  around,
  FIRE,
  fang,
  fill,
  flesh,
  GOLD,
  glow,
  lamp,
  limb,
  linear,
  mirrored,
  OUTLINE,
  oval,
  type Painter,
  type Pen,
  placed,
  polar,
  radial,
  ribbon,
  scute,
  spread,
  stroke,
  symmetric,
  TAU,
  tendril,
} from './brush.ts';

function paintTentacles(pen: Pen, phase: number): void {
  const paint = radial(pen, [0, 0], 44, 98, AMBER(16), AMBER(44), GOLD(68));
  spread(9, (t, index) => {
    const angle = 0.3 + t * 2.7;
    const sway = (along: number): number =>
      angle + (1 - t) * 2.6 * along + 0.9 * along * Math.sin(along * 9 - phase + index * 2);
    const arm = limb(polar(46, angle), 66 - t * 18, sway);
    tendril(pen, arm, 1.5, paint, 1.4);
    lamp(pen, arm(1), 1.2, GOLD);
  });
  spread(4, (t, index) => {
    const angle = 0.95 + t * 1.85;
    const arm = limb(
      polar(38, angle),
      70 - t * 8,
      (along) => angle + (1 - t) * along + 3 * along ** 4 + 0.4 * Math.sin(along * 7 - phase + index),
    );
    const frill = ribbon(arm, (along) => (1.03 - along) * (10 + 2.4 * Math.sin(along * 50 - phase)), 64);
    stroke(pen, frill, OUTLINE, 2.6);
    fill(pen, frill, radial(pen, [0, 0], 44, 98, AMBER(6), AMBER(26), AMBER(46)));
    stroke(pen, frill, paint, 0.9);
    fill(
      pen,
      ribbon(arm, (along) => 4 * (1 - along)),
      AMBER(5),
    );
    spread(7, (along) => lamp(pen, arm(0.25 + along * 0.55), 1.7 - along, GOLD));
  });
}

function paintBell(pen: Pen, phase: number): void {
  around(pen, 16, (index) => {
    scute(
      pen,
      symmetric('M56 0Q56 10 42 9L30 0'),
      AMBER,
      0.8,
      linear(pen, [42, 0], [56, 0], AMBER(3), AMBER(14), AMBER(46)),
    );
    lamp(pen, [50, 0], 1.7 + 0.7 * Math.sin(phase - (index * TAU) / 8), GOLD);
  });
  flesh(pen, oval([0, 0], 43), AMBER, 1.1, radial(pen, [0, 0], 16, 43, GOLD(96), GOLD(76), AMBER(54), AMBER(24)));
  around(pen, 32, (index) => stroke(pen, 'M22 0Q32 2 41 0', index % 2 ? AMBER(4, 0.7) : GOLD(60, 0.6), 0.7));
}

/** Its points grow toward the front, which gives a round body a heading. */
function paintCrown(pen: Pen): void {
  mirrored(pen, () =>
    spread(5, (t) =>
      placed(pen, [0, 0], 2.6 * (1 - t) ** 1.15, () => {
        const tip = 42 + 44 * t ** 1.6;
        const point = `M${tip} 0Q${tip * 0.7} 1 ${tip * 0.62} ${5 + t * 4}Q${tip * 0.5} 2 18 7L18 0`;
        scute(pen, symmetric(point), GOLD, 0.9, linear(pen, [18, 0], [tip, 0], AMBER(3), AMBER(10), GOLD(70)));
        lamp(pen, [tip * 0.63, 0], 1.3 + t * 1.4, GOLD);
      }),
    ),
  );
  flesh(pen, oval([0, 0], 23), GOLD, 1.1);
  around(pen, 14, () => fang(pen, [21, 0], Math.PI, 8, 12));
}

export const medusa: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  mirrored(pen, (side) => paintTentacles(pen, phase + side * 0.4));
  placed(pen, [0, 0], 0, () => paintBell(pen, phase), 1 + 0.035 * pulse);
  paintCrown(pen);
  glow(pen, [0, 0], 28, FIRE);
  fill(pen, oval([0, 0], 12), radial(pen, [0, 0], 2, 12, FIRE(100), FIRE(80), FIRE(48)));
  fill(pen, symmetric(`M11 0Q0 ${6 + pulse * 2} -11 0`), OUTLINE);
};
