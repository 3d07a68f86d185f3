// A shoal swims in one thin slice a tick, from a mouth at the edge that widens, wanders and closes.
import { FODDER } from '../data/crowd.ts';
import { FODDER_TYPES } from '../data/enemies.ts';
import { DIRECTOR, SHOALS, type ShoalType } from '../data/waves.ts';
import { TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import { pow, sin } from '../util/exact-math.ts';
import { edgeLength, placeAtEdge } from './geometry.ts';
import type { Run } from './run.ts';
import { Spawner } from './spawning.ts';

/** The mean of `outline` over a shoal's length. */
const FULLNESS = 0.7;

export class Shoal {
  type: ShoalType = SHOALS.scouts;
  readonly spawner = new Spawner();
  /** Where along its edge it comes in. */
  across = 0;
  width = 0;
  meanderPhase = 0;
  /** Negative while it waits behind a warning. */
  age = 0;
  ticks = 0;
}

/** A teardrop: blunt at the head, drawn out at the tail. */
function outline(along: number): number {
  return pow(Math.max(0, sin(Math.PI * pow(along, 0.7))), 0.75);
}

function bodiesPerSecond(type: ShoalType, width: number): number {
  return (type.density * width * FODDER_TYPES[type.fodder].speed) / (FODDER.spacing * FODDER.spacing);
}

/** Returns about how many bodies it will hold. */
export function launchShoal(
  run: Run,
  type: ShoalType,
  across: number,
  waitTicks = 0,
  heading = 0,
  champion = false,
): number {
  const { shoals, random } = run.director;
  const shoal = shoals.add();
  if (!shoal) return 0;
  const scale = 1 + random.between(-DIRECTOR.sizeSpread, DIRECTOR.sizeSpread);
  shoal.type = type;
  shoal.spawner.reset(run, type.fodder, type.motion, heading, champion);
  shoal.across = across;
  shoal.width = type.width * scale;
  shoal.meanderPhase = random.between(0, 2 * Math.PI);
  shoal.age = -waitTicks;
  shoal.ticks = Math.round(type.seconds * scale * TICK_RATE);
  return bodiesPerSecond(type, shoal.width) * shoal.ticks * TICK_SECONDS * FULLNESS;
}

export function stepShoals(run: Run): void {
  const { shoals } = run.director;
  for (let index = shoals.count - 1; index >= 0; index--) {
    const shoal = shoals.items[index];
    if (shoal.age >= 0) releaseSlice(run, shoal);
    if (++shoal.age === shoal.ticks) shoals.remove(index);
  }
}

function releaseSlice(run: Run, shoal: Shoal): void {
  const { type } = shoal;
  const width = shoal.width * outline((shoal.age + 0.5) / shoal.ticks);
  const patch = shoal.spawner.release(run, bodiesPerSecond(type, width) * TICK_SECONDS);
  if (!patch) return;
  const meander =
    DIRECTOR.meander * (sin(shoal.meanderPhase + shoal.age * DIRECTOR.meanderRate) - sin(shoal.meanderPhase));
  const across = clamp(shoal.across + meander, width / 2, edgeLength(patch.heading) - width / 2);
  placeAtEdge(patch, across, width, FODDER_TYPES[type.fodder].speed * TICK_SECONDS);
}
