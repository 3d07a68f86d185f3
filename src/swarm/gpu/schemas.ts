// The layout of every buffer of the GPU swarm.

import * as d from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { FODDER, STEERING } from '../../data/crowd.ts';
import { MOTION } from '../../data/enemies.ts';
import { FAMILIES, NO_STRAIN } from '../../data/nemesis.ts';
import { TILE_COUNT } from '../../data/world.ts';
import { floatStruct } from '../../gpu/schema.ts';
import { Body, Crowd, Hit, Patch, Scene, Shape, Strain } from '../../rules/records.ts';
import { COURSE, STATE } from '../fodder-record.ts';
import { TALLY_WORDS } from '../report.ts';

export const RECORDS = {
  Body: floatStruct('Body', new Body()),
  Crowd: floatStruct('Crowd', new Crowd()),
  Hit: floatStruct('Hit', new Hit()),
  Patch: floatStruct('Patch', new Patch()),
  Scene: floatStruct('Scene', new Scene()),
  Shape: floatStruct('Shape', new Shape()),
  Strain: floatStruct('Strain', new Strain()),
};

/** What is the same for every thread in a tick. It heads the orders, and is also bound alone as a uniform. */
export const Tick = d
  .struct({
    cellOrigin: d.vec2i,
    cellScale: d.f32,
    cellColumns: d.i32,
    size: d.u32,
    spawnCount: d.u32,
    patchCount: d.u32,
    arrivalCount: d.u32,
    shapeCount: d.u32,
    /** 1 in the ticks that fill the cells, and in those that count heads. */
    binning: d.u32,
    census: d.u32,
    scene: d.align(16, RECORDS.Scene),
  })
  .$name('Tick');

export const OrdersData = d
  .struct({
    tick: Tick,
    /** A signed byte for each field of a Strain, so that an enemy loads two words. */
    strains: d.arrayOf(d.vec2u, NO_STRAIN + 1),
    armour: d.arrayOf(d.f32, (NO_STRAIN + 1) * FAMILIES.length),
    shapes: d.arrayOf(RECORDS.Shape, CAPS.shapes),
    patches: d.arrayOf(RECORDS.Patch, CAPS.patches),
    arrivals: d.arrayOf(RECORDS.Body, CAPS.arrivals),
    firstLinks: d.arrayOf(d.u32, TILE_COUNT),
    // Last, so that an upload can stop after the links in use.
    links: d.arrayOf(d.u32, CAPS.shapeLinks),
  })
  .$name('Orders');

const counter = d.atomic(d.u32);

export const Tally = d
  .struct({
    totals: d.arrayOf(counter, TALLY_WORDS.totals),
    fodderDamage: d.arrayOf(counter, TALLY_WORDS.fodderDamage),
    heavyDamage: d.arrayOf(counter, TALLY_WORDS.heavyDamage),
    strainLife: d.arrayOf(counter, TALLY_WORDS.strainLife),
    strainMenace: d.arrayOf(counter, TALLY_WORDS.strainMenace),
    strainHarm: d.arrayOf(counter, TALLY_WORDS.strainHarm),
    darts: d.arrayOf(d.u32, TALLY_WORDS.darts),
    samples: d.arrayOf(d.f32, TALLY_WORDS.samples),
    readings: d.arrayOf(counter, TALLY_WORDS.readings),
    dartOffers: d.arrayOf(counter, TALLY_WORDS.dartOffers),
    heads: d.arrayOf(counter, TALLY_WORDS.heads),
  } satisfies Record<keyof typeof TALLY_WORDS, d.AnyWgslData>)
  .$name('Tally');

/** Slots from `used` on hold nothing. Those from `firstNew` on were filled in this tick. */
export const Slots = d.struct({ used: d.u32, firstNew: d.u32 }).$name('Slots');

export const HeavyArray = d.arrayOf(RECORDS.Body, CAPS.heavies);
export const CrowdArray = d.arrayOf(RECORDS.Crowd, TILE_COUNT);
export const fodderArray = d.arrayOf(d.vec4u);
export const wordArray = d.arrayOf(d.u32);
export const counterArray = d.arrayOf(counter);

/** What shaders/swarm/record.wgsl needs, wherever it is linked. */
export const RECORD_EXTERNALS = { ...RECORDS, FODDER, MOTION, STATE, COURSE, STEERING };
