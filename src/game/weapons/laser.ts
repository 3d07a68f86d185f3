// Laser: a sustained beam that hurts in pulses. Evolved, it forks wherever it meets the swarm.
import { LASER } from '../../data/weapons.ts';
import { TICK_RATE, TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2, cos, pow, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addWeaponShape, type Beam, type WeaponBehaviour } from './shots.ts';

/** The share of its length at which a beam has met a heavy or enough fodder to fork; 1 if it never does. */
function forkPoint({ senses }: Run, beam: Beam): number {
  const length = magnitude(beam.dx, beam.dy);
  const unitX = beam.dx / length;
  const unitY = beam.dy / length;
  let free = length;
  for (let index = 0; index < senses.heavies.count; index++) {
    const heavy = senses.heavies.items[index];
    const along = (heavy.x - beam.x) * unitX + (heavy.y - beam.y) * unitY;
    const across = (heavy.x - beam.x) * unitY - (heavy.y - beam.y) * unitX;
    if (along > LASER.minForkRun && Math.abs(across) < heavy.radius) free = Math.min(free, along);
  }
  let mass = 0;
  for (let along = LASER.minForkRun; along < free; along += TILE) {
    const x = beam.x + unitX * along;
    const y = beam.y + unitY * along;
    if (isOutside(x, y, 0)) break;
    mass += senses.massAt(x, y);
    if (mass >= LASER.forkMass) free = along;
  }
  return free / length;
}

/** Ends a beam where it meets the swarm and starts two there, shorter and narrower. They join the end of the pool. */
function fork(run: Run, ship: Ship, beam: Beam): void {
  const share = forkPoint(run, beam);
  if (share === 1) return;
  beam.dx *= share;
  beam.dy *= share;
  const length = LASER.forkLength * pow(LASER.forkShortening, beam.depth);
  for (let side = -1; side <= 1; side += 2) {
    const branch = ship.beams.add();
    if (!branch) return;
    const angle = atan2(beam.dy, beam.dx) + side * LASER.forkAngle;
    branch.weapon = beam.weapon;
    branch.x = beam.x + beam.dx;
    branch.y = beam.y + beam.dy;
    branch.dx = cos(angle) * length;
    branch.dy = sin(angle) * length;
    branch.halfWidth = beam.halfWidth * LASER.forkNarrowing;
    branch.depth = beam.depth + 1;
  }
}

function pulse(run: Run, ship: Ship, weapon: Weapon, beam: Beam): void {
  const shape = addWeaponShape(run, ship, weapon);
  if (!shape) return;
  shape.x = beam.x;
  shape.y = beam.y;
  shape.dx = beam.dx;
  shape.dy = beam.dy;
  shape.radius = beam.halfWidth;
}

export const laser: WeaponBehaviour = {
  fire(_run: Run, _ship: Ship, weapon: Weapon): boolean {
    weapon.activeTicks = Math.round(weapon.stats.duration * TICK_RATE);
    return true;
  },

  sustain(run: Run, ship: Ship, weapon: Weapon): void {
    const { beams } = ship;
    const first = beams.count;
    const trunk = beams.add();
    if (!trunk) return;
    trunk.weapon = weapon.id;
    trunk.x = ship.x;
    trunk.y = ship.y;
    trunk.dx = cos(ship.facing) * LASER.length;
    trunk.dy = sin(ship.facing) * LASER.length;
    trunk.halfWidth = weapon.stats.size;
    trunk.depth = 0;
    for (let index = first; index < beams.count; index++) {
      const beam = beams.items[index];
      if (weapon.evolved && beam.depth < LASER.forkDepth) fork(run, ship, beam);
      if (weapon.activeTicks % LASER.pulseTicks === 0) pulse(run, ship, weapon, beam);
    }
  },
};
