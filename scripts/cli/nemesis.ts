// Shows what selection is worth: the harm of a bred swarm beside an unselected one, and the champions that builds breed.
import * as v from 'valibot';
import { MODE_IDS, type ModeId } from '../../src/data/modes.ts';
import { TRAIT_IDS } from '../../src/data/nemesis.ts';
import type { WeaponId } from '../../src/data/weapons.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { Recorder } from '../../src/game/recorder.ts';
import { type RunChoices, USUAL_CHOICES } from '../../src/game/run.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { mean } from '../../src/util/mean.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';
import { play, type Summary } from './play.ts';

/** The ship starts with the first weapon of a build, and is offered only these. */
const BUILDS = {
  fire: ['flame', 'blight', 'lure'],
  ice: ['frost', 'dagger'],
  beam: ['laser', 'light', 'lightning'],
} as const satisfies Record<string, readonly WeaponId[]>;
/** The third champion has come by then. */
const BUILD_SECONDS = 335;
const WHOLE_RUN_SECONDS = 1200;

function start(seed: number, choices: Partial<RunChoices>): Recorder {
  return Recorder.start(new CpuSwarm(BASE_SWARM), { seed, choices: { ...USUAL_CHOICES, ...choices } });
}

async function eachSeed(seeds: readonly number[], run: (seed: number) => Promise<Summary>): Promise<Summary[]> {
  const runs: Summary[] = [];
  for (const seed of seeds) runs.push(await run(seed));
  return runs;
}

/** Ordinary runs, as `npm run sim` plays them. */
async function measureHarm(
  mode: ModeId,
  seeds: readonly number[],
  unselected: boolean,
): Promise<Record<string, number>> {
  const runs = await eachSeed(seeds, (seed) =>
    play(start(seed, { mode, unselected }), BOTS.skilled, WHOLE_RUN_SECONDS),
  );
  const seconds = mean(runs.map((run) => run.seconds));
  return {
    harmASecond: mean(runs.map((run) => run.damageTaken)) / seconds,
    meanOfRuns: mean(runs.map((run) => run.damageTaken / run.seconds)),
    seconds,
    wins: runs.filter(({ outcome }) => outcome === 'won').length,
  };
}

/** The share of a build's champions that has each trait. Its ship cannot die, so that every seed breeds as many. */
async function breedAgainst(
  mode: ModeId,
  seeds: readonly number[],
  weapons: readonly WeaponId[],
): Promise<Record<string, number>> {
  const runs = await eachSeed(seeds, (seed) => {
    const recorder = start(seed, { mode, weapons });
    const [{ build }] = recorder.run.ships;
    recorder.run.cheats.god = true;
    build.setWeapon(build.shipType.weapon, 0);
    build.setWeapon(weapons[0], 1);
    return play(recorder, BOTS.skilled, BUILD_SECONDS);
  });
  // The first comes before the build has taken shape.
  const champions = runs.flatMap((run) => run.champions.slice(1));
  return Object.fromEntries(TRAIT_IDS.map((id) => [id, mean(champions.map((traits) => Number(traits.includes(id))))]));
}

function show(rows: Record<string, Record<string, number>>): void {
  console.table(
    JSON.parse(JSON.stringify(rows, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value))),
  );
}

await command(
  `npm run nemesis -- [--only harm|builds] [--mode ${MODE_IDS.join('|')}] [--first SEED] [--seeds N] [--json]`,
  {
    only: v.optional(oneOf(['harm', 'builds'])),
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    first: v.optional(wholeNumber(0, 2 ** 31), '1'),
    seeds: v.optional(wholeNumber(1, 1000), '20'),
    json: flag,
  },
  async ({ only, mode, first, seeds: count, json }) => {
    const seeds = Array.from({ length: count }, (_, index) => first + index);
    const result: Record<string, unknown> = { mode, seeds: count };
    if (only !== 'builds') {
      const harm = { bred: await measureHarm(mode, seeds, false), random: await measureHarm(mode, seeds, true) };
      const ratio = harm.bred.harmASecond / harm.random.harmASecond;
      Object.assign(result, harm, { ratio });
      if (!json) show(harm);
      if (!json) console.log(`A bred swarm does ${ratio.toFixed(2)} times the harm a second.`);
    }
    if (only !== 'harm') {
      const builds: Record<string, Record<string, number>> = {};
      for (const [name, weapons] of Object.entries(BUILDS)) builds[name] = await breedAgainst(mode, seeds, weapons);
      result.builds = builds;
      if (!json) show(builds);
    }
    if (json) console.log(JSON.stringify(result));
  },
);
