// Follows the authored waves: decides what swims in, and where.
import { CAPS } from '../data/caps.ts';
import { HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { DIRECTOR, FORMATIONS, type Formation, SHOALS, type ShoalName, WAVES } from '../data/waves.ts';
import { FIELD, MARGIN, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, fraction } from '../rules/math.ts';
import { Pool } from '../util/pool.ts';
import { Random } from '../util/random.ts';
import { warn } from './hazards.ts';
import { Refill, stepRefill } from './refill.ts';
import type { Run } from './run.ts';
import { launchShoal, Shoal, stepShoals } from './shoals.ts';
import { Brood, spawnHeavy } from './spawning.ts';

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
const HEAVY_ENTRY_X = FIELD.width + MARGIN - 8;

function weights<Name extends string>(table: Partial<Record<Name, number>> = {}): { name: Name; weight: number }[] {
  return Object.entries(table).map(([name, weight]) => ({ name: name as Name, weight: weight as number }));
}

const SCRIPT = WAVES.map((wave) => ({
  at: wave.at,
  flow: wave.flow,
  heavyFlow: wave.heavyFlow ?? 0,
  shoals: weights<ShoalName>(wave.shoals),
  heavies: weights<HeavyName>(wave.heavies),
}));

const FORMATION_AT = new Map(
  Object.entries(FORMATIONS).flatMap(([name, times]) =>
    times.map((seconds) => [seconds * TICK_RATE, name as Formation]),
  ),
);

export class Director {
  readonly shoals = new Pool(CAPS.shoals, () => new Shoal());
  readonly refill = new Refill();
  /** Bodies and heavies that the waves are owed. Launching a shoal runs into debt, which makes the gaps. */
  fodderOwed = 0;
  heaviesOwed = 0;
  /** Multiplies the health of everything spawned. */
  toughness = 1;
  launched = 0;
  /** Golden steps down the field keep one shoal well clear of the last. */
  row = 0;
  wallTicksLeft = 0;
  wallY = 0;
  /** A stream of its own, so that a seed brings the same waves however the fight goes, at any swarm size. */
  readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(~seed);
  }
}

function waveAt(seconds: number): (typeof SCRIPT)[number] {
  let index = SCRIPT.length - 1;
  while (SCRIPT[index].at > seconds) index--;
  return SCRIPT[index];
}

export function direct(run: Run): void {
  stepRefill(run);
  stepShoals(run);
  if (run.cheats.noWaves) return;
  if (run.clock === 0) openRun(run);
  feedWave(run);
  const formation = FORMATION_AT.get(run.clock);
  if (formation) FORM[formation](run);
  if (run.director.wallTicksLeft > 0 && --run.director.wallTicksLeft === 0) raiseWall(run);
}

function openRun(run: Run): void {
  const { x, width, height, bodies } = DIRECTOR.opening;
  run.director.row = run.director.random.next();
  new Brood().reset(run, 'grunt', 'stream').place(run, bodies, x, run.player.y, width, height);
}

function nextRow(run: Run): number {
  const { director } = run;
  if (++director.launched % DIRECTOR.aimedEvery === 0) return run.player.y;
  director.row = fraction(director.row + GOLDEN_STEP);
  return director.row * FIELD.height;
}

function feedWave(run: Run): void {
  const { director } = run;
  const { random } = director;
  const wave = waveAt(run.seconds);
  director.fodderOwed += wave.flow * TICK_SECONDS;
  if (director.fodderOwed > 0)
    director.fodderOwed -= launchShoal(run, SHOALS[random.weighted(wave.shoals).name], nextRow(run));
  director.heaviesOwed += wave.heavyFlow * TICK_SECONDS;
  if (director.heaviesOwed < 1) return;
  director.heaviesOwed--;
  sendHeavy(run, false);
}

/** One of the heavies of the present wave, if it has any. */
export function sendHeavy(run: Run, elite: boolean): void {
  const { heavies } = waveAt(run.seconds);
  if (heavies.length === 0) return;
  const { name } = run.director.random.weighted(heavies);
  const { motion, radius } = HEAVY_TYPES[name];
  spawnHeavy(run, name, motion, HEAVY_ENTRY_X, clamp(nextRow(run), radius, FIELD.height - radius), elite);
}

function raiseWall(run: Run): void {
  const { count, gap } = DIRECTOR.wall;
  const { heavies } = waveAt(run.seconds);
  // A wall must not bring a type in ahead of its time, so the early ones are made of what the wave has.
  const early = heavies.length > 0 && !heavies.some(({ name }) => name === DIRECTOR.wall.heavy);
  const heavy = early ? heavies[0].name : DIRECTOR.wall.heavy;
  for (let index = 0; index < count; index++) {
    spawnHeavy(run, heavy, 'wall', HEAVY_ENTRY_X, run.director.wallY + (index - (count - 1) / 2) * gap);
  }
}

const FORM: Record<Formation, (run: Run) => void> = {
  tide(run: Run): void {
    for (const row of DIRECTOR.tideRows)
      launchShoal(run, SHOALS.tide, row * FIELD.height, run.director.random.below(TICK_RATE));
  },
  rush(run: Run): void {
    const y = clamp(run.player.y, SHOALS.rush.width / 2, FIELD.height - SHOALS.rush.width / 2);
    warn(run, FIELD.width, y, Math.PI, DIRECTOR.warningLength, SHOALS.rush.width / 2, DIRECTOR.warningTicks);
    launchShoal(run, SHOALS.rush, y, DIRECTOR.warningTicks);
  },
  wall(run: Run): void {
    const { director } = run;
    const halfHeight = (DIRECTOR.wall.count * DIRECTOR.wall.gap) / 2;
    director.wallY = clamp(run.player.y, halfHeight, FIELD.height - halfHeight);
    director.wallTicksLeft = DIRECTOR.warningTicks;
    warn(run, FIELD.width, director.wallY, Math.PI, DIRECTOR.warningLength / 2, halfHeight, DIRECTOR.warningTicks);
  },
  elite(run: Run): void {
    sendHeavy(run, true);
  },
};
