// Mines: tossed ahead to wait for the swarm. Evolved, each blast scatters smaller ones.
import { MINES } from '../../data/weapons.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { blast, copyShot, launch, type Projectile, type WeaponBehaviour } from './shots.ts';

function scatter(ship: Ship, parent: Projectile): void {
  const { count, power, size, speed, fuseTicks } = MINES.cluster;
  for (let index = 0; index < count; index++) {
    const mine = copyShot(ship, parent);
    if (!mine) return;
    mine.angle += (2 * Math.PI * index) / count;
    mine.vx = cos(mine.angle) * mine.speed * speed;
    mine.vy = sin(mine.angle) * mine.speed * speed;
    mine.damage *= power;
    mine.radius *= size;
    mine.ticksLeft = fuseTicks;
  }
}

export const mines: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    for (let index = 0; index < weapon.stats.count; index++) {
      launch(ship, weapon, 'mines', ship.facing + run.random.between(-MINES.fanAngle, MINES.fanAngle));
    }
    return true;
  },

  fly(run: Run, ship: Ship, mine: Projectile): boolean {
    const { senses } = run;
    mine.touch = 'none';
    // It slows until it lies on the sea floor.
    mine.vx = (mine.vx + run.mode.scrollSpeed) * MINES.drag - run.mode.scrollSpeed;
    mine.vy *= MINES.drag;
    const near =
      senses.massAround(mine.x, mine.y) >= MINES.triggerMass || senses.heavyWithin(mine.x, mine.y, MINES.triggerRange);
    if (--mine.ticksLeft > 0 && !(near && mine.age > MINES.armTicks)) return true;
    blast(run, ship, mine, mine.radius, mine.damage, mine.recoil);
    if (mine.evolved) scatter(ship, mine);
    return false;
  },
};
