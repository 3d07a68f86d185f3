// Lets a bot play one run, and notes what a summary leaves out: each fight, and how full the field was.
import type { BossId } from '../../src/data/boss.ts';
import type { GiantId } from '../../src/data/giants.ts';
import { FIELD, TICK_RATE, TICK_SECONDS, TILE } from '../../src/data/world.ts';
import type { Pilot } from '../../src/game/drive.ts';
import type { Recorder } from '../../src/game/recorder.ts';
import type { Run } from '../../src/game/run.ts';
import { Senses } from '../../src/game/senses.ts';
import { play, type Summary } from './play.ts';

/** No run comes near this: the boss's advance ends a stalled one. */
const MOST_SECONDS = 1200;

export interface Glance {
  /** Fodder alive, and the part of it in the player's half: the left in Lane, the middle in Siege. */
  bodies: number;
  nearBodies: number;
  damageTaken: number;
}

export interface Fight {
  foe: BossId | GiantId;
  seconds: number;
  /** All that the ship took meanwhile, from the waves too. */
  damageTaken: number;
}

export interface WatchedRun extends Summary {
  seed: number;
  ship: string;
  /** The fights that the ship outlived. A giant's may have ended with its leaving. */
  fights: Fight[];
  /** One for each second. */
  glances: Glance[];
}

function nearBodies({ senses, mode }: Run): number {
  // A centred rectangle of half the field's area.
  const inset = (1 - Math.SQRT1_2) / 2;
  const [left, right, top] = mode.edges > 1 ? [inset, 1 - inset, inset] : [0, 0.5, 0];
  let bodies = 0;
  for (let y = top * FIELD.height; y < (1 - top) * FIELD.height; y += TILE)
    for (let x = left * FIELD.width; x < right * FIELD.width; x += TILE) bodies += senses.massAt(x, y);
  return bodies;
}

/**
 * A person sees the drawn swarm, however late its reports are, but a bot sees only reports. This shows a bot those of
 * a fixed age, so that the run's delay tests the game alone. It needs the CPU swarm, whose reports come at once.
 */
export function withSight(run: Run, pilot: Pilot, delay: number): Pilot {
  const senses = new Senses(run.enemiesPerBody, delay * TICK_SECONDS);
  const seen: Run = Object.create(run, { senses: { value: senses } });
  return (_, command, ship) => {
    const report = run.swarm.reports.find(run.tick - 1 - delay);
    if (report) senses.update(report);
    pilot(seen, command, ship);
  };
}

/** Returns what to call in each tick, so that a fight is added to `fights` as it ends. */
function watchFights({ stats }: Run, foe: Run['boss' | 'giant'], fights: Fight[]): () => void {
  let damageBefore: number | undefined;
  return () => {
    if (foe.state !== 'absent' && foe.state !== 'dying') damageBefore ??= stats.damageTaken;
    else if (damageBefore !== undefined) {
      fights.push({ foe: foe.id, seconds: foe.fightTicks / TICK_RATE, damageTaken: stats.damageTaken - damageBefore });
      damageBefore = undefined;
    }
  };
}

export async function watchRun(recorder: Recorder, pilot: Pilot): Promise<WatchedRun> {
  const { run } = recorder;
  const { boss, giant, stats, senses } = run;
  const fights: Fight[] = [];
  const watchers = [boss, giant].map((foe) => watchFights(run, foe, fights));
  const glances: Glance[] = [];
  const watching: Pilot = (_, command, ship) => {
    for (const watch of watchers) watch();
    if (run.seconds >= glances.length) {
      const bodies = senses.report.liveFodder / run.enemiesPerBody;
      glances.push({ bodies, nearBodies: nearBodies(run), damageTaken: stats.damageTaken });
    }
    pilot(run, command, ship);
  };
  return { seed: run.seed, ship: run.choices.ship, ...(await play(recorder, watching, MOST_SECONDS)), fights, glances };
}
