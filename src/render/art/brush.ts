// The drawing vocabulary that all sprites share: inks, gradients, tapered limbs and luminous skin.

export type Pen = CanvasRenderingContext2D;
export type Point = readonly [x: number, y: number];
/** A curve, for `t` from 0 at its root to 1 at its tip. */
export type Curve = (t: number) => Point;
/** SVG path data, or a path already built. */
export type Shape = string | Path2D;
export type Paint = string | CanvasGradient;
/** One hue, from black at lightness 0 to white at 100. */
export type Ink = (lightness: number, alpha?: number) => string;

/**
 * Draws one frame. The origin is the cell's centre, half the cell's height is 100 units, and heads point to +x.
 * `phase` runs once round the circle over the frames, so anything periodic in it loops without a seam.
 */
export type Painter = (pen: Pen, phase: number, frame: number) => void;

export const TAU = Math.PI * 2;

/** Highlights drift in hue, as fire does toward yellow. Without that, a pale red would be the pink of hostile shots. */
export function makeInk(hue: number, drift: number, saturation = 100): Ink {
  return (lightness, alpha = 1) =>
    `hsla(${hue + Math.max(0, lightness - 45) * drift},${saturation}%,${lightness}%,${alpha})`;
}

export const GREY = makeInk(0, 0, 0);
export const ICE = makeInk(218, -0.45);
export const MINT = makeInk(158, 0.1);
export const PERIWINKLE = makeInk(234, -0.25);
export const AMBER = makeInk(27, 0.6);
export const GOLD = makeInk(33, 0.9);
export const FIRE = makeInk(24, 0.6);
export const OUTLINE = '#02040b';

export function white(alpha: number): string {
  return GREY(100, alpha);
}

/** A repeatable number in [0, 1) for each seed. */
export function noise(seed: number): number {
  const mixed = Math.imul(seed + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** Calls `visit` with `t` spread evenly from 0 to 1, both included. */
export function spread<T>(count: number, visit: (t: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => visit(index / (count - 1), index));
}

export function polar(radius: number, angle: number): Point {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  spread(colours.length, (t, index) => gradient.addColorStop(t, colours[index]));
  return gradient;
}

export function linear(pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), colours);
}

export function radial(pen: Pen, centre: Point, inner: number, outer: number, ...colours: string[]): CanvasGradient {
  return withStops(pen.createRadialGradient(...centre, inner, ...centre, outer), colours);
}

function toPath(shape: Shape): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function fill(pen: Pen, shape: Shape, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(toPath(shape));
}

export function stroke(pen: Pen, shape: Shape, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke(toPath(shape));
}

export function oval(centre: Point, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(...centre, radiusX, radiusY, 0, 0, TAU);
  return path;
}

export function polyline(points: Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

/** Closes path data that runs from the x axis back to it with its own reflection. Absolute M, L, Q and C only. */
export function symmetric(half: string): Path2D {
  const [start, ...steps] = (half.match(/[MLQC][^MLQC]*/g) as string[]).map((step) => ({
    command: step[0],
    points: step.match(/-?[\d.]+ -?[\d.]+/g) as string[],
  }));
  const reflected = [start, ...steps]
    .flatMap(({ points }) => points)
    .map((point) => point.replace(' ', ' -').replace('--', ''))
    .reverse()
    .slice(1);
  const back = steps.reverse().map(({ command, points }) => command + reflected.splice(0, points.length).join(' '));
  return new Path2D(`${half}${back.join('')}Z`);
}

/** Draws with the origin moved, turned and scaled. */
export function placed(pen: Pen, origin: Point, angle: number, draw: () => void, scaleX = 1, scaleY = scaleX): void {
  pen.save();
  pen.translate(...origin);
  pen.rotate(angle);
  pen.scale(scaleX, scaleY);
  draw();
  pen.restore();
}

/** Draws on both sides of the x axis. */
export function mirrored(pen: Pen, draw: (side: number) => void): void {
  for (const side of [1, -1]) placed(pen, [0, 0], 0, () => draw(side), 1, side);
}

/** Draws `count` times, evenly round the origin. */
export function around(pen: Pen, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) placed(pen, [0, 0], (index / count) * TAU, () => draw(index));
}

