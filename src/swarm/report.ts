// Everything that the swarm tells the game about one tick, as views of one block of words.
import { CAPS } from '../data/caps.ts';
import { NO_STRAIN } from '../data/nemesis.ts';
import { STATE_COUNT } from '../data/states.ts';
import { TILE_COUNT } from '../data/world.ts';
import { hasEscaped } from '../rules/steering.ts';
import {
  Body,
  decodeHeavy,
  decodeHitSample,
  type FloatBody,
  type FloatHitSample,
  HEAVY_WORDS,
  HIT_SAMPLE_WORDS,
  loadHeavy,
} from '../rules/swarm-records.generated.ts';
import { Block } from '../util/parts.ts';
import { isCensus } from './grids.ts';

const sum = { atomic: true };
const byShip = { count: CAPS.ships, atomic: true };
const byStrain = { count: NO_STRAIN + 1, atomic: true };
const tileBits = { count: Math.ceil(TILE_COUNT / 32), atomic: true };
const bySource = { count: CAPS.damageSources, atomic: true };

/** Damage is summed in two halves of this many bits, since one tick's can pass what a word holds. */
export const DAMAGE_HALF = { bits: 16, mask: 0xffff } as const;

export const REPORT = new Block({
  // These carry over from tick to tick.
  /** One that has died or left keeps its last position, with no health. */
  heavies: { count: CAPS.heavies, words: HEAVY_WORDS },
  /** Fodder asked for so far. It wraps. */
  asked: {},
  live: {},
  darts: { count: CAPS.darts },

  // These are of this tick alone.
  spawned: {},
  escaped: sum,
  fodderKills: byShip,
  heavyKills: byShip,
  /** The contact damage of all fodder that touches a ship, and of the worst heavy. */
  contact: byShip,
  blow: byShip,
  /** Landmarks. */
  nearestTarget: byShip,
  nearestKill: byShip,
  /** The fodder proxies that have died, and marks of where: see killMark. */
  slainProxies: sum,
  killMarks: { count: CAPS.killMarks, atomic: true },
  /** Health taken from proxies, which makes it the same at every swarm size. */
  damageLow: bySource,
  damageHigh: bySource,
  /** The proxies that each reaction has happened to. */
  reactions: bySource,
  /** By ship and state, the proxies that have entered it. */
  statesEntered: { count: CAPS.ships * STATE_COUNT, atomic: true },
  /** At a census, how near a ship its proxies are; in every tick, the strain's share of `contact`. */
  strainMenace: byStrain,
  strainHarm: byStrain,
  /** Hits on proxies, and a few of them. */
  hitCount: sum,
  hitSamples: { count: CAPS.hitSamples, words: HIT_SAMPLE_WORDS },
  slotsUsed: {},

  // These are of the last census.
  /** Fodder in each tile. */
  tileCounts: { count: TILE_COUNT, atomic: true },
  /** Proxies in each state. */
  stateCounts: { count: STATE_COUNT, atomic: true },
  /** The proxies that are members of each skeleton, and those of them that cover its core. */
  members: { count: CAPS.skeletons, atomic: true },
  cover: { count: CAPS.skeletons, atomic: true },
  /** A bit for each tile that holds enough ice to dam the tide. */
  iceTiles: tileBits,
  /** A bit for each tile in which most are charmed. */
  charmedTiles: tileBits,
});

export type ReportPart = keyof typeof REPORT.parts;

/** These depend on the back end and on thread order, so no rule may use them. */
export const INEXACT_PARTS: readonly ReportPart[] = ['hitSamples', 'slotsUsed'];

/** The parts that count enemies, and so grow with the swarm size. */
export const COUNTING_PARTS: readonly ReportPart[] = [
  'live',
  'spawned',
  'escaped',
  'fodderKills',
  'contact',
  'strainHarm',
  'tileCounts',
];

/** The words from here to `clearedUntil` start each tick at zero. */
export const CLEARED_FROM = REPORT.at.spawned;

export function clearedUntil(tick: number): number {
  return isCensus(tick) ? REPORT.words : REPORT.at.tileCounts;
}

function hasBit(words: Int32Array, index: number): boolean {
  return ((words[index >> 5] >> index) & 1) === 1;
}

const heavy = new Body();

export class Report {
  /** The tick that it describes, or -1 while it holds nothing. */
  tick = -1;
  readonly words = new Int32Array(REPORT.words);
  readonly tally = REPORT.views(this.words);

  get liveFodder(): number {
    return this.tally.live[0];
  }

  get sampleCount(): number {
    return Math.min(this.tally.hitCount[0], CAPS.hitSamples);
  }

  hasIce(tile: number): boolean {
    return hasBit(this.tally.iceTiles, tile);
  }

  isCharmed(tile: number): boolean {
    return hasBit(this.tally.charmedTiles, tile);
  }

  /** In points of health. */
  damageBy(source: number): number {
    return (this.tally.damageLow[source] >>> 0) + (this.tally.damageHigh[source] >>> 0) * (1 << DAMAGE_HALF.bits);
  }

  /** In points. It is zero in an empty slot. */
  heavyHealth(slot: number): number {
    loadHeavy(this.tally.heavies, slot * HEAVY_WORDS, heavy);
    return heavy.health * (1 << heavy.healthShift);
  }

  /** Whether a heavy that has no health left swam out of the field, and was not killed. */
  heavyEscaped(slot: number): boolean {
    return hasEscaped(loadHeavy(this.tally.heavies, slot * HEAVY_WORDS, heavy));
  }

  /** Its health is in points. */
  readHeavy(slot: number, body: FloatBody): FloatBody {
    decodeHeavy(this.tally.heavies, slot * HEAVY_WORDS, body);
    body.health *= 1 << body.healthShift;
    return body;
  }

  readSample(index: number, sample: FloatHitSample): FloatHitSample {
    return decodeHitSample(this.tally.hitSamples, index * HIT_SAMPLE_WORDS, sample);
  }
}
