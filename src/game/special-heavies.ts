// The heavies that need the game's help: the one that shoots and the one that splits.
import { HEAVY_TYPES, SPITTER, SPLITTER } from '../data/enemies.ts';
import { FIELD } from '../data/world.ts';
import { clamp, magnitude } from '../rules/math.ts';
import { isSolid } from '../rules/states.ts';
import { FIRST_HEAVY_ID } from '../rules/traits.ts';
import { atan2, cos, sin } from '../util/exact-math.ts';
import { isOutside } from './geometry.ts';
import { fireHostileShot } from './hazards.ts';
import type { Run } from './run.ts';
import { nearestShip } from './ship.ts';
import { Spawner, spawnHeavy } from './spawning.ts';

/** Spreads the spitters' turns over the interval. */
const STAGGER = 37;

export function stepSpitters(run: Run): void {
  const { heavies } = run.senses;
  for (let index = 0; index < heavies.count; index++) {
    const { kind, id, x, y } = heavies.items[index];
    if (kind !== HEAVY_TYPES.spitter.kind || (run.clock + id * STAGGER) % SPITTER.everyTicks !== 0) continue;
    const ship = nearestShip(run, x, y);
    if (isSolid(heavies.items[index])) continue;
    // A shot from off the screen, or from too near to dodge, would be unfair.
    if (isOutside(x, y, 0) || magnitude(ship.x - x, ship.y - y) < SPITTER.leastRange) continue;
    fireHostileShot(run, x, y, atan2(ship.y - y, ship.x - x), SPITTER.shotSpeed);
  }
}

export function split(run: Run, diedX: number, diedY: number, heading: number): void {
  const { radius } = HEAVY_TYPES.splitter;
  // One that dies on its way in spills into the field, where its pieces can be seen.
  const x = clamp(diedX, 0, FIELD.width);
  const y = clamp(diedY, 0, FIELD.height);
  new Spawner().reset(run, 'goblin', 'seek').place(run, SPLITTER.bodies, x, y, 2 * radius, 2 * radius);
  for (let index = 0; index < SPLITTER.pieces; index++) {
    const angle = (2 * Math.PI * index) / SPLITTER.pieces;
    const piece = spawnHeavy(
      run,
      'splitter',
      'weave',
      x + cos(angle) * radius,
      y + sin(angle) * radius,
      false,
      heading,
    );
    if (!piece) return;
    run.roster.entries[piece.id - FIRST_HEAVY_ID].splits = false;
    piece.radius *= SPLITTER.size;
    piece.speed *= SPLITTER.speed;
    piece.health = Math.ceil(piece.health * SPLITTER.health);
  }
}
