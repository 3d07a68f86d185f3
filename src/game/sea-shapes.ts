// The rock, currents and vents of each sea, from a seed. Every rock is convex or a gentle bank, with room to pass
// between any two, so nothing can be caught in a pocket.
import type { Mode } from '../data/modes.ts';
import { PLAYER } from '../data/player.ts';
import { ROUGHNESS, SCROLLING_SEAS, type SeaId, STILL_SEAS, STRIP_LENGTH, TERRAIN, VENTS } from '../data/seas.ts';
import { FIELD } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import { alongStrip, type SeaShape } from '../swarm/terrain.ts';
import { cos, sin, square } from '../util/exact-math.ts';
import { Random } from '../util/random.ts';

type Distance = (x: number, y: number) => number;
type Shaper = (random: Random, mode: Mode) => SeaShape | undefined;

/** All within `radius` of a line, which reaches (reachX, reachY) either way from its middle. */
interface Rock {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly reachX?: number;
  readonly reachY?: number;
}

const TURN = 2 * Math.PI;
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
const TRIES_A_BOULDER = 40;

const within = (random: Random, [least, most]: readonly [number, number]): number => random.between(least, most);
const listOf = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
/** The angle at `x` of a wave that fits the strip so many times. */
const phaseAt = (x: number, waves: number): number => (TURN * waves * x) / STRIP_LENGTH;
/** From 1 in the middle of a current to 0 at its banks. */
const profile = (offset: number, halfWidth: number): number => Math.max(1 - square(offset / halfWidth), 0);

function distanceTo(rocks: readonly Rock[], x: number, y: number): number {
  let least = STRIP_LENGTH;
  for (const { reachX = 0, reachY = 0, radius, x: middleX, y: middleY } of rocks) {
    const dx = alongStrip(x - middleX);
    const dy = y - middleY;
    const along = clamp((dx * reachX + dy * reachY) / (square(reachX) + square(reachY) + 1), -1, 1);
    least = Math.min(least, magnitude(dx - along * reachX, dy - along * reachY) - radius);
  }
  return least;
}

function roughened(distance: Distance): Distance {
  const rate = TURN / ROUGHNESS.length;
  return (x, y) => distance(x, y) + ROUGHNESS.depth * sin(rate * x + 2 * sin(0.6 * rate * y));
}

const rocksAlone = (rocks: readonly Rock[]): SeaShape => ({ rock: roughened((x, y) => distanceTo(rocks, x, y)) });

function boulderField(random: Random, mode: Mode): SeaShape {
  const scrolls = mode.scrollSpeed > 0;
  const { boulders, radius: sizes } = scrolls ? SCROLLING_SEAS.dark : STILL_SEAS.dark;
  const rocks: Rock[] = [];
  for (let tries = 0; tries < boulders * TRIES_A_BOULDER && rocks.length < boulders; tries++) {
    const radius = within(random, sizes);
    const inset = radius + TERRAIN.leastGap;
    const x = scrolls ? random.between(0, STRIP_LENGTH) : random.between(inset, FIELD.width - inset);
    const rock = { x, y: random.between(inset, FIELD.height - inset), radius };
    const clearOfStart = distanceTo([rock], mode.startX, PLAYER.startY) > TERRAIN.freeStart;
    if (clearOfStart && distanceTo(rocks, rock.x, rock.y) > inset) rocks.push(rock);
  }
  return rocksAlone(rocks);
}

/** A winding gorge, widest where the ships start, with a pillar in each of its other wide places. */
const gorge: Shaper = (random, { startX }) => {
  const { narrows, bends, sway, halfWidth, pillarRadius } = SCROLLING_SEAS.canyon;
  const phase = random.between(0, TURN);
  const openness = (x: number): number => (1 + cos(phaseAt(x - startX, narrows))) / 2;
  const middle = (x: number): number => MIDDLE.y + sway * (1 - openness(x) / 2) * sin(phaseAt(x, bends) + phase);
  const pillars = listOf(narrows - 1, (index) => {
    const x = startX + ((index + 1) * STRIP_LENGTH) / narrows;
    return { x, y: middle(x) + random.between(-sway, sway), radius: within(random, pillarRadius) };
  });
  const banks: Distance = (x, y) =>
    halfWidth.least + (halfWidth.most - halfWidth.least) * openness(x) - Math.abs(y - middle(x));
  return { rock: roughened((x, y) => Math.min(banks(x, y), distanceTo(pillars, x, y))) };
};

