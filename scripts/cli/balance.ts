// Many bot runs in one process, summed up as the figures that the balance is judged by.
import * as v from 'valibot';
import { BOSS_IDS, BOSSES } from '../../src/data/boss.ts';
import { CAPS } from '../../src/data/caps.ts';
import { DIFFICULTIES } from '../../src/data/difficulties.ts';
import { featOpening } from '../../src/data/feats.ts';
import { GIANT_IDS } from '../../src/data/giants.ts';
import { MODE_IDS, RUN_SECONDS } from '../../src/data/modes.ts';
import { MUTATION_IDS } from '../../src/data/mutations.ts';
import { SEA_IDS } from '../../src/data/seas.ts';
import { SHIP_IDS } from '../../src/data/ships.ts';
import { WEAPON_IDS } from '../../src/data/weapons.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { pickingAtRandom } from '../../src/game/bots/choose-card.ts';
import { Recorder } from '../../src/game/recorder.ts';
import { type RunChoices, USUAL_CHOICES } from '../../src/game/run.ts';
import { mean } from '../../src/util/mean.ts';
import { openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';
import { BOT_NAMES } from './play.ts';
import { type Glance, type WatchedRun, watchRun, withSight } from './watch-run.ts';

const POOLS: Record<'all' | 'starter', Pick<RunChoices, 'weapons' | 'withheld'>> = {
  all: { weapons: WEAPON_IDS },
  starter: {
    weapons: WEAPON_IDS.filter((id) => !featOpening('weapon', id)),
    withheld: MUTATION_IDS.filter((id) => featOpening('mutation', id)),
  },
};

const SHARES_SHOWN = 5;
const LATE_SECONDS = RUN_SECONDS / 2;

function range(values: readonly (number | null)[]): string {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return 'none';
  const missing = known.length < values.length ? `, never in ${values.length - known.length}` : '';
  return `${Math.min(...known).toFixed(1)} to ${Math.max(...known).toFixed(1)}${missing}`;
}

function describe(run: WatchedRun): string {
  const shares = Object.entries(run.damageShare)
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHARES_SHOWN)
    .map(([id, share]) => `${id} ${Math.round(100 * share)}%`);
  const fights = run.fights.map(
    ({ foe, seconds, damageTaken }) => `${foe} ${Math.round(seconds)} s for ${Math.round(damageTaken)} HP`,
  );
  const ending = `${run.outcome} at ${Math.round(run.seconds)} s`;
  return `${run.seed} ${run.ship}: ${[ending, `${run.gems} gems`, `${run.picks.length} picks`, ...fights].join(', ')} | ${shares.join(', ')}`;
}

/** For each minute, the mean over the runs that reached it. */
function byMinute(runs: readonly WatchedRun[], measure: (minute: Glance[]) => number): string {
  return Array.from({ length: RUN_SECONDS / 60 + 1 }, (_, minute) =>
    runs.map(({ glances }) => glances.slice(60 * minute, 60 * minute + 61)).filter(({ length }) => length > 1),
  )
    .filter(({ length }) => length > 0)
    .map((minutes) => Math.round(mean(minutes.map(measure))))
    .join(' ');
}

function mainSource({ damageShare }: WatchedRun): string {
  return Object.entries(damageShare).reduce((most, other) => (other[1] > most[1] ? other : most))[0];
}

/** Each with how often it occurs, the commonest first. */
function counted(names: readonly string[], most = names.length): string {
  const counts = [...new Set(names)].map((name) => [name, names.filter((other) => other === name).length] as const);
  return counts
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map((count) => count.join(' '))
    .join(', ');
}

