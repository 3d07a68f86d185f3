// The whole state of a swarm between two ticks, as plain data: to save it, to compare it and to thin it.
import { MOTION } from '../data/enemies.ts';
import { BASE_SWARM } from '../data/world.ts';
import { Body, FODDER_WORDS, loadFodder } from '../rules/swarm-records.generated.ts';
import { hashWords } from '../util/hash.ts';
import { COUNTING_PARTS, INEXACT_PARTS, REPORT } from './report.ts';

type Words = Int32Array<ArrayBuffer>;

/** How many values a hash can take. */
const HASHES = 0x1_0000_0000;

export interface SwarmSnapshot {
  readonly size: number;
  /** Ticks run. */
  readonly tick: number;
  /** Records in no fixed order. Among them are gaps and sparks, which are no part of the state. */
  readonly fodder: Words;
  /** The blocks TILES and SENT. */
  readonly tiles: Words;
  readonly sent: Words;
  /** Those that the game still needs. The last also holds the heavies and the darts. */
  readonly reports: readonly Words[];
}

function forEachLiving(fodder: Int32Array, visit: (at: number, body: Body) => void): void {
  const body = new Body();
  for (let at = 0; at < fodder.length; at += FODDER_WORDS) {
    loadFodder(fodder, at, body);
    if (body.health > 0 && body.motion !== MOTION.spark) visit(at, body);
  }
}

/** The records of the living, or of those that `keeps` chooses, with no gaps. */
export function livingRecords(fodder: Int32Array, keeps?: (at: number, body: Body) => boolean): Words {
  const kept = new Int32Array(fodder.length);
  let end = 0;
  forEachLiving(fodder, (at, body) => {
    if (keeps && !keeps(at, body)) return;
    for (let word = 0; word < FODDER_WORDS; word++) kept[end++] = fodder[at + word];
  });
  return kept.subarray(0, end);
}

function hashRecord(fodder: Int32Array, at: number): number {
  return hashWords(fodder, at, at + FODDER_WORDS);
}

function hashReport(words: Int32Array): number {
  const exact = REPORT.names.filter((part) => !INEXACT_PARTS.includes(part));
  return hashWords(Int32Array.from(exact, (part) => hashWords(words, REPORT.at[part], REPORT.end(part))));
}

/** The same on every back end. Fodder is summed, so that the order of its slots cannot show. */
export function hashSwarm({ size, tick, fodder, tiles, sent, reports }: SwarmSnapshot): number {
  let records = 0;
  forEachLiving(fodder, (at) => {
    records = (records + hashRecord(fodder, at)) | 0;
  });
  return hashWords(Int32Array.of(size, tick, records, hashWords(tiles), hashWords(sent), ...reports.map(hashReport)));
}

/** What rounding leaves over is carried on, so that small counts keep their sum. */
function scaleCounts(counts: Int32Array, factor: number): void {
  let owed = 0.5;
  for (let index = 0; index < counts.length; index++) {
    owed += counts[index] * factor;
    counts[index] = Math.floor(owed);
    owed -= counts[index];
  }
}

/**
 * The same swarm at a smaller size: every proxy, and of the rest a share that keeps its mass. Which ones follows from
 * their records alone, so thinning gives the same result on every device.
 */
export function thinSnapshot(snapshot: SwarmSnapshot, size: number): SwarmSnapshot {
  if (size >= snapshot.size) return snapshot;
  const keptBelow = (bar: number): Words =>
    livingRecords(snapshot.fodder, (at, { proxy }) => hashRecord(snapshot.fodder, at) >>> 0 < bar + proxy * HASHES);
  // By chance a full field can come out over the size. Then the bar drops until it fits, for proxies last of all.
  let bar = (HASHES * (size - BASE_SWARM)) / (snapshot.size - BASE_SWARM);
  let fodder = keptBelow(bar);
  while (fodder.length > size * FODDER_WORDS) {
    bar -= Math.abs(bar) / 100 + HASHES / snapshot.size;
    fodder = keptBelow(bar);
  }

  const reports = snapshot.reports.map((words) => words.slice());
  for (const tally of reports.map((words) => REPORT.views(words))) {
    for (const part of COUNTING_PARTS) scaleCounts(tally[part], size / snapshot.size);
  }
  if (reports.length > 0) reports[reports.length - 1][REPORT.at.live] = fodder.length / FODDER_WORDS;
  return { ...snapshot, size, fodder, reports };
}
