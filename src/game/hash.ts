// A fingerprint of a run. Two runs with the same one went the same way, bit for bit.
import { FODDER } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { FODDER_WORDS, STATE } from '../swarm/fodder-record.ts';
import { scramble } from '../util/random.ts';
import type { Run } from './run.ts';

function hashWords(words: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = scramble(hash + words[at] + 1);
  return hash;
}

/** A sum, because slots are in no fixed order; and without embers, which a full pool may drop. */
function hashFodder(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let at = 0; at < words.length; at += FODDER_WORDS) {
    const state = words[at + 3];
    const alive = (state & FODDER.maxHealth) !== 0 && ((state >>> STATE.motion) & 7) !== MOTION.ember;
    if (alive) sum = (sum + hashWords(words, at, at + FODDER_WORDS)) | 0;
  }
  return sum;
}

export async function hashRun({ swarm, tick, ships, stats, senses }: Run): Promise<string> {
  const fodder = hashFodder(await swarm.readFodder());
  const state = Float64Array.of(
    fodder,
    tick,
    ...ships.flatMap(({ x, y, health, damageDealt }) => [x, y, health, ...Object.values(damageDealt)]),
    stats.kills,
    ...senses.report.heavies,
  );
  const words = new Int32Array(state.buffer);
  return (hashWords(words, 0, words.length) >>> 0).toString(16).padStart(8, '0');
}
