// Laser: a sustained beam that hurts in pulses. Evolved, it forks wherever it meets the swarm.
import { LASER } from '../../data/weapons.ts';
import { TICK_RATE, TILE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2, cos, pow, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import { isOutside } from '../geometry.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { addShape, type Beam, type DamageSource, type WeaponBehaviour } from './shots.ts';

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
    const angle = atan2(beam.dy, beam.dx) + side * LASER.forkAngle;
    const branch = addBeam(
      ship,
      beam.x + beam.dx,
      beam.y + beam.dy,
      angle,
      length,
      beam.halfWidth * LASER.forkNarrowing,
    );
    if (branch) branch.depth = beam.depth + 1;
  }
}

export function addBeam(
  { beams }: Ship,
  x: number,
  y: number,
  angle: number,
  length: number,
  halfWidth: number,
): Beam | undefined {
  const beam = beams.add();
  if (!beam) return undefined;
  beam.x = x;
  beam.y = y;
  beam.dx = cos(angle) * length;
  beam.dy = sin(angle) * length;
  beam.halfWidth = halfWidth;
  beam.depth = 0;
  return beam;
}

export function pulse(run: Run, ship: Ship, source: DamageSource, beam: Beam, damage: number, recoil: number): void {
  const shape = addShape(run, ship, source, damage, recoil);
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
    addBeam(ship, ship.x, ship.y, ship.facing, LASER.length, weapon.stats.size);
    for (let index = first; index < beams.count; index++) {
      const beam = beams.items[index];
      if (weapon.evolved && beam.depth < LASER.forkDepth) fork(run, ship, beam);
      if (weapon.activeTicks % LASER.pulseTicks === 0)
        pulse(run, ship, weapon, beam, weapon.stats.damage, weapon.recoil);
    }
  },
};
