// Everything that the game tells the swarm in one tick.
import { CAPS } from '../data/caps.ts';
import { FAMILIES, NO_STRAIN } from '../data/nemesis.ts';
import { BASE_SWARM } from '../data/world.ts';
import { ambushPhaseAt } from '../rules/instinct.ts';
import { Body, Patch, Scene, Shape, Strain } from '../rules/records.ts';
import { Pool } from '../util/pool.ts';
import { spacingOf } from './grids.ts';

export class Orders {
  readonly scene = new Scene();
  readonly shapes = new Pool(CAPS.shapes, () => new Shape());
  readonly patches = new Pool(CAPS.patches, () => new Patch());
  /** New heavies. The game chooses their slots, among those that reports have shown to be empty. */
  readonly arrivals = new Pool(CAPS.arrivals, () => new Body());
  /** These two stand until they are changed. Genes must be multiples of 1/INSTINCT.steps. */
  readonly strains = Array.from({ length: NO_STRAIN + 1 }, () => new Strain());
  /** The share of damage that each strain shrugs off, a row of families to a strain. */
  readonly armour = new Float32Array((NO_STRAIN + 1) * FAMILIES.length);
  /** Fodder asked for in all patches. The swarm refuses what would take it past its size. */
  spawnCount = 0;
  /** The same over every tick so far, wrapping as the report's total does. */
  totalAsked = 0;

  constructor(size: number) {
    this.scene.mass = BASE_SWARM / size;
    this.scene.spacing = spacingOf(size);
  }

  setClock(seconds: number): void {
    this.scene.seconds = seconds;
    this.scene.ambushPhase = ambushPhaseAt(seconds);
  }

  /** A patch of `count` enemies, for the caller to place and describe. */
  addPatch(count: number): Patch | undefined {
    const patch = this.patches.add();
    if (!patch) return undefined;
    patch.first = this.spawnCount;
    patch.count = count;
    this.spawnCount += count;
    this.totalAsked = (this.totalAsked + count) | 0;
    return patch;
  }

  clear(): void {
    this.shapes.clear();
    this.patches.clear();
    this.arrivals.clear();
    this.spawnCount = 0;
  }
}
