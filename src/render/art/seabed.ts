// The sea floor seen from above: a boulder and a growth, both only scenery.
import {
  fill,
  GREY,
  glow,
  limb,
  linear,
  makeInk,
  murk,
  noise,
  oval,
  type Painter,
  polar,
  radial,
  ribbon,
  spindle,
  spread,
  stroke,
  TAU,
} from './brush.ts';

const BASALT = makeInk(220, 0, 30);
const CORAL = makeInk(208, -0.2, 70);

/** Basalt columns, heaped toward the middle. The rim follows the solid circle, of radius 84. */
export const rock: Painter = (pen) => {
  murk(pen, 100);
  const rim = `M${spread(23, (t, index) => polar(82 + noise(index) * 5, t * 6)).join(' ')}Z`;
  fill(pen, rim, BASALT(7));
  stroke(pen, rim, CORAL(25), 2.4);
  spread(34, (t, index) => {
    const grain = noise(index + 40);
    const [x, y] = polar(68 * Math.sqrt(1 - t), index * 2.4);
    const column = (drop: number): string =>
      `M${spread(6, (turn, corner) => {
        const [dx, dy] = polar(12 + t * 5 + noise(index * 6 + corner) * 4, turn * 5.24 + grain);
        return [x + dx + drop / 2, y + dy + drop];
      }).join(' ')}Z`;
    fill(pen, column(4), BASALT(3, 0.8));
    fill(
      pen,
      column(0),
      linear(pen, [x - 10, y - 14], [x + 10, y + 14], BASALT(13 + t * 9 + grain * 4), BASALT(8 + t * 6)),
    );
    stroke(pen, column(0), linear(pen, [x - 6, y - 14], [x, y + 6], BASALT(32), BASALT(6)), 0.9);
  });
  spread(110, (t, index) => {
    const grain = noise(index + 90);
    if (Math.sin(t * 31) + Math.sin(t * 12) < -0.3) return;
    const polyp = oval(polar(74 + grain * 12, t * TAU), 1.4 + noise(index) * 2.6);
    fill(pen, polyp, CORAL(12));
    stroke(pen, polyp, CORAL(26 + grain * 18), 1.2);
  });
};

export const rosette: Painter = (pen) => {
  spread(56, (t, index) => {
    const length = (90 - t * 74) * (0.8 + noise(index) * 0.2);
    const frond = limb([0, 0], length, (along) => index * 2.4 + 0.5 * Math.sin(along * 5 + index));
    const leaf = ribbon(frond, spindle(6 - t * 3, 1.8), 16);
    stroke(pen, leaf, GREY(0, 0.5), 1.6);
    fill(pen, leaf, radial(pen, [0, 0], 0, length, GREY(8), GREY(30), GREY(62 + t * 30)));
    if (index % 3 === 0) glow(pen, frond(1), 5, GREY, 1, 100);
  });
};
