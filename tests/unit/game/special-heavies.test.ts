import { describe, expect, it } from 'vitest';
import { HEAVY_TYPES, SHIELD, SPITTER, SPLITTER } from '../../../src/data/enemies.ts';
import { DIRECTOR } from '../../../src/data/waves.ts';
import { FIELD, MARGIN, REPORT_DELAY } from '../../../src/data/world.ts';
import { isOutside } from '../../../src/game/geometry.ts';
import { spawnHeavy } from '../../../src/game/spawning.ts';
import { FIRST_HEAVY_ID } from '../../../src/rules/traits.ts';
import { inUse, Sandbox } from '../../support/game.ts';
import { expectWithin } from '../../support/numbers.ts';
import { EVERYWHERE, livingFodder } from '../../support/rig.ts';

function hitEverything(game: Sandbox, damage: number) {
  game.addShape(damage, EVERYWHERE);
  game.play(REPORT_DELAY + 1);
}

it.each([
  [SPITTER.leastRange + 50, 2],
  [SPITTER.leastRange - 50, 0],
  [FIELD.width, 0],
])('has a spitter that, from %i away, lands %i shots in two turns', (range, blows) => {
  const game = new Sandbox();
  const { run } = game;
  const x = Math.min(run.ships[0].x + range, FIELD.width + MARGIN / 2);
  const spitter = game.addDummy(x - run.ships[0].x, 0, { kind: HEAVY_TYPES.spitter.kind });
  game.play(REPORT_DELAY + 2 * SPITTER.everyTicks);
  spitter.kind = HEAVY_TYPES.tank.kind;
  game.playUntil(() => run.hostileShots.count === 0);
  expect(game.events('blow').length).toBe(blows);
});

describe('a splitter', () => {
  it('dies into fodder and smaller pieces, which split no further', () => {
    const game = new Sandbox();
    const { senses } = game.run;
    spawnHeavy(game.run, 'splitter', 'weave', 1200, 500);
    hitEverything(game, 1e5);
    game.play(REPORT_DELAY);
    expect([senses.heavies.count, senses.report.liveFodder]).toEqual([SPLITTER.pieces, SPLITTER.bodies]);
    for (const { radius } of inUse(senses.heavies))
      expect(radius).toBeCloseTo(HEAVY_TYPES.splitter.radius * SPLITTER.size);
    hitEverything(game, 1e5);
    game.play(REPORT_DELAY);
    expect(senses.enemies).toBe(0);
  });

  it('spills nothing off the grids when it dies on its way in', async () => {
    const game = new Sandbox();
    spawnHeavy(game.run, 'splitter', 'weave', 900, -DIRECTOR.heavyEntryDistance, false, 3);
    hitEverything(game, 1e5);
    const fodder = await livingFodder(game.swarm);
    expect(fodder.length).toBe(SPLITTER.bodies);
    expect(fodder.filter(({ x, y }) => isOutside(x, y, MARGIN))).toEqual([]);
  });
});

it('has a shielder that shelters fodder near it for as long as it lives', () => {
  const [sheltered, bare] = [1e6, 1].map((health) => {
    const game = new Sandbox().dropGenes();
    game.run.director.toughness = 100;
    const { id } = Object.assign(spawnHeavy(game.run, 'shielder', 'stream', game.ship.x + 600, game.ship.y), {
      health,
    });
    game.addFodder(20, 600, 0, HEAVY_TYPES.shielder.aura);
    hitEverything(game, 100);
    return game.ship.damageDealt.bomb - (health - game.heavy(id - FIRST_HEAVY_ID).health);
  });
  expectWithin(sheltered / bare, SHIELD.exposure, 0.05);
});
