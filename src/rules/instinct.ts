// What a strain's genes add to an enemy's will.
import { INSTINCT, SELECTION } from '../data/nemesis.ts';
import { pairForce } from './force-law.ts';
import { clamp, magnitude, wave } from './math.ts';
import type { Body, Scene, Shape, Strain } from './records.ts';
import { wish } from './steering.ts';

/** From -1 to 1, for the whole swarm at once: ambushers keep their distance while it is low and rush when it is high. */
export function ambushPhaseAt(seconds: number): number {
  return clamp(3 * wave(seconds / INSTINCT.ambushSeconds), -1, 1);
}

/** Hunger for the ship, by Colony's force law, and the ambush. */
export const hunt = (body: Body, strain: Strain, scene: Scene): void => {
  'use gpu';
  const towardX = scene.playerX - body.x;
  const towardY = scene.playerY - body.y;
  const squared = towardX * towardX + towardY * towardY;
  if (squared >= INSTINCT.shipReach * INSTINCT.shipReach) return;
  const distance = Math.sqrt(squared) + INSTINCT.softening;
  const lurking = clamp(4 - distance * (3 / INSTINCT.ambushRange), 0, 1) * strain.ambush * scene.ambushPhase;
  const hunger = pairForce(distance, strain.ship, INSTINCT.shipReach + INSTINCT.softening);
  const pull = ((hunger * INSTINCT.shipPull + lurking * INSTINCT.ambushPull) * body.speed) / distance;
  wish(body, towardX * pull, towardY * pull);
};

/** Keeps out of the lane that the ship faces, and turns in on it once alongside. */
export const flank = (body: Body, strain: Strain, scene: Scene): void => {
  'use gpu';
  const offsetX = body.x - scene.playerX;
  const offsetY = body.y - scene.playerY;
  const aside = offsetY * scene.facingX - offsetX * scene.facingY;
  const squared = offsetX * offsetX + offsetY * offsetY;
  if (Math.abs(aside) >= 2 * INSTINCT.flankLane || squared >= INSTINCT.shipReach * INSTINCT.shipReach) return;
  const distance = Math.sqrt(squared) + INSTINCT.softening;
  const pull = strain.flank * INSTINCT.flankPull * body.speed;
  const turning = clamp(2 - (offsetX * scene.facingX + offsetY * scene.facingY) / INSTINCT.flankTurn, 0, 1);
  const outward = (1 - turning) * clamp(aside, -1, 1) * Math.max(1 - Math.abs(aside) / INSTINCT.flankLane, 0) * pull;
  const inward = (turning * clamp(2 - distance / INSTINCT.flankLane, 0, 1) * pull) / distance;
  wish(body, -scene.facingY * outward - offsetX * inward, scene.facingX * outward - offsetY * inward);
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