/** The curve of a given length whose direction at each `t` is `heading(t)`: the natural way to curl a limb. */
export function limb(root: Point, length: number, heading: (t: number) => number): Curve {
  const steps = 48;
  const joints = [root];
  for (let step = 0; step < steps; step++) {
    const [dx, dy] = polar(length / steps, heading(step / steps));
    joints.push([joints[step][0] + dx, joints[step][1] + dy]);
  }
  return (t) => {
    const step = Math.max(0, Math.min(steps - 1, Math.floor(t * steps)));
    const [[x0, y0], [x1, y1]] = [joints[step], joints[step + 1]];
    const part = t * steps - step;
    return [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
  };
}

export function headingAt(curve: Curve, t: number): number {
  const [[x0, y0], [x1, y1]] = [curve(t - 0.01), curve(t + 0.01)];
  return Math.atan2(y1 - y0, x1 - x0);
}

/** The point `offset` to one side of a curve. */
export function beside(curve: Curve, t: number, offset: number): Point {
  const [x, y] = curve(t);
  const [dx, dy] = polar(offset, headingAt(curve, t) + TAU / 4);
  return [x + dx, y + dy];
}

/** The outline of a body that follows `spine`. */
export function ribbon(spine: Curve, halfWidth: (t: number) => number, samples = 25): Path2D {
  const flank = (side: number): Point[] => spread(samples, (t) => beside(spine, t, side * halfWidth(t)));
  const path = polyline([...flank(1), ...flank(-1).reverse()]);
  path.closePath();
  return path;
}

/** A width that swells from nothing to `widest` and back. The smaller `bias`, the nearer the root it peaks. */
export function spindle(widest: number, bias: number): (t: number) => number {
  return (t) => widest * Math.sin(Math.PI * t ** bias);
}

/** A limb that narrows from `girth` to a point, edged in black so that it parts from whatever lies below. */
export function tendril(pen: Pen, curve: Curve, girth: number, paint: Paint, edge = 4): void {
  const shape = ribbon(curve, (t) => girth * (1.08 - t));
  stroke(pen, shape, OUTLINE, edge);
  fill(pen, shape, paint);
}

export function glow(pen: Pen, centre: Point, radius: number, ink: Ink, alpha = 1, lightness = 55): void {
  const falloff = spread(9, (t) => ink(lightness, alpha * (1 - t * t) ** 2 * Math.exp(-2.5 * t)));
  fill(pen, oval(centre, radius), radial(pen, centre, 0, radius, ...falloff));
}

/** A photophore: a hot point in a halo three times its radius. */
export function lamp(pen: Pen, centre: Point, radius: number, ink: Ink): void {
  const halo = [ink(98), ink(86), ink(56, 0.6), ink(50, 0.22), ink(50, 0.07), ink(50, 0)];
  fill(pen, oval(centre, radius * 3), radial(pen, centre, 0, radius * 3, ...halo));
}

/** A line of light. Layered strokes stand in for a blur, which is slow without a GPU. */
export function neon(pen: Pen, shape: Shape, ink: Ink, width: number): void {
  stroke(pen, shape, ink(50, 0.16), width * 4.5);
  stroke(pen, shape, ink(52, 0.5), width * 2.2);
  stroke(pen, shape, ink(78), width);
}

/** Opaque dark flesh with a luminous rim. The black edge parts it from a bright swarm, and from the plate below. */
export function flesh(pen: Pen, shape: Shape, ink: Ink, rim = 2, paint: Paint = ink(4)): void {
  const path = toPath(shape);
  stroke(pen, path, GREY(0, 0.75), rim * 3.8);
  fill(pen, path, paint);
  pen.save();
  pen.clip(path);
  for (const depth of [6.5, 4.5, 2.6]) stroke(pen, path, ink(46, 0.16), rim * depth);
  pen.restore();
  stroke(pen, path, ink(60), rim);
}

/** Flesh without the inner glow, whose clip is slow: for small parts that are drawn many times. */
export function scute(pen: Pen, shape: Shape, ink: Ink, rim: number, paint: Paint): void {
  const path = toPath(shape);
  stroke(pen, path, GREY(0, 0.75), rim * 3.8);
  fill(pen, path, paint);
  stroke(pen, path, ink(62), rim);
}

/** Dims the swarm around a big creature, so that its silhouette survives the thickest shoal. */
export function murk(pen: Pen, radiusX: number, radiusY = radiusX): void {
  const draw = (): void =>
    fill(pen, oval([0, 0], 1), radial(pen, [0, 0], 0.55, 1, ...[0.8, 0.6, 0.2, 0].map((alpha) => GREY(0, alpha))));
  placed(pen, [0, 0], 0, draw, radiusX, radiusY);
}

/** A fan of spines joined by scalloped webbing, opening from the origin between two angles. */
export function fin(pen: Pen, ink: Ink, rays: number, from: number, to: number, reach: (t: number) => number): void {
  const at = (t: number, part: number): string => polar(reach(t) * part, from + (to - from) * t).join(' ');
  const edge = spread(rays, (t, ray) => (ray ? `Q${at(t - 0.5 / (rays - 1), 0.62)} ` : 'L') + at(t, 0.94));
  const longest = Math.max(...spread(rays, reach));
  fill(pen, `M0 0${edge.join('')}`, radial(pen, [0, 0], 0, longest, ink(3), ink(7, 0.95), ink(26, 0.9), ink(56)));
  const spines = spread(rays, (t) => `M${at(t - 0.13 / rays, 0.5)}L${at(t, 1.04)} ${at(t + 0.13 / rays, 0.5)} 0 0Z`);
  fill(pen, spines.join(''), radial(pen, [0, 0], 0, longest, ink(12), ink(44), ink(62), ink(80)));
}

/** A slanted, burning eye that looks along +x. */
export function eye(pen: Pen, centre: Point, size: number, slant: number): void {
  const draw = (): void => {
    const lids = 'M11 0Q0 -4 -11 -2Q-4 10 11 0Z';
    stroke(pen, lids, OUTLINE, 4);
    glow(pen, [0, 1], 19, FIRE, 1, 50);
    fill(pen, lids, radial(pen, [0, 1], 0, 11, FIRE(100), FIRE(86), FIRE(60)));
  };
  placed(pen, centre, slant, draw, size / 10);
}

/** A curved tooth. */
export function fang(pen: Pen, root: Point, angle: number, length: number, girth = length): void {
  const draw = (): void => {
    const tooth = 'M0 -1.5Q6 -2 10 1.2Q5 0.2 0 1.5Z';
    stroke(pen, tooth, GREY(0, 0.7), 0.9);
    fill(pen, tooth, linear(pen, [0, 0], [10, 0], FIRE(58), FIRE(88), FIRE(98)));
  };
  placed(pen, root, angle, draw, length / 10, girth / 10);
}
