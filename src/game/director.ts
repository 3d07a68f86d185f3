// Follows the mode's authored waves and the seed's events: decides what swims in, and where.
import { CAPS } from '../data/caps.ts';
import { HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { MODE_IDS, MODES, type Mode, RUN_SECONDS } from '../data/modes.ts';
import { PLAYER } from '../data/player.ts';
import { ENDLESS } from '../data/siege.ts';
import { DIRECTOR, EVENTS, SHOALS, type ShoalName } from '../data/waves.ts';
import { FIELD, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp, fraction, magnitude } from '../rules/math.ts';
import { sin } from '../util/exact-math.ts';
import { Pool } from '../util/pool.ts';
import { Random, scramble } from '../util/random.ts';
import { factorOf } from './conditions.ts';
import { FORM, raiseWall } from './formations.ts';
import { acrossOf, edgeLength, edgeX, edgeY } from './geometry.ts';
import { Refill, stepRefill } from './refill.ts';
import type { Run } from './run.ts';
import { nearestShip, type Ship } from './ship.ts';
import { launchShoal, Shoal, stepShoals } from './shoals.ts';
import { Spawner, spawnHeavy } from './spawning.ts';

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

type Choices<Name> = readonly { readonly name: Name; readonly weight: number }[];

interface ScriptedWave {
  readonly at: number;
  readonly flow: number;
  readonly prey: number;
  readonly heavyFlow: number;
  readonly shoals: Choices<ShoalName>;
  readonly heavies: Choices<HeavyName>;
}

function weights<Name extends string>(table: Partial<Record<Name, number>> = {}): Choices<Name> {
  return Object.entries(table).map(([name, weight]) => ({ name: name as Name, weight: weight as number }));
}

function compile({ waves }: Mode): ScriptedWave[] {
  return waves.map(({ at, flow, prey = 0, heavyFlow = 0, shoals, heavies }) => ({
    at,
    flow,
    prey,
    heavyFlow,
    shoals: weights(shoals),
    heavies: weights(heavies),
  }));
}

const SCRIPTS = Object.fromEntries(MODE_IDS.map((id) => [id, compile(MODES[id])]));

export class Director {
  readonly shoals = new Pool(CAPS.shoals, () => new Shoal());
  readonly refill = new Refill();
  /** Bodies and heavies that the waves are owed. Launching a shoal runs into debt, which makes the gaps. */
  fodderOwed = 0;
  preyOwed = 0;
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
  const waves = SCRIPTS[run.choices.mode];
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
  stageEvents(run);
  if (wall.ticksLeft > 0 && --wall.ticksLeft === 0) raiseWall(run);
}

/** Whether this is the tick that the seed has drawn for the present stretch. It needs no state, so the clock may jump. */
function isDrawn(run: Run, everySeconds: number, from = 0): boolean {
  const clock = run.clock - from * TICK_RATE;
  const ticks = everySeconds * TICK_RATE;
  const roll = scramble(scramble(run.seed + ticks) + Math.floor(clock / ticks)) >>> 0;
  return clock >= 0 && clock % ticks === roll % Math.round(ticks * EVENTS.spread);
}

function stageEvents(run: Run): void {
  const { everySeconds, until = Number.POSITIVE_INFINITY, kinds } = run.mode.events;
  if (run.seconds > until) return;
  if (isDrawn(run, EVENTS.elites.everySeconds, EVENTS.elites.from)) sendHeavy(run, true);
  if (!isDrawn(run, everySeconds)) return;
  const { name } = run.director.random.weighted(kinds.filter(({ from }) => run.seconds >= from));
  FORM[name](run, nextHeading(run));
}

function openRun(run: Run): void {
  const { ahead, width, height, bodies } = DIRECTOR.opening;
  run.director.row = run.director.random.next();
  new Spawner().reset(run, 'grunt', 'stream').place(run, bodies, run.mode.startX + ahead, PLAYER.startY, width, height);
  for (const [index, row] of DIRECTOR.openingPrey.rows.entries())
    layRibbon(run, row * FIELD.height, run.mode.edges > 1 ? index % 2 : 0);
}

function layRibbon(run: Run, middle: number, heading: number): void {
  const { rows, slices, breadth, sway, bodies, clearance } = DIRECTOR.openingPrey;
  const spawner = new Spawner().reset(run, 'krill', 'stream', heading);
  const phase = run.director.random.between(0, 2 * Math.PI);
  const length = FIELD.width / slices;
  for (let slice = 0; slice < slices; slice++) {
    const x = (slice + 0.5) * length;
    const y = middle + sway * sin(phase + slice / 2);
    const swell = 1 + sin(phase + slice * 0.8) / 2;
    const { x: shipX, y: shipY } = nearestShip(run, x, y);
    if (magnitude(shipX - x, shipY - y) > clearance)
      spawner.place(run, (swell * bodies) / (rows.length * slices), x, y, length, swell * breadth);
  }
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
  return ++run.director.launched % DIRECTOR.aimedEvery === 0
    ? acrossOf(heading, nextShipToAimAt(run))
    : nextRow(run, heading);
}

function nextRow({ director }: Run, heading: number): number {
  director.row = fraction(director.row + GOLDEN_STEP);
  return director.row * edgeLength(heading);
}

function feedWave(run: Run): void {
  const { director, difficulty } = run;
  const wave = currentWave(run);
  director.fodderOwed += wave.flow * difficulty.flow * factorOf(run, 'flow') * TICK_SECONDS;
  if (director.fodderOwed > 0) {
    const heading = nextHeading(run);
    const type = SHOALS[director.random.weighted(wave.shoals).name];
    director.fodderOwed -= launchShoal(run, type, nextAcross(run, heading), 0, heading);
  }
  director.preyOwed += wave.prey * TICK_SECONDS;
  if (director.preyOwed > 0) {
    const heading = nextHeading(run);
    director.preyOwed -= launchShoal(run, SHOALS.krill, nextRow(run, heading), 0, heading);
  }
  director.heaviesOwed += wave.heavyFlow * difficulty.flow * factorOf(run, 'heavies') * TICK_SECONDS;
  if (director.heaviesOwed < 1) return;
  director.heaviesOwed--;
  sendHeavy(run, false);
}

/** One of the heavies of the present wave, or the plainest if it has none. */
export function sendHeavy(run: Run, elite: boolean): void {
  const { heavies } = currentWave(run);
  const name = heavies.length > 0 ? run.director.random.weighted(heavies).name : DIRECTOR.plainHeavy;
  const { motion, radius } = HEAVY_TYPES[name];
  const heading = nextHeading(run);
  const across = clamp(nextAcross(run, heading), radius, edgeLength(heading) - radius);
  const outside = DIRECTOR.heavyEntryDistance;
  spawnHeavy(run, name, motion, edgeX(heading, across, outside), edgeY(heading, across, outside), elite, heading);
}
