// Starts a state at one end of a long, still shoal, and measures how far and how fast it spreads.
import { FODDER_TYPES, MOTION } from '../data/enemies.ts';
import { SPREAD } from '../data/scenes.ts';
import { STIMULUS } from '../data/states.ts';
import { BASE_SWARM, FIELD, TICK_RATE } from '../data/world.ts';
import { Body, FODDER_WORDS, loadFodder } from '../rules/swarm-records.generated.ts';
import { Orders } from '../swarm/orders.ts';
import { livingRecords } from '../swarm/snapshot.ts';
import type { Swarm } from '../swarm/swarm.ts';

export const SPREADING = { burn: STIMULUS.fire, blight: STIMULUS.blight, charm: STIMULUS.charm } as const;
export type SpreadingState = keyof typeof SPREADING;

export interface Spread {
  /** The share of the shoal's mass that has been in the state. */
  readonly reached: number;
  /** In pixels a second, over the middle half of the way that it went. Zero if it did not leave its start. */
  readonly frontSpeed: number;
}

/** An enemy keeps the source of its last state, and starts with source 0. */
const SOURCE = 1;

async function shareReached(swarm: Swarm): Promise<number> {
  const records = livingRecords((await swarm.snapshot()).fodder);
  const body = new Body();
  let reached = 0;
  for (let at = 0; at < records.length; at += FODDER_WORDS) reached += loadFodder(records, at, body).stateSource;
  return (reached / SOURCE / records.length) * FODDER_WORDS;
}

/** When a rising series of samples passes a level, in samples. */
function passes(samples: readonly number[], level: number): number {
  const after = samples.findIndex((sample) => sample >= level);
  return after - (samples[after] - level) / (samples[after] - samples[after - 1]);
}

function frontSpeed(samples: readonly number[]): number {
  const gain = samples[samples.length - 1] - samples[0];
  if (gain < SPREAD.leastGain) return 0;
  const samplesTaken = passes(samples, samples[0] + 0.75 * gain) - passes(samples, samples[0] + 0.25 * gain);
  return (0.5 * gain * SPREAD.shoal.width * TICK_RATE) / (samplesTaken * SPREAD.sampleTicks);
}

/** `density` is a share of a full field's. The state does no damage, so that only its spreading shows. */
export async function measureSpread(swarm: Swarm, state: SpreadingState, density: number, trial = 0): Promise<Spread> {
  const { width, height } = SPREAD.shoal;
  const [x, y] = [FIELD.width / 2, FIELD.height / 2];
  const orders = new Orders(swarm.size);
  orders.scene.pace = 0;
  orders.ships[0].fallen = 1;
  orders.sources[SOURCE].duration = SPREAD.seconds[state];
  const bodies = (density * BASE_SWARM * width * height) / (FIELD.width * FIELD.height);
  const shoal = {
    x,
    y,
    width,
    height,
    kind: FODDER_TYPES.grunt.kind,
    motion: MOTION.stream,
    health: 1,
    serial: trial * SPREAD.serialsApart,
    massBefore: trial * SPREAD.serialsApart,
  };
  Object.assign(orders.addPatch(Math.round(bodies / orders.scene.mass)) ?? {}, shoal);
  const start = { x: x - width / 2, y: y - height / 2, dy: height, radius: SPREAD.startDepth, fresh: 1 };
  Object.assign(orders.shapes.add() ?? {}, start, { stimulus: SPREADING[state], source: SOURCE });

  const step = (): boolean => {
    swarm.step(orders);
    orders.clear();
    return true;
  };
  await swarm.reports.run(1, step);
  const samples = [await shareReached(swarm)];
  const gainedLately = (): number =>
    samples[samples.length - 1] - (samples[samples.length - 1 - SPREAD.patience] ?? -1);
  while (gainedLately() > SPREAD.stalledGain) {
    await swarm.reports.run(SPREAD.sampleTicks, step);
    samples.push(await shareReached(swarm));
  }
  return { reached: samples[samples.length - 1], frontSpeed: frontSpeed(samples) };
}
