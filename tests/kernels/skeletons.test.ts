import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { MOTION } from '../../src/data/enemies.ts';
import { MEMBER } from '../../src/data/giants.ts';
import { STATE, STIMULUS } from '../../src/data/states.ts';
import { BASE_SWARM, TICK_SECONDS } from '../../src/data/world.ts';
import { BACKENDS } from '../support/engines.ts';
import { distance, expectBetween, expectWithin, mean } from '../support/numbers.ts';
import { CENTRE, Rig, STURDY, WHOLE_FIELD } from '../support/rig.ts';

const SKELETON = 2;
const BAR = { length: 800, halfWidth: 70, bones: 8, bodies: 260 };
const ARRIVAL_TICKS = 240;
const SLACK = MEMBER.roaming + MEMBER.roamingSpread + MEMBER.slack + 8;
const WEAPON = 1;
const members = (bodies) => bodies.filter(({ motion }) => motion === MOTION.member);

/** A level bar with its core in the middle. */
function poseBar({ orders }: Rig, { x, y }, vy = 0) {
  Object.assign(orders.skeletons[SKELETON], { x, y, boneCount: BAR.bones });
  const jointX = (joint: number) => x + BAR.length * (joint / BAR.bones - 0.5);
  for (let bone = 0; bone < BAR.bones; bone++) {
    const start = { x: jointX(bone), y, sideY: BAR.halfWidth, vy };
    const end = { endX: jointX(bone + 1), endY: y, endSideY: BAR.halfWidth, endVy: vy };
    Object.assign(orders.bones[SKELETON * CAPS.bones + bone], start, end);
  }
}

/** Moves the bar down the field, and returns where it ends. */
async function lower(rig: Rig, speed: number, ticks: number) {
  const at = (tick: number) => ({ x: CENTRE.x, y: CENTRE.y + speed * tick * TICK_SECONDS });
  await rig.fastForward(ticks, (tick) => poseBar(rig, at(tick + 1), speed));
  poseBar(rig, at(ticks));
  return at(ticks);
}

/** Its members have come from all over the field. */
async function formBar(backend, size = BASE_SWARM) {
  const rig = await Rig.open(backend, size);
  for (const source of rig.orders.sources) source.duration = 4;
  poseBar(rig, CENTRE);
  rig.addFodder(BAR.bodies * rig.enemiesPerBody, { ...WHOLE_FIELD, heading: SKELETON }, 'grunt', 'member');
  await rig.fastForward(ARRIVAL_TICKS);
  return rig;
}

const LEFT_END = { x: CENTRE.x - 330, y: CENTRE.y, radius: 100 };
const touch = (rig: Rig, stimulus, where = LEFT_END) =>
  rig.addShape({ ...where, fresh: 1, damage: 0, stimulus: STIMULUS[stimulus], source: WEAPON });
const isOnBar = (body, centre) =>
  Math.abs(body.x - centre.x) < BAR.length / 2 + SLACK && Math.abs(body.y - centre.y) < BAR.halfWidth + SLACK;

