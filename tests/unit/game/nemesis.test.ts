import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../src/data/difficulties.ts';
import { EXPLOIT_IDS, EXPLOITS } from '../../../src/data/exploits.ts';
import { SELECTION, STRAINS, TRAIT_IDS } from '../../../src/data/nemesis.ts';
import { WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { Build } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { instinctsOf, stepNemesis } from '../../../src/game/nemesis.ts';
import { strainName } from '../../../src/game/nemesis-text.ts';
import type { Run } from '../../../src/game/run.ts';
import { GENE_COUNT } from '../../../src/genome/dna.ts';
import { PRESET_DNA } from '../../../src/genome/presets.ts';
import { allStrains, GENE_HEIRS, isStrain, type Traits } from '../../../src/genome/strain.ts';
import { encodeStrainCode, readStrainCode } from '../../../src/genome/strain-code.ts';
import { MIGRATIONS } from '../../../src/platform/storage/migrations.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { mean, sum } from '../../support/numbers.ts';

/** Ends a generation in which each strain scored this much on one measure. */
function breed(run: Run, score: (traits: Traits, index: number) => number, measure = 'harm') {
  for (const [index, { traits }] of run.nemesis.current.entries())
    run.nemesis.tallies[index][measure] = 1e5 * score(traits, index);
  run.clock += seconds(SELECTION.generationSeconds);
  stepNemesis(run);
}

it('spends its budget exactly through any line of descent, from any colony or returning strain', () => {
  const colony = fc.record({
    name: fc.constant('Foe'),
    castes: fc.subarray([0, 1, 2, 3], { minLength: 2 }),
    genes: fc.array(fc.constantFrom(-1, 0, 0.3, 1), { minLength: GENE_COUNT, maxLength: GENE_COUNT }),
  });
  const setup = fc.record({
    seed: fc.nat(),
    difficulty: fc.nat(DIFFICULTIES.length - 1),
    foe: fc.option(colony, { nil: undefined, freq: 2 }),
    returning: fc.option(fc.constantFrom(...allStrains()), { nil: undefined, freq: 2 }),
  });
  const property = fc.property(setup, fc.constantFrom(...TRAIT_IDS), (choices, id) => {
    const { run } = new Sandbox({}, choices);
    for (let round = 0; round < 12; round++) breed(run, (traits) => Number(traits.includes(id)));
    for (const { traits } of run.nemesis.generations.flat())
      expect([traits.length, isStrain(traits)]).toEqual([run.difficulty.traits, true]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

describe('selection', () => {
  /** The share of strains with a trait, after it has paid for a dozen generations. */
  const shareWith = (id, choices = {}) =>
    mean(
      [1, 2, 3, 4].flatMap((seed) => {
        const { run } = new Sandbox({}, { seed, ...choices });
        for (let round = 0; round < 12; round++) breed(run, (traits) => Number(traits.includes(id)));
        expect(run.orders.strains[0]).toMatchObject(instinctsOf(run.nemesis.current[0].traits));
        return run.nemesis.current.map(({ traits }) => Number(traits.includes(id)));
      }),
    );

  it.each(['harm', 'menace'])('keeps the strains with most %s, and breeds the rest from them', (measure) => {
    const { run } = new Sandbox();
    breed(run, (_, index) => index, measure);
    const [before, after] = run.nemesis.generations;
    expect(sum(before.map(({ fitness }) => fitness))).toBeCloseTo(1);
    for (const [index, { traits, parents }] of after.entries()) {
      const survived = index >= STRAINS - SELECTION.survivors;
      expect([parents[0], traits === before[index].traits]).toEqual([survived ? index : STRAINS - 1, survived]);
    }
    expect([run.nemesis.fittest, sum(run.nemesis.tallies.flatMap(Object.values))]).toEqual([before.at(-1).traits, 0]);
  });

  it.each(TRAIT_IDS)('spreads %s where it pays, and gives the swarm the new traits', (id) => {
    expect(shareWith(id)).toBeGreaterThan(0.5);
  });

  it('follows what happens in the water: the one strain that hunts wins', () => {
    const game = new Sandbox().dropGenes();
    const { run } = game;
    run.cheats.god = true;
    run.nemesis.current[3].traits = ['pounce'];
    run.clock = seconds(SELECTION.generationSeconds - 8);
    game.addFodder(120, 400, 200, 200);
    game.playUntil(() => run.nemesis.generations.length > 1);
    expect([run.nemesis.fittest, run.nemesis.killer]).toEqual([['pounce'], ['pounce']]);
  });

  it('ignores how strains fare in an unselected run, which starts alike and still breeds', () => {
    const [harmful, harmless] = [1, -1].map((sign) => {
      const { run } = new Sandbox({}, { unselected: true });
      for (let round = 0; round < 5; round++) breed(run, (_, index) => STRAINS + sign * index);
      return run.nemesis.generations.map((strains) => strains.map(({ traits }) => traits));
    });
    expect(harmful).toEqual(harmless);
    expect(harmful[0]).toEqual(new Sandbox().run.nemesis.current.map(({ traits }) => traits));
    expect(harmful[5]).not.toEqual(harmful[0]);
  });
});

describe('a strain', () => {
  it('has a name and a code of its own', () => {
    const strains = allStrains();
    expect(new Set(strains.map(strainName)).size).toBe(strains.length);
    for (const traits of strains) expect(readStrainCode(encodeStrainCode(traits))).toEqual({ ok: true, traits });
  });

  it('is read from a code as people paste it, and a damaged code is refused with its cause', () => {
    const traits: Traits = ['mirror', 'pounce'];
    const code = encodeStrainCode(traits);
    for (const text of [`${code}).`, ` ${code.toUpperCase()}\n`, code.replace('-', '\u200b\u2011'), `${code} beat it`])
      expect(readStrainCode(text), text).toEqual({ ok: true, traits });
    const problems = [code.slice(0, -1), code.replace('n1', 'n2'), '', encodeStrainCode(['pounce', 'burrow'])];
    expect(problems.map((text) => readStrainCode(text).problem)).toEqual(
      [/cut short/, /another version/, /not a strain/, /another version/].map((cause) => expect.stringMatching(cause)),
    );
    for (let at = 'n1-'.length; at < code.length; at++)
      for (const digit of '0123456789abcdefz'.replace(code[at], ''))
        expect(readStrainCode(code.slice(0, at) + digit + code.slice(at + 1)).problem).toMatch(/damaged/);
  });
});

describe('a run saved by version 0.1', () => {
  it.each([
    [{ light: 0.9, flank: 0.5, ambush: 0.4, edge: 0.1 }, ['mirror', 'encircle']],
    [{ kin: -0.8, ship: -0.5, life: 0.2 }, ['firebreak', 'burrow']],
    [{ kin: 0.3, edge: 0.3, force: 0.5, speed: 0.4 }, ['phalanx', 'ballast']],
  ])('opens the genes %j as their nearest traits', (some, traits) => {
    const genes = Object.keys(GENE_HEIRS).map((id) => some[id] ?? 0);
    const nemesis = { generations: [[{ genes, parents: [2], fitness: 0.25 }]], tallies: [] };
    const [{ checkpoint }] = MIGRATIONS[0]('unfinished', [
      {
        setup: { choices: new Sandbox().run.choices },
        checkpoint: { nemesis, passives: {}, offer: null, gemMeter: {}, stats: {} },
      },
    ]);
    expect(checkpoint.nemesis.generations).toEqual([[{ traits, parents: [2], fitness: 0.25 }]]);
  });

  it('is still offered the exploit that was due', () => {
    const game = new Sandbox({ laser: 1 });
    Object.assign(game.ship, { exploit: 'light', bankedPicks: 1 });
    game.play(1);
    game.play(1, { pick: 0 });
    expect(game.ship.build.exploits.light).toBe(1);
  });

  it.each(EXPLOIT_IDS)('gets from an exploit of %s what its card says, and to no other weapon', (id) => {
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

  it.each([
    [-1, ['firebreak', 'burrow']],
    [1, ['phalanx', 'pounce']],
  ])('as the foe gives every strain the traits of its feelings of %i', (gene, wanted) => {
    for (const { traits } of new Sandbox({}, { foe: colonyOf(gene) }).run.nemesis.current)
      expect(traits).toEqual(wanted);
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
