// The fodder that has quirks: how each kind moves, and how states treat it. A grunt is the yardstick.
import { describe, expect, it } from 'vitest';
import { FODDER_TYPES, type FodderName, QUIRKS } from '../../src/data/enemies.ts';
import { STRAINS } from '../../src/data/nemesis.ts';
import { STATE, STIMULUS } from '../../src/data/states.ts';
import { FIELD, TICK_RATE } from '../../src/data/world.ts';
import { instinctsOf } from '../../src/game/nemesis.ts';
import { Landmark } from '../../src/swarm/landmark.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig, STURDY } from '../support/rig.ts';

const NAMES: FodderName[] = ['grunt', 'krill', 'jelly', 'ember', 'leech'];

/** One of each, in rows too far apart to feel each other. */
async function lineUp(backend, pace = 1) {
  const rig = await Rig.open(backend);
  rig.orders.scene.pace = pace;
  for (const source of rig.orders.sources) Object.assign(source, { duration: 2, stateDamage: 5 });
  for (const [row, name] of NAMES.entries()) rig.addFodder(1, { x: 1500, y: 140 + 200 * row }, name);
  return rig;
}

async function byName(rig: Rig) {
  const bodies = await rig.fodder();
  return Object.fromEntries(NAMES.map((name) => [name, bodies.find(({ kind }) => kind === FODDER_TYPES[name].kind)]));
}

async function struck(backend, stimulus: keyof typeof STIMULUS, fields = {}, ticks = 1, pace = 0) {
  const rig = await lineUp(backend, pace);
  rig.addShape({ ...EVERYWHERE, damage: 10, stimulus: STIMULUS[stimulus], ...fields });
  await rig.step(ticks);
  return { rig, ...(await byName(rig)) };
}

