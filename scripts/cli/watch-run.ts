// Lets a bot play one run, and notes what a summary leaves out: each boss fight, and how full the field was.
import type { BossId } from '../../src/data/boss.ts';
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

export interface WatchedRun extends Summary {
  seed: number;
  ship: string;
  /** The fights that ended with the boss dead. */
  fights: { boss: BossId; seconds: number }[];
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

export async function watchRun(recorder: Recorder, pilot: Pilot): Promise<WatchedRun> {
  const { run } = recorder;
  const { boss, stats, senses } = run;
  const fights: WatchedRun['fights'] = [];
  const glances: Glance[] = [];
  const watching: Pilot = (_, command, ship) => {
    if (stats.bossesSlain > fights.length) fights.push({ boss: boss.id, seconds: boss.fightTicks / TICK_RATE });
    if (run.seconds >= glances.length) {
      const bodies = senses.report.liveFodder / run.enemiesPerBody;
      glances.push({ bodies, nearBodies: nearBodies(run), damageTaken: stats.damageTaken });
    }
    pilot(run, command, ship);
  };
  return { seed: run.seed, ship: run.choices.ship, ...(await play(recorder, watching, MOST_SECONDS)), fights, glances };
}
