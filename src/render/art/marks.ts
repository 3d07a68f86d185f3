// Things that must be read at a glance, so all are outlined: pickups, hostile shots, warnings and numerals.
import {
  fill,
  GREY,
  glow,
  ICE,
  linear,
  makeInk,
  OUTLINE,
  oval,
  type Painter,
  placed,
  polar,
  polyline,
  radial,
  stroke,
  TAU,
  white,
} from './brush.ts';
import { STAR } from './effects.ts';

const CYAN = makeInk(192, -0.2);
const GREEN = makeInk(148, 0.2, 90);

export const gem: Painter = (pen, phase) => {
  const girdle = [
    [0, -72],
    [46, -26],
    [46, 26],
    [0, 72],
    [-46, 26],
    [-46, -26],
  ] as const;
  const outline = `M${girdle.join(' ')}Z`;
  stroke(pen, outline, OUTLINE, 24);
  fill(pen, outline, linear(pen, [-20, -30], [20, 30], CYAN(96), CYAN(56)));
  girdle.forEach(([x, y], index) => {
    const [nextX, nextY] = girdle[(index + 1) % 6];
    const facet = polyline([
      [x, y],
      [nextX, nextY],
      [nextX * 0.48, nextY * 0.48],
      [x * 0.48, y * 0.48],
    ]);
    fill(pen, facet, CYAN(52 + 24 * Math.cos(phase - (index * TAU) / 6)));
    stroke(pen, facet, CYAN(86, 0.6), 2.5);
  });
  stroke(pen, outline, CYAN(78), 5);
  placed(pen, [16, -26], 0, () => fill(pen, STAR, white(1)), 0.6 * Math.max(0.01, Math.cos(phase)));
};

export const heal: Painter = (pen) => {
  const heart = 'M0 70C-30 44 -70 20 -70 -20C-70 -62 -16 -72 0 -36C16 -72 70 -62 70 -20C70 20 30 44 0 70Z';
  stroke(pen, heart, OUTLINE, 24);
  fill(pen, heart, radial(pen, [0, 0], 0, 76, GREEN(66), GREEN(42), GREEN(24)));
  stroke(pen, heart, GREEN(76), 7);
  glow(pen, [0, 4], 60, GREEN, 1, 85);
  stroke(pen, 'M0 -16V28M-22 6H22', white(1), 14);
};

/** A dark face keeps the glyph clear of bloom; nothing else in the sea is square. */
function badge(glyph: string): Painter {
  return (pen) => {
    const frame = 'M-46 -78H46L78 -46V46L46 78H-46L-78 46V-46Z';
    stroke(pen, frame, OUTLINE, 28);
    fill(pen, frame, radial(pen, [0, 0], 20, 96, ICE(8), ICE(16), ICE(42)));
    stroke(pen, frame, ICE(78), 9);
    stroke(pen, glyph, white(1), 13);
  };
}

export const badges = {
  spread: badge('M0 48V-50M-16 44L-48 -28M16 44L48 -28M-13 -36L0 -52L13 -36'),
  rapid: badge('M-48 -34L-24 0L-48 34M-11 -34L13 0L-11 34M26 -34L50 0L26 34'),
  pierce: badge('M-54 0H52M32 -22L54 0L32 22M-26 -44V-20M-26 20V44M2 -44V-20M2 20V44'),
  homing: badge('M-36 0A36 36 0 1 0 36 0A36 36 0 1 0 -36 0M0 -54V-28M0 54V28M-54 0H-28M54 0H28M0 0H1'),
  bomb: badge(
    'M-38 14A28 28 0 1 0 18 14A28 28 0 1 0 -38 14M-26 14A16 16 0 1 0 6 14A16 16 0 1 0 -26 14M-15 14H-5M-10 9V19M12 -8L30 -28M30 -50V-46M48 -28H52M45 -44L47 -46',
  ),
};

/** A barbed spore, which turns by one barb over its frames. The dark moat keeps its core distinct under any tint. */
export const shot: Painter = (pen, phase) => {
  const barbs = 6;
  const at = (radius: number, barb: number): string => polar(radius, (barb * TAU + phase) / barbs).join(' ');
  let husk = `M${at(75, 0)}`;
  for (let barb = 1; barb <= barbs; barb++) husk += `L${at(54, barb - 0.85)}Q${at(64, barb - 0.4)} ${at(75, barb)}`;
  stroke(pen, husk, GREY(0), 26);
  fill(pen, husk, radial(pen, [0, 0], 32, 54, GREY(42), GREY(88), GREY(100)));
  fill(pen, oval([0, 0], 34 + 2 * Math.sin(phase)), white(1));
};

export const chevron: Painter = (pen) => {
  const head = 'M66 0L-10 72H-58L10 0L-58 -72H-10Z';
  stroke(pen, head, OUTLINE, 22);
  fill(pen, head, linear(pen, [-58, 0], [40, 0], GREY(72), GREY(100)));
};

/** Chamfered strokes, to sit with the interface's squarish type. */
const NUMERALS = [
  'M-16 -52H16L30 -38V38L16 52H-16L-30 38V-38Z',
  'M-22 -34L6 -52V52',
  'M-30 -40L-17 -52H16L30 -38V-16L-30 32V52H30',
  'M-29 -52H16L30 -38V-16L14 -2H-8H14L30 12V38L16 52H-29',
  'M-6 -52L-33 22H34M18 -14V52',
  'M27 -52H-27V-6H16L30 8V38L16 52H-29',
  'M20 -52H-10L-30 -30V38L-16 52H16L30 38V8L16 -6H-30',
  'M-30 -52H30V-36L-8 52',
  'M-14 -3L-28 -16V-39L-15 -52H15L28 -39V-16L14 -3H-14L-30 12V38L-16 52H16L30 38V12L14 -3',
  'M-20 52H10L30 30V-38L16 -52H-16L-30 -38V-8L-16 6H30',
];

export const digit: Painter = (pen, _phase, frame) => {
  stroke(pen, NUMERALS[frame], OUTLINE, 54);
  stroke(pen, NUMERALS[frame], white(1), 26);
};
