// The reaver: a mantis shrimp's tail behind a crab's shell, with two claws of bone.
import {
  eye,
  FIRE,
  fang,
  fill,
  fin,
  flesh,
  glow,
  lamp,
  limb,
  linear,
  makeInk,
  mirrored,
  neon,
  OUTLINE,
  type Painter,
  type Pen,
  type Point,
  placed,
  polyline,
  radial,
  type Shape,
  scute,
  spread,
  stroke,
  symmetric,
} from './brush.ts';

const RUST = makeInk(17, 0.55);
const BONE = makeInk(30, 0.25, 62);

/** Bone that pales from `root` to `tip`. */
function bone(pen: Pen, shape: Shape, root: Point, tip: Point): void {
  stroke(pen, shape, OUTLINE, 2.6);
  fill(pen, shape, linear(pen, root, tip, RUST(34), BONE(66), BONE(88), BONE(96)));
  stroke(pen, shape, BONE(90), 0.5);
}

function paintLegs(pen: Pen, phase: number): void {
  spread(4, (t, index) =>
    placed(pen, [-6 - t * 22, 28 - t * 12], 1.55 + t * 0.72 + 0.1 * Math.sin(phase - index * 1.6), () => {
      bone(pen, 'M30 -5Q54 -2 62 20Q48 4 30 3Z', [30, 0], [62, 20]);
      scute(
        pen,
        'M0 -4L18 -7L21 -12L25 -7L39 -7L33 4Q16 6 0 4Z',
        RUST,
        0.8,
        linear(pen, [0, -8], [0, 5], RUST(26), RUST(4)),
      );
      lamp(pen, [30, -1.5], 1.5, FIRE);
    }),
  );
}

function paintTail(pen: Pen, phase: number): void {
  placed(pen, [-66, 3 * Math.sin(phase)], Math.PI - 0.15 * Math.sin(phase), () =>
    fin(pen, RUST, 9, -1.3, 1.3, () => 28),
  );
  spread(5, (t, index) => {
    const drawSegment = (): void => {
      const shell = linear(pen, [-10, 0], [6, 0], RUST(28), RUST(7), RUST(2));
      scute(pen, symmetric('M12 0Q12 22 -14 30L-8 18L-11 9L-8 0'), RUST, 0.9, shell);
      mirrored(pen, () => lamp(pen, [-3, 14], 1.6 + 0.5 * Math.sin(phase + index), FIRE));
      bone(pen, 'M2 3L-13 0L2 -3Z', [2, 0], [-13, 0]);
    };
    placed(pen, [-66 + t * 40, 3 * (1 - t) * Math.sin(phase)], 0, drawSegment, 1, 0.55 + t * 0.45);
  });
}

function paintClaw(pen: Pen, phase: number): void {
  flesh(pen, 'M-2 26L-2 54L-10 68L6 62L22 56L16 26Z', RUST, 1);
  placed(pen, [14, 58], -0.22 + 0.06 * Math.cos(phase), () => {
    placed(pen, [30, -8], -0.2 - 0.2 * Math.sin(phase), () =>
      bone(pen, 'M-4 -7Q26 -20 44 2L32 -3L30 3L23 -3L19 4L13 -1L0 7Z', [0, 0], [44, 0]),
    );
    bone(pen, 'M26 21Q66 28 80 -6L67 5L63 -1L57 8L51 1L46 9L40 2L28 2Z', [26, 0], [78, 0]);
    spread(3, (t) => fang(pen, [4 + t * 22, 13 + t * 6], 2 - t * 0.5, 13, 18));
    flesh(
      pen,
      'M-8 0Q0 -20 32 -18L30 -7L38 2L34 11L42 23Q4 26 -8 0Z',
      RUST,
      1.1,
      radial(pen, [16, 0], 0, 28, RUST(20), RUST(3), RUST(12)),
    );
    stroke(pen, 'M0 -3Q12 -14 26 -12M2 8Q14 19 30 18', RUST(42), 0.7);
    spread(4, (t) => lamp(pen, [5 + t * 22, 1 + t * 2], 1.2 + t * 1.2, FIRE));
  });
}

function paintShell(pen: Pen, phase: number): void {
  glow(pen, [40, 0], 26, FIRE, 1, 56);
  mirrored(pen, () => {
    neon(
      pen,
      polyline(
        spread(
          14,
          limb([34, 6], 54, (t) => 0.1 + 0.5 * Math.sin(t * 5 - phase) * t),
        ),
      ),
      RUST,
      0.5,
    );
    spread(3, (t) => fang(pen, [36 - t * 6, 9 + t * 8], -0.3 + 0.15 * Math.sin(phase * 2 + t), 17 + t * 5, 20));
  });
  const shell = 'M38 0L36 16L28 22L30 34L18 34L14 46L4 42L-16 56L-13 38L-26 34L-22 22L-32 12L-28 0';
  flesh(pen, symmetric(shell), RUST, 1.2, radial(pen, [4, 0], 0, 50, RUST(22), RUST(3), RUST(14)));
  mirrored(pen, () => {
    neon(pen, 'M-6 6L-12 14L-8 22L-15 30M-8 22L-1 30L-5 42', FIRE, 0.6);
    spread(3, (t) => lamp(pen, [22 - t * 16, 28 + t * 7], 1.4, FIRE));
  });
  bone(pen, symmetric('M52 0L32 5L30 16L18 24Q4 32 -12 32Q2 24 2 14L-4 7L-24 0'), [-30, 0], [40, 0]);
  mirrored(pen, () => {
    fill(pen, 'M29 4L24 16L8 24Q8 8 29 4M4 3L-10 0H12Z', RUST(5));
    eye(pen, [18, 12], 8.5, -0.8);
  });
}

export const reaver: Painter = (pen, phase) => {
  mirrored(pen, (side) => paintLegs(pen, phase + side * 1.57));
  paintTail(pen, phase);
  mirrored(pen, (side) => paintClaw(pen, phase + side * 0.5));
  paintShell(pen, phase);
};
