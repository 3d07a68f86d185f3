// What terrain is built from: columns of basalt, in greys for the renderer to tint, and the mouth of a vent.
import {
  FIRE,
  fill,
  GREY,
  glow,
  limb,
  linear,
  makeInk,
  neon,
  noise,
  oval,
  type Painter,
  polar,
  polyline,
  radial,
  spread,
  stroke,
  TAU,
} from './brush.ts';

const SLAG = makeInk(255, 0, 22);

/** One column from above, with its shadow. Its middle is opaque, and is also what solid boxes are painted with. */
export const basalt: Painter = (pen, _, frame) => {
  const corners = spread(6, (t, corner) => polar(72 + noise(frame * 6 + corner) * 16, (t * 5 * TAU) / 6 + frame));
  const outline = (drop: number): string => `M${corners.map(([x, y]) => [x + drop / 2, y + drop - 5]).join(' ')}Z`;
  fill(pen, outline(15), GREY(0, 0.85));
  fill(pen, outline(0), linear(pen, [-50, -70], [50, 70], GREY(62), GREY(30)));
  stroke(pen, outline(0), linear(pen, [-30, -70], [10, 50], GREY(100), GREY(14)), 7);
};

/** A cone of slag, with cracks that run out from its throat. */
export const vent: Painter = (pen) => {
  fill(pen, oval([0, 0], 98), radial(pen, [0, 0], 50, 98, SLAG(2, 0.9), SLAG(2, 0)));
  for (const [step, radius] of [78, 61, 46, 33].entries()) {
    const edge = spread(17, (t, index) => polar(radius * (0.88 + 0.2 * noise(step * 20 + index)), t * TAU * 0.94));
    const terrace = `M${edge.join(' ')}Z`;
    stroke(pen, terrace, SLAG(1, 0.8), 7);
    fill(pen, terrace, linear(pen, [-radius, -radius], [radius, radius], SLAG(15 + step * 4), SLAG(5 + step * 2)));
    stroke(pen, terrace, linear(pen, [-radius, -radius], [radius, radius], SLAG(42), SLAG(10)), 1.3);
  }
  spread(9, (t, index) => {
    const angle = t * TAU * 0.89 + noise(index) * 0.4;
    const crack = limb(
      polar(17, angle),
      26 + 36 * noise(index + 9),
      (along) => angle + 0.7 * Math.sin(along * 11 + index),
    );
    neon(pen, polyline(spread(8, crack)), FIRE, 0.8);
  });
  fill(pen, oval([0, 0], 20), radial(pen, [0, 0], 4, 20, FIRE(46), FIRE(18), FIRE(4)));
  glow(pen, [0, 0], 30, FIRE, 0.5, 50);
};
