// The heavy creatures with a trick, each shaped to give it away: one shoots, one splits and one shields.
import {
  around,
  eye,
  FIRE,
  fang,
  fill,
  fin,
  flesh,
  GOLD,
  glow,
  lamp,
  linear,
  makeInk,
  mirrored,
  murk,
  neon,
  OUTLINE,
  oval,
  type Painter,
  placed,
  polar,
  polyline,
  radial,
  spread,
  stroke,
  symmetric,
  TAU,
} from './brush.ts';
import { COPPER, CRIMSON, SCARLET } from './heavies.ts';

/** The colour of hostile shots. */
const MAGENTA = makeInk(315, 0);

/** An archerfish, whose throat swells behind a cannon of a mouth. */
export const spitter: Painter = (pen, phase) => {
  const swell = Math.sin(phase);
  murk(pen, 96);
  placed(pen, [-54, 0], Math.PI + swell * 0.25, () =>
    fin(pen, COPPER, 5, -0.75, 0.75, (t) => 42 - 14 * Math.sin(t * Math.PI)),
  );
  mirrored(pen, () => placed(pen, [-20, 28], swell * 0.15, () => fin(pen, COPPER, 4, 1.7, 2.8, (t) => 56 - t * 14)));
  const throat = radial(pen, [8, 0], 14, 58, FIRE(92), FIRE(62), COPPER(36), COPPER(10));
  flesh(pen, oval([4, 0], 42, 52 + swell * 5), COPPER, 3, throat);
  mirrored(pen, () => stroke(pen, 'M-14 14Q-26 30 -14 44M2 14V47M18 14Q30 28 20 43', COPPER(10, 0.8), 3));
  flesh(pen, symmetric('M78 0L84 19L64 12L30 14L30 0'), COPPER, 2.6);
  stroke(pen, 'M58 -11V11M48 -12V12', COPPER(56), 2.4);
  flesh(pen, symmetric('M42 0Q34 22 6 24L-8 30L-10 21Q-42 16 -64 0'), COPPER, 2.6);
  mirrored(pen, () => eye(pen, [16, 11], 12, -0.5));
  spread(3, (t) => lamp(pen, [-12 - t * 30, 0], 4 - t * 1.5, FIRE));
  lamp(pen, [77, 0], 6.5 + swell, MAGENTA);
};

/** Three cells that strain apart on their last threads. */
export const splitter: Painter = (pen, phase) => {
  murk(pen, 96);
  glow(pen, [0, 0], 50, FIRE, 1, 70);
  around(pen, 3, () => neon(pen, 'M36 0Q8 14 -18 31M44 10Q20 36 -13 43', FIRE, 2.4));
  around(pen, 3, (index) =>
    placed(pen, [41 + 4 * Math.sin(phase + (index * TAU) / 3), 0], 0, () => {
      spread(5, (t) => fang(pen, polar(28, t * 3 - 1.5), t * 3 - 1.5, 20, 34));
      const membrane = spread(36, (t) => polar(31 + 2.2 * Math.sin(t * TAU * 6 + phase), t * TAU));
      flesh(pen, polyline(membrane), SCARLET, 2.8, radial(pen, [0, 0], 6, 30, SCARLET(38), CRIMSON(10), CRIMSON(4)));
      around(pen, 5, () => lamp(pen, [21, 0], 1.8, FIRE));
      lamp(pen, [0, 0], 10, FIRE);
      fill(pen, oval([0, 0], 2.6, 9), OUTLINE);
    }),
  );
};

/** A horseshoe crab, with the lantern that casts its shield. */
export const shielder: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  murk(pen, 98);
  placed(pen, [-46, 0], pulse * 0.18, () => flesh(pen, symmetric('M4 0L0 7L-48 0'), GOLD, 2, GOLD(40)));
  mirrored(pen, () =>
    spread(4, (t, leg) => fang(pen, [-14 - t * 32, 36 - t * 22], 2.1 + t * 0.5 + 0.2 * Math.sin(phase - leg), 26, 36)),
  );
  flesh(pen, symmetric('M0 0L-6 42L-34 32L-54 12L-48 0'), GOLD, 2.4);
  stroke(pen, 'M-22 -32L-28 0L-22 32M-36 -24L-40 0L-36 24', GOLD(44), 2);
  flesh(pen, symmetric('M64 0C64 52 22 88 -48 76Q-12 62 -8 36L-16 0'), GOLD, 3);
  spread(7, (t) =>
    placed(pen, [-6, 0], t * 2.7 - 1.35, () => {
      const reach = 68 + 12 * Math.abs(t * 2 - 1);
      const plate = symmetric(`M${reach + 4} 0L${reach - 3} 15L${reach - 22} 10L${reach - 26} 0`);
      stroke(pen, plate, OUTLINE, 4);
      fill(pen, plate, linear(pen, [reach - 26, 0], [reach + 4, 0], GOLD(10), GOLD(30), GOLD(56)));
      stroke(pen, plate, GOLD(68), 1.6);
    }),
  );
  glow(pen, [8, 0], 52, GOLD, 0.8 + 0.2 * pulse);
  lamp(pen, [8, 0], 13 + pulse * 2, GOLD);
  placed(pen, [8, 0], 0, () => around(pen, 6, () => stroke(pen, 'M11 0H20L10 17.3', GOLD(14), 3)));
};
