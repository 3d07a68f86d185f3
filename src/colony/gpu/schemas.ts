// The WGSL types of Colony's records and buffers, made from their tables.
import * as d from 'typegpu/data';
import { codecOf, schemaOf, structsOf } from '../../gpu/records.ts';
import * as tables from '../../rules/colony-records.table.ts';
import { CENSUS } from '../census.ts';
import { ORDERS } from '../orders.ts';
import { TRIAL_STATE } from './trial-state.ts';

export const STRUCTS = structsOf(tables.RECORDS);

export const CODECS = {
  particle: codecOf(tables.PARTICLE_LAYOUT),
  neighbour: codecOf(tables.NEIGHBOUR_LAYOUT),
  trialNeighbour: codecOf(tables.TRIAL_NEIGHBOUR_LAYOUT),
  luck: codecOf(tables.LUCK_LAYOUT),
};

export const OrdersData = schemaOf('FieldOrders', ORDERS.parts, { sides: STRUCTS.Side });
export const CensusData = schemaOf('Census', CENSUS.parts, { senses: STRUCTS.Senses });
export const TrialState = schemaOf('TrialState', TRIAL_STATE.parts);
export const particleArray = d.arrayOf(CODECS.particle.Packed);
export const neighbourArray = d.arrayOf(CODECS.neighbour.Packed);
