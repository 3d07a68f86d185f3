// A giant's core: one burning eye in a ring of thorns.
import {
  AMBER,
  around,
  FIRE,
  fang,
  fill,
  flesh,
  GOLD,
  glow,
  OUTLINE,
  oval,
  type Painter,
  radial,
  symmetric,
} from './brush.ts';

export const core: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  around(pen, 12, (index) => fang(pen, [58, 0], 0, (index % 2 ? 20 : 32) + 3 * pulse, 26));
  flesh(pen, oval([0, 0], 62), AMBER, 3);
  glow(pen, [0, 0], 70, FIRE);
  fill(pen, oval([0, 0], 46), radial(pen, [0, 0], 6, 46, GOLD(100), GOLD(78), FIRE(52), FIRE(22)));
  fill(pen, symmetric(`M42 0Q0 ${22 + pulse * 6} -42 0`), OUTLINE);
};
