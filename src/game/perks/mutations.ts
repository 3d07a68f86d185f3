// What each mutation does, beyond the scales in its row.
import { MUTATIONS, type MutationId } from '../../data/mutations.ts';
import type { Family } from '../../data/nemesis.ts';
import { PICKUPS } from '../../data/player.ts';
import type { StimulusName } from '../../data/states.ts';
import { REPORT_DELAY_SECONDS, TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { sourceOf } from '../../rules/ships.ts';
import { snapPlace } from '../../swarm/orders.ts';
import { atan2 } from '../../util/exact-math.ts';
import type { EventKind } from '../events.ts';
import { fanPlace, isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import { hasStruckRock } from '../sea.ts';
import { healShip, type Ship } from '../ship.ts';
import { hatchCell } from '../weapons/colony.ts';
import { strikeNearest } from '../weapons/lightning.ts';
import { launchBlade } from '../weapons/orbit.ts';
import { launchRing } from '../weapons/shockwave.ts';
import { explode, hitDisc, launch, type Projectile, type ShotKind, slotOf } from '../weapons/shots.ts';
import { shedShard } from '../weapons/simple-shots.ts';
import { isState, lendState, rangeOf, stopShots } from './effects.ts';
import type { Hooks } from './hooks.ts';
import type { Perk } from './perk.ts';

const { backdraft, berserk, bloodlust, brood, chum, echo, fever, hail, heart, lamprey } = MUTATIONS;
const { lodestone, overload, restless, roe, splinter, static: staticCharge } = MUTATIONS;

/** Rings and pools do not fly, and shards that split again could go on for ever between two rocks. */
const NEVER_SPLIT: readonly ShotKind[] = ['shockwave', 'pool', 'shard'];

/** Lets a mutation's attack loose at a point. */
function strike(run: Run, ship: Ship, perk: Perk, x: number, y: number, event: EventKind): void {
  hitDisc(run, ship, perk, x, y, perk.stats.size, perk.stats.damage, perk.recoil);
  run.events.emit(event, x, y, perk.stats.size);
}

/** Whether the stride that a shot has just made took it over the edge. */
function hasLeftField({ x, y, vx, vy }: Projectile): boolean {
  return isOutside(x, y, 0) && !isOutside(x - snapPlace(vx * TICK_SECONDS), y - snapPlace(vy * TICK_SECONDS), 0);
}

/** Takes so many more ticks off every weapon's reload, or with fewer than none, adds them. */
function hasten({ build }: Ship, ticks: number): void {
  for (const weapon of build.arsenal) if (weapon.reload > 0) weapon.reload -= ticks;
}

function lending(family: Family, stimulus: StimulusName): Hooks {
  return {
    hit(_run, ship, _perk, shape): void {
      // A weapon with a state of its own keeps its plain hits, which are what sets that state off.
      const weapon = ship.build.weaponIn(slotOf(ship, shape));
      if (weapon?.family === family && !isState(weapon.stimulus)) lendState(shape, stimulus);
    },
  };
}

function burstingOnSlay(event: EventKind): Hooks {
  return {
    slay(run, ship, perk, { x, y }): void {
      if (perk.tryToAct()) strike(run, ship, perk, x, y, event);
    },
  };
}

function byRange({ near, far, range }: { near: number; far: number; range: number }): Hooks {
  return {
    hit(_run, ship, _perk, shape): void {
      shape.damage *= rangeOf(ship, shape) < range ? near : far;
    },
  };
}

export const MUTATION_HOOKS: Partial<Record<MutationId, Hooks>> = {
  volatile: {
    tick(run, ship, perk): void {
      run.orders.ships[ship.index].killBlast = sourceOf(ship.index, perk.sourceSlot);
    },
    kill(run, { nearestKill }, perk): void {
      if (nearestKill.found && perk.tryToAct()) run.events.emit('pop', nearestKill.x, nearestKill.y, perk.stats.size);
    },
  },
  wake: {
    tick(_run, ship, perk): void {
      if (ship.throttle > 0.5 && perk.tryToAct()) launch(ship, perk, 'pool', 0);
    },
  },
  bow: {
    tick(run, ship, perk): void {
      if (ship.throttle < 0.9 || !perk.tryToAct()) return;
      const ahead = perk.stats.size / magnitude(ship.vx, ship.vy);
      strike(run, ship, perk, ship.x + ship.vx * ahead, ship.y + ship.vy * ahead, 'pop');
    },
  },
  coldBlood: {
    hurt(_run, ship, perk, damage): number {
      if (perk.tryToAct()) launchRing(ship, perk, 0);
      return damage;
    },
  },
  nettle: {
    hurt(run, ship, perk, damage, isBlow): number {
      if (!isBlow && perk.tryToAct()) strike(run, ship, perk, ship.x, ship.y, 'blast');
      return damage;
    },
  },
  bubble: {
    hurt(run, ship, perk, damage, isBlow): number {
      if (!isBlow || !perk.tryToAct()) return damage;
      run.events.emitAt(ship, 'chargeBreak');
      return 0;
    },
  },
  heart: {
    hurt(run, ship, perk, damage): number {
      if (damage < ship.health || perk.charge > 0) return damage;
      perk.charge = 1;
      ship.health = heart.share * ship.build.maxHealth;
      launchRing(ship, perk, 0);
      run.hostileShots.clear();
      run.events.emitAt(ship, 'bomb');
      return 0;
    },
  },
  static: {
    kill(run, ship, perk, bodies): void {
      if (perk.countTo(staticCharge.bodies, bodies) && strikeNearest(run, ship, perk))
        run.events.emitAt(ship, 'lightning');
    },
  },
  brood: {
    kill(run, ship, perk, bodies): void {
      if (perk.countTo(brood.bodies, bodies)) hatchCell(run, ship, perk, ship.facing, run.tick);
    },
  },
  bloodlust: {
    kill(_run, _ship, perk, bodies): void {
      perk.charge = Math.min(perk.charge + bodies / bloodlust.bodies, 1);
    },
    tick(_run, ship, perk): void {
      perk.charge *= 1 - bloodlust.fade;
      hasten(ship, bloodlust.most * perk.charge);
    },
  },
  piper: burstingOnSlay('song'),
  carrion: burstingOnSlay('spores'),
  caltrops: {
    slay(_run, ship, perk, { x, y }): void {
      const count = perk.tryToAct() ? perk.stats.count : 0;
      for (let index = 0; index < count; index++)
        launch(ship, perk, 'mines', x + (2 * Math.PI * index) / count)?.moveTo(x, y);
    },
  },
  pearl: {
    pickup(run, ship, perk): void {
      launchRing(ship, perk, 0);
      run.events.emitAt(ship, 'shockwave');
    },
  },
  lodestone: {
    tick({ pickups }): void {
      for (let index = 0; index < pickups.count; index++)
        pickups.items[index].homing ||= pickups.items[index].age > PICKUPS.settleTicks;
    },
    pickup: (run, ship) => healShip(run, ship, lodestone.heals),
  },
  hail: {
    state(run, ship, perk, state, bodies): void {
      if (state === 'frozen' && perk.countTo(hail.bodies, bodies))
        launchBlade(ship, perk, 'hailstone', run.tick, false);
    },
  },
  backdraft: {
    state(_run, { ultimate }, _perk, state, bodies): void {
      // The last tick is left for the ultimate to count, so that it says when it is ready.
      if (state === 'burning' && ultimate.rechargeTicks > 0)
        ultimate.rechargeTicks = Math.max(ultimate.rechargeTicks - Math.round(bodies * backdraft.ticksForBody), 1);
    },
  },
  lamprey: {
    state(run, ship, perk, _state, bodies): void {
      if (perk.countTo(lamprey.bodies, bodies)) healShip(run, ship, lamprey.heals);
    },
  },
  phosphor: lending('edge', 'fire'),
  rime: lending('force', 'frost'),
  septic: lending('light', 'blight'),
  flak: {
    hit(run, ship, _perk, shape): void {
      if (ship.build.weaponIn(slotOf(ship, shape))?.family === 'light') stopShots(run, shape);
    },
  },
  echo: {
    fire(_run, _ship, _perk, weapon): void {
      if (weapon.shotsFired % (echo.every + 1) === echo.every) weapon.reload = Math.min(weapon.reload, echo.afterTicks);
    },
  },
  splinter: {
    fly(run, ship, perk, shot): void {
      if (perk.waitTicks > 0 || NEVER_SPLIT.includes(shot.kind)) return;
      if (!(hasLeftField(shot) || hasStruckRock(run, shot)) || !perk.tryToAct()) return;
      const back = atan2(-shot.vy, -shot.vx);
      for (let index = 0; index < splinter.pieces; index++)
        shedShard(ship, shot, back + fanPlace(index) * splinter.fanAngle, splinter.shard);
      run.events.emit('bounce', shot.x, shot.y, shot.radius);
    },
  },
  roe: {
    spent(run, ship, perk, shot): void {
      // A dart has flown on, unseen, since it struck.
      const late = shot.touch === 'dart' ? REPORT_DELAY_SECONDS : 0;
      const x = shot.x - shot.vx * late;
      const y = shot.y - shot.vy * late;
      if (shot.touch !== 'rim' && !isOutside(x, y, roe.radius) && perk.tryToAct())
        explode(run, ship, shot, x, y, roe.radius, shot.damage * roe.power, roe.recoil);
    },
  },

  fever: {
    tick(_run, ship): void {
      const floor = Math.min(fever.floor * ship.build.maxHealth, ship.health);
      ship.health = Math.max(ship.health - fever.drain * TICK_SECONDS, floor);
    },
  },
  berserk: {
    hit(_run, { health, build }, _perk, shape): void {
      shape.damage *= berserk.most - ((berserk.most - 1) * health) / build.maxHealth;
    },
  },
  overload: {
    ultimate(_run, ship): void {
      ship.health = Math.max(ship.health - overload.cost, Math.min(ship.health, 1));
    },
  },
  restless: { tick: (_run, ship) => hasten(ship, restless.moving * ship.throttle - 1) },
  longshot: byRange(MUTATIONS.longshot),
  brawler: byRange(MUTATIONS.brawler),
  chum: {
    tick(run, ship, perk): void {
      if (perk.tryToAct()) strike(run, ship, perk, ship.x, ship.y, 'blast');
      else if (perk.waitTicks < chum.lureSeconds * TICK_RATE)
        hitDisc(run, ship, perk, ship.x, ship.y, chum.lureReach, 0, 0, 'lure');
    },
  },
};
