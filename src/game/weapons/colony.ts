// Your Colony: a few cells that follow Colony's force law with the player's own DNA, and hunt on a leash.
// Each ends by turning the enemies around it. Evolved, each divides once.

import { CASTES, CORE, DEFAULT_COLONY } from '../../data/dna.ts';
import { COLONY_WEAPON } from '../../data/weapons.ts';
import { type Dna, GENES_PER_CASTE } from '../../genome/dna.ts';
import { ONE, toShare } from '../../rules/fixed.ts';
import { pairForce } from '../../rules/force-law.ts';
import { magnitude } from '../../rules/math.ts';
import { toDistance } from '../../rules/units.ts';
import { cos, sin } from '../../util/exact-math.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { copyShot, type Launcher, launch, type Projectile, release, type WeaponBehaviour } from './shots.ts';

/** Cells take turns to feel one another, since that tests every pair. */
const FEEL_TICKS = 4;

function dnaOf(run: Run): Dna {
  return run.choices.ally ?? DEFAULT_COLONY;
}

/** Bends a cell's course towards an offset. */
function lean(cell: Projectile, dx: number, dy: number, strength: number): void {
  const scale = (strength * cell.speed) / (magnitude(dx, dy) + 1);
  cell.vx += dx * scale;
  cell.vy += dy * scale;
}

/** The mean of a caste's genes towards the enemy, which end its row. */
function hungerOf({ genes }: Dna, caste: number): number {
  let sum = 0;
  for (let felt = 0; felt < CASTES.length; felt++) sum += genes[caste * GENES_PER_CASTE + CASTES.length + felt];
  return Math.max(1 + sum / CASTES.length, COLONY_WEAPON.leastHunger);
}

function feelKin({ projectiles }: Ship, cell: Projectile, dna: Dna): void {
  for (let index = 0; index < projectiles.count; index++) {
    const other = projectiles.items[index];
    if (other.kind !== 'colony' || other === cell) continue;
    const distance = magnitude(other.x - cell.x, other.y - cell.y);
    if (distance >= COLONY_WEAPON.reach) continue;
    const gene = toShare(dna.genes[cell.index * GENES_PER_CASTE + other.index]);
    const force = pairForce(toDistance(distance), gene, toDistance(CORE.radius), toDistance(COLONY_WEAPON.reach)) / ONE;
    lean(cell, other.x - cell.x, other.y - cell.y, force * FEEL_TICKS * COLONY_WEAPON.geneTurn);
  }
}

/** Castes take turns by `serial`. A cell's index is its caste. */
export function hatchCell(
  run: Run,
  ship: Ship,
  launcher: Launcher,
  angle: number,
  serial: number,
): Projectile | undefined {
  const { castes } = dnaOf(run);
  const cell = launch(ship, launcher, 'colony', angle, castes[serial % castes.length]);
  if (!cell) return undefined;
  // Cells that charmed at every touch would leave nothing near the ship to fight.
  cell.stimulus = 'none';
  // Off to one side: the leash can only turn a cell, so one that swam straight away would never come back.
  cell.x -= 2 * cell.radius * sin(angle);
  cell.y += 2 * cell.radius * cos(angle);
  return cell;
}

/** The new cell swims off at a right angle. */
function divide(ship: Ship, parent: Projectile): void {
  const cell = copyShot(ship, parent);
  if (!cell) return;
  cell.vx = -parent.vy;
  cell.vy = parent.vx;
}

export const colony: WeaponBehaviour = {
  fire(run: Run, ship: Ship, weapon: Weapon): boolean {
    const { count } = weapon.stats;
    for (let index = 0; index < count; index++)
      hatchCell(run, ship, weapon, (2 * Math.PI * index) / count, weapon.shotsFired + index);
    return true;
  },

  fly(run: Run, ship: Ship, cell: Projectile): boolean {
    const { target } = ship;
    const dna = dnaOf(run);
    if ((cell.age + cell.id) % FEEL_TICKS === 0) feelKin(ship, cell, dna);
    const hunting =
      target.found &&
      target.distance < COLONY_WEAPON.leash &&
      magnitude(ship.x - cell.x, ship.y - cell.y) < COLONY_WEAPON.leash;
    if (hunting) lean(cell, target.x - cell.x, target.y - cell.y, hungerOf(dna, cell.index) * COLONY_WEAPON.huntTurn);
    else lean(cell, ship.x - cell.x, ship.y - cell.y, COLONY_WEAPON.leashTurn);
    // Cells never rest: they hit on entry, so one that sat still would do nothing.
    const scale = (cell.speed * Math.sqrt(CASTES[cell.index].agility)) / (magnitude(cell.vx, cell.vy) + 1e-6);
    cell.vx *= scale;
    cell.vy *= scale;
    if (cell.evolved && cell.age === COLONY_WEAPON.divideTicks) divide(ship, cell);
    if (cell.ticksLeft-- > 0) return true;
    cell.stimulus = 'charm';
    release(run, ship, cell, cell.radius * COLONY_WEAPON.charmReach, 'song');
    return false;
  },
};
