// The moments at which perks act. Every perk sees what every other has made, so they combine without knowing of each other.
import type { StateName } from '../../data/states.ts';
import type { FloatBody, FloatShape } from '../../rules/swarm-records.generated.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { type Projectile, slotOf } from '../weapons/shots.ts';
import { MUTATION_HOOKS } from './mutations.ts';
import type { Perk, PerkId } from './perk.ts';
import { SYNERGY_HOOKS } from './synergies.ts';

type Hook<Rest extends unknown[] = [], Result = void> = (run: Run, ship: Ship, perk: Perk, ...rest: Rest) => Result;

/** A synergy's `fire`, `fly`, `spent` and `hit` see only its own weapon. */
export interface Hooks {
  /** In every tick, before the weapons. */
  readonly tick?: Hook;
  readonly fire?: Hook<[weapon: Weapon]>;
  /** For each projectile in every tick, and once as it ends. */
  readonly fly?: Hook<[shot: Projectile]>;
  readonly spent?: Hook<[shot: Projectile]>;
  /** For each hit shape, which it may change before the swarm is given it. */
  readonly hit?: Hook<[shape: FloatShape]>;
  /** With the bodies that the ship has killed in a tick. `slay` is for each large enemy, whoever killed it. */
  readonly kill?: Hook<[bodies: number]>;
  readonly slay?: Hook<[heavy: FloatBody]>;
  /** With the bodies that the ship has put in a state in a tick. */
  readonly state?: Hook<[state: StateName, bodies: number]>;
  readonly pickup?: Hook;
  readonly ultimate?: Hook;
  /** Returns the damage that the ship takes in its place. */
  readonly hurt?: Hook<[damage: number, isBlow: boolean], number>;
}

const HOOKS: Partial<Record<PerkId, Hooks>> = { ...MUTATION_HOOKS, ...SYNERGY_HOOKS };

function hookOf<Name extends keyof Hooks>(perk: Perk, name: Name): Hooks[Name] {
  return perk.held ? HOOKS[perk.id]?.[name] : undefined;
}

function sees(perk: Perk, sourceSlot: number): boolean {
  return perk.type !== undefined || perk.sourceSlot === sourceSlot;
}

export function onTick(run: Run, ship: Ship): void {
  const { projectiles } = ship;
  for (const perk of ship.build.perks) {
    if (perk.waitTicks > 0) perk.waitTicks--;
    hookOf(perk, 'tick')?.(run, ship, perk);
    const fly = hookOf(perk, 'fly');
    // What a hook launches is left until the next tick.
    for (let index = fly ? projectiles.count - 1 : -1; index >= 0; index--)
      if (sees(perk, projectiles.items[index].sourceSlot)) fly?.(run, ship, perk, projectiles.items[index]);
  }
}

export function onFire(run: Run, ship: Ship, weapon: Weapon): void {
  for (const perk of ship.build.perks)
    if (perk.held && sees(perk, weapon.sourceSlot)) hookOf(perk, 'fire')?.(run, ship, perk, weapon);
}

export function onSpent(run: Run, ship: Ship, shot: Projectile): void {
  for (const perk of ship.build.perks)
    if (perk.held && sees(perk, shot.sourceSlot)) hookOf(perk, 'spent')?.(run, ship, perk, shot);
}

/** For all the shapes that the ship has ordered in this tick. */
export function onHits(run: Run, ship: Ship): void {
  const { shapes } = run.orders;
  for (const perk of ship.build.perks) {
    const hit = hookOf(perk, 'hit');
    for (let index = 0; hit && index < shapes.count; index++) {
      const slot = slotOf(ship, shapes.items[index]);
      if (slot !== undefined && sees(perk, slot)) hit(run, ship, perk, shapes.items[index]);
    }
  }
}

export function onKill(run: Run, ship: Ship, bodies: number): void {
  for (const perk of ship.build.perks) hookOf(perk, 'kill')?.(run, ship, perk, bodies);
}

export function onSlay(run: Run, ship: Ship, heavy: FloatBody): void {
  for (const perk of ship.build.perks) hookOf(perk, 'slay')?.(run, ship, perk, heavy);
}

export function onState(run: Run, ship: Ship, state: StateName, bodies: number): void {
  for (const perk of ship.build.perks) hookOf(perk, 'state')?.(run, ship, perk, state, bodies);
}

export function onAct(run: Run, ship: Ship, act: 'pickup' | 'ultimate'): void {
  for (const perk of ship.build.perks) hookOf(perk, act)?.(run, ship, perk);
}

export function onHurt(run: Run, ship: Ship, damage: number, isBlow: boolean): number {
  let left = damage;
  for (const perk of ship.build.perks) left = hookOf(perk, 'hurt')?.(run, ship, perk, left, isBlow) ?? left;
  return left;
}
