// The layout of every buffer of the GPU field and of its trials.

import * as d from 'typegpu/data';
import { FOOD } from '../../data/colony.ts';
import { floatStruct } from '../../gpu/schema.ts';
import { Habitat, Luck, Particle, Senses, Side, Temper } from '../../rules/colony-records.ts';
import { COUNT } from '../census.ts';
import { RECORD, STATE } from '../particle-record.ts';

export const RECORDS = {
  Habitat: floatStruct('Habitat', new Habitat()),
  Luck: floatStruct('Luck', new Luck()),
  Particle: floatStruct('Particle', new Particle()),
  Senses: floatStruct('Senses', new Senses()),
  Side: floatStruct('Side', new Side()),
  Temper: floatStruct('Temper', new Temper()),
};

/** The tag is its kind, with the index of its temper in the second byte. */
export const Neighbour = d.struct({ place: d.vec2f, tag: d.u32, slot: d.u32 }).$name('Neighbour');

export const Grid = d.struct({ cellsPerPixel: d.f32, columns: d.u32, count: d.u32, seed: d.u32 }).$name('Grid');

export const OrdersData = d
  .struct({ tick: d.u32, watched: d.i32, sides: d.arrayOf(RECORDS.Side, FOOD.species + 1) })
  .$name('FieldOrders');

export const Watched = d
  .struct({ slotPlusOne: d.f32, particle: RECORDS.Particle, senses: RECORDS.Senses })
  .$name('Watched');

export const counter = d.atomic(d.u32);

export const CensusData = d.struct({ counts: d.arrayOf(counter, COUNT.words), watched: Watched }).$name('Census');

/** A trial between dispatches. */
export const TrialState = d
  .struct({ stances: d.vec2f, seed: d.u32, tick: d.u32, secondTeam: d.u32 })
  .$name('TrialState');

/** What shaders/colony/record.wgsl needs, wherever it is linked. */
export const PARTICLE_EXTERNALS = { Particle: RECORDS.Particle, RECORD, STATE };