describe.each(BACKENDS)('kinds on the %s', (backend) => {
  it('pulse, whirl and zigzag, and get as far as their speed says', async () => {
    const rig = await lineUp(backend);
    const frames = [];
    while (rig.tick < 3 * TICK_RATE) {
      await rig.step(6);
      frames.push(await byName(rig));
    }
    const onward = (name) => frames.map((frame) => -frame[name].vx / FODDER_TYPES[name].speed);
    const aside = (name) => frames.map((frame) => frame[name].vy / FODDER_TYPES[name].speed);
    for (const name of NAMES) expectWithin(mean(onward(name)), 1, 0.25, name);
    expect(Math.max(...onward('jelly')) / Math.min(...onward('jelly'))).toBeGreaterThan(8);
    expect(Math.min(...onward('ember'))).toBeLessThan(0.1);
    expect(Math.min(Math.max(...aside('leech')), -Math.min(...aside('leech')))).toBeGreaterThan(0.8);
    expect(Math.max(...aside('grunt').map(Math.abs))).toBeLessThan(0.4);
  });

  it('krill part round a ship, whatever their strain, and are no menace', async () => {
    const rig = await Rig.open(backend);
    rig.placePlayer(CENTRE.x, CENTRE.y);
    for (const strain of rig.orders.strains.slice(0, STRAINS)) Object.assign(strain, instinctsOf(['pounce']));
    rig.addFodder(200, { x: CENTRE.x + 330, y: CENTRE.y, width: 400, height: 400 }, 'krill');
    await rig.fastForward(5 * TICK_RATE);
    const bodies = await rig.fodder();
    expect(Math.min(...bodies.map((body) => distance(body, CENTRE)))).toBeGreaterThan(QUIRKS.timid.panicRange);
    expect(bodies.filter(({ x }) => x < CENTRE.x).length).toBeGreaterThan(60);
    expect([rig.sums.contact[0], Math.max(...rig.sums.strainMenace)]).toEqual([0, 0]);
  });

  it.each([
    [100, 'threat'],
    [300, 'krill'],
  ])('with a threat %i px beyond the krill, a ship aims at the %s', async (beyond, chosen) => {
    const rig = await Rig.open(backend);
    rig.orders.scene.pace = 0;
    rig.placePlayer(CENTRE.x, CENTRE.y);
    rig.addFodder(1, { x: CENTRE.x - 200, y: CENTRE.y }, 'krill');
    rig.addFodder(1, { x: CENTRE.x + 200 + beyond, y: CENTRE.y });
    const target = new Landmark();
    target.unpack((await rig.step()).tally.nearestTarget[0]);
    expect(target.x < CENTRE.x ? 'krill' : 'threat').toBe(chosen);
    expectWithin(target.distance, distance(target, CENTRE), 0.02, 'its true distance');
  });

  it('fire runs through thin krill that it kills at once, and dies out among such grunts', async () => {
    const burnt = async (name: FodderName) => {
      const rig = await Rig.open(backend);
      rig.orders.scene.pace = 0;
      for (const source of rig.orders.sources) Object.assign(source, { duration: 2, stateDamage: 5 });
      rig.addFodder(400, { ...CENTRE, width: 600, height: FIELD.height - 200, health: 2 }, name);
      rig.addShape({ ...CENTRE, radius: 60, fresh: 1, stimulus: STIMULUS.fire });
      await rig.fastForward(3 * TICK_RATE);
      return rig.sums.fodderKills[0] / 400;
    };
    expect(await burnt('krill')).toBeGreaterThan(0.6);
    expect(await burnt('grunt')).toBeLessThan(0.15);
  });

  it('fire does not catch in a jelly, and only speeds an ember', async () => {
    const { grunt, jelly, ember } = await struck(backend, 'fire', {}, 72, 1);
    expect([grunt.state, jelly.state, ember.state]).toEqual([STATE.burning, STATE.none, STATE.burning]);
    expect(grunt.health).toBeLessThan(jelly.health);
    expect(ember.health).toBe(STURDY);
    expectWithin(1500 - ember.x, QUIRKS.thriving.pace * FODDER_TYPES.ember.speed * 1.2, 0.25);
  });

  it('frost kills an ember, with all its health counted, and holds a jelly twice as long', async () => {
    const { rig, grunt, jelly, ember } = await struck(backend, 'frost');
    expect([ember, rig.sums.fodderKills[0]]).toEqual([undefined, 1]);
    expect(rig.damage[0]).toBeGreaterThan(STURDY);
    expectWithin(jelly.stateTimer / grunt.stateTimer, 2, 0.05);
  });

  it('a leech is not blighted or lured, and is charmed twice as long', async () => {
    const blighted = await struck(backend, 'blight');
    expect([blighted.grunt.state, blighted.leech.state]).toEqual([STATE.blighted, STATE.none]);
    const charmed = await struck(backend, 'charm');
    expectWithin(charmed.leech.stateTimer / charmed.grunt.stateTimer, 2, 0.05);

    const rig = await lineUp(backend);
    await rig.step(45, () =>
      rig.addShape({ x: 1900, y: 540, radius: 900, fresh: 1, damage: 0, stimulus: STIMULUS.lure }),
    );
    const { grunt, leech } = await byName(rig);
    expect([grunt.x > 1500, leech.x > 1500]).toEqual([true, false]);
  });

  it('all become grunts as they join a creature', async () => {
    const rig = await lineUp(backend);
    Object.assign(rig.orders.skeletons[0], { ...CENTRE, boneCount: 1 });
    Object.assign(rig.orders.mouth, { ...CENTRE, radius: 2000, appetite: 1, health: 50 });
    await rig.step(2);
    expect((await rig.fodder()).map(({ kind }) => kind)).toEqual(NAMES.map(() => FODDER_TYPES.grunt.kind));
  });

  it('a blow barely throws a jelly', async () => {
    const { grunt, jelly } = await struck(backend, 'none', { recoil: 300 });
    const throwOf = ({ vx, vy }) => Math.hypot(vx, vy);
    expectWithin(throwOf(jelly) / throwOf(grunt), QUIRKS.anchored.recoil, 0.2);
  });
});
