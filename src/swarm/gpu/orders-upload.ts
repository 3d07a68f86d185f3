// Lays one tick's orders out as the GPU reads them. Fields are spelt out: a loop over names would box every number.

import { INSTINCT } from '../../data/nemesis.ts';
import { floatsIn, offsetsOf, Patch, Scene, Shape, Strain } from '../../rules/records.ts';
import { type FineGrid, isBinning, isCensus } from '../grids.ts';
import { BODY_FLOATS, writeBody } from '../heavy-record.ts';
import type { Orders } from '../orders.ts';
import { ShapeBins } from '../shape-bins.ts';
import { ORDERS, TICK } from './passes.baked.ts';

const AT = { ...TICK.at, ...ORDERS.at };
const SCENE = offsetsOf(new Scene());
const SHAPE = offsetsOf(new Shape());
const PATCH = offsetsOf(new Patch());
const STRAIN = offsetsOf(new Strain());
const STRAIN_BYTES = 8;
const SHAPE_FLOATS = floatsIn(SHAPE);
const PATCH_FLOATS = floatsIn(PATCH);

function writeScene(floats: Float32Array, at: number, scene: Scene): void {
  floats[at + SCENE.seconds] = scene.seconds;
  floats[at + SCENE.playerX] = scene.playerX;
  floats[at + SCENE.playerY] = scene.playerY;
  floats[at + SCENE.ambushPhase] = scene.ambushPhase;
  floats[at + SCENE.facingX] = scene.facingX;
  floats[at + SCENE.facingY] = scene.facingY;
  floats[at + SCENE.critChance] = scene.critChance;
  floats[at + SCENE.bossX] = scene.bossX;
  floats[at + SCENE.bossY] = scene.bossY;
  floats[at + SCENE.bossExposure] = scene.bossExposure;
  floats[at + SCENE.mass] = scene.mass;
  floats[at + SCENE.spacing] = scene.spacing;
  floats[at + SCENE.aimLead] = scene.aimLead;
  floats[at + SCENE.aimLeadPerPixel] = scene.aimLeadPerPixel;
}

function writeShape(floats: Float32Array, at: number, shape: Shape): void {
  floats[at + SHAPE.x] = shape.x;
  floats[at + SHAPE.y] = shape.y;
  floats[at + SHAPE.dx] = shape.dx;
  floats[at + SHAPE.dy] = shape.dy;
  floats[at + SHAPE.radius] = shape.radius;
  floats[at + SHAPE.kind] = shape.kind;
  floats[at + SHAPE.fresh] = shape.fresh;
  floats[at + SHAPE.damage] = shape.damage;
  floats[at + SHAPE.recoil] = shape.recoil;
  floats[at + SHAPE.salt] = shape.salt;
  floats[at + SHAPE.source] = shape.source;
  floats[at + SHAPE.slot] = shape.slot;
  floats[at + SHAPE.family] = shape.family;
}

function writeStrain(bytes: Int8Array, at: number, strain: Strain): void {
  bytes[at + STRAIN.kin] = Math.round(strain.kin * INSTINCT.steps);
  bytes[at + STRAIN.ship] = Math.round(strain.ship * INSTINCT.steps);
  bytes[at + STRAIN.speed] = Math.round(strain.speed * INSTINCT.steps);
  bytes[at + STRAIN.spacing] = Math.round(strain.spacing * INSTINCT.steps);
  bytes[at + STRAIN.flank] = Math.round(strain.flank * INSTINCT.steps);
  bytes[at + STRAIN.dodge] = Math.round(strain.dodge * INSTINCT.steps);
  bytes[at + STRAIN.ambush] = Math.round(strain.ambush * INSTINCT.steps);
}

function writePatch(floats: Float32Array, at: number, patch: Patch): void {
  floats[at + PATCH.x] = patch.x;
  floats[at + PATCH.y] = patch.y;
  floats[at + PATCH.width] = patch.width;
  floats[at + PATCH.height] = patch.height;
  floats[at + PATCH.first] = patch.first;
  floats[at + PATCH.count] = patch.count;
  floats[at + PATCH.serial] = patch.serial;
  floats[at + PATCH.bearerPhase] = patch.bearerPhase;
  floats[at + PATCH.kind] = patch.kind;
  floats[at + PATCH.motion] = patch.motion;
  floats[at + PATCH.heading] = patch.heading;
  floats[at + PATCH.health] = patch.health;
}

export class OrdersUpload {
  private readonly words = new Int32Array(ORDERS.bytes / 4);
  private readonly floats = new Float32Array(this.words.buffer);
  private readonly strainBytes = new Int8Array(this.words.buffer, 4 * AT.strains);
  private readonly bins = new ShapeBins(this.words.subarray(AT.firstLinks, AT.links), this.words.subarray(AT.links));

  constructor(
    private readonly queue: GPUQueue,
    private readonly grid: FineGrid,
    size: number,
  ) {
    this.floats[AT.cellScale] = grid.scale;
    this.words[AT.cellColumns] = grid.columns;
    this.words[AT.size] = size;
  }

  write(target: GPUBuffer, orders: Orders, tick: number): void {
    const { words, floats, grid } = this;
    const { shapes, patches, arrivals, strains } = orders;
    words[AT.cellOrigin] = grid.originX(tick);
    words[AT.cellOrigin + 1] = grid.originY(tick);
    words[AT.binning] = isBinning(tick) ? 1 : 0;
    words[AT.census] = isCensus(tick) ? 1 : 0;
    words[AT.spawnCount] = orders.spawnCount;
    words[AT.patchCount] = patches.count;
    words[AT.arrivalCount] = arrivals.count;
    words[AT.shapeCount] = shapes.count;
    writeScene(floats, AT.scene, orders.scene);
    for (let i = 0; i < shapes.count; i++) writeShape(floats, AT.shapes + i * SHAPE_FLOATS, shapes.items[i]);
    for (let i = 0; i < patches.count; i++) writePatch(floats, AT.patches + i * PATCH_FLOATS, patches.items[i]);
    for (let i = 0; i < arrivals.count; i++) writeBody(floats, AT.arrivals + i * BODY_FLOATS, arrivals.items[i]);
    for (let i = 0; i < strains.length; i++) writeStrain(this.strainBytes, i * STRAIN_BYTES, strains[i]);
    floats.set(orders.armour, AT.armour);
    this.bins.fill(shapes);
    this.queue.writeBuffer(target, 0, words, 0, AT.links + this.bins.linkCount);
  }
}
