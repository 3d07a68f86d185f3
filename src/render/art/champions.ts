// A champion's fodder, with one silhouette for each trait, and its queen. The fodder is white, to be tinted.
import {
  eye,
  FIRE,
  fang,
  fill,
  fin,
  flesh,
  GOLD,
  GREY,
  glow,
  lamp,
  mirrored,
  murk,
  oval,
  type Painter,
  placed,
  polyline,
  radial,
  ribbon,
  spindle,
  spread,
  stroke,
  symmetric,
  tendril,
  white,
} from './brush.ts';
import { CRIMSON, SCARLET } from './heavies.ts';

/** The haze carries the light once the sprite is only a few pixels long. */
function hazed(body: Painter): Painter {
  return (pen, phase, frame) => {
    glow(pen, [0, 0], 92, GREY, 0.4, 100);
    body(pen, phase, frame);
  };
}

export const championFodder = {
  /** A cut gem, whose facets catch the light in turn. */
  mirror: hazed((pen, phase) =>
    mirrored(pen, (side) => {
      fill(pen, 'M94 3L3 62L3 3', white(0.7 + 0.3 * side * Math.sin(phase)));
      fill(pen, 'M-94 3L-3 62L-3 3', white(0.55 - 0.3 * side * Math.sin(phase)));
    }),
  ),
  /** A needle with a fork. */
  firebreak: hazed((pen, phase) => {
    fill(pen, symmetric('M98 0L30 17L-50 8L-50 0'), white(1));
    mirrored(pen, () => stroke(pen, `M-40 0L-90 ${34 + 8 * Math.sin(phase)}`, white(0.8), 12));
  }),
  /** A flame. */
  shed: hazed((pen, phase) => {
    spread(3, (t, tongue) => {
      const y = 64 * t - 32;
      fill(
        pen,
        `M40 ${y - 20}Q-30 ${y - 18} -94 ${1.5 * y + 16 * Math.sin(phase + 2 * tongue)}Q-20 ${y + 14} 40 ${y + 20}`,
        white(0.65),
      );
    });
    fill(pen, oval([44, 0], 46), white(1));
  }),
  /** A shield, carried before a small body. */
  phalanx: hazed((pen, phase) => {
    fill(pen, symmetric('M80 0Q78 56 36 90L8 78Q36 44 36 0'), white(1));
    stroke(pen, `M20 0Q-20 0 -66 ${14 * Math.sin(phase)}`, white(0.7), 24);
  }),
  /** A studded ball. */
  ballast: hazed((pen, phase) => {
    stroke(pen, oval([0, 0], 58), white(0.95), 24);
    spread(4, (t) =>
      placed(pen, [0, 0], (t * 3 * Math.PI) / 2 + phase / 4, () => fill(pen, 'M64 -18L96 0L64 18', white(0.9))),
    );
  }),
  /** A heart. */
  loyal: hazed((pen, phase) =>
    placed(
      pen,
      [0, 0],
      0,
      () => fill(pen, symmetric('M92 0C30 70 -84 104 -78 36Q-74 8 -40 0'), white(0.85)),
      0.92 + 0.08 * Math.sin(phase),
    ),
  ),
  /** A pair of claws. */
  pounce: hazed((pen, phase) => {
    mirrored(pen, () => fill(pen, `M-40 0Q0 104 94 ${34 + 14 * Math.sin(phase)}Q20 56 0 0`, white(0.95)));
    fill(pen, symmetric('M16 0L-30 26L-94 0'), white(0.8));
  }),
  /** A sickle. */
  encircle: hazed((pen, phase) =>
    placed(pen, [0, 0], phase, () => fill(pen, 'M70 -50A84 84 0 1 0 70 50A58 58 0 1 1 70 -50', white(0.95))),
  ),
  /** A worm behind a drill. */
  burrow: hazed((pen, phase) => {
    fill(pen, 'M98 0L34 34L34 -34', white(1));
    spread(3, (t, ring) => fill(pen, oval([6 - 80 * t, 16 * t * Math.sin(phase - ring)], 18, 30 - 10 * t), white(0.8)));
  }),
} satisfies Record<string, Painter>;

/** A crowned head before a swollen abdomen, in which her eggs glow. */
export const queen: Painter = (pen, phase) => {
  murk(pen, 99);
  mirrored(pen, () => {
    spread(3, (t, arm) =>
      tendril(
        pen,
        (s) => [-20 - 22 * t - 52 * s, 24 + (62 - 26 * t) * s + 7 * s * Math.sin(6 * s - phase + arm)],
        4,
        GOLD(46),
        3,
      ),
    );
    placed(pen, [14, 16], 0.12 * Math.sin(phase), () => fin(pen, SCARLET, 6, 1.15, 2.5, (t) => 70 - 16 * t));
  });
  const abdomen = ribbon((t) => [14 - 106 * t, 6 * t * Math.sin(phase)], spindle(33, 0.8));
  flesh(pen, abdomen, GOLD, 2.6, radial(pen, [-34, 0], 4, 56, FIRE(52), SCARLET(22), CRIMSON(6)));
  spread(4, (t, row) =>
    mirrored(pen, () => lamp(pen, [-12 - 50 * t, 13 - 5 * t * t], 4 + Math.sin(phase - row), GOLD)),
  );
  const points = spread(7, (t) => {
    const angle = 2.3 * t - 1.15;
    fang(pen, [40 + 18 * Math.cos(angle), 20 * Math.sin(angle)], angle, 20, 40);
    return [40 + (52 - 10 * Math.abs(angle)) * Math.cos(angle), 46 * Math.sin(angle)] as const;
  });
  const crown = points.flatMap(([x, y]) => [[x, y] as const, [40 + 0.5 * (x - 40), 0.5 * y + 4] as const]);
  flesh(pen, polyline([[34, -18], ...crown.slice(0, -1), [34, 18]]), GOLD, 2, GOLD(50));
  for (const point of points) lamp(pen, point, 2.4, GOLD);
  flesh(pen, symmetric('M64 0Q60 22 34 24Q10 20 6 0'), SCARLET, 2.6);
  mirrored(pen, () => eye(pen, [42, 11], 11, -0.5));
};
