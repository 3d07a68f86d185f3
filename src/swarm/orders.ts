// Everything that the game tells the swarm in one tick, in pixels and seconds.

import { CAPS } from '../data/caps.ts';
import { CURRENT } from '../data/crowd.ts';
import { HUNTS, NO_STRAIN } from '../data/nemesis.ts';
import { BASE_SWARM } from '../data/world.ts';
import { fraction } from '../rules/math.ts';
import { NO_SOURCE } from '../rules/states.ts';
import {
  FloatBody,
  FloatBone,
  FloatMouth,
  FloatPatch,
  FloatScene,
  FloatShape,
  FloatShipPose,
  FloatSkeleton,
  FloatSource,
  FloatStrain,
} from '../rules/swarm-records.generated.ts';
import { MASS_BITS } from '../rules/units.ts';
import { Pool } from '../util/pool.ts';
import { FineGrid, spacingOf } from './grids.ts';

/** Give health in whole points, whatever its size, and leave `healthShift` alone. */
export class Orders {
  readonly scene = new FloatScene();
  readonly ships: readonly FloatShipPose[];
  readonly shapes = new Pool(CAPS.shapes, () => new FloatShape());
  readonly patches = new Pool(CAPS.patches, () => new FloatPatch());
  /** New heavies. The game chooses their slots, among those that reports have shown to be empty. */
  readonly arrivals = new Pool(CAPS.arrivals, () => new FloatBody());
  /** These two stand until they are changed. */
  readonly sources: readonly FloatSource[];
  readonly strains = Array.from({ length: NO_STRAIN + 1 }, () => new FloatStrain());
  /** So do the creatures made of swarm. Each skeleton has a row of CAPS.bones bones. */
  readonly skeletons = Array.from({ length: CAPS.skeletons }, () => new FloatSkeleton());
  readonly bones = Array.from({ length: CAPS.skeletons * CAPS.bones }, () => new FloatBone());
  /** It is open for one tick at a time. */
  readonly mouth = new FloatMouth();
  /** Fodder asked for in every tick so far, wrapping as the report's total does. */
  totalAsked = 0;
  // A private field stays out of snapshots.
  #terrain: Int32Array | undefined;

  constructor(size: number, shipCount = 1) {
    this.scene.shipCount = shipCount;
    this.sources = Array.from({ length: shipCount * CAPS.sourcesPerShip }, () => new FloatSource());
    this.ships = Array.from({ length: shipCount }, () => new FloatShipPose());
    this.setSize(size);
  }

  /** From `buildTerrain`, or undefined for none. It stands until it is changed. */
  get terrain(): Int32Array | undefined {
    return this.#terrain;
  }

  set terrain(terrain: Int32Array | undefined) {
    this.#terrain = terrain;
  }

  setSize(size: number): void {
    const { scale: cellScale, columns: cellColumns } = new FineGrid(size);
    // As the rules will have it, so that the game can count a shoal's proxies as they do.
    const mass = Math.round((BASE_SWARM << MASS_BITS) / size) / (1 << MASS_BITS);
    Object.assign(this.scene, { size, mass, spacing: spacingOf(size), cellScale, cellColumns });
  }

  setClock(seconds: number): void {
    const { scene, strains } = this;
    scene.eddyPhase = fraction(seconds * CURRENT.eddyRate);
    scene.ripplePhase = fraction(seconds * CURRENT.rippleRate);
    scene.huntPhase = fraction(seconds / HUNTS.roundSeconds);
    scene.strainsBelow = 0;
    if (fraction(scene.huntPhase * HUNTS.burrow.beats) >= HUNTS.burrow.strikesAt) return;
    for (let strain = 0; strain < strains.length; strain++) scene.strainsBelow |= strains[strain].burrow << strain;
  }

  /** A patch of `count` enemies, for the caller to place and describe. The swarm refuses what would pass its size. */
  addPatch(count: number): FloatPatch | undefined {
    const patch = this.patches.add();
    if (!patch) return undefined;
    patch.first = this.scene.spawnCount;
    patch.count = count;
    patch.stride = 1 / count;
    this.scene.spawnCount += count;
    this.totalAsked = (this.totalAsked + count) | 0;
    return patch;
  }

  clear(): void {
    this.shapes.clear();
    this.patches.clear();
    this.arrivals.clear();
    this.mouth.appetite = 0;
    for (const ship of this.ships) ship.killBlast = NO_SOURCE;
    this.scene.spawnCount = 0;
  }
}

const SHAPE_STEPS = { place: 64, radius: 8 };

/**
 * The nearest place or stride that a shape can have. A projectile that keeps to these starts each tick exactly where
 * it ended the last, and so hits everything that it enters once.
 */
export function snapPlace(pixels: number): number {
  return Math.round(pixels * SHAPE_STEPS.place) / SHAPE_STEPS.place;
}

/** The same for a ring's radius and its growth. */
export function snapRadius(pixels: number): number {
  return Math.round(pixels * SHAPE_STEPS.radius) / SHAPE_STEPS.radius;
}
