// Measures how far and how fast a state spreads through a still shoal.
import * as v from 'valibot';
import { measureSpread, SPREADING, type Spread, type SpreadingState } from '../../src/bench/spread.ts';
import { SPREAD } from '../../src/data/scenes.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { mean } from '../../src/util/mean.ts';
import { BACKENDS, MAX_SWARM, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const STATES = Object.keys(SPREADING) as SpreadingState[];
const DENSITY = 'must be a number from 0.01 to 2';

await command(
  `npm run spread -- [--state ${STATES.join('|')}] [--density D] [--swarm N] [--backend gpu|cpu] [--json]`,
  {
    state: v.optional(oneOf(STATES), 'burn'),
    density: v.optional(
      v.pipe(v.string(), v.toNumber(DENSITY), v.minValue(0.01, DENSITY), v.maxValue(2, DENSITY)),
      '1',
    ),
    swarm: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM), String(BASE_SWARM)),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    json: flag,
  },
  async ({ state, density, swarm, backend, json }) => {
    const engine = await openEngine(backend);
    const trials: Spread[] = [];
    while (trials.length < SPREAD.trials[state]) {
      const shoal = engine.createSwarm(swarm);
      trials.push(await measureSpread(shoal, state, density, trials.length));
      shoal.destroy();
    }
    const spread = {
      reached: mean(trials.map(({ reached }) => reached)),
      frontSpeed: mean(trials.map(({ frontSpeed }) => frontSpeed)),
    };
    const [percent, speed] = [100 * spread.reached, spread.frontSpeed].map(Math.round);
    console.log(json ? JSON.stringify(spread) : `It reached ${percent}% of the shoal, at ${speed} pixels a second.`);
  },
);