describe.each(BACKENDS)('a creature on the %s', (backend) => {
  it.each([BASE_SWARM, 40_000])('holds its shape and a carved hole as it moves, at %i', async (size) => {
    const rig = await formBar(backend, size);
    expect(rig.report.tally.members[SKELETON]).toBe(BAR.bodies);
    expectWithin(rig.report.tally.cover[SKELETON], 48, 0.25);
    rig.addShape({ ...CENTRE, radius: 140, fresh: 1, damage: 2 * STURDY });
    const centre = await lower(rig, 200, 90);
    const bodies = members(await rig.fodder());
    expect(bodies.filter((body) => !isOnBar(body, centre))).toEqual([]);
    expect(Math.abs(mean(bodies.map(({ y }) => y)) - centre.y)).toBeLessThan(10);
    expectWithin(mean(bodies.map(({ y }) => Math.abs(y - centre.y))), BAR.halfWidth / 2, 0.2);
    expect(bodies.filter((body) => distance(body, centre) < 60)).toEqual([]);
    expect(rig.report.tally.cover[SKELETON]).toBeLessThan(2);
    expectWithin(rig.report.tally.members[SKELETON], 0.64 * BAR.bodies, 0.1);
  });

  it('swallows the fodder in its mouth, and gives it the health of a member', async () => {
    const rig = await Rig.open(backend);
    rig.orders.scene.pace = 0;
    poseBar(rig, CENTRE);
    rig.addFodder(40, { x: 400, y: 200, width: 160, height: 160 });
    rig.addFodder(30, { x: 1400, y: 200, width: 160, height: 160 });
    const mouth = { x: 400, y: 200, radius: 250, appetite: 0.3, skeleton: SKELETON, health: 40_000 };
    await rig.fastForward(ARRIVAL_TICKS, () => Object.assign(rig.orders.mouth, mouth));
    const joined = members(await rig.fodder());
    expect([joined.length, rig.report.liveFodder]).toEqual([40, 70]);
    expect(joined.every((body) => isOnBar(body, CENTRE) && body.health === mouth.health)).toBe(true);
  });

  it('mends its members and rids them of states, while it is told to', async () => {
    const rig = await formBar(backend);
    rig.addShape({ ...LEFT_END, fresh: 1, damage: STURDY / 4, stimulus: STIMULUS.charm });
    await rig.step(4, () => Object.assign(rig.orders.skeletons[SKELETON], { health: 40_000 }));
    const mended = (await rig.fodder()).filter(({ health, state }) => health === 40_000 && state === STATE.none);
    expect(mended.length).toBe(BAR.bodies);
  });

  it('lets its members swim away when it has no bones', async () => {
    const rig = await formBar(backend);
    rig.orders.skeletons[SKELETON].boneCount = 0;
    await rig.step(60);
    const bodies = await rig.fodder();
    expect([members(bodies).length, bodies.length, rig.report.tally.members[SKELETON]]).toEqual([0, BAR.bodies, 0]);
    expect(mean(bodies.map(({ vx }) => vx))).toBeLessThan(-60);
  });

  it('bursts from its core outward, and counts the dead as kills', async () => {
    const rig = await formBar(backend);
    rig.orders.skeletons[SKELETON].burst = 200;
    await rig.step(2);
    const left = await rig.fodder();
    expectWithin(left.length, BAR.bodies / 2, 0.15);
    expect([rig.sums.fodderKills[0], rig.report.liveFodder]).toEqual([BAR.bodies - left.length, left.length]);
  });

  it('leaves a frozen piece behind, which comes back when it thaws', async () => {
    const rig = await formBar(backend);
    touch(rig, 'frost');
    const centre = await lower(rig, 200, 90);
    const frozen = (await rig.fodder()).filter(({ state }) => state === STATE.frozen);
    expectBetween(frozen.length, 40, 80);
    expect(frozen.every((body) => isOnBar(body, CENTRE))).toBe(true);
    await rig.fastForward(ARRIVAL_TICKS + 60);
    expect((await rig.fodder()).every((body) => isOnBar(body, centre))).toBe(true);
  });

  it('carries a fire from one end to the other', async () => {
    const rig = await formBar(backend);
    touch(rig, 'fire');
    await rig.fastForward(ARRIVAL_TICKS);
    const farEnd = (await rig.fodder()).filter(({ x }) => x > CENTRE.x + 200);
    expect(mean(farEnd.map(({ state }) => Number(state !== STATE.none)))).toBeGreaterThan(0.8);
  });

  it('loses the mass that is charmed, and is pulled apart by a lure', async () => {
    const charmed = await formBar(backend);
    touch(charmed, 'charm');
    await charmed.step(8);
    expect(charmed.report.tally.members[SKELETON]).toBeLessThan(BAR.bodies - 40);

    const lured = await formBar(backend);
    const bait = { x: CENTRE.x, y: CENTRE.y + 260, radius: 280 };
    await lured.fastForward(120, () => touch(lured, 'lure', bait));
    expect((await lured.fodder()).filter((body) => !isOnBar(body, CENTRE)).length).toBeGreaterThan(25);
  });
});