/** Two jets that run with the tide and cross each other, with vents along them by turns. */
const braidedJets: Shaper = (random) => {
  const { bends, sway, halfWidth, speed, vents } = SCROLLING_SEAS.vents;
  const phase = random.between(0, TURN);
  const swing = (x: number): number => sway * sin(phaseAt(x, bends) + phase);
  return {
    current: (x, y) => {
      const slope = swing(x + 0.5) - swing(x - 0.5);
      const stretch = magnitude(1, slope);
      const [first, second] = [1, -1].map((side) => profile((y - MIDDLE.y - side * swing(x)) / stretch, halfWidth));
      const scale = -speed / (stretch * Math.max(first + second, 1));
      return [scale * (first + second), scale * slope * (first - second)];
    },
    vents: listOf(vents, (index) => {
      const x = ((index + random.between(0.3, 0.7)) * STRIP_LENGTH) / vents;
      return { x, y: MIDDLE.y + (index % 2 ? 1 : -1) * swing(x), group: index % VENTS.groups };
    }),
  };
};

const ringOfRocks: Shaper = (random) => {
  const { rocks, reachX, reachY, scatter, radius } = STILL_SEAS.open;
  const firstAngle = random.between(0, TURN);
  return rocksAlone(
    listOf(rocks, (index) => ({
      x: MIDDLE.x + cos(firstAngle + (TURN * index) / rocks) * reachX + random.between(-scatter, scatter),
      y: MIDDLE.y + sin(firstAngle + (TURN * index) / rocks) * reachY + random.between(-scatter, scatter),
      radius: within(random, radius),
    })),
  );
};

/** Four ridges around a basin, with a pass towards each edge. */
const basin: Shaper = (random) => {
  const { reachX, reachY, halfLength, radius, tilt } = STILL_SEAS.canyon;
  return rocksAlone(
    listOf(4, (corner) => {
      const [sideX, sideY] = [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1];
      const [length, angle] = [within(random, halfLength), within(random, tilt)];
      return {
        x: MIDDLE.x + sideX * reachX,
        y: MIDDLE.y + sideY * reachY,
        radius: within(random, radius),
        reachX: sideX * length * cos(angle),
        reachY: -sideY * length * sin(angle),
      };
    }),
  );
};

/** One current around the middle, which all that comes for the ship must cross. */
const gyre: Shaper = (random) => {
  const { reachX, reachY, halfWidth, speed, vents } = STILL_SEAS.vents;
  const spin = random.next() < 0.5 ? speed : -speed;
  const firstAngle = random.between(0, TURN);
  return {
    current: (x, y) => {
      const [u, v] = [alongStrip(x - MIDDLE.x) / reachX, (y - MIDDLE.y) / reachY];
      const [slopeX, slopeY] = [u / reachX, v / reachY];
      const slope = magnitude(slopeX, slopeY) + 1e-9;
      const ring = magnitude(u, v);
      const scale = (spin * profile(((ring - 1) * ring) / slope, halfWidth)) / slope;
      return [-slopeY * scale, slopeX * scale];
    },
    vents: listOf(vents, (index) => ({
      x: MIDDLE.x + reachX * cos(firstAngle + (TURN * index) / vents),
      y: MIDDLE.y + reachY * sin(firstAngle + (TURN * index) / vents),
      group: index % VENTS.groups,
    })),
  };
};

const SHAPERS: Record<SeaId, { readonly scrolling: Shaper; readonly still: Shaper }> = {
  open: { scrolling: () => undefined, still: ringOfRocks },
  canyon: { scrolling: gorge, still: basin },
  vents: { scrolling: braidedJets, still: gyre },
  dark: { scrolling: boulderField, still: boulderField },
};

/** Undefined for a sea that is only water. */
export function shapeSea(id: SeaId, mode: Mode, seed: number): SeaShape | undefined {
  return SHAPERS[id][mode.scrollSpeed > 0 ? 'scrolling' : 'still'](new Random(seed + 1), mode);
}
