// One tick's orders as integers. Both back ends read these words and nothing else of the game's.

import { CAPS } from '../data/caps.ts';
import { NO_STRAIN } from '../data/nemesis.ts';
import { CONTAGION } from '../data/states.ts';
import { TILE_COUNT } from '../data/world.ts';
import { ONE } from '../rules/fixed.ts';
import {
  BONE_WORDS,
  encodeBone,
  encodeHeavy,
  encodeImpact,
  encodeMouth,
  encodeOutline,
  encodePatch,
  encodeScene,
  encodeShipPose,
  encodeSkeleton,
  encodeSource,
  encodeStrain,
  GROUND_WORDS,
  HEAVY_WORDS,
  IMPACT_WORDS,
  MOUTH_WORDS,
  OUTLINE_WORDS,
  PATCH_WORDS,
  SCENE_WORDS,
  SHIP_POSE_WORDS,
  SKELETON_WORDS,
  SOURCE_WORDS,
  STRAIN_WORDS,
} from '../rules/swarm-records.generated.ts';
import { Block } from '../util/parts.ts';
import { scramble } from '../util/random.ts';
import { cellOriginX, cellOriginY, isBinning, isCensus } from './grids.ts';
import type { Orders } from './orders.ts';
import { ShapeBins } from './shape-bins.ts';
import { STRIP_TILES } from './terrain.ts';
import { OUTCOMES } from './transitions.ts';

/** What is the same for every thread. It heads the orders, and the GPU also binds it alone as a uniform. */
export const TICK = new Block({
  scene: { words: SCENE_WORDS },
  ships: { count: CAPS.ships, words: SHIP_POSE_WORDS },
  skeletons: { count: CAPS.skeletons, words: SKELETON_WORDS },
  mouth: { words: MOUTH_WORDS },
});

export const ORDERS = new Block({
  ...TICK.parts,
  strains: { count: NO_STRAIN + 1, words: STRAIN_WORDS },
  sources: { count: CAPS.damageSources, words: SOURCE_WORDS },
  outcomes: { count: OUTCOMES.length },
  patches: { count: CAPS.patches, words: PATCH_WORDS },
  arrivals: { count: CAPS.arrivals, words: HEAVY_WORDS },
  bones: { count: CAPS.skeletons * CAPS.bones, words: BONE_WORDS },
  firstLinks: { count: TILE_COUNT },
  // These are last, so that only what is used of them is uploaded.
  links: { count: CAPS.shapeLinks },
  /** Each shape's outline, and then its impact. */
  shapes: { count: 2 * CAPS.shapes, words: OUTLINE_WORDS },
  terrain: { count: STRIP_TILES, words: GROUND_WORDS },
});

export const SHAPE_WORDS = OUTLINE_WORDS + IMPACT_WORDS;

/** The most units of health that a record holds. */
const MAX_HEALTH = { fodder: (1 << 14) - 1, heavy: (1 << 30) - 1 };

/** Turns points of health into as many units as fit. */
function splitHealth(record: { health: number; healthShift: number }, most: number): void {
  for (record.healthShift = 0; record.health > most; record.healthShift++) record.health /= 2;
}

export class OrderWords {
  readonly words = new Int32Array(ORDERS.words);
  readonly parts = ORDERS.views(this.words);
  readonly bins = new ShapeBins(this.parts.firstLinks, this.parts.links);
  /** What `parts.terrain` is a copy of. */
  private terrain: Int32Array | undefined;

  constructor() {
    this.parts.outcomes.set(OUTCOMES);
  }

  /** Uses the orders up: only their standing parts hold afterwards. */
  write(orders: Orders, tick: number): void {
    const { parts } = this;
    const { scene, ships, sources, strains, shapes, patches, arrivals } = orders;
    scene.cellOriginX = cellOriginX(tick);
    scene.cellOriginY = cellOriginY(tick);
    scene.binning = Number(isBinning(tick));
    scene.census = Number(isCensus(tick));
    scene.timersRun = Number(tick % CONTAGION.timerTicks === 0);
    scene.salt = (scramble(tick) & (ONE - 1)) / ONE;
    scene.hasTerrain = Number(orders.terrain !== undefined);
    if (orders.terrain && orders.terrain !== this.terrain) parts.terrain.set(orders.terrain);
    this.terrain = orders.terrain;
    scene.patchCount = patches.count;
    scene.arrivalCount = arrivals.count;
    scene.shapeCount = shapes.count;
    encodeScene(parts.scene, 0, scene);
    for (let i = 0; i < ships.length; i++) encodeShipPose(parts.ships, i * SHIP_POSE_WORDS, ships[i]);
    for (let i = 0; i < sources.length; i++) encodeSource(parts.sources, i * SOURCE_WORDS, sources[i]);
    for (let i = 0; i < strains.length; i++) encodeStrain(parts.strains, i * STRAIN_WORDS, strains[i]);
    for (let i = 0; i < patches.count; i++) {
      splitHealth(patches.items[i], MAX_HEALTH.fodder);
      encodePatch(parts.patches, i * PATCH_WORDS, patches.items[i]);
    }
    for (let i = 0; i < arrivals.count; i++) {
      splitHealth(arrivals.items[i], MAX_HEALTH.heavy);
      encodeHeavy(parts.arrivals, i * HEAVY_WORDS, arrivals.items[i]);
    }
    this.writeCreatures(orders);
    this.bins.fill(shapes);
    for (let i = 0; i < shapes.count; i++) {
      encodeOutline(parts.shapes, i * SHAPE_WORDS, shapes.items[i]);
      encodeImpact(parts.shapes, i * SHAPE_WORDS + OUTLINE_WORDS, shapes.items[i]);
    }
  }

  private writeCreatures({ skeletons, bones, mouth }: Orders): void {
    const { parts } = this;
    splitHealth(mouth, MAX_HEALTH.fodder);
    encodeMouth(parts.mouth, 0, mouth);
    for (let i = 0; i < CAPS.skeletons; i++) {
      splitHealth(skeletons[i], MAX_HEALTH.fodder);
      encodeSkeleton(parts.skeletons, i * SKELETON_WORDS, skeletons[i]);
      const end = i * CAPS.bones + skeletons[i].boneCount;
      for (let bone = i * CAPS.bones; bone < end; bone++) encodeBone(parts.bones, bone * BONE_WORDS, bones[bone]);
    }
  }
}
