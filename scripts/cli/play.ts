// Lets a bot play one run, headless, and sums it up.

import { TICK_RATE } from '../../src/data/world.ts';
import { BOTS, type BotName } from '../../src/game/bots/bots.ts';
import { SOURCE_IDS } from '../../src/game/build.ts';
import { drive, type Pilot } from '../../src/game/drive.ts';
import type { Recorder } from '../../src/game/recorder.ts';
import type { Run } from '../../src/game/run.ts';
import { hashRun } from '../../src/game/snapshot.ts';
import type { Traits } from '../../src/genome/strain.ts';

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

export interface Summary {
  outcome: 'won' | 'died' | 'stopped';
  seconds: number;
  kills: number;
  firstKillSeconds: number | null;
  firstGemSeconds: number | null;
  /** The mean over its fights, where a mode has several. */
  bossSeconds: number | null;
  damageShare: Record<string, number>;
  gems: number;
  massKilled: number;
  damageTaken: number;
  /** A gene is a mutation here. */
  picks: { seconds: number; kind: 'weapon' | 'passive' | 'mutation' | 'fusion'; id: string }[];
  /** The mean share of the swarm size. */
  aliveByMinute: number[];
  champions: Traits[];
  hash: string;
}

/** A tape rounds commands, so every bot run is recorded: it then goes the same way whether or not its replay is kept. */
export async function play(recorder: Recorder, pilot: Pilot, seconds: number): Promise<Summary> {
  await drive(recorder.run, seconds * TICK_RATE, pilot, (commands) => recorder.tick(commands));
  return summarize(recorder.run);
}

export async function summarize(run: Run): Promise<Summary> {
  const { stats } = run;
  const [{ build, damageDealt }] = run.ships;
  // The ultimate and bombs wipe out whatever they meet, and would drown the build's own shares.
  const sources = SOURCE_IDS.filter(
    (id) =>
      id !== 'ultimate' && id !== 'bomb' && (damageDealt[id] > 0 || build.weaponsHeld.some((held) => held.id === id)),
  );
  const total = sources.reduce((sum, id) => sum + damageDealt[id], 0);
  return {
    outcome: run.outcome ?? 'stopped',
    seconds: run.seconds,
    kills: stats.kills,
    firstKillSeconds: stats.firstKillSeconds,
    firstGemSeconds: stats.firstGemSeconds,
    bossSeconds: stats.bossesMet === 0 ? null : stats.bossTicks / stats.bossesMet / TICK_RATE,
    damageShare: Object.fromEntries(sources.map((id) => [id, damageDealt[id] / (total || 1)])),
    gems: stats.gems,
    massKilled: stats.massKilled,
    damageTaken: stats.damageTaken,
    picks: stats.picks.map(({ kind, ...pick }) => ({
      ...pick,
      kind: kind === 'gene' || kind === 'exploit' ? 'mutation' : kind,
    })),
    aliveByMinute: stats.minutes.map(({ alive, ticks }) => alive / (ticks || 1)),
    champions: run.nemesis.champions.map(({ traits }) => traits),
    hash: await hashRun(run),
  };
}
