// A whole run by a bot, headless.
import * as v from 'valibot';
import { DIFFICULTIES } from '../../src/data/difficulties.ts';
import { MODE_IDS } from '../../src/data/modes.ts';
import { SHIP_IDS } from '../../src/data/ships.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { BACKENDS, MAX_SWARM, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';
import { BOT_NAMES, play } from './play.ts';

await command(
  `npm run sim -- [--mode ${MODE_IDS.join('|')}] [--ship ${SHIP_IDS.join('|')}] [--difficulty 1-${DIFFICULTIES.length}] [--seed N] [--bot ${BOT_NAMES.join('|')}] [--swarm N] [--backend gpu|cpu] [--seconds N] [--json]`,
  {
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    ship: v.optional(oneOf(SHIP_IDS), USUAL_CHOICES.ship),
    difficulty: v.optional(wholeNumber(1, DIFFICULTIES.length), String(USUAL_CHOICES.difficulty + 1)),
    seed: v.optional(wholeNumber(0, 2 ** 32 - 1), '1'),
    bot: v.optional(oneOf(BOT_NAMES), 'skilled'),
    swarm: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM), String(BASE_SWARM)),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    seconds: v.optional(wholeNumber(1, 36_000), '1200'),
    json: flag,
  },
  async ({ mode, ship, difficulty, seed, bot, swarm, backend, seconds, json }) => {
    const engine = await openEngine(backend);
    const choices = { ...USUAL_CHOICES, mode, ship, difficulty: difficulty - 1 };
    const summary = await play(new Run(engine.createSwarm(swarm), seed, choices), BOTS[bot], seconds);
    console.log(json ? JSON.stringify(summary) : summary);
  },
);
