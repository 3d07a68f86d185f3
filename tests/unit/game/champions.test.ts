import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { nemesisQuery, readNemesis } from '../../../src/app/links.ts';
import { dailyPlan, Planner } from '../../../src/app/planner.ts';
import { recordKiller } from '../../../src/app/progress.ts';
import { HEAVY_TYPES } from '../../../src/data/enemies.ts';
import { CHAMPION_STRAIN, CHAMPIONS, GENES, MAX_GENE_LEVEL, TRAIT_IDS } from '../../../src/data/nemesis.ts';
import { BANISHES } from '../../../src/data/passives.ts';
import { PLAYER } from '../../../src/data/player.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { summonChampion } from '../../../src/game/champions.ts';
import { checkpointSchema, restoreCheckpoint, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { instinctsOf } from '../../../src/game/nemesis.ts';
import { choicesSchema } from '../../../src/game/recording.ts';
import { scratchShip, strikeShip } from '../../../src/game/ship.ts';
import { addShape } from '../../../src/game/weapons/shots.ts';
import type { Traits } from '../../../src/genome/strain.ts';
import { readUrlOptions } from '../../../src/platform/url-options.ts';
import { inUse, Sandbox, seconds } from '../../support/game.ts';
import { livingFodder } from '../../support/rig.ts';
import { openTab } from '../../support/tab.ts';

const TRAITS: Traits = ['mirror', 'pounce'];
const queensIn = ({ run }: Sandbox) => inUse(run.senses.heavies).filter(({ kind }) => kind === HEAVY_TYPES.queen.kind);

function withQueen() {
  const game = new Sandbox();
  Object.assign(game.run.cheats, { god: true, frozenLevel: false });
  summonChampion(game.run, TRAITS);
  game.playUntil(() => queensIn(game).length > 0);
  return game;
}

function slayQueen(game: Sandbox) {
  game.playUntil(() => queensIn(game)[0].x < 1900);
  game.addShape(1e6, { x: queensIn(game)[0].x, y: queensIn(game)[0].y, radius: 1 });
  game.playUntil(() => game.run.nemesis.champion.fate !== 'alive');
}

describe('a champion', () => {
  function playTo(game: Sandbox, count: number) {
    const { run } = game;
    Object.assign(run.cheats, { god: true, noWaves: false });
    run.clock = seconds(CHAMPIONS.firstSeconds + count * CHAMPIONS.everySeconds) - 1;
    game.play(2);
  }

  it('is the returning strain first and the fittest after that, and swims in as a shoal of its own', async () => {
    const game = new Sandbox({}, { returning: TRAITS });
    const { nemesis, orders } = game.run;
    expect(nemesis.current[0].traits).toEqual(TRAITS);
    playTo(game, 0);
    game.play(seconds(2));
    expect(orders.strains[CHAMPION_STRAIN]).toMatchObject(instinctsOf(TRAITS));
    expect((await livingFodder(game.swarm)).filter(({ strain }) => strain === CHAMPION_STRAIN).length).toBeGreaterThan(
      50,
    );
    nemesis.tallies[4].harm = 1e9;
    const { traits } = nemesis.current[4];
    playTo(game, 1);
    expect(nemesis.champions.map((champion) => champion.traits)).toEqual([TRAITS, traits]);
    expect(game.events('nemesis')).toHaveLength(2);
  });

  it('waits for a boss to go', () => {
    const game = new Sandbox();
    summonBoss(game.run);
    playTo(game, 0);
    expect(game.run.nemesis.champions).toEqual([]);
    game.run.boss.state = 'absent';
    game.play(1);
    expect(game.run.nemesis.champions).toHaveLength(1);
  });
});

describe('a queen', () => {
  it('gives a pick with her genes, which stay through a reroll and a banish', () => {
    const game = withQueen();
    const { ship } = game;
    slayQueen(game);
    game.play(1, { reroll: true });
    game.play(1, { pick: 0, banish: true });
    expect(ship.offer.slice(0, 2)).toEqual(TRAITS.map((id) => ({ kind: 'gene', id, level: 1 })));
    game.play(1, { pick: 1 });
    expect([ship.build.genes.pounce, ship.banishes, ship.stolen, ship.offer]).toEqual([1, BANISHES, [], undefined]);
  });

  it('offers no gene that is at its most', () => {
    const game = withQueen();
    game.ship.build.setGene('mirror', MAX_GENE_LEVEL);
    slayQueen(game);
    expect(game.ship.offer.filter(({ kind }) => kind === 'gene').map(({ id }) => id)).toEqual(['pounce']);
  });

  it('lays her strain as she crosses, and takes her genes with her if she escapes', () => {
    const game = withQueen();
    game.play(seconds(CHAMPIONS.shoal.seconds * 1.5));
    const { massSpawned } = game.run.stats;
    game.play(CHAMPIONS.brood.everyTicks);
    expect(game.run.stats.massSpawned - massSpawned).toBe(CHAMPIONS.brood.bodies);
    game.playUntil(() => game.run.nemesis.champion.fate !== 'alive');
    expect([game.run.nemesis.champion.fate, game.ship.stolen]).toEqual(['escaped', []]);
  });

  it('comes back, alone, after a checkpoint', () => {
    const game = new Sandbox();
    restoreCheckpoint(game.run, v.parse(checkpointSchema, takeCheckpoint(withQueen().run)));
    game.play(seconds(1));
    expect([queensIn(game).length, game.run.director.heaviesOwed]).toEqual([1, 0]);
    expect(game.run.orders.strains[CHAMPION_STRAIN]).toMatchObject(instinctsOf(TRAITS));
  });
});

describe('a stolen gene', () => {
  const shape = ({ run, ship }: Sandbox) => addShape(run, Object.assign(ship, { throttle: 1 }), ship.gun, 1, 1);
  const harm = (game: Sandbox, hurt: () => unknown) => {
    hurt();
    game.playUntil(() => game.run.stats.damageTaken > 0);
    return game.run.stats.damageTaken;
  };
  /** Something that each changes, and by how much from what it was. */
  const more = (before: number, after: number) => after / before - 1;
  const less = (before: number, after: number) => 1 - after / before;
  const added = (before: number, after: number) => after - before;
  const MEASURES = {
    mirror: [(game) => harm(game, () => fireHostileShot(game.run, game.ship.x, game.ship.y, 0, 0)), less],
    firebreak: [(game) => shape(game).recoil, more],
    shed: [({ ship }) => ship.build.bonus('regen'), added],
    phalanx: [(game) => harm(game, () => scratchShip(game.run, game.ship, 10)), less],
    ballast: [(game) => harm(game, () => game.addDummy(0, 0, { contactDamage: 20 })), less],
    loyal: [({ ship }) => ship.build.statsAt('laser', 1).duration, more],
    pounce: [(game) => shape(game).damage, more],
    encircle: [({ ship }) => ship.build.statsAt('sword', 1).size, more],
    burrow: [({ run, ship }) => strikeShip(run, ship, 1) && ship.graceTicks / seconds(1), added],
  };

  it.each(TRAIT_IDS)('of %s gives what its card says', (id) => {
    const [measure, change] = MEASURES[id];
    const [plain, game] = [new Sandbox(), new Sandbox()];
    const shown = Number.parseFloat(describeCard(game.ship.build, { kind: 'gene', id, level: 2 }).lines[0].to);
    game.ship.build.setGene(id, 2);
    expect(change(measure(plain), measure(game))).toBeCloseTo(GENES[id].unit === 'share' ? shown / 100 : shown);
  });

  it('of burrow keeps scratches off after a blow', () => {
    const { run, ship } = new Sandbox();
    ship.build.setGene('burrow', 1);
    strikeShip(run, ship, 1);
    scratchShip(run, ship, 10);
    expect(ship.health).toBe(PLAYER.health - 1);
  });
});

describe('the strain that kills the ship', () => {
  function afterDeath() {
    const { store } = openTab();
    const game = new Sandbox();
    summonChampion(game.run, TRAITS);
    game.ship.health = 1;
    game.playUntil(() => game.run.outcome);
    recordKiller(store, game.run);
    return { store, run: game.run, planner: new Planner(store) };
  }

  it('returns in the next run and in its recording, until a run that meets it is won', () => {
    const { store, run, planner } = afterDeath();
    const win = ({ choices }) => recordKiller(store, Object.assign(run, { outcome: 'won', choices }));
    win(dailyPlan(0));
    const plan = planner.take();
    expect(v.parse(choicesSchema, plan.choices).returning).toEqual(TRAITS);
    win(plan);
    const returning = [planner.take(), planner.again(plan, true), planner.again(plan)].map(
      ({ choices }) => choices.returning,
    );
    expect(returning).toEqual([undefined, undefined, TRAITS]);
  });

  it('stays out of a daily run and a seed link, and gives way to the strain of a link', () => {
    const { planner } = afterDeath();
    planner.follow({ seed: 5 });
    const seeded = planner.take();
    for (const plan of [seeded, planner.again(seeded, true), dailyPlan(0)])
      expect(plan.choices.returning).toBeUndefined();
    const { options } = readUrlOptions(nemesisQuery(seeded, ['loyal', 'burrow']));
    planner.follow({ mode: options.mode, returning: readNemesis(options, expect.unreachable) });
    expect(planner.take().choices.returning).toEqual(['loyal', 'burrow']);
  });
});
