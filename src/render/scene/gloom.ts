// The light in a sea with no sun: warm from the swarm, and cool from the ships and their weapons. It spreads over the
// tiles and lingers, so a shoal leaves a fading wake on the floor.
import type { Colour } from '../../data/looks.ts';
import { GLOOM } from '../../data/sea-looks.ts';
import { TILE, TILE_COLUMNS, TILE_COUNT, TILE_ROWS } from '../../data/world.ts';
import type { Run } from '../../game/run.ts';
import type { Ship } from '../../game/ship.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { tileAt, tileCentre } from '../../swarm/grids.ts';

const DIAGONAL_CARRY = GLOOM.carry ** Math.SQRT2;

/** Carries light on from each tile to those after it, or with a `way` of -1, to those before. */
function sweep(light: Float32Array, way: number): void {
  const [firstRow, firstColumn] = way > 0 ? [1, 1] : [TILE_ROWS - 2, TILE_COLUMNS - 2];
  for (let row = firstRow; row > 0 && row < TILE_ROWS - 1; row += way) {
    for (let column = firstColumn; column > 0 && column < TILE_COLUMNS - 1; column += way) {
      const tile = row * TILE_COLUMNS + column;
      const behind = tile - way * TILE_COLUMNS;
      const straight = Math.max(light[tile - way], light[behind]) * GLOOM.carry;
      light[tile] = Math.max(light[tile], straight, Math.max(light[behind - 1], light[behind + 1]) * DIAGONAL_CARRY);
    }
  }
}

function blend(light: Float32Array, tile: number, across: number, down: number): number {
  const above = light[tile] + (light[tile + 1] - light[tile]) * across;
  const under = tile + TILE_COLUMNS;
  return above + (light[under] + (light[under + 1] - light[under]) * across - above) * down;
}

export class Gloom {
  private readonly warm = new Float32Array(TILE_COUNT);
  private readonly cool = new Float32Array(TILE_COUNT);
  private readonly colour: [number, number, number] = [0, 0, 0];
  private seconds = 0;

  update({ senses, ships, enemiesPerBody }: Run, seconds: number): void {
    const { warm, cool } = this;
    const left = GLOOM.afterglow ** Math.abs(seconds - this.seconds);
    const { tileCounts } = senses.report.tally;
    this.seconds = seconds;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      warm[tile] = Math.max(warm[tile] * left, Math.min((GLOOM.perBody * tileCounts[tile]) / enemiesPerBody, 1));
      cool[tile] *= left;
    }
    for (const ship of ships) this.lightShip(ship);
    sweep(warm, 1);
    sweep(warm, -1);
    sweep(cool, 1);
    sweep(cool, -1);
  }

  /** The light at a point, or undefined where there is none to see by. It holds until the next call. */
  at(x: number, y: number): Colour | undefined {
    const column = clamp((x - tileCentre(0)) / TILE, 0, TILE_COLUMNS - 1.001);
    const row = clamp((y - tileCentre(0)) / TILE, 0, TILE_ROWS - 1.001);
    const tile = Math.floor(row) * TILE_COLUMNS + Math.floor(column);
    const warm = Math.max(blend(this.warm, tile, column % 1, row % 1) - GLOOM.least, 0);
    const cool = clamp(blend(this.cool, tile, column % 1, row % 1) - GLOOM.least, 0, 1);
    if (warm + cool === 0) return undefined;
    for (let channel = 0; channel < 3; channel++)
      this.colour[channel] = warm * GLOOM.swarmColour[channel] + cool * GLOOM.shipColour[channel];
    return this.colour;
  }

  private lightShip({ x, y, alive, projectiles, beams }: Ship): void {
    if (alive) this.shine(x, y, GLOOM.ship);
    for (let index = 0; index < projectiles.count; index++)
      this.shine(projectiles.items[index].x, projectiles.items[index].y, GLOOM.shot);
    for (let index = 0; index < beams.count; index++) {
      const beam = beams.items[index];
      const stride = TILE / (magnitude(beam.dx, beam.dy) + 1);
      for (let along = 0; along <= 1; along += stride)
        this.shine(beam.x + beam.dx * along, beam.y + beam.dy * along, GLOOM.beam);
    }
  }

  private shine(x: number, y: number, strength: number): void {
    const tile = tileAt(x, y);
    this.cool[tile] = Math.max(this.cool[tile], strength);
  }
}
