import { describe, expect, it } from 'vitest';
import { measureSpread } from '../../src/bench/spread.ts';
import { CAPS } from '../../src/data/caps.ts';
import { MOTION } from '../../src/data/enemies.ts';
import { CONTAGION, REACTION_SLOTS, STATE, STATE_COUNT, STIMULUS, TRANSITIONS } from '../../src/data/states.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { tileAt } from '../../src/swarm/grids.ts';
import { BACKENDS, createSwarm } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, Rig, STURDY } from '../support/rig.ts';

const WEAPON = 1;
const BLAST = 100;
const CAUSES = { burning: 'fire', frozen: 'frost', blighted: 'blight', charmed: 'charm' };
const inState = (bodies, state: keyof typeof STATE) => bodies.filter((body) => body.state === STATE[state]);

/** Still water, in which every state lasts 4 s and does no damage of itself. */
async function open(backend, ships = 1) {
  const rig = await Rig.open(backend, BASE_SWARM, ships);
  rig.orders.scene.pace = 0;
  for (const source of rig.orders.sources) source.duration = 4;
  return rig;
}

function touch(rig: Rig, stimulus: keyof typeof STIMULUS, where: object = EVERYWHERE, source = WEAPON) {
  rig.addShape({ ...where, fresh: 1, damage: 0, stimulus: STIMULUS[stimulus], source });
}

/** A square at 0.8 of packed. */
const addSquare = (rig: Rig, side: number, fields = {}) =>
  rig.addFodder(side ** 2 / 500, { ...CENTRE, width: side, height: side, ...fields });

