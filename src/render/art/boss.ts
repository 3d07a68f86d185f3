// The matriarch: an anglerfish's maw and lures on a kraken's arms.
import {
  beside,
  eye,
  FIRE,
  fang,
  fill,
  fin,
  flesh,
  GREY,
  glow,
  lamp,
  limb,
  linear,
  makeInk,
  mirrored,
  neon,
  OUTLINE,
  oval,
  type Painter,
  type Pen,
  type Point,
  placed,
  polar,
  polyline,
  radial,
  ribbon,
  spread,
  stroke,
  symmetric,
} from './brush.ts';

const BLOOD = makeInk(357, 0.95);

/** Root, length, first heading and curl of each arm on one side, the undermost first. */
const ARMS: readonly [Point, number, number, number][] = [
  [[-36, 5], 72, 3.25, -5.5],
  [[-30, 16], 90, 2.95, -6],
  [[-20, 24], 90, 1.9, 5.5],
  [[-4, 30], 80, 1.8, -6.5],
  [[8, 32], 104, 1.1, -5.5],
];

function paintArms(pen: Pen, phase: number): void {
  ARMS.forEach(([root, length, heading, curl], index) => {
    const wave = (t: number): number => Math.sin(t * 6 - phase + index * 1.9);
    const arm = limb(
      root,
      length,
      (t) => heading + curl * t ** 4 + Math.sign(curl) * 0.4 * Math.sin(t * 7) + 0.3 * t * wave(t),
    );
    const girth = (t: number): number => 8 * (1 - t) ** 1.15 + 0.3;
    const outline = ribbon(arm, girth, 48);
    stroke(pen, outline, GREY(0, 0.65), 2.6);
    fill(pen, outline, radial(pen, [0, 0], 36, 98, BLOOD(4), BLOOD(14), BLOOD(36)));
    fill(
      pen,
      ribbon(
        (t) => beside(arm, t, girth(t) * 0.3 * -Math.sign(curl)),
        (t) => girth(t) * 0.55,
        32,
      ),
      BLOOD(4, 0.7),
    );
    stroke(pen, outline, radial(pen, [0, 0], 36, 98, BLOOD(30), BLOOD(52), BLOOD(66)), 0.7);
    spread(11, (t) => {
      const along = 0.2 + t * 0.62;
      const sucker = beside(arm, along, girth(along) * 0.45 * Math.sign(curl));
      lamp(pen, sucker, girth(along) * (0.24 + 0.08 * wave(along * 2)), FIRE);
    });
  });
}

function paintMantle(pen: Pen, phase: number): void {
  spread(4, (t, index) => {
    const drawPlate = (): void => {
      const shell = linear(pen, [-18, 0], [6, 0], BLOOD(26), BLOOD(7), BLOOD(2));
      flesh(pen, symmetric('M16 0C16 24 8 40 -24 50Q-12 38 -11 30L-19 26Q-10 18 -11 9L-21 0'), BLOOD, 0.9, shell);
      mirrored(pen, () =>
        spread(3, (out) => lamp(pen, [-5 - out * out * 2, 12 + out * 22], 1.4 + 0.4 * Math.sin(phase + index), FIRE)),
      );
      neon(pen, 'M-15 0H0', FIRE, 1);
    };
    placed(pen, [-44 + t * 36, 0], 0, drawPlate, 0.8 + t * 0.2, 0.45 + 0.55 * Math.sin(t * 1.5));
  });
}

function paintMaw(pen: Pen, phase: number): void {
  const gape = 0.1 + 0.09 * Math.sin(phase);
  fill(pen, oval([28, 0], 30, 32), radial(pen, [26, 0], 0, 34, FIRE(96), FIRE(60), BLOOD(42), BLOOD(16), BLOOD(4)));
  spread(3, (t) => stroke(pen, oval([22, 0], 11 + t * 14, 12 + t * 13), BLOOD(8, 0.45), 1.4));
  const drawJaw = (): void => {
    spread(8, (t, index) => {
      const root: Point = [22 + t * 44, 25 + 6 * Math.sin(t * 3) - t * t * 8];
      fang(pen, root, -1.25 - t * 0.55, index % 2 ? 17 + t * 6 : 12, 14);
    });
    flesh(
      pen,
      'M2 14Q22 28 40 28Q60 26 72 9Q72 28 58 36L59 44L48 41L42 51L35 44L22 54L20 45Q0 42 2 14Z',
      BLOOD,
      1,
      radial(pen, [40, 0], 26, 54, BLOOD(18), BLOOD(3), BLOOD(22)),
    );
    spread(6, (t) => lamp(pen, [26 + t * 36, 36 + 2 * Math.sin(t * 3) - t * t * 9], 1.2 - t * 0.4, FIRE));
  };
  mirrored(pen, () => placed(pen, [0, 0], gape, drawJaw));
  mirrored(pen, () => spread(3, (t) => fang(pen, [21 - t * 2, 5 + t * 14], -0.15 - t * 0.2, 13 + t * 2, 14)));
}

function paintSkull(pen: Pen): void {
  const crown = 'M30 0L22 8Q28 20 22 32Q8 50 -22 60Q-4 46 -3 34L-16 32Q-6 22 -8 14L-22 0';
  flesh(pen, symmetric(crown), BLOOD, 1.1, radial(pen, [4, 0], 0, 50, BLOOD(11), BLOOD(3), BLOOD(8)));
  mirrored(pen, () => {
    stroke(pen, 'M22 3Q2 6 -6 20M18 31Q8 42 -8 51', BLOOD(40), 0.7);
    eye(pen, [12, 17], 11, -1);
    fill(pen, 'M8.5 17.5Q13 15.4 17.5 16.5Q13 18.6 8.5 17.5', OUTLINE);
    eye(pen, [6, 33], 5.5, -0.9);
    eye(pen, [-3, 8], 4.5, -0.8);
  });
}

function paintLure(pen: Pen, phase: number): void {
  const sway = Math.sin(phase);
  const bulb = polar(78, 0.04 * sway);
  const stalk = polyline(spread(16, (t) => [4 + t * 74, t * bulb[1] - 3 * Math.sin(t * Math.PI) * Math.cos(phase)]));
  stroke(pen, stalk, OUTLINE, 2.6);
  stroke(pen, stalk, FIRE(56), 0.9);
  glow(pen, bulb, 17, FIRE);
  lamp(pen, bulb, 5 + 0.5 * sway, FIRE);
}

export const boss: Painter = (pen, phase) => {
  mirrored(pen, () =>
    placed(pen, [-12, 20], 0.04 * Math.sin(phase), () => fin(pen, BLOOD, 9, 1.3, 3, (t) => 58 + 8 * Math.sin(t * 3))),
  );
  mirrored(pen, (side) => paintArms(pen, phase + side * 0.5));
  paintMantle(pen, phase);
  paintMaw(pen, phase);
  paintSkull(pen);
  paintLure(pen, phase);
};
