// The `colony` scene: two presets under bots in mid-battle, timed in whole ticks with drawing apart.

import { general } from '../colony/commanders.ts';
import type { Field, OpenField } from '../colony/field.ts';
import { Match } from '../colony/match.ts';
import { hashMatch } from '../colony/match-snapshot.ts';
import { COLONY_SCENE, GOLDEN_MATCH } from '../data/colony-play.ts';
import { REPORT_DELAY } from '../data/world.ts';
import { presetNamed } from '../genome/presets.ts';
import type { PassTimer } from '../gpu/pass-timer.ts';
import { hashText } from '../util/hash.ts';
import type { Measurement } from './measure.ts';
import { medianMsPerTick, msPerPass } from './timing.ts';

export interface ColonyMeasurement extends Measurement {
  readonly pairsPerTick: number;
  readonly pairsPerSecond: number;
  /** The mean number of particles in touch with an enemy. */
  readonly clashes: number;
}

function colonyScene<Kind extends Field>(open: OpenField<Kind>, count: number): Match<Kind> {
  const { sides, seed } = COLONY_SCENE;
  return new Match(open, {
    ...{ colonies: [presetNamed(sides[0]), presetNamed(sides[1])], commanders: [general, general] },
    ...{ arena: 'standard', count: count - (count % 2), seed, ticks: Infinity },
  });
}

/** The hash after a few seconds of a small fight, which is the same on every back end. */
export async function goldenMatchHash(open: OpenField): Promise<string> {
  const match = colonyScene(open, GOLDEN_MATCH.count);
  await match.run(GOLDEN_MATCH.ticks);
  const snapshot = await match.snapshot();
  match.destroy();
  return hashText(hashMatch(snapshot));
}

export async function measureColony(
  open: OpenField,
  count: number,
  warmupTicks: number,
  timer?: PassTimer,
): Promise<ColonyMeasurement> {
  const match = colonyScene(open, count);
  await match.run(Math.max(warmupTicks, REPORT_DELAY));

  const sums = { ticks: 0, live: 0, pairs: 0, clashes: 0 };
  const addUp = (): void => {
    const { population, pairsTested, clashes } = match.census;
    sums.ticks++;
    sums.live += population[0] + population[1];
    sums.pairs += pairsTested;
    sums.clashes += clashes;
  };
  const msPerTick = await medianMsPerTick((ticks) => match.run(ticks, addUp), COLONY_SCENE.ticksPerBatch);
  const passes = await msPerPass((ticks) => match.run(ticks), COLONY_SCENE.ticksPerBatch, timer);
  match.destroy();

  const pairsPerTick = sums.pairs / sums.ticks;
  const pairsPerSecond = (1000 * pairsPerTick) / msPerTick;
  const [live, clashes] = [sums.live / sums.ticks, sums.clashes / sums.ticks];
  return { live, shapes: 0, msPerTick, pairsPerTick, pairsPerSecond, clashes, passes };
}
