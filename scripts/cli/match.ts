// Plays one Colony match, and prints who won and the hash of its last state.
import { existsSync, openAsBlob, statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { always, general } from '../../src/colony/commanders.ts';
import { ARENA_NAMES, COLONY_CAPS, STANCE } from '../../src/data/colony.ts';
import { COLONY_SCENE, MATCH } from '../../src/data/colony-play.ts';
import type { Dna } from '../../src/genome/dna.ts';
import { PRESET_DNA } from '../../src/genome/presets.ts';
import { importDna, importDnaFile } from '../../src/genome/share.ts';
import { openColony, playMatch } from './colony-engine.ts';
import { BACKENDS, openEngine } from './engine.ts';
import { command, flag, oneOf, refuse, wholeNumber } from './options.ts';

const COMMANDERS = { bot: general, attack: always(STANCE.attack), retreat: always(STANCE.retreat), none: undefined };
const ORDERS = Object.keys(COMMANDERS) as (keyof typeof COMMANDERS)[];
const TEAM_NAMES = ['left', 'right'] as const;
const USAGE = `npm run match -- [--left DNA] [--right DNA] [--arena ${ARENA_NAMES.join('|')}] [--count N] [--seed N] [--orders ${ORDERS.join('|')}] [--backend gpu|cpu] [--json]
DNA is a code, a file, or one of: ${PRESET_DNA.map(({ name }) => name).join(', ')}.`;

async function readDna(option: string, text: string): Promise<Dna> {
  const preset = PRESET_DNA.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  if (preset) return preset;
  // npm runs a tool in the project's folder, and says here where the command was typed.
  const path = resolve(process.env.INIT_CWD ?? '', text);
  const isFile = existsSync(path) && statSync(path).isFile();
  const imported = isFile ? await importDnaFile(await openAsBlob(path)) : importDna(text);
  if (imported.ok) return imported.dna;
  return refuse(
    `--${option} ${isFile ? 'names a file that cannot be used' : 'is no preset or file'}. ${imported.problem}`,
    USAGE,
  );
}

await command(
  USAGE,
  {
    left: v.optional(v.string(), COLONY_SCENE.sides[0]),
    right: v.optional(v.string(), COLONY_SCENE.sides[1]),
    arena: v.optional(oneOf(ARENA_NAMES), 'standard'),
    count: v.optional(wholeNumber(COLONY_CAPS.species, COLONY_CAPS.particles), String(MATCH.particles)),
    seed: v.optional(wholeNumber(0, 2 ** 32 - 1), '1'),
    orders: v.optional(oneOf(ORDERS), 'bot'),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    json: flag,
  },
  async ({ left, right, arena, count, seed, orders, backend, json }) => {
    const colonies = [await readDna('left', left), await readDna('right', right)] as const;
    const { open } = await openColony((await openEngine(backend)).gpu);
    const { winner, ...result } = await playMatch(open, {
      ...{ colonies, arena, count: count - (count % 2), seed },
      commanders: [COMMANDERS[orders], general],
    });
    const summary = { winner: winner === null ? null : TEAM_NAMES[winner], ...result };
    console.log(json ? JSON.stringify(summary) : summary);
  },
);
