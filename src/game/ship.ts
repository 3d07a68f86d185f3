// A player's ship and all that it owns; how it moves, and how it is hurt.
import { CAPS } from '../data/caps.ts';
import type { ExploitId } from '../data/exploits.ts';
import type { TraitId } from '../data/nemesis.ts';
import { BANISHES, FIRST_DEAL_TICKS, REGEN_SECONDS, REROLLS } from '../data/passives.ts';
import { PLAYER, ULTIMATE } from '../data/player.ts';
import type { ShipId } from '../data/ships.ts';
import { GUN, SCORE } from '../data/siege.ts';
import { FIELD, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import { Landmark } from '../swarm/landmark.ts';
import { atan2 } from '../util/exact-math.ts';
import { Pool } from '../util/pool.ts';
import { Build, SOURCE_IDS, type SourceId } from './build.ts';
import type { Command } from './command.ts';
import { factorOf, harmOf } from './conditions.ts';
import type { Card } from './deck.ts';
import { turnTowards } from './geometry.ts';
import { onHurt } from './perks/hooks.ts';
import type { Run } from './run.ts';
import { floatShip } from './sea.ts';
import { breakCharge, Ultimate } from './ultimate.ts';
import { Gun } from './weapons/gun.ts';
import { Beam, Projectile } from './weapons/shots.ts';

export class Ship {
  vx = 0;
  vy = 0;
  /** An angle. In Lane it is always to the right. */
  facing = 0;
  /** From 0, still, to 1, at full speed. */
  throttle = 0;
  health: number;
  /** Ticks until another blow can land. */
  graceTicks = 0;
  /** Recent scratches, fading. */
  scratches = 0;

  /** While any ship has cards on offer, the world stands still. */
  offer: readonly Card[] | undefined;
  /** Picks that are owed: of weapons and passives, and of mutations. They are dealt when the wait is over. */
  bankedPicks = 0;
  bankedMutations = 0;
  dealWaitTicks = FIRST_DEAL_TICKS;
  rerolls = REROLLS;
  banishes = BANISHES;
  /** The cards that are no longer offered. */
  banished: readonly string[] = [];
  /** The next offer of its kind will hold these: the genes of a slain queen, and an exploit that was due in a run saved by 0.1. */
  stolen: readonly TraitId[] = [];
  exploit: ExploitId | undefined;

  readonly build: Build;
  readonly gun = new Gun();
  readonly ultimate = new Ultimate();
  /** Where the nearest enemy will be when a dagger thrown now gets there. */
  readonly target = new Landmark();
  readonly nearestKill = new Landmark();
  readonly projectiles = new Pool(CAPS.projectilesPerShip, (id) => new Projectile(id));
  /** Its share of the swarm's dart slots, less those of its darts in flight. */
  readonly freeDartSlots: number[];
  readonly beams = new Pool(CAPS.beamsPerShip, () => new Beam());
  /** In bodies' worth of health. */
  readonly damageDealt = Object.fromEntries(SOURCE_IDS.map((id) => [id, 0])) as Record<SourceId, number>;

  constructor(
    /** Its place in `run.ships`. */
    readonly index: number,
    id: ShipId,
    public x: number,
    public y: number,
  ) {
    this.build = new Build(id);
    this.health = this.build.maxHealth;
    this.freeDartSlots = Array.from({ length: CAPS.dartsPerShip }, (_, slot) => index * CAPS.dartsPerShip + slot);
  }

  /** A fallen ship does nothing and is left alone, but what it has fired flies on. */
  get alive(): boolean {
    return this.health > 0;
  }
}

/** The living ship that is nearest to a point, or the first if all have fallen. */
export function nearestShip({ ships }: Run, x: number, y: number): Ship {
  let nearest = ships[0];
  let least = Number.POSITIVE_INFINITY;
  for (const ship of ships) {
    const distance = magnitude(ship.x - x, ship.y - y);
    if (!ship.alive || distance >= least) continue;
    least = distance;
    nearest = ship;
  }
  return nearest;
}

export function moveShip(run: Run, ship: Ship, command: Command): void {
  const { build, x: fromX, y: fromY } = ship;
  const charging = ship.ultimate.chargeTicks > 0 ? ULTIMATE.chargeSpeedFactor : 1;
  const stride = (build.shipSpeed * charging * TICK_SECONDS) / Math.max(magnitude(command.moveX, command.moveY), 1);
  ship.x = clamp(fromX + command.moveX * stride, PLAYER.edgeInset, FIELD.width - PLAYER.edgeInset);
  ship.y = clamp(fromY + command.moveY * stride, PLAYER.edgeInset, FIELD.height - PLAYER.edgeInset);
  floatShip(run, ship);
  ship.vx = (ship.x - fromX) * TICK_RATE;
  ship.vy = (ship.y - fromY) * TICK_RATE;
  ship.throttle = Math.min(magnitude(ship.vx, ship.vy) / build.shipSpeed, 1);
  if (run.mode.shipsTurn) turnShip(ship, command);
  healShip(run, ship, (build.bonus('regen') * TICK_SECONDS) / REGEN_SECONDS);
  ship.graceTicks = Math.max(ship.graceTicks - 1, 0);
  ship.scratches *= 1 - PLAYER.scratchFade;
}

function turnShip(ship: Ship, command: Command): void {
  const { target } = ship;
  if (!command.aiming && !target.found) return;
  const wanted = command.aiming ? command.aim : atan2(target.y - ship.y, target.x - ship.x);
  const { turnRate } = ship.ultimate.beamTicks > 0 ? ULTIMATE : GUN;
  ship.facing = turnTowards(ship.facing, wanted, turnRate * TICK_SECONDS);
}

/** What a tick's contact with fodder costs, where that fodder would take `rate` a second. */
export function scratchDamage(rate: number): number {
  return Math.min(rate, PLAYER.maxScratchRate) * TICK_SECONDS;
}

/** What the clock multiplies fodder's stings by. */
function stingOf({ mode: { sting }, seconds }: Run): number {
  return sting.atFirst + (sting.perMinute * seconds) / 60;
}

/** Enough scratches at once break a charge, as a blow does. */
export function scratchShip(run: Run, ship: Ship, rate: number): void {
  const { build } = ship;
  if (rate === 0 || (ship.graceTicks > 0 && build.genes.burrow > 0)) return;
  const damage = scratchDamage(rate) * stingOf(run) * (1 - build.gene('phalanx'));
  ship.scratches += damage;
  if (ship.scratches > PLAYER.scratchesForBlow) breakCharge(run, ship);
  wound(run, ship, damage, false);
}

/** Returns whether the blow landed. */
export function strikeShip(run: Run, ship: Ship, damage: number): boolean {
  if (damage === 0 || ship.graceTicks > 0 || !ship.alive) return false;
  ship.graceTicks = PLAYER.graceTicks + Math.round(ship.build.gene('burrow') * TICK_RATE);
  run.stats.combo *= SCORE.keptAfterBlow;
  breakCharge(run, ship);
  wound(run, ship, damage, true);
  return true;
}

export function healShip(run: Run, ship: Ship, amount: number): void {
  const { maxHealth, scales } = ship.build;
  if (ship.alive && !run.outcome)
    ship.health = Math.min(ship.health + amount * scales.healing * factorOf(run, 'healing'), maxHealth);
}

function wound(run: Run, ship: Ship, baseDamage: number, isBlow: boolean): void {
  if (!ship.alive || run.outcome || run.boss.state === 'dying') return;
  const { build } = ship;
  const damage = onHurt(run, ship, baseDamage * harmOf(run) * build.scales.harm * (1 - build.bonus('armour')), isBlow);
  run.stats.damageTaken += damage;
  if (run.cheats.god) return;
  ship.health = Math.max(ship.health - damage, 0);
  if (ship.health === 0) fall(run, ship);
}

function fall(run: Run, ship: Ship): void {
  ship.vx = ship.vy = ship.throttle = 0;
  ship.ultimate.chargeTicks = ship.ultimate.beamTicks = 0;
  run.events.emitAt(ship, 'playerDeath');
  if (!run.ships.some(({ alive }) => alive)) run.outcome = 'died';
}
