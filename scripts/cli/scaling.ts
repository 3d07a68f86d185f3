// Plays the same scripted mid-game at several swarm sizes, and fails unless it is the same game at each.
import * as v from 'valibot';
import { SCALING_TOLERANCE, type Score, scoreMidGame } from '../../src/bench/mid-game.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BACKENDS, MAX_SWARM, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const USUAL_SIZES = { gpu: [40_000, 1_000_000], cpu: [40_000] };

function percent(share: number): string {
  return `${share < 0 ? '' : '+'}${(100 * share).toFixed(1)}%`;
}

await command(
  'npm run scaling -- [--swarm N] [--seeds N] [--backend gpu|cpu] [--json]',
  {
    swarm: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM)),
    seeds: v.optional(wholeNumber(1, 100), '8'),
    backend: v.optional(oneOf(BACKENDS), 'gpu'),
    json: flag,
  },
  async ({ swarm, seeds, backend, json }) => {
    const engine = await openEngine(backend);
    const rows = [];
    let base: Score | undefined;
    for (const size of [BASE_SWARM, ...(swarm ? [swarm] : USUAL_SIZES[backend])]) {
      const score = await scoreMidGame(() => engine.createSwarm(size), seeds);
      base ??= score;
      const massChange = score.massKilled / base.massKilled - 1;
      const damageChange = score.damageTaken / base.damageTaken - 1;
      rows.push({ size, ...score, massChange, damageChange });
    }
    const agree = rows.every(
      (row) => Math.max(Math.abs(row.massChange), Math.abs(row.damageChange)) <= SCALING_TOLERANCE,
    );
    if (json) {
      console.log(JSON.stringify({ backend, adapter: engine.adapter, seeds, agree, sizes: rows }));
    } else {
      console.log(`${engine.adapter}: the mean of ${seeds} ${seeds === 1 ? 'seed' : 'seeds'}`);
      console.table(
        rows.map((row) => ({
          size: row.size,
          'mass killed': Math.round(row.massKilled),
          'mass change': percent(row.massChange),
          'damage taken': Math.round(row.damageTaken),
          'damage change': percent(row.damageChange),
        })),
      );
    }
    if (agree) return;
    console.error(`The sizes differ by more than ${100 * SCALING_TOLERANCE}%.`);
    process.exit(1);
  },
);
