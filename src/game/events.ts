// What happened, for sound and effects to react to. The rules never read it.
import { CAPS } from '../data/caps.ts';
import type { ReactionId } from '../data/states.ts';
import type { WeaponId } from '../data/weapons.ts';
import { Pool } from '../util/pool.ts';
import type { Ship } from './ship.ts';

/** A weapon's id means that it fired, and a reaction's that it happened. */
export type EventKind =
  | WeaponId
  | ReactionId
  | 'spores'
  | 'song'
  | 'kindle'
  | 'chill'
  | 'pop'
  | 'rail'
  | 'dive'
  | 'shotStopped'
  | 'hit'
  | 'crit'
  | 'kill'
  | 'heavyKill'
  | 'shed'
  | 'bounce'
  | 'gun'
  | 'gunPickup'
  | 'bolt'
  | 'blast'
  | 'bomb'
  | 'nemesis'
  | 'scratch'
  | 'blow'
  | 'gem'
  | 'heal'
  | 'cardPick'
  | 'evolve'
  | 'chargeBreak'
  | 'ultimate'
  | 'ultimateReady'
  | 'warning'
  | 'bossRoar'
  | 'bossShot'
  | 'bossDeath'
  | 'giantForm'
  | 'giantGulp'
  | 'giantDeath'
  | 'playerDeath';

export class GameEvent {
  kind: EventKind = 'hit';
  x = 0;
  y = 0;
  /** A damage, a radius, a reach or a number of bodies, whichever the kind has. */
  amount = 0;
  angle = 0;
  /** The index of the ship that it happened to, or -1. */
  ship = -1;
}

/** Whoever drives the run clears it once the views have looked. */
export class Events extends Pool<GameEvent> {
  /** The tick of the first report whose impacts have not been announced. */
  nextReport = 0;

  constructor() {
    super(CAPS.events, () => new GameEvent());
  }

  emit(kind: EventKind, x: number, y: number, amount = 0, angle = 0, ship = -1): void {
    const event = this.add();
    if (!event) return;
    event.kind = kind;
    event.x = x;
    event.y = y;
    event.amount = amount;
    event.angle = angle;
    event.ship = ship;
  }

  emitAt({ x, y, facing, index }: Ship, kind: EventKind, amount = 0): void {
    this.emit(kind, x, y, amount, facing, index);
  }
}