function figures(runs: readonly WatchedRun[]): Record<string, string> {
  const won = runs.filter(({ outcome }) => outcome === 'won');
  const fights = runs.flatMap((run) => run.fights);
  const late = runs.flatMap(({ picks }) => picks.filter(({ seconds }) => seconds > LATE_SECONDS));
  const shareOf = (...kinds: string[]): number =>
    Math.round((100 * late.filter(({ kind }) => kinds.includes(kind)).length) / late.length);
  const fightsWith = (id: string): number[] => fights.filter(({ foe }) => foe === id).map(({ seconds }) => seconds);
  return {
    wins: `${won.length} of ${runs.length}`,
    'seconds survived': `${range(runs.map(({ seconds }) => seconds))}, mean ${mean(runs.map(({ seconds }) => seconds)).toFixed(0)}`,
    'first kill, s': range(runs.map(({ firstKillSeconds }) => firstKillSeconds)),
    'first gem, s': range(runs.map(({ firstGemSeconds }) => firstGemSeconds)),
    'gems in a win': range(won.map(({ gems }) => gems)),
    'picks in a win': range(won.map(({ picks }) => picks.length)),
    'picks after 5:00': `${shareOf('mutation', 'fusion')}% mutations or fusions, ${shareOf('fusion')}% fusions`,
    'last boss in a win, s': range(won.map((run) => run.fights.findLast(({ foe }) => foe in BOSSES)?.seconds ?? null)),
    'boss fights, s': BOSS_IDS.map((id) => `${id} ${range(fightsWith(id))}`).join('; '),
    'giant fights, s': GIANT_IDS.map((id) => `${id} ${range(fightsWith(id))}`).join('; '),
    'top share in a win, %': range(won.map((run) => 100 * run.damageShare[mainSource(run)])),
    'main source of a win': counted(won.map(mainSource)),
    'commonest cards in wins': counted(
      won.flatMap(({ picks }) => [...new Set(picks.map(({ id }) => id))]),
      2 * SHARES_SHOWN,
    ),
    'bodies by minute': byMinute(runs, (minute) => mean(minute.map(({ bodies }) => bodies))),
    'most bodies by minute': byMinute(runs, (minute) => Math.max(...minute.map(({ bodies }) => bodies))),
    "in the player's half": byMinute(runs, (minute) => mean(minute.map(({ nearBodies }) => nearBodies))),
    'damage by minute': byMinute(runs, (minute) => minute[minute.length - 1].damageTaken - minute[0].damageTaken),
  };
}

await command(
  `npm run balance -- [--mode ${MODE_IDS.join('|')}] [--sea ${SEA_IDS.join('|')}] [--ship ${SHIP_IDS.join('|')}|each] [--difficulty 1-${DIFFICULTIES.length}] [--bot ${BOT_NAMES.join('|')}] [--picker thoughtful|random] [--pool all|starter] [--first SEED] [--seeds N] [--sight TICKS] [--json]`,
  {
    mode: v.optional(oneOf(MODE_IDS)),
    sea: v.optional(oneOf(SEA_IDS), USUAL_CHOICES.sea),
    ship: v.optional(oneOf([...SHIP_IDS, 'each']), USUAL_CHOICES.ship),
    difficulty: v.optional(wholeNumber(1, DIFFICULTIES.length), String(USUAL_CHOICES.difficulty + 1)),
    bot: v.optional(oneOf(BOT_NAMES), 'skilled'),
    picker: v.optional(oneOf(['thoughtful', 'random']), 'thoughtful'),
    pool: v.optional(oneOf(['all', 'starter']), 'all'),
    first: v.optional(wholeNumber(0, 2 ** 31), '1'),
    seeds: v.optional(wholeNumber(1, 1000), '10'),
    sight: v.optional(wholeNumber(1, CAPS.reports - 1)),
    json: flag,
  },
  async (options) => {
    const engine = await openEngine('cpu');
    for (const mode of options.mode ? [options.mode] : MODE_IDS) {
      const runs: WatchedRun[] = [];
      if (!options.json)
        console.log(`${mode}, ${options.sea}, ${DIFFICULTIES[options.difficulty - 1].name}, ${options.bot} bot`);
      for (let seed = options.first; seed < options.first + options.seeds; seed++) {
        const ship = options.ship === 'each' ? SHIP_IDS[seed % SHIP_IDS.length] : options.ship;
        const choices = {
          ...USUAL_CHOICES,
          mode,
          sea: options.sea,
          ship,
          difficulty: options.difficulty - 1,
          ...POOLS[options.pool],
        };
        const recorder = Recorder.start(engine.createSwarm(BASE_SWARM), { seed, choices });
        const bot = options.picker === 'random' ? pickingAtRandom(BOTS[options.bot]) : BOTS[options.bot];
        runs.push(await watchRun(recorder, options.sight ? withSight(recorder.run, bot, options.sight) : bot));
        if (!options.json) console.log(`  ${describe(runs[runs.length - 1])}`);
      }
      if (options.json) console.log(JSON.stringify({ mode, runs: runs.map(({ glances, ...run }) => run) }));
      else for (const [name, figure] of Object.entries(figures(runs))) console.log(`${name.padStart(30)}  ${figure}`);
    }
  },
);
