// What a strain's genes add to an enemy's will.
import { INSTINCT, SELECTION } from '../data/nemesis.ts';
import { pairForce } from './colony-forces.ts';
import { clamp, magnitude, wave } from './math.ts';
import type { Body, Crowd, Scene, Shape, Strain } from './records.ts';
import { wish } from './steering.ts';

/** Keeps out of the lane that the ship faces, and turns in on it once alongside. */
const flank = (body: Body, strain: Strain, scene: Scene, distance: number): void => {
  'use gpu';
  const offsetX = body.x - scene.playerX;
  const offsetY = body.y - scene.playerY;
  const ahead = offsetX * scene.facingX + offsetY * scene.facingY;
  const aside = offsetY * scene.facingX - offsetX * scene.facingY;
  const pull = strain.flank * INSTINCT.flankPull * body.speed;
  const turning = clamp(2 - ahead / INSTINCT.flankTurn, 0, 1);
  const outward = (1 - turning) * clamp(aside, -1, 1) * Math.max(1 - Math.abs(aside) / INSTINCT.flankLane, 0) * pull;
  const inward = (turning * clamp(2 - distance / INSTINCT.flankLane, 0, 1) * pull) / distance;
  wish(body, -scene.facingY * outward - offsetX * inward, scene.facingX * outward - offsetY * inward);
};

/** From -1 to 1, for the whole swarm at once: ambushers keep their distance while it is low and rush when it is high. */
const ambushPhase = (scene: Scene): number => {
  'use gpu';
  return clamp(3 * wave(scene.seconds / INSTINCT.ambushSeconds), -1, 1);
};

export const followInstinct = (body: Body, crowd: Crowd, strain: Strain, scene: Scene): void => {
  'use gpu';
  wish(body, crowd.slopeX * strain.kin * INSTINCT.kinPull, crowd.slopeY * strain.kin * INSTINCT.kinPull);
  const towardX = scene.playerX - body.x;
  const towardY = scene.playerY - body.y;
  if (towardX * towardX + towardY * towardY >= INSTINCT.shipReach * INSTINCT.shipReach) return;
  const distance = magnitude(towardX, towardY) + 16;
  const lurking = clamp(4 - (3 * distance) / INSTINCT.ambushRange, 0, 1) * strain.ambush * ambushPhase(scene);
  const hunger = pairForce(distance, strain.ship, INSTINCT.shipReach + 16);
  const pull = ((hunger * INSTINCT.shipPull + lurking * INSTINCT.ambushPull) * body.speed) / distance;
  wish(body, towardX * pull, towardY * pull);
  flank(body, strain, scene, distance);
};

/** Sidesteps a moving shape that has missed so far, if it is in the way. */
export const dodge = (body: Body, shape: Shape, strain: Strain): void => {
  'use gpu';
  const offsetX = body.x - shape.x;
  const offsetY = body.y - shape.y;
  if (offsetX * shape.dx + offsetY * shape.dy <= 0) return;
  const stride = magnitude(shape.dx, shape.dy);
  const aside = (offsetY * shape.dx - offsetX * shape.dy) / stride;
  if (Math.abs(aside) > shape.radius + 2 * body.radius) return;
  const kick = (clamp(aside, -1, 1) * strain.dodge * INSTINCT.dodgeKick) / stride;
  body.kickX -= shape.dy * kick;
  body.kickY += shape.dx * kick;
};

/** From 0 out of range to 8 on top of the ship. */
export const menaceOf = (body: Body, scene: Scene): number => {
  'use gpu';
  const distance = magnitude(body.x - scene.playerX, body.y - scene.playerY);
  return Math.floor(Math.max(9 - (9 * distance) / SELECTION.menaceRange, 0));
};
