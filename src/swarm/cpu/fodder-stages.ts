// What befalls fodder in a tick. The CPU twin of shaders/swarm/fodder.wgsl.
//
// Each stage runs over a whole batch before the next begins, because short loops overlap better in the processor.
// Stages are called from a list, so an engine compiles each alone and has the room to inline its rules.
import { FODDER } from '../../data/crowd.ts';
import { touchesPlayer } from '../../rules/hits.ts';
import { dodge, flank, hunt, menaceOf } from '../../rules/instinct.ts';
import { type Scene, SHAPE_KIND, type Strain } from '../../rules/records.ts';
import { feelerX, feelerY, partAroundHeavy, partAroundPlayer } from '../../rules/separation.ts';
import { advance, fodderSpeed, hasEscaped, ignite, steer, yieldToWater } from '../../rules/steering.ts';
import { FODDER_SPEEDS, FODDER_STINGS } from '../fodder-record.ts';
import { tileAt } from '../grids.ts';
import { TOTAL } from '../report.ts';
import { LINK } from '../shape-bins.ts';
import type { Batch } from './batch.ts';
import type { Cells } from './cells.ts';
import type { Combat } from './combat.ts';
import type { CrowdField } from './crowd-field.ts';
import type { Heavies } from './heavies.ts';

export interface Surroundings {
  readonly combat: Combat;
  readonly heavies: Heavies;
  readonly field: CrowdField;
  readonly cells: Cells;
  readonly scene: Scene;
  readonly strains: readonly Strain[];
  readonly steering: boolean;
  readonly census: boolean;
  /** False if none of the batch can feel or touch the ship in this tick. */
  readonly nearShip: boolean;
}

type Stage = (batch: Batch, surroundings: Surroundings) => void;

const takeHits: Stage = (batch, { combat, heavies, strains, steering }) => {
  const { items: bodies, tiles } = batch;
  const { tally, shapes, spent } = combat;
  const { firstLinks, links } = combat.bins;
  for (let index = batch.count - 1; index >= 0; index--) {
    const body = bodies[index];
    if (body.flash > 0) body.flash--;
    for (let link = firstLinks[tiles[index]]; link !== 0 && body.health > 0; link = links[link >> LINK.nextShift]) {
      if (!steering && spent[link & LINK.shapeMask]) continue;
      const shape = shapes[link & LINK.shapeMask];
      if (combat.meets(body, shape)) combat.takeHit(body, shape, tally.fodderDamage, heavies.claimant(tiles[index]));
      else if (steering && shape.kind <= SHAPE_KIND.dart) dodge(body, shape, strains[body.strain]);
    }
    if (body.health > 0) continue;
    tally.totals[TOTAL.fodderKills]++;
    ignite(body);
    batch.burn(body);
    batch.remove(index);
  }
};

const separate: Stage = (batch, { cells, scene }) => cells.separate(batch, scene);

const part: Stage = ({ items: bodies, tiles, count }, { heavies, scene, nearShip }) => {
  for (let index = 0; index < count; index++) {
    const heavy = heavies.claimant(tiles[index]);
    if (heavy) partAroundHeavy(bodies[index], heavy);
  }
  if (nearShip) for (let index = 0; index < count; index++) partAroundPlayer(bodies[index], scene);
};

const feel: Stage = ({ items: bodies, crowds, count }, { field, strains }) => {
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    field.read(tileAt(feelerX(body), feelerY(body)), crowds[index]);
    body.speed = fodderSpeed(FODDER_SPEEDS[body.kind], body.id, strains[body.strain]);
  }
};

const swim: Stage = ({ items: bodies, crowds, count }, { scene }) => {
  for (let index = 0; index < count; index++) steer(bodies[index], crowds[index], scene);
};

const followInstinct: Stage = ({ items: bodies, crowds, count }, { scene, strains }) => {
  for (let index = 0; index < count; index++) yieldToWater(bodies[index], crowds[index], strains[bodies[index].strain]);
  for (let index = 0; index < count; index++) hunt(bodies[index], strains[bodies[index].strain], scene);
};

const outflank: Stage = ({ items: bodies, count }, { scene, strains }) => {
  for (let index = 0; index < count; index++) flank(bodies[index], strains[bodies[index].strain], scene);
};

const move: Stage = (batch, { combat }) => {
  const { items: bodies } = batch;
  for (let index = batch.count - 1; index >= 0; index--) {
    const body = bodies[index];
    advance(body);
    if (!hasEscaped(body)) continue;
    combat.tally.totals[TOTAL.escaped]++;
    batch.remove(index);
  }
};

const bin: Stage = (batch, { cells }) => cells.add(batch);

const sting: Stage = ({ items: bodies, count }, { combat, scene, nearShip }) => {
  if (!nearShip) return;
  const { totals, strainHarm } = combat.tally;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    if (!touchesPlayer(body, scene)) continue;
    body.flash = FODDER.flashTicks;
    totals[TOTAL.sting] += FODDER_STINGS[body.kind];
    strainHarm[body.strain] += FODDER_STINGS[body.kind];
  }
};

const countHeads: Stage = ({ items: bodies, count }, { combat, scene, census }) => {
  if (!census) return;
  const { heads, strainLife, strainMenace } = combat.tally;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    heads[tileAt(body.x, body.y)]++;
    if (body.bearer === 0) continue;
    strainLife[body.strain]++;
    strainMenace[body.strain] += menaceOf(body, scene);
  }
};

/** Packs the batch again, and offers its bearers as targets and to darts. */
const settle: Stage = (batch, { combat }) => {
  const { items: bodies, tiles, count } = batch;
  const { firstLinks, links } = combat.bins;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    batch.keep(body);
    if (body.bearer === 0) continue;
    combat.offerAsTarget(body);
    for (let link = firstLinks[tiles[index]]; link & LINK.darts; link = links[link >> LINK.nextShift]) {
      if (!combat.spent[link & LINK.shapeMask]) combat.offerToStop(body, combat.shapes[link & LINK.shapeMask]);
    }
  }
};

export const STEERING_STAGES = [
  takeHits,
  separate,
  part,
  feel,
  swim,
  followInstinct,
  outflank,
  move,
  sting,
  countHeads,
  settle,
];
export const BINNING_STAGES = [takeHits, move, bin, sting, countHeads, settle];
