// Evolves a rival against a fixed, seeded colony, and measures it on starts that the search never saw.
import * as v from 'valibot';
import { type Contest, drawSeeds, judge, search, seat } from '../../src/colony/search.ts';
import { ARENA_NAMES } from '../../src/data/colony.ts';
import { EFFORT, MATCH, MUTATION } from '../../src/data/colony-play.ts';
import { type Dna, randomDna } from '../../src/genome/dna.ts';
import { seededColony } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
import { Random } from '../../src/util/random.ts';
import { openColony, playMatch } from './colony-engine.ts';
import { BACKENDS, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const UNSEEN_STARTS = 40;
const AUDITION = { starts: 24, mostWins: 0.125 };

/** The search draws its seeds below 2³¹, so these can never be among them. */
const unseenSeeds = (count: number, random: Random): number[] => drawSeeds(count, random).map((seed) => seed + 2 ** 31);

async function losingRival(contest: Contest, random: Random): Promise<Dna> {
  for (;;) {
    const [{ dna, winRate }] = await judge(contest, [randomDna('Rival', random)], drawSeeds(AUDITION.starts, random));
    if (winRate <= AUDITION.mostWins) return dna;
  }
}

await command(
  `npm run gauntlet -- [--seed N] [--generations N] [--arena ${ARENA_NAMES.join('|')}] [--battles N] [--backend gpu|cpu] [--json]`,
  {
    seed: v.optional(wholeNumber(0, 2 ** 32 - 1), '1'),
    generations: v.optional(wholeNumber(1, 1000), '10'),
    arena: v.optional(oneOf(ARENA_NAMES), 'standard'),
    battles: v.optional(wholeNumber(0, 1000), '4'),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    json: flag,
  },
  async ({ seed, generations, arena, battles, backend, json }) => {
    const { open, referee } = await openColony((await openEngine(backend)).gpu);
    const random = new Random(seed);
    const opponent = seededColony(seed);
    const contest = { referee, opponent, arena };
    const rival = await losingRival(contest, random);
    const [searchSeed] = drawSeeds(1, random);
    const { champion, chart } = await search(contest, rival, {
      seed: searchSeed,
      strength: MUTATION.loss,
      // One effort for both back ends, so that a seed finds the same champion on each.
      effort: { ...EFFORT.cpu, generations },
    });
    const [before, after] = await judge(contest, [rival, champion.dna], unseenSeeds(UNSEEN_STARTS, random));

    let battlesWon = 0;
    for (const [start, battleSeed] of unseenSeeds(battles, random).entries()) {
      const colonies = seat(champion.dna, opponent, start);
      const { winner } = await playMatch(open, { colonies, arena, count: MATCH.particles, seed: battleSeed });
      if (winner === start % 2) battlesWon++;
    }

    const summary = {
      opponent: opponent.name,
      winRateBefore: before.winRate,
      winRateAfter: after.winRate,
      battles: { particles: MATCH.particles, played: battles, won: battlesWon },
      bestFitness: chart.map(({ best }) => Number(best.toFixed(2))),
      champion: encodeDna(champion.dna),
    };
    console.log(json ? JSON.stringify(summary) : summary);
  },
);
