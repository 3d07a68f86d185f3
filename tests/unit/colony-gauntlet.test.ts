import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import {
  adopt,
  arenaOf,
  draft,
  endingOf,
  GauntletSchema,
  leftToRival,
  mutationAfter,
  offerOf,
  organsOf,
  recordRound,
  rivalOf,
  roundOf,
  scoutRound,
  startGauntlet,
  studyRound,
} from '../../src/colony/gauntlet.ts';
import {
  colonyContender,
  LadderSchema,
  PLAYER_ID,
  rateMatch,
  ratingOf,
  rivalContender,
} from '../../src/colony/ladder.ts';
import { judge, search } from '../../src/colony/search.ts';
import { inlineReferee, playTrial } from '../../src/colony/trial.ts';
import { COLONY_CAPS } from '../../src/data/colony.ts';
import { GAUNTLET, TRIAL } from '../../src/data/colony-play.ts';
import { GENE_COUNT, geneIndex } from '../../src/genome/dna.ts';
import { presetNamed } from '../../src/genome/presets.ts';
import { WorkerReferee } from '../../src/platform/search-workers.ts';

// Real trials are cut short. `npm run gauntlet` measures what the search learns from whole ones.
vi.mock('../../src/data/colony-play.ts', async (original) => {
  const data = await original();
  return { ...data, TRIAL: { ...data.TRIAL, ticks: 40 } };
});

const player = presetNamed('Gliders');
const inert = { name: 'Inert', castes: [0, 1], genes: Array(GENE_COUNT).fill(0) };
const rivalLoses = { winner: 0, seconds: 30, survival: [0.9, 0.1] };

/** A world in which one gene alone decides every trial, so that what the search should find is known. */
const DECISIVE = { feeler: 1, toward: 'enemy', felt: 3 };
const oneGeneReferee = {
  effort: { generations: 4, population: 16, starts: 2 },
  async play(_, trials, { onProgress } = {}) {
    onProgress?.(1);
    return trials.map(({ colonies }) => {
      const [first, second] = colonies.map(({ genes, castes }) =>
        castes.includes(1) ? genes[geneIndex(DECISIVE)] : -1,
      );
      const lead = Math.round(45 * (first - second));
      return { population: [100 + lead, 100 - lead], ticks: TRIAL.ticks };
    });
  },
};

describe('the search', () => {
  test('turns a loser into a winner, from either seat', async () => {
    const contest = { referee: oneGeneReferee, opponent: player, arena: 'pit' };
    const { champion, chart } = await search(contest, inert, { seed: 1, strength: 0.3 });
    const [before, after] = await judge(contest, [inert, champion.dna], [1, 2]);
    expect([before.winRate, after.winRate]).toEqual([0, 1]);
    expect(chart.at(-1).mean).toBeGreaterThan(chart[0].mean);
  });

  test('judges entrants like any other, and credits the one that wins', async () => {
    const contest = { referee: oneGeneReferee, opponent: player, arena: 'standard' };
    const entrants = [-1, 1].map((gene) => ({ ...inert, name: 'Other', genes: Array(GENE_COUNT).fill(gene) }));
    const { champion, entrant } = await search(contest, inert, { seed: 1, strength: 0.05, entrants });
    expect([entrant, champion.dna.name, champion.winRate]).toEqual([1, 'Inert', 1]);
  });

  test('keeps the original when nothing is better, and stops when cancelled', async () => {
    const contest = { referee: oneGeneReferee, opponent: player, arena: 'standard' };
    const best = { ...inert, genes: Array(GENE_COUNT).fill(1) };
    expect((await search(contest, best, { seed: 1, strength: 0.5 })).champion.dna).toBe(best);
    const cancel = new AbortController();
    const options = { seed: 1, strength: 0.5, signal: cancel.signal, onProgress: () => cancel.abort() };
    await expect(search({ ...contest, referee: inlineReferee }, inert, options)).rejects.toThrow(/abort/);
  });
});

