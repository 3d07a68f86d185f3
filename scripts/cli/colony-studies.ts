// The studies of `npm run colony-balance`. Each gives a table, most of them of shares of the points.
import { always, general } from '../../src/colony/commanders.ts';
import * as campaign from '../../src/colony/gauntlet.ts';
import type { Commander, MatchResult, MatchSetup, Pair } from '../../src/colony/match.ts';
import { scout, search, seat } from '../../src/colony/search.ts';
import type { Referee } from '../../src/colony/trial.ts';
import { type ArenaName, STANCE } from '../../src/data/colony.ts';
import { MUTATION } from '../../src/data/colony-play.ts';
import { CASTES } from '../../src/data/dna.ts';
import { ALL_CASTES, type Dna, GENE_COUNT, GENES_PER_CASTE, LEAST_CASTES } from '../../src/genome/dna.ts';
import { PRESET_DNA } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
import { mean } from '../../src/util/mean.ts';

export interface Bench {
  /** With a bot on each side and the next seed, unless the setup says otherwise. */
  play(setup: Omit<MatchSetup, 'count' | 'seed'> & { seed?: number }): Promise<MatchResult>;
  readonly referee: Referee;
  readonly arenas: readonly ArenaName[];
  /** Matches for each pair in each arena, from alternate seats. */
  readonly starts: number;
  readonly seed: number;
}

type Table = Record<string, Record<string, number | string>>;

export const rounded = (value: number): number => Number(value.toFixed(2));
const points = ({ winner }: MatchResult, team: number): number => (winner === null ? 0.5 : Number(winner === team));

async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) results.push(await work(item, index));
  return results;
}

function duel(
  { play }: Bench,
  pair: Pair<Dna>,
  arena: ArenaName,
  start: number,
  foe: Commander = general,
): Promise<MatchResult> {
  return play({ arena, colonies: seat(...pair, start), commanders: seat(general, foe, start) });
}

/** The first colony's share of the points, over every arena and start. */
async function series(bench: Bench, pair: Pair<Dna>, foe?: Commander, firstSeat = 0): Promise<number> {
  const arenas = bench.arenas.flatMap((arena) => Array<ArenaName>(bench.starts).fill(arena));
  return mean(
    await inTurn(arenas, async (arena, index) => {
      const start = firstSeat + index;
      return points(await duel(bench, pair, arena, start, foe), start % 2);
    }),
  );
}

async function roundRobin(bench: Bench, colonies: readonly Dna[]): Promise<Table> {
  const table: Table = Object.fromEntries(colonies.map(({ name }) => [name, {}]));
  for (const [index, dna] of colonies.entries()) {
    table[dna.name][dna.name] = '';
    for (const other of colonies.slice(index + 1)) {
      const share = await series(bench, [dna, other]);
      table[dna.name][other.name] = rounded(share);
      table[other.name][dna.name] = rounded(1 - share);
    }
  }
  return table;
}

/** The left side's share when a preset meets itself. */
async function mirrors({ play, arenas, starts }: Bench): Promise<Table> {
  const colonies = PRESET_DNA.flatMap((dna) => Array<Dna>(starts).fill(dna));
  const rows = await inTurn(arenas, async (arena) => {
    const left = await inTurn(colonies, async (dna) => points(await play({ arena, colonies: [dna, dna] }), 0));
    return [arena, { left: rounded(mean(left)) }];
  });
  return Object.fromEntries(rows);
}

const LAZY = {
  Attack: always(STANCE.attack),
  Hold: always(STANCE.hold),
  Retreat: always(STANCE.retreat),
};

/** The bot's share against a lazier commander of the same DNA. */
async function orders(bench: Bench): Promise<Table> {
  const rows = await inTurn(Object.entries(LAZY), async ([name, lazy]) => {
    const byArena = await inTurn(bench.arenas, async (arena) =>
      mean(
        await inTurn(PRESET_DNA, (dna, index) => series({ ...bench, arenas: [arena] }, [dna, dna], lazy, index % 2)),
      ),
    );
    const columns = bench.arenas.map((arena, index) => [arena, rounded(byArena[index])]);
    return [name, { ...Object.fromEntries(columns), all: rounded(mean(byArena)) }];
  });
  return Object.fromEntries(rows);
}

const UNIFORM = { own: [-0.3, 0, 0.15, 0.3, 0.5, 1], enemy: [-0.3, 0, 0.2, 0.6], bestGenes: 3, finalists: 3 };
const CASTE_SETS = Array.from({ length: 2 ** CASTES.length }, (_, bits) =>
  ALL_CASTES.filter((caste) => bits & (1 << caste)),
).filter((castes) => castes.length >= LEAST_CASTES);

