// The WGSL types of the swarm's records and buffers, made from their tables.
import * as d from 'typegpu/data';
import { CAPS } from '../../data/caps.ts';
import { codecOf, schemaOf, structsOf } from '../../gpu/records.ts';
import * as tables from '../../rules/swarm-records.table.ts';
import { ORDERS, TICK } from '../order-words.ts';
import { REPORT } from '../report.ts';
import { SENT, TILES } from '../tile-state.ts';

export const STRUCTS = structsOf(tables.RECORDS);

export const CODECS = {
  fodder: codecOf(tables.FODDER_LAYOUT),
  heavy: codecOf(tables.HEAVY_LAYOUT),
  strain: codecOf(tables.STRAIN_LAYOUT),
  outline: codecOf(tables.OUTLINE_LAYOUT),
  impact: codecOf(tables.IMPACT_LAYOUT),
  ship: codecOf(tables.SHIP_POSE_LAYOUT),
  skeleton: codecOf(tables.SKELETON_LAYOUT),
  bone: codecOf(tables.BONE_LAYOUT),
  mouth: codecOf(tables.MOUTH_LAYOUT),
  crowd: codecOf(tables.CROWD_LAYOUT),
  ground: codecOf(tables.GROUND_LAYOUT),
  signals: codecOf(tables.SIGNALS_LAYOUT),
  source: codecOf(tables.SOURCE_LAYOUT),
  outcome: codecOf(tables.OUTCOME_LAYOUT),
  hitSample: codecOf(tables.HIT_SAMPLE_LAYOUT),
};

export const Tick = schemaOf('Tick', TICK.parts, { scene: STRUCTS.Scene });
export const OrdersData = schemaOf('Orders', ORDERS.parts, { scene: STRUCTS.Scene, patches: STRUCTS.Patch });

/** The report, and after it what is not read back. */
export const Tally = schemaOf('Tally', {
  ...REPORT.parts,
  ...SENT.parts,
  dartOffers: { count: CAPS.darts, atomic: true },
});

export const Tiles = schemaOf('Tiles', TILES.parts);
/** The same, for the pass that makes claims. */
export const ClaimedTiles = schemaOf('Tiles', { ...TILES.parts, claims: { ...TILES.parts.claims, atomic: true } });

/** Slots from `used` on hold nothing. Those from `firstNew` on were filled in this tick. */
export const Slots = d.struct({ used: d.i32, firstNew: d.i32 }).$name('Slots');

/** The start of the tally. */
export const HeavyArray = d.arrayOf(CODECS.heavy.Packed, CAPS.heavies);
export const fodderArray = d.arrayOf(CODECS.fodder.Packed);
export const wordArray = d.arrayOf(d.i32);
export const counterArray = d.arrayOf(d.atomic(d.i32));
