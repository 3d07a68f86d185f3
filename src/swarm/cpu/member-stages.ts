// Fodder that is part of a creature. The CPU's form of shaders/swarm/members.wgsl.
import { CAPS } from '../../data/caps.ts';
import { MOTION } from '../../data/enemies.ts';
import { partAroundShip } from '../../rules/separation.ts';
import { takeBearing } from '../../rules/ships.ts';
import {
  boneOf,
  coversCore,
  isLoyalMember,
  keepsPlace,
  meetFate,
  meetMouth,
  swimInPlace,
} from '../../rules/skeletons.ts';
import { Bearing, type Body } from '../../rules/swarm-records.generated.ts';
import type { Batch } from './batch.ts';
import type { Arena } from './heavies.ts';
import type { Tallies } from './tallies.ts';
import type { TickOrders } from './tick-orders.ts';

const toward = new Bearing();

export function regroup({ items: bodies, count }: Batch, { orders, tallies }: Arena): void {
  const { mouth, skeletons, scene } = orders;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    if (body.health === 0) continue;
    if (mouth.appetite > 0) meetMouth(body, mouth, scene);
    if (body.motion !== MOTION.member) continue;
    meetFate(body, skeletons[body.heading]);
    if (body.health === 0) tallies.tallyFodderKill(body, 0);
  }
}

/** Steers the members, and sets them aside from the stages that steer the rest. */
export function keepPlaces(batch: Batch, { orders }: Arena): void {
  for (let index = batch.count - 1; index >= 0; index--) {
    const body = batch.items[index];
    if (!keepsPlace(body)) continue;
    const skeleton = orders.skeletons[body.heading];
    takeBearing(toward, body, orders.huntedBy(body));
    partAroundShip(body, toward);
    swimInPlace(body, toward, skeleton, orders.bones[body.heading * CAPS.bones + boneOf(body, skeleton)], orders.scene);
    batch.setAside(index);
  }
}

export function rejoin(batch: Batch): void {
  batch.takeBack();
}

export function countMember(proxy: Body, { tally }: Tallies, { skeletons }: TickOrders): void {
  if (!isLoyalMember(proxy)) return;
  tally.members[proxy.heading]++;
  if (coversCore(proxy, skeletons[proxy.heading])) tally.cover[proxy.heading]++;
}
