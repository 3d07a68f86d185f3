// Follows the mode's authored waves: decides what swims in, and where.
import { CAPS } from '../data/caps.ts';
import { HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { MODE_IDS, MODES, type Mode, RUN_SECONDS } from '../data/modes.ts';
import { PLAYER } from '../data/player.ts';
import { ENDLESS } from '../data/siege.ts';
import { DIRECTOR, type Formation, SHOALS, type ShoalName } from '../data/waves.ts';
import { TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, fraction } from '../rules/math.ts';
import { Pool } from '../util/pool.ts';
import { Random } from '../util/random.ts';
import { FORM, raiseWall } from './formations.ts';
import { acrossOf, edgeLength, edgeX, edgeY } from './geometry.ts';
import { Refill, stepRefill } from './refill.ts';
import type { Run } from './run.ts';
import type { Ship } from './ship.ts';
import { launchShoal, Shoal, stepShoals } from './shoals.ts';
import { Spawner, spawnHeavy } from './spawning.ts';

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

type Choices<Name> = readonly { readonly name: Name; readonly weight: number }[];

interface ScriptedWave {
  readonly at: number;
  readonly flow: number;
  readonly heavyFlow: number;
  readonly shoals: Choices<ShoalName>;
  readonly heavies: Choices<HeavyName>;
}

function weights<Name extends string>(table: Partial<Record<Name, number>> = {}): Choices<Name> {
  return Object.entries(table).map(([name, weight]) => ({ name: name as Name, weight: weight as number }));
}

function compile({ waves, formations }: Mode): { waves: ScriptedWave[]; formations: Map<number, Formation> } {
  return {
    waves: waves.map(({ at, flow, heavyFlow = 0, shoals, heavies }) => ({
      at,
      flow,
      heavyFlow,
      shoals: weights(shoals),
      heavies: weights(heavies),
    })),
    formations: new Map(
      Object.entries(formations).flatMap(([name, times]) =>
        times.map((seconds) => [seconds * TICK_RATE, name as Formation]),
      ),
    ),
  };
}

const SCRIPTS = Object.fromEntries(MODE_IDS.map((id) => [id, compile(MODES[id])]));

export class Director {
  readonly shoals = new Pool(CAPS.shoals, () => new Shoal());
  readonly refill = new Refill();
  /** Bodies and heavies that the waves are owed. Launching a shoal runs into debt, which makes the gaps. */
  fodderOwed = 0;
  heaviesOwed = 0;
  /** Multiplies the health of everything spawned. */
  toughness = 1;
  launched = 0;
  /** How many shoals and set pieces have been aimed at a ship. */
  aimed = 0;
  /** Golden steps along the edge keep one shoal well clear of the last. */
  row = 0;
  readonly wall = { ticksLeft: 0, across: 0, heading: 0 };
  /** A stream of its own, so that a seed brings the same waves however the fight goes, at any swarm size. */
  readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(~seed);
  }
}

/** The tick of the script that the clock is at. Endless comes round to the script's later part again and again. */
function scriptTick({ clock, endless }: Run): number {
  const from = ENDLESS.loopFrom * TICK_RATE;
  return endless ? from + ((clock - from) % (RUN_SECONDS * TICK_RATE - from)) : clock;
}

export function currentWave(run: Run): ScriptedWave {
  const { waves } = SCRIPTS[run.choices.mode];
  let index = waves.length - 1;
  while (waves[index].at * TICK_RATE > scriptTick(run)) index--;
  return waves[index];
}

export function direct(run: Run): void {
  const { wall } = run.director;
  stepRefill(run);
  stepShoals(run);
  if (run.cheats.noWaves) return;
  if (run.clock === 0) openRun(run);
  feedWave(run);
  const formation = SCRIPTS[run.choices.mode].formations.get(scriptTick(run));
  if (formation) FORM[formation](run, nextHeading(run));
  if (wall.ticksLeft > 0 && --wall.ticksLeft === 0) raiseWall(run);
}

function openRun(run: Run): void {
  const { ahead, width, height, bodies } = DIRECTOR.opening;
  run.director.row = run.director.random.next();
  new Spawner().reset(run, 'grunt', 'stream').place(run, bodies, run.mode.startX + ahead, PLAYER.startY, width, height);
}

function nextHeading({ mode, director }: Run): number {
  return mode.edges > 1 ? director.random.below(mode.edges) : 0;
}

/** The living ships take turns to be aimed at. */
export function nextShipToAimAt({ director, ships }: Run): Ship {
  const living = ships.filter(({ alive }) => alive);
  return living[director.aimed++ % living.length] ?? ships[0];
}

function nextAcross(run: Run, heading: number): number {
  const { director } = run;
  if (++director.launched % DIRECTOR.aimedEvery === 0) return acrossOf(heading, nextShipToAimAt(run));
  director.row = fraction(director.row + GOLDEN_STEP);
  return director.row * edgeLength(heading);
}

function feedWave(run: Run): void {
  const { director, difficulty } = run;
  const wave = currentWave(run);
  director.fodderOwed += wave.flow * difficulty.flow * TICK_SECONDS;
  if (director.fodderOwed > 0) {
    const heading = nextHeading(run);
    const type = SHOALS[director.random.weighted(wave.shoals).name];
    director.fodderOwed -= launchShoal(run, type, nextAcross(run, heading), 0, heading);
  }
  director.heaviesOwed += wave.heavyFlow * difficulty.flow * TICK_SECONDS;
  if (director.heaviesOwed < 1) return;
  director.heaviesOwed--;
  sendHeavy(run, false);
}

/** One of the heavies of the present wave, if it has any. */
export function sendHeavy(run: Run, elite: boolean): void {
  const { heavies } = currentWave(run);
  if (heavies.length === 0) return;
  const { name } = run.director.random.weighted(heavies);
  const { motion, radius } = HEAVY_TYPES[name];
  const heading = nextHeading(run);
  const across = clamp(nextAcross(run, heading), radius, edgeLength(heading) - radius);
  const outside = DIRECTOR.heavyEntryDistance;
  spawnHeavy(run, name, motion, edgeX(heading, across, outside), edgeY(heading, across, outside), elite, heading);
}
