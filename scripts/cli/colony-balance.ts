// Asks whether Colony has one answer. Every match is one that `npm run match` would play with the same seed.
import * as v from 'valibot';
import { ARENA_NAMES, COLONY_CAPS } from '../../src/data/colony.ts';
import { MATCH, TRIAL } from '../../src/data/colony-play.ts';
import { openColony, playMatch } from './colony-engine.ts';
import { type Bench, rounded, STUDIES } from './colony-studies.ts';
import { BACKENDS, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const STUDY_NAMES = Object.keys(STUDIES) as (keyof typeof STUDIES)[];

await command(
  `npm run colony-balance -- [--study ${STUDY_NAMES.join('|')}] [--arena ${ARENA_NAMES.join('|')}] [--count N] [--starts N] [--seed N] [--backend gpu|cpu] [--json]`,
  {
    study: v.optional(oneOf(STUDY_NAMES), 'presets'),
    arena: v.optional(oneOf(ARENA_NAMES)),
    count: v.optional(wholeNumber(TRIAL.particles, COLONY_CAPS.gpuParticles), String(MATCH.particles)),
    starts: v.optional(wholeNumber(1, 1000), '2'),
    seed: v.optional(wholeNumber(0, 2 ** 31), '1'),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    json: flag,
  },
  async ({ study, arena, count, starts, seed, backend, json }) => {
    const { open, referee } = await openColony((await openEngine(backend)).gpu);
    const results: Awaited<ReturnType<Bench['play']>>[] = [];
    const play: Bench['play'] = async (setup) => {
      const result = await playMatch(open, { seed: seed + results.length, ...setup, count: count - (count % 2) });
      results.push(result);
      return result;
    };
    const table = await STUDIES[study]({ play, referee, arenas: arena ? [arena] : ARENA_NAMES, starts, seed });
    const summary = {
      matches: results.length,
      knockouts: results.filter(({ ending }) => ending === 'knockout').length,
      draws: results.filter(({ winner }) => winner === null).length,
      medianSeconds: rounded(results.map(({ seconds }) => seconds).sort((a, b) => a - b)[results.length >> 1]),
    };
    if (!json) console.table(table);
    console.log(json ? JSON.stringify({ ...summary, table }) : summary);
  },
);
