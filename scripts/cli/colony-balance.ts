// Plays the presets against each other and against themselves in every arena, and a bot against lazier commanders.
import * as v from 'valibot';
import { berserker, general, sergeant } from '../../src/colony/commanders.ts';
import type { Commander, MatchResult, MatchSetup } from '../../src/colony/match.ts';
import { seat } from '../../src/colony/search.ts';
import { ARENA_NAMES, type ArenaName, COLONY_CAPS, STANCE } from '../../src/data/colony.ts';
import { MATCH, TRIAL } from '../../src/data/colony-play.ts';
import { PRESET_DNA } from '../../src/genome/presets.ts';
import { openColony, playMatch } from './colony-engine.ts';
import { BACKENDS, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

type Play = (setup: Pick<MatchSetup, 'colonies' | 'arena' | 'commanders'>) => Promise<MatchResult>;
type Table = Record<string, Record<string, number>>;

const points = ({ winner }: MatchResult, team: number): number => (winner === null ? 0.5 : Number(winner === team));
const rounded = (value: number): number => Number(value.toFixed(2));

/** The share of the points that the first contestant takes over some starts. */
async function series(starts: number, play: (start: number) => Promise<number>): Promise<number> {
  let sum = 0;
  for (let start = 0; start < starts; start++) sum += await play(start);
  return rounded(sum / starts);
}

/** In each arena, every preset's share of the points against every other. */
async function roundRobin(play: Play, arenas: ArenaName[], starts: number): Promise<Table> {
  const table: Table = {};
  for (const arena of arenas) {
    for (const { name } of PRESET_DNA) table[`${arena}: ${name}`] = {};
    for (const [index, dna] of PRESET_DNA.entries()) {
      for (const other of PRESET_DNA.slice(index + 1)) {
        const share = await series(starts, async (start) =>
          points(await play({ arena, colonies: seat(dna, other, start) }), start % 2),
        );
        table[`${arena}: ${dna.name}`][other.name] = share;
        table[`${arena}: ${other.name}`][dna.name] = rounded(1 - share);
      }
    }
  }
  return table;
}

/** The left side's share of the points when a preset meets itself. */
async function mirrors(play: Play, arenas: ArenaName[], starts: number): Promise<Table> {
  const table: Table = {};
  for (const arena of arenas) {
    const left = await series(starts * PRESET_DNA.length, async (start) => {
      const dna = PRESET_DNA[start % PRESET_DNA.length];
      return points(await play({ arena, colonies: [dna, dna] }), 0);
    });
    table[arena] = { left };
  }
  return table;
}

const LAZY: Record<string, Commander | undefined> = {
  'no orders': undefined,
  'no beacon': sergeant,
  'always attack': berserker,
  'always retreat': (match, team) => match.setStance(team, STANCE.retreat),
};

/** The bot's share of the points against a lazier commander of the same DNA. */
async function orders(play: Play, arenas: ArenaName[], starts: number): Promise<Table> {
  const table: Table = {};
  for (const arena of arenas) {
    table[arena] = {};
    for (const [name, lazy] of Object.entries(LAZY)) {
      table[arena][name] = await series(starts * PRESET_DNA.length, async (start) => {
        const dna = PRESET_DNA[Math.floor(start / starts)];
        const commanders = start % 2 === 0 ? ([general, lazy] as const) : ([lazy, general] as const);
        return points(await play({ arena, colonies: [dna, dna], commanders }), start % 2);
      });
    }
  }
  return table;
}

const STUDIES = { presets: roundRobin, mirrors, orders };
const STUDY_NAMES = Object.keys(STUDIES) as (keyof typeof STUDIES)[];

await command(
  `npm run colony-balance -- [--study ${STUDY_NAMES.join('|')}] [--arena ${ARENA_NAMES.join('|')}] [--count N] [--starts N] [--backend gpu|cpu] [--json]`,
  {
    study: v.optional(oneOf(STUDY_NAMES), 'presets'),
    arena: v.optional(oneOf(ARENA_NAMES)),
    count: v.optional(wholeNumber(TRIAL.particles, COLONY_CAPS.gpuParticles), String(MATCH.particles)),
    starts: v.optional(wholeNumber(1, 1000), '2'),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    json: flag,
  },
  async ({ study, arena, count, starts, backend, json }) => {
    const { open } = await openColony((await openEngine(backend)).gpu);
    const results: MatchResult[] = [];
    const play: Play = async (setup) => {
      const result = await playMatch(open, { ...setup, count: count - (count % 2), seed: results.length + 1 });
      results.push(result);
      return result;
    };
    const table = await STUDIES[study](play, arena ? [arena] : ARENA_NAMES, starts);
    const summary = {
      matches: results.length,
      knockouts: results.filter(({ ending }) => ending === 'knockout').length,
      draws: results.filter(({ winner }) => winner === null).length,
      medianSeconds: rounded(results.map(({ seconds }) => seconds).sort((a, b) => a - b)[results.length >> 1]),
    };
    if (!json) console.table(table, study === 'presets' ? PRESET_DNA.map(({ name }) => name) : undefined);
    console.log(json ? JSON.stringify({ ...summary, table }) : summary);
  },
);
