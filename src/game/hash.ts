// A fingerprint of a run. Two runs with the same one went the same way, bit for bit.
import { hashSwarm } from '../swarm/snapshot.ts';
import { hashWords } from '../util/hash.ts';
import type { Run } from './run.ts';

export async function hashRun({ swarm, tick, ships, stats }: Run): Promise<string> {
  const state = Float64Array.of(
    hashSwarm(await swarm.snapshot()),
    tick,
    ...ships.flatMap(({ x, y, health, damageDealt }) => [x, y, health, ...Object.values(damageDealt)]),
    stats.kills,
  );
  return (hashWords(new Int32Array(state.buffer)) >>> 0).toString(16).padStart(8, '0');
}
