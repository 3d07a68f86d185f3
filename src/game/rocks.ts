// Siege's obstacles. The swarm has them as heavies that never move, so it parts around them like any other.
import { HEAVY_TYPES } from '../data/enemies.ts';
import { PLAYER } from '../data/player.ts';
import { ROCKS } from '../data/siege.ts';
import { FIELD } from '../data/world.ts';
import { magnitude } from '../rules/math.ts';
import { cos, sin } from '../util/exact-math.ts';
import { Random } from '../util/random.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { spawnHeavy } from './spawning.ts';

export interface Rock {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A loose ring around the middle, where the ship starts. */
export function scatterRocks(seed: number): Rock[] {
  const random = new Random(seed + 1);
  const firstAngle = random.between(0, 2 * Math.PI);
  return Array.from({ length: ROCKS.count }, (_, index) => {
    const angle = firstAngle + (2 * Math.PI * index) / ROCKS.count;
    return {
      x: FIELD.width / 2 + cos(angle) * ROCKS.reachX + random.between(-ROCKS.scatter, ROCKS.scatter),
      y: FIELD.height / 2 + sin(angle) * ROCKS.reachY + random.between(-ROCKS.scatter, ROCKS.scatter),
      radius: HEAVY_TYPES.rock.radius * (1 + random.between(-ROCKS.sizeSpread, ROCKS.sizeSpread)),
    };
  });
}

export function raiseRocks(run: Run): void {
  for (const { x, y, radius } of run.rocks) {
    const body = spawnHeavy(run, 'rock', 'rock', x, y);
    // Sprites point along their velocity, so one too small to see gives each rock a turn of its own.
    if (body) Object.assign(body, { radius, health: HEAVY_TYPES.rock.health, vx: cos(x), vy: sin(x) });
  }
}

export function slideOffRocks({ rocks }: Run, ship: Ship): void {
  for (let index = 0; index < rocks.length; index++) {
    const rock = rocks[index];
    const distance = magnitude(ship.x - rock.x, ship.y - rock.y) + 1e-6;
    const excess = (rock.radius + PLAYER.radius) / distance;
    if (excess <= 1) continue;
    ship.x = rock.x + (ship.x - rock.x) * excess;
    ship.y = rock.y + (ship.y - rock.y) * excess;
  }
}