describe.each(BACKENDS)('states on the %s', (backend) => {
  it('burn for their damage and their time, are credited to their source, and then recover', async () => {
    const rig = await open(backend);
    Object.assign(rig.orders.sources[WEAPON], { stateDamage: 2.5, duration: 2 });
    rig.addFodder(1, { x: 500, y: 500 });
    rig.addHeavy(0, { x: 1200, y: 500 });
    touch(rig, 'fire');
    await rig.fastForward(2 * TICK_RATE + 8);
    const [fodder] = await rig.fodder();
    const wounds = [STURDY - fodder.health, 10_000 - rig.heavy(0).health];
    for (const wound of wounds) expectWithin(wound, (2.5 * 2 * TICK_RATE) / 4, 0.1);
    expect([rig.damage[WEAPON], fodder.state]).toEqual([wounds[0] + wounds[1], STATE.recovering]);
    await rig.fastForward(CONTAGION.recoverySeconds * TICK_RATE);
    expect((await rig.fodder())[0].state).toBe(STATE.none);
  });

  it('carry a fire on from the enemies that its first blow kills', async () => {
    const rig = await open(backend);
    addSquare(rig, 400);
    rig.addShape({ ...CENTRE, radius: 50, fresh: 1, damage: 1e5, stimulus: STIMULUS.fire, source: WEAPON });
    await rig.fastForward(2 * TICK_RATE);
    expect(inState(await rig.fodder(), 'burning').length).toBeGreaterThan(250);
  });

  it('freeze into harmless ice that dams the tide until it thaws, and is reported', async () => {
    const rig = await open(backend);
    rig.orders.scene.pace = 1;
    rig.placePlayer(CENTRE.x, CENTRE.y);
    rig.addFodder(220, { ...CENTRE, width: 120, height: 1080 });
    touch(rig, 'frost');
    await rig.step();
    const ice = await rig.fodder();
    rig.addFodder(100, { x: CENTRE.x + 300, y: CENTRE.y, width: 200, height: 400, serial: 300 }, 'runner');
    const report = await rig.fastForward(3.5 * TICK_RATE);
    const places = (bodies) => bodies.map(({ x, y }) => `${x} ${y}`).sort();
    const tide = async () => (await rig.fodder()).filter(({ kind }) => kind !== ice[0].kind);
    expect(places(inState(await rig.fodder(), 'frozen'))).toEqual(places(ice));
    expect(Math.min(...(await tide()).map(({ x }) => x))).toBeGreaterThan(CENTRE.x);
    expect(rig.sums.contact[0]).toBe(0);
    expect([0, 300].map((aside) => report.hasIce(tileAt(CENTRE.x + aside, CENTRE.y)))).toEqual([true, false]);
    await rig.fastForward(3 * TICK_RATE);
    expect(mean((await tide()).map(({ x }) => x))).toBeLessThan(CENTRE.x - 100);
  });

  it('carry blight to another shoal, and burst with it at death', async () => {
    const rig = await open(backend);
    rig.orders.scene.pace = 1;
    Object.assign(rig.orders.sources[WEAPON], { duration: 8, blastDamage: BLAST });
    rig.addFodder(30, { x: 1500, y: CENTRE.y, width: 120, height: 120 }, 'runner');
    touch(rig, 'blight');
    await rig.step();
    addSquare(rig, 260, { x: 1100, serial: 100, kind: 1 });
    await rig.fastForward(5 * TICK_RATE);
    const sick = inState(await rig.fodder(), 'blighted').filter(({ kind }) => kind === 1);
    expect([sick.length > 30, rig.damage[WEAPON]]).toEqual([true, 0]);
    rig.addShape({ x: sick[0].x, y: sick[0].y, radius: 1, fresh: 1, damage: 1e5 });
    await rig.step(12);
    expect(rig.damage[WEAPON]).toBeGreaterThan(2 * BLAST);
  });

  it('turn the charmed on their own kind, and spare them from the ship and its shots', async () => {
    const rig = await open(backend);
    rig.orders.sources[WEAPON].stateDamage = 1;
    rig.placePlayer(CENTRE.x, CENTRE.y);
    rig.addFodder(12, { ...CENTRE, width: 60, height: 60 });
    touch(rig, 'charm');
    await rig.step();
    rig.addShape({ ...EVERYWHERE, damage: 1e5 });
    const { tally } = await rig.step();
    expect([tally.live[0], tally.contact[0], tally.nearestTarget[0]]).toEqual([12, 0, 0]);

    // A boss cannot be turned, so it shows what the melee does.
    Object.assign(rig.orders.skeletons[0], CENTRE);
    rig.addHeavy(0, { ...CENTRE, radius: 1, motion: MOTION.steered });
    await rig.step(30);
    expect([rig.heavy(0).health < 10_000, rig.heavy(0).state]).toEqual([true, STATE.none]);
    rig.orders.scene.pace = 1;
    await rig.fastForward(2 * TICK_RATE);
    expect(Math.min(...(await rig.fodder()).map((body) => distance(body, CENTRE)))).toBeGreaterThan(100);
  });

  it.each([
    ['collapses when it is outnumbered', 1, 0, 0.05],
    ['sweeps a crowd that it can match', 60, 0.9, 1],
  ])('make a charm that %s', async (_, radius, least, most) => {
    const rig = await open(backend);
    rig.addFodder(500, { ...CENTRE, width: 360, height: 360 });
    await rig.step();
    const [middle] = (await rig.fodder()).sort((a, b) => distance(a, CENTRE) - distance(b, CENTRE));
    touch(rig, 'charm', { x: middle.x, y: middle.y, radius });
    await rig.step();
    expect(inState(await rig.fodder(), 'charmed').length).toBeGreaterThan(0);
    await rig.fastForward(3 * TICK_RATE);
    expectBetween(inState(await rig.fodder(), 'charmed').length / 500, least, most);
  });

  it('draw a passing shoal round a lure', async () => {
    const rig = await Rig.open(backend);
    addSquare(rig, 200, { x: CENTRE.x + 100, y: CENTRE.y + 150 });
    await rig.fastForward(4 * TICK_RATE, () => touch(rig, 'lure', { ...CENTRE, radius: 400 }));
    expect(Math.max(...(await rig.fodder()).map((body) => distance(body, CENTRE)))).toBeLessThan(250);
  });

  it('count the proxies that each ship puts in a state, once each', async () => {
    const rig = await Rig.open(backend, 4 * BASE_SWARM, 2);
    for (const source of rig.orders.sources) source.duration = 4;
    rig.addFodder(40, { x: 500, y: 500, width: 200, height: 200 });
    rig.addHeavy(0, { x: 1400, y: 500 });
    await rig.step(2, () => {
      touch(rig, 'frost', { x: 500, y: 500, radius: 300 });
      touch(rig, 'fire', { x: 1400, y: 500, radius: 50 }, CAPS.sourcesPerShip + WEAPON);
    });
    const wanted = Array(rig.sums.statesEntered.length).fill(0);
    Object.assign(wanted, { [STATE.frozen]: 40 / rig.enemiesPerBody, [STATE_COUNT + STATE.burning]: 1 });
    expect([...rig.sums.statesEntered]).toEqual(wanted);
  });

  it.each([
    ['the ship that kills', 1, true],
    ['another ship', 0, false],
  ])('blast at each kill only by the killer’s own order (ordered for %s)', async (_, ship, spreads) => {
    const rig = await open(backend, 2);
    const blast = ship * CAPS.sourcesPerShip + 2;
    rig.orders.sources[blast].blastDamage = BLAST;
    addSquare(rig, 300, { health: 10 });
    const { tally } = await rig.step();
    rig.addShape({ ...CENTRE, radius: 30, fresh: 1, damage: 1e5, source: CAPS.sourcesPerShip + WEAPON });
    await rig.step(TICK_RATE, () => Object.assign(rig.orders.ships[ship], { killBlast: blast }));
    const slain = rig.sums.fodderKills[1] / tally.live[0];
    expectBetween(slain, spreads ? 0.9 : 0.01, spreads ? 1 : 0.1);
    expect(rig.damage[blast] > 0).toBe(spreads);
  });

  const REACTIONS = TRANSITIONS.filter(({ reaction, by }) => reaction && by !== 'gravity');

  it.each(REACTIONS)('make $reaction from $by on what is $from.0, for the ship that set it off', async (row) => {
    const rig = await open(backend, 2);
    const cause = CAPS.sourcesPerShip + REACTION_SLOTS[row.reaction];
    rig.orders.sources[cause].blastDamage = BLAST;
    rig.addFodder(1, CENTRE);
    await rig.step();
    touch(rig, CAUSES[row.from[0]]);
    await rig.step();
    touch(rig, row.by, EVERYWHERE, CAPS.sourcesPerShip + WEAPON);
    const report = await rig.step();
    const [body] = await rig.fodder();
    expect([body.state, STURDY - body.health]).toEqual([STATE[row.to ?? row.from[0]], BLAST]);
    expect([report.tally.reactions[cause], report.damageBy(cause)]).toEqual([1, BLAST]);
    // A bystander.
    rig.addFodder(1, { x: body.x + 12, y: body.y, serial: 9, health: 3000 });
    await rig.step(12);
    expect((await rig.fodder()).some(({ health }) => health < 3000)).toBe(row.blast ?? false);
  });

  it.each([
    ['shatter', 'frost', 'force', 'force'],
    ['conduction', 'frost', 'shock', 'none'],
    ['detonation', 'blight', 'fire', 'fire'],
  ] as const)('run %s through a whole crowd', async (reaction, first, second, passedOn) => {
    const rig = await open(backend);
    Object.assign(rig.orders.sources[REACTION_SLOTS[reaction]], { duration: 0.3, blastStimulus: STIMULUS[passedOn] });
    addSquare(rig, 500);
    touch(rig, first);
    await rig.step();
    touch(rig, second, { ...CENTRE, radius: 30 });
    await rig.fastForward(1.5 * TICK_RATE);
    expect(rig.sums.reactions[REACTION_SLOTS[reaction]]).toBeGreaterThan(0.9 * 500);
  });

  it.each([
    [80, false],
    [400, true],
  ])('ignite %i enemies in a gravity well: %s', async (count, ignites) => {
    const rig = await Rig.open(backend);
    rig.orders.scene.pace = 0;
    rig.addFodder(count, { ...CENTRE, width: 450, height: 450 });
    await rig.step(TICK_RATE, (tick) => {
      const well = { ...CENTRE, radius: ignites ? 220 : 60, fresh: 1, recoil: -110, stimulus: STIMULUS.gravity };
      if (tick % 8 === 0) rig.addShape(well);
    });
    expect(rig.sums.reactions[REACTION_SLOTS.ignition] > 0).toBe(ignites);
  });
});

it('burns through a full field and dies in a thin one, alike at every size', async () => {
  const burn = async (size: number, density: number) => measureSpread(await createSwarm('cpu', size), 'burn', density);
  const [full, thin, larger] = [await burn(BASE_SWARM, 1), await burn(BASE_SWARM, 1 / 8), await burn(10_000, 1)];
  expect(Math.min(full.reached, larger.reached)).toBeGreaterThan(0.8);
  expect(thin.reached).toBeLessThan(0.2);
  expectWithin(larger.frontSpeed, full.frontSpeed, 0.2);
});
