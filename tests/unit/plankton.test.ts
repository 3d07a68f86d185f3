// Plankton leaves from where enemies die, in the same amount at every swarm size, and is seen and heard to arrive.
import { describe, expect, it } from 'vitest';
import { Intake } from '../../src/audio/intake.ts';
import { CAPS } from '../../src/data/caps.ts';
import { PLANKTON } from '../../src/data/plankton.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { GameEvent } from '../../src/game/events.ts';
import { Spawner } from '../../src/game/spawning.ts';
import { Picture } from '../../src/render/picture.ts';
import { Plankton } from '../../src/render/scene/plankton.ts';
import { SPRITE_FLOATS } from '../../src/render/sprite-batch.ts';
import { SPRITE_AT } from '../../src/rules/drawing.ts';
import { Sandbox } from '../support/game.ts';
import { distance, expectBetween, expectWithin } from '../support/numbers.ts';

const shedding = (amount: number) => Object.assign(new GameEvent(), { kind: 'shed', x: 1500, y: 300, amount, ship: 0 });

describe('plankton', () => {
  it.each([BASE_SWARM, 20_000])('is shed by each body, all over a kill, in a swarm of %i', (size) => {
    const game = new Sandbox({}, { size, otherShips: ['lancer'] }).dropGenes();
    new Spawner().reset(game.run, 'grunt', 'stream').place(game.run, 300, 1400, 500, 600, 400);
    game.play(1);
    game.addShape(1e4, { x: 1400, y: 500, radius: 600, fresh: 1, source: CAPS.sourcesPerShip });
    game.play(3);
    const events = game.events('shed');
    expectWithin(
      events.reduce((sum, { amount }) => sum + amount, 0),
      300,
      0.01,
    );
    for (const { x, y, ship } of events)
      expect([Math.abs(x - 1400) < 310, Math.abs(y - 500) < 210, ship]).toEqual([true, true, 1]);
    expect(new Set(events.map(({ x, y }) => `${x < 1400} ${y < 500}`)).size, 'quarters').toBe(4);
  });

  it('flies from the kill into the ship, and is unseen at no effect opacity', () => {
    const { run, ship } = new Sandbox();
    const plankton = new Plankton();
    const picture = new Picture();
    const path = [];
    picture.effectOpacity = 0;
    plankton.shed(shedding(1), run);
    for (; plankton.motes.count > 0; plankton.advance(0.002)) {
      picture.sprites.clear();
      plankton.paint(picture, run);
      const { floats } = picture.sprites;
      path.push({ x: floats[SPRITE_AT.x], y: floats[SPRITE_AT.y] });
      expect([floats[SPRITE_AT.green], floats.subarray(0, SPRITE_FLOATS).every(Number.isFinite)]).toEqual([0, true]);
    }
    expect(path[0]).toEqual({ x: 1500, y: 300 });
    expect(distance(path.at(-1), ship)).toBeLessThan(20);
  });

  it('keeps the worth of a flood in fewer motes than its pool holds', () => {
    const { run } = new Sandbox();
    const plankton = new Plankton();
    for (let place = 0; place < 100; place++) plankton.shed(shedding(40), run);
    const { items, count } = plankton.motes;
    expectBetween(count, 0.8 * CAPS.plankton, CAPS.plankton - 1);
    expectWithin(
      items.slice(0, count).reduce((sum, { worth }) => sum + worth, 0),
      4000,
      0.05,
    );
  });

  it.each([
    [1, ['plankton']],
    [20, ['ripple']],
    [500, ['shimmer', 'ripple']],
  ])('of %i motes is heard as it arrives, as %s', (motes, cues) => {
    const intake = new Intake();
    const firstHeard = new Map();
    intake.shed(motes);
    for (let frame = 0; frame < 288; frame++)
      intake.advance({ play: (cue) => firstHeard.has(cue) || firstHeard.set(cue, frame / 144) }, 1 / 144);
    expect([...firstHeard.keys()]).toEqual(cues);
    for (const seconds of firstHeard.values()) expectWithin(seconds, PLANKTON.flight.seconds, 0.05);
  });
});
