import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../src/data/difficulties.ts';
import {
  EXPLOIT_IDS,
  EXPLOITS,
  FAMILIES,
  GENE_IDS,
  GENES,
  type GeneId,
  INSTINCT,
  SELECTION,
  STRAINS,
} from '../../../src/data/nemesis.ts';
import { BANISHES } from '../../../src/data/passives.ts';
import { WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { Build } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { meanGene, Nemesis, stepNemesis } from '../../../src/game/nemesis.ts';
import { describeChange, describeStrain } from '../../../src/game/nemesis-text.ts';
import type { Run } from '../../../src/game/run.ts';
import { GENE_COUNT } from '../../../src/genome/dna.ts';
import { PRESET_DNA } from '../../../src/genome/presets.ts';
import { costOf, fitBudget, geneOf } from '../../../src/genome/strain.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { expectBetween, mean, sum } from '../../support/numbers.ts';

const genesOf = (some: Partial<Record<GeneId, number>>, rest = 0) => GENE_IDS.map((id) => some[id] ?? rest);
const generationOf = (genes: number[]) => Array.from({ length: STRAINS }, () => ({ genes, parents: [] }));

/** Ends a generation in which each strain scored this much on one measure. */
function breed(run: Run, score: (genes: readonly number[], index: number) => number, measure = 'harm') {
  for (const [index, { genes }] of run.nemesis.current.entries())
    run.nemesis.tallies[index][measure] = 1e5 * score(genes, index);
  run.clock += seconds(SELECTION.generationSeconds);
  stepNemesis(run);
}

function expectSound(genes: readonly number[], budget: number) {
  expect(costOf(genes)).toBeCloseTo(budget, 6);
  for (const id of GENE_IDS) expectBetween(geneOf(genes, id), 'negative' in GENES[id] ? -1 : 0, 1, id);
}

describe('the budget', () => {
  const gene = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1.7, noNaN: true }));
  const difficulty = fc.nat(DIFFICULTIES.length - 1);

  it('is spent exactly, even when one gene is full and the rest are nothing', () => {
    const genes = fc.array(gene, { minLength: GENE_IDS.length, maxLength: GENE_IDS.length });
    const property = fc.property(genes, difficulty, (wanted, level) => {
      expectSound(fitBudget(wanted, DIFFICULTIES[level].geneBudget), DIFFICULTIES[level].geneBudget);
    });
    fc.assert(property, { seed: 1, examples: [[genesOf({ ship: 1 }), 1]] });
  });

  it('holds through any line of descent, from any colony, and so does the limit on armour', () => {
    const colony = fc.record({
      name: fc.constant('Foe'),
      castes: fc.subarray([0, 1, 2, 3], { minLength: 2 }),
      genes: fc.array(fc.constantFrom(-1, 0, 0.3, 1), { minLength: GENE_COUNT, maxLength: GENE_COUNT }),
    });
    const foes = fc.option(colony, { nil: undefined, freq: 2 });
    const property = fc.property(fc.nat(), difficulty, foes, fc.constantFrom(...GENE_IDS), (seed, level, foe, id) => {
      const { run } = new Sandbox({}, { seed, difficulty: level, foe });
      for (let round = 0; round < 12; round++) {
        breed(run, (genes) => Math.abs(geneOf(genes, id)));
        expect(Math.max(...run.orders.armour)).toBeLessThanOrEqual(0.25);
      }
      for (const { genes } of run.nemesis.generations.flat()) expectSound(genes, DIFFICULTIES[level].geneBudget);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe('selection', () => {
  it.each(['harm', 'menace', 'life'])('keeps the strains with most %s, and breeds the rest from them', (measure) => {
    const { run } = new Sandbox();
    breed(run, (_, index) => index, measure);
    const [before, after] = run.nemesis.generations;
    expect(sum(before.map(({ fitness }) => fitness))).toBeCloseTo(sum(Object.values(SELECTION.weights)));
    for (const [index, { genes, parents, mutation }] of after.entries()) {
      const survived = index >= STRAINS - SELECTION.survivors;
      expect([parents[0], genes === before[index].genes, !mutation]).toEqual([
        survived ? index : STRAINS - 1,
        survived,
        survived,
      ]);
    }
    expect(sum(run.nemesis.tallies.flatMap(Object.values))).toBe(0);
  });

  it.each(GENE_IDS)('raises %s where it pays, and gives the swarm the new genes', (id) => {
    const [rewarded, punished] = [1, -1].map((sign) =>
      mean(
        [1, 2, 3].map((seed) => {
          const { run } = new Sandbox({}, { seed });
          for (let round = 0; round < 10; round++) breed(run, (genes) => 1 + sign * geneOf(genes, id));
          const family = FAMILIES.indexOf(id);
          const given = family < 0 ? run.orders.strains[0][id] : run.orders.armour[family] / INSTINCT.maxArmour;
          expect(given).toBeCloseTo(geneOf(run.nemesis.current[0].genes, id), 1);
          return meanGene(run.nemesis.current, id);
        }),
      ),
    );
    expect(rewarded - punished).toBeGreaterThan(0.25);
  });

  it('follows what happens in the water: the one hungry strain wins', () => {
    const game = new Sandbox().dropGenes();
    const { run } = game;
    run.cheats.god = true;
    run.nemesis.current[3].genes = genesOf({ ship: 1 });
    run.clock = seconds(SELECTION.generationSeconds - 8);
    game.addFodder(120, 400, 250, 250);
    game.playUntil(() => game.events('nemesis').length > 0);
    const fitness = run.nemesis.generations[0].map((strain) => strain.fitness);
    expect([run.clock - 1, fitness.indexOf(Math.max(...fitness))]).toEqual([seconds(SELECTION.generationSeconds), 3]);
  });

  it('does not happen while frozen', () => {
    const { run } = new Sandbox();
    run.nemesis.frozen = true;
    breed(run, () => 1);
    expect(run.nemesis.generations.length).toBe(1);
  });

  it('is put in true words', () => {
    const nemesis = new Nemesis(1, 1);
    expect(describeChange(nemesis)).toContain('breeds true');
    const changes = [
      { ship: -0.6, dodge: 0.2 },
      { ship: -0.2, speed: 0.7, dodge: 0.1 },
    ];
    nemesis.generations = changes.map((some) => generationOf(genesOf(some)));
    expect(describeChange(nemesis)).toBe(`The swarm ${GENES.speed.more}, and gives up some dodging.`);
    expect(describeStrain(genesOf(changes[0]))).toBe(GENES.ship.negative);
  });
});

describe('an exploit', () => {
  it('is in the next pick alone, through a reroll and a banish, against a weakness that the build can use', () => {
    const game = new Sandbox({ laser: 1 });
    const { run } = game;
    run.nemesis.generations = [generationOf(genesOf({ edge: 0, light: 0.01 }, 1))];
    Object.assign(run.nemesis, { budget: costOf(run.nemesis.current[0].genes) });
    breed(run, () => 1);
    run.ships[0].bankedPicks = 2;
    game.play(1);
    game.play(1, { reroll: true });
    game.play(1, { pick: 0, banish: true });
    expect([run.ships[0].offer[0], run.ships[0].banishes]).toEqual([
      { kind: 'exploit', id: 'light', level: 1 },
      BANISHES,
    ]);
    game.play(1, { pick: 0 });
    expect(run.ships[0].build.exploits.light).toBe(1);
    expect(run.ships[0].offer.map(({ kind }) => kind)).not.toContain('exploit');
  });

  it.each(EXPLOIT_IDS)('of %s gives what its card says, and to no other weapon', (id) => {
    const [plain, build] = [new Build(), new Build()];
    const shown = Number.parseFloat(describeCard(build, { kind: 'exploit', id, level: 2 }).lines[0].to) / 100;
    build.setExploit(id, 2);
    expect(shown).toBeCloseTo(2 * EXPLOITS[id].step, 1);
    for (const weapon of WEAPON_IDS) {
      const gain = (which: string) => (which === id ? 1 + 2 * EXPLOITS[id].step : 1);
      const { damage, cooldown, size, speed } = plain.statsAt(weapon, 1);
      expect(build.statsAt(weapon, 1)).toMatchObject({
        damage: expect.closeTo(damage * gain(WEAPONS[weapon].family)),
        cooldown: expect.closeTo(cooldown / gain('rate')),
        size: expect.closeTo(size * gain('area')),
        speed: expect.closeTo(speed * gain('speed')),
      });
    }
  });
});

describe('a colony', () => {
  const colonyOf = (gene: number) => ({ ...PRESET_DNA[0], genes: Array(GENE_COUNT).fill(gene) });

  it.each([-1, 1])('as the foe gives every strain its feelings of %i', (gene) => {
    for (const { genes } of new Sandbox({}, { foe: colonyOf(gene) }).run.nemesis.current)
      expect([geneOf(genes, 'kin'), geneOf(genes, 'ship')].map(Math.sign)).toEqual([gene, gene]);
  });

  it('as an ally flies its own castes, and hunts as hard as its genes say', () => {
    const [shy, fierce] = [-1, 1].map((gene) => {
      const game = new Sandbox({ colony: 2 }, { ally: { ...colonyOf(gene), castes: [1, 3] } });
      game.addDummy(300, 0);
      expect(new Set(game.fireOnce().map(({ index }) => index))).toEqual(new Set([1, 3]));
      game.playUntil(() => game.ship.projectiles.count === 0);
      return game.events('hit').length + game.events('crit').length;
    });
    expect(fierce).toBeGreaterThan(shy);
  });
});
