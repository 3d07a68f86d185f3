// A run's sea: its terrain as the game reads it, and what that does to ships and pickups.

import type { Mode } from '../data/modes.ts';
import { PLAYER } from '../data/player.ts';
import { type SeaId, STRIP_LENGTH, TERRAIN, VENTS } from '../data/seas.ts';
import { FIELD, TICK_SECONDS } from '../data/world.ts';
import { ONE } from '../rules/fixed.ts';
import { clamp, fraction } from '../rules/math.ts';
import { Ground } from '../rules/swarm-records.generated.ts';
import { PIXEL, PIXEL_A_SECOND } from '../rules/units.ts';
import { buildTerrain, readGround, type Vent } from '../swarm/terrain.ts';
import { CENSUS_SECONDS } from './reactions.ts';
import type { Run } from './run.ts';
import { shapeSea } from './sea-shapes.ts';
import { healthGrowth } from './spawning.ts';

/** What follows from a sea's id, the mode and the seed. */
export interface SeaLayout {
  readonly id: SeaId;
  readonly terrain: Int32Array | undefined;
  readonly vents: readonly Vent[];
}

interface Point {
  x: number;
  y: number;
}

/** The ground at a point, in pixels. */
export class GroundSample {
  distance = 0;
  normalX = 0;
  normalY = 0;
  currentX = 0;
  currentY = 0;
}

const ground = new Ground();
const sample = new GroundSample();
const NO_TERRAIN: Readonly<GroundSample> = Object.assign(new GroundSample(), { distance: STRIP_LENGTH });
/** A deep point's way out is only roughly known, so it is put on the shore in this many steps. */
const STEPS_OUT = 3;

/** The ground at a point of the field, when the strip has slid `shift`. It holds until the next call. */
export function sampleGround({ terrain }: SeaLayout, x: number, y: number, shift: number): Readonly<GroundSample> {
  if (!terrain) return NO_TERRAIN;
  readGround(terrain, (x * PIXEL) | 0, (y * PIXEL) | 0, (shift * PIXEL) | 0, ground);
  sample.distance = ground.distance / PIXEL;
  sample.normalX = ground.normalX / ONE;
  sample.normalY = ground.normalY / ONE;
  sample.currentX = ground.currentX / PIXEL_A_SECOND;
  sample.currentY = ground.currentY / PIXEL_A_SECOND;
  return sample;
}

export class Sea {
  // Private fields stay out of snapshots, which need only the id.
  readonly #mode: Mode;
  readonly #seed: number;
  #layout: SeaLayout | undefined;

  constructor(
    /** It may be changed between any two ticks. */
    public id: SeaId,
    mode: Mode,
    seed: number,
  ) {
    this.#mode = mode;
    this.#seed = seed;
  }

  get layout(): SeaLayout {
    if (this.#layout?.id !== this.id) {
      const shape = shapeSea(this.id, this.#mode, this.#seed);
      this.#layout = { id: this.id, terrain: shape && buildTerrain(shape), vents: shape?.vents ?? [] };
    }
    return this.#layout;
  }
}

function shiftOf(run: Run, secondsAhead: number): number {
  return ((run.seconds + secondsAhead) * run.mode.scrollSpeed) % STRIP_LENGTH;
}

export function groundAt(run: Run, x: number, y: number, secondsAhead = 0): Readonly<GroundSample> {
  return sampleGround(run.sea.layout, x, y, shiftOf(run, secondsAhead));
}

/** Seconds since a group of vents last began to erupt. */
export function sinceEruption(seconds: number, group: number): number {
  return fraction(seconds / VENTS.cycleSeconds - group / VENTS.groups) * VENTS.cycleSeconds;
}

/** Tells the swarm where the terrain lies in this tick, and what its vents do. */
export function orderSea(run: Run): void {
  const { orders } = run;
  const { scene } = orders;
  const { terrain, vents } = run.sea.layout;
  orders.terrain = terrain;
  scene.terrainShift = shiftOf(run, 0);
  scene.terrainSpeed = run.mode.scrollSpeed;
  scene.erupting = 0;
  if (vents.length === 0) return;
  for (let group = 0; group < VENTS.groups; group++)
    if (sinceEruption(run.seconds, group) < VENTS.eruptsFor) scene.erupting |= 1 << group;
  const fire = orders.sources[VENTS.sourceSlot];
  fire.stateDamage = VENTS.burnRate * healthGrowth(run) * CENSUS_SECONDS;
  fire.duration = VENTS.burnSeconds;
}

/** Puts a point that is nearer to rock than `clearance` at that distance. */
export function keepOffRock(run: Run, point: Point, clearance: number): void {
  for (let step = 0; step < STEPS_OUT; step++) {
    const { distance, normalX, normalY } = groundAt(run, point.x, point.y);
    if (distance >= clearance) return;
    point.x += normalX * (clearance - distance);
    point.y += normalY * (clearance - distance);
  }
}

/** Lets the current carry a ship, and slides it along rock and the field's edges. */
export function floatShip(run: Run, ship: Point): void {
  const { currentX, currentY } = groundAt(run, ship.x, ship.y);
  ship.x += currentX * TERRAIN.shipDrift * TICK_SECONDS;
  ship.y += currentY * TERRAIN.shipDrift * TICK_SECONDS;
  keepOffRock(run, ship, PLAYER.radius);
  ship.x = clamp(ship.x, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
  // Between rock and the edge that it scrolls towards, the only way out is aside.
  const { distance, normalY } = groundAt(run, ship.x, ship.y);
  const overlap = Math.max(PLAYER.radius - distance, 0);
  const aside = Math.min(overlap / (Math.abs(normalY) + 1e-3), TERRAIN.squeezeSpeed * TICK_SECONDS);
  ship.y = clamp(ship.y + (normalY < 0 ? -aside : aside), PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
}

/** Whether something that has just moved by a tick's velocity has run into rock. What starts over rock flies on. */
export function hasStruckRock(run: Run, { x, y, vx, vy }: Readonly<Point & { vx: number; vy: number }>): boolean {
  if (groundAt(run, x, y).distance >= 0) return false;
  return groundAt(run, x - vx * TICK_SECONDS, y - vy * TICK_SECONDS, -TICK_SECONDS).distance >= 0;
}
