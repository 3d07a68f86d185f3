// Gems, mutagens, healing and Siege's supplies: when they drop, how they drift, and what they give.

import { GEMS, PICKUPS } from '../data/player.ts';
import { TERRAIN } from '../data/seas.ts';
import { SUPPLIES } from '../data/siege.ts';
import { FIELD, TICK_SECONDS } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import type { Landmark } from '../swarm/landmark.ts';
import { factorOf } from './conditions.ts';
import { onAct } from './perks/hooks.ts';
import type { Run } from './run.ts';
import { keepOffRock } from './sea.ts';
import { healShip, nearestShip, type Ship } from './ship.ts';
import { setOffBomb } from './weapons/gun.ts';

const SUPPLY_KINDS = Object.entries(SUPPLIES.weights).map(([kind, weight]) => ({ kind: kind as PickupKind, weight }));

export type PickupKind = 'gem' | 'mutagen' | keyof typeof SUPPLIES.weights;
export const PICKUP_KINDS: readonly PickupKind[] = ['gem', 'mutagen', ...SUPPLY_KINDS.map(({ kind }) => kind)];

export class Pickup {
  kind: PickupKind = 'gem';
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  age = 0;
  homing = false;
}

export class GemMeter {
  /** In gems. What is over 1 goes toward the one after. */
  fill = 0;
  earned = 0;
  ticksSinceSupplies = 0;

  /** The bodies that the next gem takes. */
  get cost(): number {
    const { first, linear, quadratic } = GEMS.cost;
    return first + (linear + quadratic * this.earned) * this.earned;
  }
}

export function dropPickup(run: Run, kind: PickupKind, x: number, y: number): Pickup | undefined {
  const pickup = run.pickups.add();
  if (!pickup) return undefined;
  pickup.kind = kind;
  pickup.x = clamp(x, run.mode.scrollSpeed > 0 ? PICKUPS.minX : PICKUPS.edgeInset, FIELD.width - PICKUPS.edgeInset);
  pickup.y = clamp(y, PICKUPS.edgeInset, FIELD.height - PICKUPS.edgeInset);
  pickup.age = 0;
  pickup.homing = false;
  return pickup;
}

function killNearestAShip({ ships }: Run): Landmark | undefined {
  let nearest: Landmark | undefined;
  for (const { nearestKill, alive } of ships)
    if (alive && nearestKill.found && (!nearest || nearestKill.distance < nearest.distance)) nearest = nearestKill;
  return nearest;
}

/** Counts a tick's kills, in bodies. A gem that is due falls from the kill nearest to a ship. */
export function feedGemMeter(run: Run, bodies: number): void {
  const { gemMeter } = run;
  const { cost } = gemMeter;
  gemMeter.fill += (bodies * factorOf(run, 'gems')) / cost;
  const nearestKill = gemMeter.fill < 1 ? undefined : killNearestAShip(run);
  if (!nearestKill || !dropPickup(run, 'gem', nearestKill.x, nearestKill.y)) return;
  gemMeter.earned++;
  gemMeter.fill = ((gemMeter.fill - 1) * cost) / gemMeter.cost;
}

export function dropSupplies(run: Run): void {
  const nearestKill = ++run.gemMeter.ticksSinceSupplies < SUPPLIES.everyTicks ? undefined : killNearestAShip(run);
  if (!nearestKill) return;
  run.gemMeter.ticksSinceSupplies = 0;
  dropPickup(run, run.random.weighted(SUPPLY_KINDS).kind, nearestKill.x, nearestKill.y);
}

export function stepPickups(run: Run): void {
  const { pickups } = run;
  for (let index = pickups.count - 1; index >= 0; index--) {
    const pickup = pickups.items[index];
    const ship = nearestShip(run, pickup.x, pickup.y);
    const distance = magnitude(ship.x - pickup.x, ship.y - pickup.y);
    // A pickup is left alone for a moment, so that it is seen before it is taken.
    const settled = ++pickup.age > PICKUPS.settleTicks;
    pickup.homing ||= settled && distance < ship.build.magnetRange;
    if (pickup.homing && distance < PICKUPS.collectRange) {
      collect(run, ship, pickup);
      pickups.remove(index);
      continue;
    }
    pickup.vx = pickup.homing ? ((ship.x - pickup.x) / distance) * PICKUPS.homingSpeed : -run.mode.scrollSpeed;
    pickup.vy = pickup.homing ? ((ship.y - pickup.y) / distance) * PICKUPS.homingSpeed : 0;
    pickup.x += pickup.vx * TICK_SECONDS;
    pickup.y += pickup.vy * TICK_SECONDS;
    if (!pickup.homing) keepOffRock(run, pickup, TERRAIN.pickupClearance);
    const faded = run.mode.scrollSpeed === 0 && pickup.age > SUPPLIES.lastsTicks && !pickup.homing;
    if (faded || pickup.x < -PICKUPS.collectRange) pickups.remove(index);
  }
}

function collect(run: Run, ship: Ship, { kind, x, y }: Pickup): void {
  if (kind === 'gem') takeGem(run, ship);
  else if (kind === 'mutagen') ship.bankedMutations += Number(!run.cheats.frozenLevel);
  else if (kind === 'heal') healShip(run, ship, PICKUPS.healAmount);
  else if (kind === 'bomb') setOffBomb(run, ship);
  else ship.gun.switchTo(kind);
  run.events.emit(kind === 'gem' || kind === 'heal' || kind === 'bomb' ? kind : 'gunPickup', x, y);
  onAct(run, ship, 'pickup');
}

function takeGem(run: Run, ship: Ship): void {
  run.stats.gems++;
  run.stats.firstGemSeconds ??= run.seconds;
  if (!run.cheats.frozenLevel) ship.bankedPicks++;
}
