// Distant life and rock for the parallax layers, in greys that the renderer dims and tints blue.
import {
  beside,
  fill,
  GREY,
  glow,
  headingAt,
  limb,
  linear,
  noise,
  oval,
  type Painter,
  type Point,
  placed,
  polar,
  polyline,
  radial,
  ribbon,
  spindle,
  spread,
  stroke,
  symmetric,
  TAU,
  white,
} from './brush.ts';

const UP = -TAU / 4;

export const kelp: Painter = (pen) => {
  [0, 4, 1, 3, 2].forEach((slot, depth) => {
    const lean = slot - 2;
    const height = 178 - Math.abs(lean) * 30 - noise(slot) * 14;
    const stipe = limb([lean * 6, 102], height, (t) => UP + lean * 0.085 + 0.24 * Math.sin(t * 8 + slot * 2.1));
    const shade = linear(pen, [0, 100], [0, -90], GREY(20 + depth * 6), GREY(50 + depth * 12));
    fill(
      pen,
      ribbon(stipe, (t) => 1.1 - t * 0.7),
      shade,
    );
    spread(Math.round(height / 9), (t, index) => {
      const along = 0.08 + t * 0.92;
      const side = index % 2 ? 1 : -1;
      const grain = noise(slot * 40 + index);
      const heading = headingAt(stipe, along);
      const leaf = limb(
        stipe(along),
        25 + grain * 9 - t * 12,
        (u) => heading + side * (0.95 - u * 0.9 + 0.3 * Math.sin(u * 7 + grain * 5)),
      );
      fill(pen, ribbon(leaf, spindle(2.4, 0.9), 12), shade);
      if (grain > 0.55) glow(pen, leaf(0.12), 3.5, GREY, 1, 100);
    });
  });
};

export const coral: Painter = (pen) => {
  const generations = Array.from({ length: 8 }, () => new Path2D());
  const grow = (root: Point, heading: number, length: number, generation: number, seed: number): void => {
    const bend = noise(seed) - 0.5 + (UP - heading) * 0.3;
    const branch = limb(root, length, (t) => heading + bend * t * 0.7);
    generations[generation].addPath(polyline(spread(generation > 4 ? 2 : 5, branch)));
    if (generation === 7) {
      if (noise(seed) > 0.7) glow(pen, branch(1), 3.6, GREY, 1, 100);
      return;
    }
    for (const fork of [0, 1]) {
      const child = seed * 2 + fork;
      const turn = (fork * 2 - 1) * (0.24 + noise(child + 900) * 0.3);
      grow(branch(1), heading + bend * 0.7 + turn, length * (0.7 + noise(child + 500) * 0.22), generation + 1, child);
    }
  };
  spread(5, (t, index) =>
    grow([0, 102], UP + (t - 0.5) * 1.5, 19 + 13 * Math.sin(t * Math.PI), index % 4 ? 1 : 2, index + 8),
  );
  generations.forEach((path, generation) => {
    stroke(pen, path, GREY(36 + generation * 8), 6.5 * 0.76 ** generation);
  });
};

/** Foot position, height and girth of each chimney, the farthest first. */
const CHIMNEYS = [
  [-52, 84, 17],
  [56, 66, 18],
  [24, 128, 21],
  [-16, 158, 26],
  [38, 38, 20],
  [-46, 30, 22],
];

export const spire: Painter = (pen) => {
  CHIMNEYS.forEach(([foot, height, girth], index) => {
    const core = limb([foot, 104], height, (t) => UP + 0.13 * Math.sin(t * 6 + index * 2));
    const ledges = Math.round(height / 7);
    const width = (t: number, side: number): number =>
      girth *
      (0.16 + 0.5 * (1 - t) + 0.6 * (1 - t) ** 6) *
      (0.85 + 0.3 * noise(Math.round(t * ledges) + index * 90 + side * 40));
    const flank = (side: number, part: number): Point[] =>
      spread(ledges * 2, (t) => beside(core, t, part * width(t, side)));
    const shade = (lightness: number): CanvasGradient =>
      linear(pen, [0, 100], [0, 100 - height], GREY(lightness * 0.4), GREY(lightness));
    if (height > 60)
      spread(4, (t) => glow(pen, [core(1)[0] + t * t * 9, core(1)[1] - t * 21], 7 + t * 9, GREY, 0.6 - t * 0.4, 100));
    // Nested bands, each lighter and nearer the lit edge, model the rock.
    for (const [part, lightness] of [
      [1, 36],
      [0.3, 50],
      [-0.3, 68],
      [-0.78, 96],
    ]) {
      fill(
        pen,
        polyline([...flank(0, -1), ...flank(part > 0.9 ? 1 : part < -0.5 ? 0 : 2, part).reverse()]),
        shade(lightness),
      );
    }
  });
};

export const drifter: Painter = (pen, phase) => {
  const pulse = Math.sin(phase);
  const fade = linear(pen, [36, 0], [-94, 0], white(0.6), white(0.35), white(0));
  spread(11, (t, index) => {
    const across = t * 2 - 1;
    const sway = (u: number): number => Math.PI + across * 0.1 + 0.3 * u * Math.sin(u * 9 - phase + index * 1.3);
    stroke(pen, polyline(spread(24, limb([36, across * (37 - pulse * 2)], 95 + noise(index) * 32, sway))), fade, 0.9);
  });
  spread(3, (t, index) => {
    const arm = limb([48, t * 18 - 9], 112, (u) => Math.PI + 0.4 * Math.sin(u * 10 - phase + index * 2));
    fill(
      pen,
      ribbon(arm, (u) => spindle(4.5 + 1.4 * Math.sin(u * 50), 0.6)(u), 60),
      fade,
    );
  });
  const drawBell = (): void => {
    const bell = symmetric('M34 0C34 26 10 44 -18 40Q-24 34 -19 28Q-26 21 -20 14Q-27 7 -21 0');
    fill(pen, bell, radial(pen, [-10, 0], 10, 46, white(0.14), white(0.24), white(0.62)));
    stroke(pen, bell, white(0.16), 4);
    stroke(pen, bell, white(0.7), 1);
    spread(5, (t) => stroke(pen, `M33 0Q20 ${t * 64 - 32} -19 ${t * 56 - 28}`, white(0.25), 0.9));
    glow(pen, [6, 0], 30, GREY, 0.9, 100);
    spread(4, (t) => stroke(pen, oval(polar(7, t * 4.7 + 0.8), 4.5), white(0.4), 1.4));
  };
  placed(pen, [54, 0], 0, drawBell, 1 + 0.04 * pulse, 1 - 0.06 * pulse);
};
