// What each synergy does to its weapon.
import {
  ASSASSIN,
  CULTURE,
  FLYWHEEL,
  HEAVY_HAND,
  MINEFIELD,
  MOTH_TRAP,
  PERMAFROST,
  type SynergyId,
} from '../../data/synergies.ts';
import type { WeaponId } from '../../data/weapons.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2 } from '../../util/exact-math.ts';
import { healShip, type Ship } from '../ship.ts';
import { angleToTarget } from '../weapons/aim.ts';
import { explode, hitDisc, launch } from '../weapons/shots.ts';
import { makeShard, shedShard } from '../weapons/simple-shots.ts';
import { covers, home, lendState, stopShots } from './effects.ts';
import type { Hooks } from './hooks.ts';

function reloadAtOnce({ build }: Ship, id: WeaponId): void {
  const weapon = build.wielderOf(id);
  if (weapon) weapon.reload = 0;
}

export const SYNERGY_HOOKS: Record<SynergyId, Hooks> = {
  assassin: {
    fire(_run, ship, perk, weapon): void {
      const needle = perk.tryToAct(ASSASSIN.waitTicks) && launch(ship, weapon, 'shard', angleToTarget(ship, ship));
      if (needle) makeShard(needle, needle.angle, ASSASSIN.needle).damage *= ASSASSIN.power;
    },
  },
  bulwark: { hit: (run, _ship, _perk, shape) => stopShots(run, shape) },
  twinRay: {
    tick(_run, ship, perk): void {
      const fired = ship.build.wielderOf('laser')?.shotsFired ?? 0;
      if (fired !== perk.charge) reloadAtOnce(ship, 'light');
      perk.charge = fired;
    },
  },
  heavyHand: {
    fly(run, ship, _perk, axe): void {
      const { everyTicks, radius, power, recoil } = HEAVY_HAND;
      if (axe.age % everyTicks === everyTicks - 1)
        explode(run, ship, axe, axe.x, axe.y, axe.radius + radius, axe.damage * power, recoil);
    },
  },
  overcharge: { hit: (_run, _ship, _perk, shape) => lendState(shape, 'fire') },
  horizon: { hit: (run, _ship, _perk, shape) => stopShots(run, shape) },
  conductor: {
    hit(_run, _ship, _perk, shape): void {
      shape.recoil = -2 * Math.abs(shape.recoil);
    },
  },
  culture: {
    state(run, ship, perk, state, bodies): void {
      if (state === 'blighted' && perk.countTo(CULTURE.bodies, bodies, CULTURE.waitTicks))
        healShip(run, ship, CULTURE.heals);
    },
  },
  aftershock: { fire: (_run, ship) => reloadAtOnce(ship, 'mines') },
  flywheel: {
    fly(_run, ship, perk, blade): void {
      if (blade.kind !== 'shard' && ship.throttle > 0.5 && perk.tryToAct(FLYWHEEL.waitTicks))
        shedShard(ship, blade, atan2(blade.vy, blade.vx), FLYWHEEL.blade);
    },
  },
  minefield: {
    fly(_run, ship, _perk, mine): void {
      if (magnitude(mine.vx, mine.vy) <= MINEFIELD.speed) home(ship, mine, MINEFIELD.turnRate, MINEFIELD.speed);
    },
  },
  carriers: { hit: (_run, _ship, _perk, shape) => lendState(shape, 'blight') },
  mothTrap: { fly: (_run, ship, _perk, puff) => home(ship, puff, MOTH_TRAP.turnRate) },
  permafrost: {
    fire(run, ship, _perk, weapon): void {
      hitDisc(run, ship, weapon, ship.x, ship.y, PERMAFROST.radius, 0, 0, 'frost');
      run.events.emit('chill', ship.x, ship.y, PERMAFROST.radius);
    },
  },
  duet: { fire: (_run, ship) => reloadAtOnce(ship, 'colony') },
  angler: {
    hit({ pickups }, _ship, _perk, shape): void {
      for (let index = 0; index < pickups.count; index++) {
        const pickup = pickups.items[index];
        pickup.homing ||= covers(shape, pickup.x, pickup.y);
      }
    },
  },
};
