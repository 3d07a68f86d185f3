// Reads the terrain under fodder and heavies alike. The CPU's form of shaders/swarm/terrain.wgsl.
import { type Body, Ground } from '../../rules/swarm-records.generated.ts';
import { feelsTerrain, isScorched, leaveRock, meetTerrain } from '../../rules/terrain.ts';
import { readGround } from '../terrain.ts';
import type { TickOrders } from './tick-orders.ts';

const ground = new Ground();

function isOnTerrain(body: Body, { scene }: TickOrders): boolean {
  return scene.hasTerrain === 1 && feelsTerrain(body);
}

function groundUnder(body: Body, { parts, scene }: TickOrders): Ground {
  return readGround(parts.terrain, body.x, body.y, scene.terrainShift, ground);
}

export function placeInWater(body: Body, orders: TickOrders): void {
  if (!isOnTerrain(body, orders)) return;
  leaveRock(body, groundUnder(body, orders), orders.scene, false);
  leaveRock(body, groundUnder(body, orders), orders.scene, true);
}

export function followTerrain(body: Body, orders: TickOrders): void {
  if (orders.scene.binning === 1 || !isOnTerrain(body, orders)) return;
  meetTerrain(body, groundUnder(body, orders), orders.scene);
}

export function isOverVent(body: Body, orders: TickOrders): boolean {
  const { scene } = orders;
  return scene.erupting !== 0 && scene.hasTerrain === 1 && isScorched(body, groundUnder(body, orders), scene);
}