function uniformDna(castes: readonly number[], own: number, enemy: number): Dna {
  const genes = Array.from({ length: GENE_COUNT }, (_, index) =>
    index % GENES_PER_CASTE < CASTES.length ? own : enemy,
  );
  return { name: `${castes.map((caste) => CASTES[caste].name).join('+')} ${own} ${enemy}`, castes, genes };
}

/** A race: every pair of genes, then the best with every set of castes, and then the best of those in full, afresh. */
async function uniform(bench: Bench): Promise<Table> {
  let turn = 0;
  const heat = async <Entry>(entries: Entry[], kept: number, dnaOf: (entry: Entry) => Dna): Promise<Entry[]> => {
    const shares = await inTurn(entries, async (entry, at) => {
      const arenaFor = (index: number): ArenaName => bench.arenas[(at + index) % bench.arenas.length];
      // Particles held say more than points do, from so few matches.
      const held = await inTurn(PRESET_DNA, async (preset, index) => {
        const seatTaken = Number(index >= PRESET_DNA.length / 2);
        return (await duel(bench, [dnaOf(entry), preset], arenaFor(index), seatTaken)).population[seatTaken];
      });
      return mean(held);
    });
    return [...entries].sort((a, b) => shares[entries.indexOf(b)] - shares[entries.indexOf(a)]).slice(0, kept);
  };
  const pairs = UNIFORM.own.flatMap((own) => UNIFORM.enemy.map((enemy) => [own, enemy] as const));
  const genes = await heat(pairs, UNIFORM.bestGenes, (pair) =>
    uniformDna(CASTE_SETS[turn++ % CASTE_SETS.length], ...pair),
  );
  const designs = genes.flatMap((pair) => CASTE_SETS.map((castes) => uniformDna(castes, ...pair)));
  const finalists = [...(await heat(designs, UNIFORM.finalists, (dna) => dna)), uniformDna(ALL_CASTES, 1, 1)];
  const rows = await inTurn(finalists, async (dna) => {
    const shares = await inTurn(PRESET_DNA, (preset) => series(bench, [dna, preset]));
    return [dna.name, { share: rounded(mean(shares)) }];
  });
  return Object.fromEntries(rows);
}

const REPLIES = 10;

/** Searches for the best reply to the last champion, as the Gauntlet's rival does, and then lets all champions meet. */
async function replies(bench: Bench): Promise<Table> {
  const champions = [{ ...PRESET_DNA[0], name: '0' }];
  for (let reply = 1; reply <= REPLIES; reply++) {
    const last = champions[reply - 1];
    const contest = { referee: bench.referee, opponent: last, arena: bench.arenas[0] };
    const seed = REPLIES * bench.seed + reply;
    const entrants = await scout(contest, last, seed);
    const { champion } = await search(contest, last, { seed, entrants, strength: MUTATION.loss });
    champions.push({ ...champion.dna, name: String(reply) });
  }
  const table = await roundRobin(bench, champions.slice(1));
  table[1].last = rounded(await series(bench, [champions[1], champions[0]]));
  for (const dna of champions.slice(2)) table[dna.name].last = table[dna.name][Number(dna.name) - 1];
  for (const dna of champions.slice(1)) table[dna.name].code = encodeDna(dna);
  return table;
}

const STUBBORN_ROUNDS = 4;

/** A bot plays each preset through the Gauntlet and never changes it, until it first loses. It takes the first organ. */
async function gauntlet({ play, referee, seed }: Bench): Promise<Table> {
  const rows = await inTurn(PRESET_DNA, async (player, index) => {
    let state = campaign.startGauntlet(seed + 3 * index);
    let studySeconds = 0;
    for (;;) {
      const setup = { colonies: [player, state.rival] as const, organs: campaign.organsOf(state) };
      const result = await play({ ...setup, arena: campaign.arenaOf(state), seed: campaign.seedOf(state) });
      state = campaign.recordRound(state, player, result);
      if (result.winner === 1) return [player.name, { 'loses in': state.rounds, studySeconds: rounded(studySeconds) }];
      if (state.rounds === STUBBORN_ROUNDS)
        return [player.name, { 'loses in': 'none', studySeconds: rounded(studySeconds) }];
      const before = process.cpuUsage();
      const entrants = await campaign.scoutRound(state, state.rounds, player, referee);
      const { champion } = await campaign.studyRound(state, referee, { entrants });
      const { user, system } = process.cpuUsage(before);
      studySeconds = Math.max(studySeconds, (user + system) / 1e6);
      state = campaign.adopt(state, champion.dna);
      state = campaign.draft(state, campaign.offerOf(state)[0]);
    }
  });
  return Object.fromEntries(rows);
}

export const STUDIES = {
  presets: (bench: Bench) => roundRobin(bench, PRESET_DNA),
  mirrors,
  orders,
  uniform,
  replies,
  gauntlet,
};