describe('the Gauntlet', () => {
  test.each([
    ['win', 19, 0.5, 0.05],
    ['win', 21, 0.75, 0.2],
    ['win', 60, 0, 0.35],
    ['loss', 14, 0, 0.9],
    ['loss', 16, 0, 0.55],
    ['draw', 60, 0.5, 0.65],
  ])('after a %s in %i s with survival %f, mutates by %f', (result, seconds, survival, strength) => {
    expect(mutationAfter({ result, seconds, survival }).strength).toBeCloseTo(strength);
  });

  test('finds the gene that matters, and says that it is the reason', async () => {
    const gauntlet = recordRound({ ...startGauntlet(1), rival: inert }, player, rivalLoses);
    const progress = [];
    const study = await studyRound(gauntlet, oneGeneReferee, { onProgress: ({ done }) => progress.push(done) });
    const [decisive, ...others] = study.lessons;
    expect(decisive.change.locus).toEqual(DECISIVE);
    expect(`${decisive.what}. ${decisive.why}`).toMatch(/^Soldiers now chase enemy scouts.*\d+% less.*Gliders/);
    expect(others.filter(({ worth }) => worth > 0)).toEqual([]);
    expect(study.chart).toHaveLength(4);
    expect(progress).toEqual(progress.toSorted());
    expect(progress.at(-1)).toBe(1);
    expect(await studyRound(gauntlet, oneGeneReferee)).toEqual(study);
    expect(adopt(gauntlet, study.champion.dna)).toMatchObject({ rival: study.champion.dna, mustStudy: false });
  });

  test('scouts alike during a round and after it, however it ends', async () => {
    const before = startGauntlet(1);
    const during = await scoutRound(before, 1, player, oneGeneReferee);
    const after = recordRound(before, player, { ...rivalLoses, winner: 1 });
    expect(await scoutRound(after, 1, player, oneGeneReferee)).toEqual(during);
    expect(during.every(({ castes }) => castes.includes(DECISIVE.feeler))).toBe(true);
  });

  test('ends at the eighth win or the third defeat, with a draft after every other win and a final rival', () => {
    const results = fc.infiniteStream(fc.constantFrom(0, 0, 0, 0, 1, null));
    fc.assert(
      fc.property(fc.nat(), results, fc.nat(2), (seed, winners, pick) => {
        let gauntlet = startGauntlet(seed);
        const played = [];
        while (!endingOf(gauntlet)) {
          const isFinal = roundOf(gauntlet) === 8;
          expect([rivalOf(gauntlet).name === GAUNTLET.finalRival, organsOf(gauntlet)[1].includes('crown')]).toEqual([
            isFinal,
            isFinal,
          ]);
          played.push(winners.next().value);
          gauntlet = adopt(recordRound(gauntlet, player, { ...rivalLoses, winner: played.at(-1) }));
          const offer = offerOf(gauntlet);
          expect(new Set(offer).size).toBe(played.at(-1) === 0 && !isFinal ? 3 : 0);
          expect(draft(gauntlet, 'crown')).toBe(gauntlet);
          const left = leftToRival(gauntlet, offer[pick]);
          gauntlet = draft(gauntlet, offer[pick]);
          if (left) expect(gauntlet.rivalOrgans.at(-1)).toBe(left);
          expect(v.parse(GauntletSchema, JSON.parse(JSON.stringify(gauntlet)))).toEqual(gauntlet);
        }
        const [wins, defeats] = [0, 1].map((team) => played.filter((winner) => winner === team).length);
        expect(endingOf(gauntlet) === 'won' ? wins === 8 && defeats < 3 : defeats === 3).toBe(true);
        expect(new Set(gauntlet.organs).size).toBe(Math.min(wins, 7));
        expect(recordRound(gauntlet, player, rivalLoses)).toBe(gauntlet);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each([
    [2, 3],
    [30, 8],
  ])('carries on from a released save with %i wins, in round %i and with its drafts to come', (playerWins, round) => {
    const released = { seed: 3, rounds: 40, playerWins, rival: inert, mustStudy: false, history: [] };
    let gauntlet = v.parse(GauntletSchema, released);
    expect(gauntlet).toMatchObject({ ...released, lives: 3 });
    while (offerOf(gauntlet).length > 0) gauntlet = draft(gauntlet, offerOf(gauntlet)[0]);
    expect([roundOf(gauntlet), gauntlet.organs.length, endingOf(gauntlet)]).toEqual([round, round - 1, undefined]);
  });

  test('opens in Standard, tours the arenas, and survives a save however long it runs', () => {
    let gauntlet = startGauntlet(3);
    expect(arenaOf(gauntlet)).toBe('standard');
    for (let round = 0; round < 60; round++) gauntlet = recordRound(gauntlet, player, { ...rivalLoses, winner: null });
    expect(gauntlet).toMatchObject({ rounds: 60, cleared: 0, lives: GAUNTLET.lives, mustStudy: true });
    expect(gauntlet.history.at(-1)).toMatchObject({ result: 'draw', survival: 0.1 });
    expect(new Set(gauntlet.history.map(({ arena }) => arena)).size).toBe(4);
    expect(v.parse(GauntletSchema, JSON.parse(JSON.stringify(gauntlet)))).toEqual(gauntlet);
  });
});

describe('the ladder', () => {
  const [you, bot] = [PLAYER_ID, 'bot'].map((id) => ({ id, name: id }));

  test('pays more for an upset, and neither makes nor loses points', () => {
    const first = rateMatch([], [you, bot], 0);
    expect(first).toMatchObject([
      { id: PLAYER_ID, rating: 1016, wins: 1 },
      { id: 'bot', rating: 984, losses: 1 },
    ]);
    expect([ratingOf(first, { id: 'bot' }), ratingOf(first, { id: 'stranger' })]).toEqual([984, 1000]);
    const [leader, other] = rateMatch(first, [you, bot], 1);
    expect(leader.id).toBe('bot');
    expect(leader.rating + other.rating).toBeCloseTo(2000);
    expect(rateMatch(first, [you, bot], null)[0].rating).toBeLessThan(1016);
    expect(rateMatch(first, [you, you], 0)).toBe(first);
  });

  test('tells colonies apart by their genes, whatever they are called', () => {
    const [first, second] = [0.1, 0.2].map((gene) => ({ ...inert, name: 'My colony', genes: Array(32).fill(gene) }));
    const ladder = [first, second, { ...first, name: 'Renamed' }].reduce(
      (before, dna) => rateMatch(before, [you, colonyContender(dna)], 0),
      [],
    );
    expect(ladder.map(({ name, losses }) => `${name} ${losses}`)).toEqual(['player 0', 'My colony 1', 'Renamed 2']);
  });

  test('goes on with the entries that save format 1 has for a preset and for the rival', () => {
    const released = ['Worms', 'Pale Cells'].map((name) => ({ id: `colony ${name}`, name }));
    const contenders = [colonyContender(presetNamed('Worms')), rivalContender(3, 'Pale Cells')];
    expect(rateMatch(rateMatch([], released, 0), contenders, 0)).toMatchObject([
      { name: 'Worms', wins: 2 },
      { id: 'rival 3', losses: 2 },
    ]);
  });

  test('keeps the player when it is full', () => {
    let ladder = rateMatch([], [you, bot], 1);
    for (let id = 0; id < 250; id++) ladder = rateMatch(ladder, [bot, { id: `${id}`, name: 'x' }], 0);
    expect(v.parse(LadderSchema, ladder)).toHaveLength(COLONY_CAPS.ladderEntries);
    expect(ladder.some(({ id }) => id === PLAYER_ID)).toBe(true);
  });
});

describe('the workers’ referee', () => {
  const trials = [1, 2, 3].map((seed) => ({ colonies: [player, inert], seed }));
  function crew(respond) {
    const workers = [];
    const spawn = () => {
      const worker = Object.assign(new EventTarget(), {
        ended: false,
        postMessage: (request) => setTimeout(() => worker.dispatchEvent(respond(structuredClone(request)))),
        terminate: () => Object.assign(worker, { ended: true }),
      });
      workers.push(worker);
      return worker;
    };
    return { workers, referee: new WorkerReferee(2, spawn) };
  }
  const outcomeOf = ({ arena, trial }) => ({ ...playTrial(arena, trial), seed: trial.seed });
  const answer = (request) => new MessageEvent('message', { data: outcomeOf(request) });

  test('shares trials out, returns them in order, and reuses its workers', async () => {
    const { workers, referee } = crew(answer);
    expect(await referee.play('soup', trials)).toEqual(trials.map((trial) => outcomeOf({ arena: 'soup', trial })));
    await referee.play('soup', trials.slice(2));
    referee.destroy();
    expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
  });

  test('ends its workers when cancelled, and when one fails', async () => {
    const cancel = new AbortController();
    const cancelled = crew(answer);
    const playing = cancelled.referee.play('soup', trials, { signal: cancel.signal });
    cancel.abort();
    await expect(playing).rejects.toThrow(/abort/);
    const broken = crew(() => new Event('error'));
    await expect(broken.referee.play('soup', trials)).rejects.toThrow(/could not be loaded/);
    expect([...cancelled.workers, ...broken.workers].map(({ ended }) => ended)).toEqual([true, true, true, true]);
  });
});
