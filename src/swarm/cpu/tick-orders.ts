// One tick's orders as records of integers, read from the same words that a GPU is sent.

import { CAPS } from '../../data/caps.ts';
import { NO_STRAIN } from '../../data/nemesis.ts';
import { actingStrain } from '../../rules/instinct.ts';
import { prefers } from '../../rules/ships.ts';
import {
  BONE_WORDS,
  type Body,
  Bone,
  loadBone,
  loadImpact,
  loadMouth,
  loadOutline,
  loadScene,
  loadShipPose,
  loadSkeleton,
  loadSource,
  loadStrain,
  Mouth,
  OUTLINE_WORDS,
  Scene,
  SHIP_POSE_WORDS,
  Shape,
  ShipPose,
  SKELETON_WORDS,
  Skeleton,
  SOURCE_WORDS,
  Source,
  STRAIN_WORDS,
  Strain,
} from '../../rules/swarm-records.generated.ts';
import { OrderWords, SHAPE_WORDS } from '../order-words.ts';
import type { Orders } from '../orders.ts';

export class TickOrders extends OrderWords {
  readonly scene = new Scene();
  readonly ships = Array.from({ length: CAPS.ships }, () => new ShipPose());
  readonly sources = Array.from({ length: CAPS.damageSources }, () => new Source());
  readonly strains = Array.from({ length: NO_STRAIN + 1 }, () => new Strain());
  readonly shapes = Array.from({ length: CAPS.shapes }, () => new Shape());
  readonly skeletons = Array.from({ length: CAPS.skeletons }, () => new Skeleton());
  readonly bones = Array.from({ length: CAPS.skeletons * CAPS.bones }, () => new Bone());
  readonly mouth = new Mouth();

  override write(orders: Orders, tick: number): void {
    super.write(orders, tick);
    const { parts, scene, ships, sources, strains, shapes } = this;
    loadScene(parts.scene, 0, scene);
    for (let i = 0; i < scene.shipCount; i++) loadShipPose(parts.ships, i * SHIP_POSE_WORDS, ships[i]);
    for (let i = 0; i < orders.sources.length; i++) loadSource(parts.sources, i * SOURCE_WORDS, sources[i]);
    for (let i = 0; i < strains.length; i++) loadStrain(parts.strains, i * STRAIN_WORDS, strains[i]);
    for (let i = 0; i < scene.shapeCount; i++) {
      loadOutline(parts.shapes, i * SHAPE_WORDS, shapes[i]);
      loadImpact(parts.shapes, i * SHAPE_WORDS + OUTLINE_WORDS, shapes[i]);
    }
    this.loadCreatures();
  }

  private loadCreatures(): void {
    const { parts, skeletons, bones } = this;
    loadMouth(parts.mouth, 0, this.mouth);
    for (let i = 0; i < CAPS.skeletons; i++) {
      const end = i * CAPS.bones + loadSkeleton(parts.skeletons, i * SKELETON_WORDS, skeletons[i]).boneCount;
      for (let bone = i * CAPS.bones; bone < end; bone++) loadBone(parts.bones, bone * BONE_WORDS, bones[bone]);
    }
  }

  strainOf(body: Body): Strain {
    return this.strains[actingStrain(body)];
  }

  huntedBy(body: Body): ShipPose {
    const { ships } = this;
    let hunted = ships[0];
    for (let ship = 1; ship < this.scene.shipCount; ship++)
      if (prefers(body, ships[ship], hunted)) hunted = ships[ship];
    return hunted;
  }
}
