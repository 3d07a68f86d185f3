// What befalls fodder in a tick. The CPU's form of shaders/swarm/fodder.wgsl.
//
// Each stage runs over a whole batch before the next begins, because short loops overlap better in the processor.
// Stages are called from a list, so an engine compiles each alone and has the room to inline its rules.

import { FODDER } from '../../data/crowd.ts';
import { ONE } from '../../rules/fixed.ts';
import { shelterOf } from '../../rules/hits.ts';
import { actingStrain, followInstinct, isBelow, menaceOf } from '../../rules/instinct.ts';
import { followGait } from '../../rules/kinds.ts';
import { partAroundHeavy, partAroundShip } from '../../rules/separation.ts';
import { meets } from '../../rules/shapes.ts';
import { distanceTo, takeBearing, touches } from '../../rules/ships.ts';
import { meetIce } from '../../rules/states.ts';
import {
  advance,
  becomeSpark,
  divert,
  feelCrowd,
  fodderSpeed,
  followWish,
  hasEscaped,
  steer,
} from '../../rules/steering.ts';
import { tileOf } from '../../rules/tiles.ts';
import { FODDER_CONTACT, FODDER_SPEEDS } from '../fodder-kinds.ts';
import { LINK } from '../shape-bins.ts';
import type { Batch } from './batch.ts';
import type { Cells } from './cells.ts';
import type { Arena, Heavies } from './heavies.ts';
import { countMember, keepPlaces, regroup, rejoin } from './member-stages.ts';
import { followTerrain } from './terrain.ts';

export interface Surroundings extends Arena {
  readonly heavies: Heavies;
  readonly cells: Cells;
}

type Stage = (batch: Batch, surroundings: Surroundings) => void;

const takeHits: Stage = (batch, { orders, combat, heavies }) => {
  const { items: bodies, tiles } = batch;
  const { spent } = combat;
  const { shapes } = orders;
  const { firstLinks, links } = orders.bins;
  for (let index = 0; index < batch.count; index++) {
    const body = bodies[index];
    if (body.flash > 0) body.flash--;
    for (let link = firstLinks[tiles[index]]; link !== 0 && body.health > 0; link = links[link >> LINK.nextShift]) {
      if (spent[link & LINK.shapeMask]) continue;
      const shape = shapes[link & LINK.shapeMask];
      if (!meets(body, shape)) continue;
      const shield = heavies.claimant(tiles[index]);
      combat.takeHit(body, shape, shield ? shelterOf(body, shield) : ONE);
    }
  }
};

const settleStates: Stage = ({ items: bodies, crowds, count }, { orders, field, states }) => {
  for (let index = 0; index < count; index++) field.around(bodies[index], crowds[index]);
  if (orders.scene.census === 0) return;
  for (let index = 0; index < count; index++) if (bodies[index].health > 0) states.settle(bodies[index], crowds[index]);
};

const dropSlain: Stage = (batch) => {
  for (let index = batch.count - 1; index >= 0; index--) {
    const body = batch.items[index];
    if (body.health > 0) continue;
    becomeSpark(body);
    batch.stepSpark(body);
    batch.remove(index);
  }
};

const separate: Stage = (batch, { cells, orders }) => cells.separate(batch, orders.scene);

const sight: Stage = ({ items: bodies, hunted, bearings, count }, { orders }) => {
  for (let index = 0; index < count; index++) {
    hunted[index] = orders.huntedBy(bodies[index]);
    takeBearing(bearings[index], bodies[index], hunted[index]);
  }
};

const giveWay: Stage = ({ items: bodies, tiles, bearings, count }, { heavies }) => {
  for (let index = 0; index < count; index++) {
    const heavy = heavies.claimant(tiles[index]);
    if (heavy) partAroundHeavy(bodies[index], heavy);
    partAroundShip(bodies[index], bearings[index]);
    divert(bearings[index], bodies[index]);
  }
};

const feel: Stage = ({ items: bodies, crowds, count }, { orders }) => {
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    const strain = orders.strainOf(body);
    feelCrowd(body, crowds[index], strain);
    body.speed = fodderSpeed(FODDER_SPEEDS[body.kind], body, strain, orders.scene);
  }
};

const swim: Stage = ({ items: bodies, crowds, hunted, bearings, count }, { orders: { scene } }) => {
  for (let index = 0; index < count; index++)
    steer(bodies[index], crowds[index], hunted[index], bearings[index], scene);
};

const hunt: Stage = ({ items: bodies, crowds, bearings, count }, { orders }) => {
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    const strain = orders.strainOf(body);
    followInstinct(body, strain, bearings[index], orders.scene);
    followGait(body, orders.scene);
    followWish(body);
    if (strain.shed === 0) meetIce(body, crowds[index]);
  }
};

const skirtRock: Stage = ({ items: bodies, count }, { orders }) => {
  if (orders.scene.hasTerrain === 0) return;
  for (let index = 0; index < count; index++) followTerrain(bodies[index], orders);
};

const move: Stage = (batch, { tallies }) => {
  const { items: bodies } = batch;
  for (let index = batch.count - 1; index >= 0; index--) {
    const body = bodies[index];
    advance(body);
    if (!hasEscaped(body)) continue;
    tallies.tally.escaped[0]++;
    batch.remove(index);
  }
};

const bin: Stage = (batch, { cells, orders }) => cells.add(batch, orders.scene);

const touchShips: Stage = ({ items: bodies, count }, { tallies, orders: { scene, ships } }) => {
  const { contact, strainHarm } = tallies.tally;
  for (let ship = 0; ship < scene.shipCount; ship++) {
    for (let index = 0; index < count; index++) {
      const body = bodies[index];
      if (!touches(body, ships[ship]) || isBelow(body, scene)) continue;
      body.flash = FODDER.flashTicks;
      contact[ship] += FODDER_CONTACT[body.kind];
      strainHarm[actingStrain(body)] += FODDER_CONTACT[body.kind];
    }
  }
};

const takeCensus: Stage = ({ items: bodies, count }, { tallies, orders }) => {
  if (orders.scene.census === 0) return;
  const { tileCounts, stateCounts, strainMenace } = tallies.tally;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    tileCounts[tileOf(body.x, body.y)]++;
    if (body.proxy === 0 || isBelow(body, orders.scene)) continue;
    tallies.signalState(body);
    countMember(body, tallies, orders);
    stateCounts[body.state]++;
    strainMenace[actingStrain(body)] += menaceOf(body, distanceTo(body, orders.huntedBy(body)));
  }
};

/** Packs the batch again, and offers its proxies as targets and to darts. */
const settle: Stage = (batch, { combat, orders }) => {
  const { items: bodies, tiles, count } = batch;
  const { firstLinks, links } = orders.bins;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    batch.keep(body);
    if (body.proxy === 0 || isBelow(body, orders.scene)) continue;
    combat.offerAsTarget(body);
    for (let link = firstLinks[tiles[index]]; link & LINK.darts; link = links[link >> LINK.nextShift]) {
      const shape = link & LINK.shapeMask;
      if (link & LINK.dart && !combat.spent[shape]) combat.offerToStop(body, orders.shapes[shape]);
    }
  }
};

export const STEERING_STAGES = [
  takeHits,
  settleStates,
  regroup,
  dropSlain,
  separate,
  keepPlaces,
  sight,
  giveWay,
  feel,
  swim,
  hunt,
  rejoin,
  skirtRock,
  move,
  touchShips,
  takeCensus,
  settle,
];
export const BINNING_STAGES = [takeHits, dropSlain, move, bin, touchShips, takeCensus, settle];
