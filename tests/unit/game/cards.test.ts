import { describe, expect, it } from 'vitest';
import { FUSION_IDS, FUSIONS, FUSIONS_FROM_MINUTE } from '../../../src/data/fusions.ts';
import { MUTATION_IDS } from '../../../src/data/mutations.ts';
import {
  BANISHES,
  CARDS_OFFERED,
  DEAL_GAP_TICKS,
  PASSIVE_IDS,
  PASSIVES,
  REROLLS,
  SLOTS,
} from '../../../src/data/passives.ts';
import { PICKUPS, PLAYER } from '../../../src/data/player.ts';
import { EVOLVED_LEVEL, STAT_NAMES, WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { TICK_RATE } from '../../../src/data/world.ts';
import { Build } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { isCrowning, isEvolution, mutationDeck, upgradeDeck } from '../../../src/game/deck.ts';
import { drive } from '../../../src/game/drive.ts';
import { Sandbox, seconds } from '../../support/game.ts';

/** More than there are cards to take. */
const MOST_PICKS = 300;

function withPicks(picks: number, seed = 1, loadout = {}, minute = 0) {
  const game = new Sandbox(loadout, { seed });
  game.run.clock = minute * 60 * TICK_RATE;
  game.ship.bankedPicks = picks;
  game.play(1);
  return game;
}

/** Whether a card's text is a value, to the precision that it shows. */
function shows(text: string | undefined, value: number) {
  const scale = text?.endsWith('HP/s') ? 100 : 1;
  return Math.abs(Number.parseFloat(text ?? '') - value * scale) <= (text?.endsWith(' s') ? 0.0051 : 0.5);
}

describe('an offer', () => {
  it('stops the world until one of its cards is taken', () => {
    const game = withPicks(2);
    const { run } = game;
    const { tick } = run;
    const { offer } = run.ships[0];
    for (const pick of [-1, CARDS_OFFERED, 0.5]) game.play(1, { pick, moveX: 1 });
    expect(run).toMatchObject({ tick, ships: [{ offer, bankedPicks: 2, x: PLAYER.startX }] });
    game.play(2, { pick: 0 });
    expect(run).toMatchObject({ tick, ships: [{ offer: undefined, bankedPicks: 0 }] });
  });

  it('is an error for a headless run whose pilot ignores it', async () => {
    await expect(drive(withPicks(1).run, 1, () => {})).rejects.toThrow('none of the cards');
  });

  it.each([1, 2, 3])('holds three cards that say truly what they do, until none is left (seed %i)', (seed) => {
    const game = withPicks(MOST_PICKS, seed);
    const { ship } = game;
    const { build } = ship;
    for (let taken = 0; ship.offer; taken++) {
      const left = upgradeDeck(game.run, build).length + mutationDeck(game.run, build).length;
      const dealt = Math.min(CARDS_OFFERED, left);
      expect([ship.offer.length, new Set(ship.offer.map(({ id }) => id)).size]).toEqual([dealt, dealt]);
      if (build.arsenal.some(({ level }) => level === EVOLVED_LEVEL - 1))
        expect(ship.offer.some(isCrowning)).toBe(true);
      const pick = (taken * seed) % ship.offer.length;
      const card = ship.offer[pick];
      const { lines, text, drawback = '' } = describeCard(build, card);
      const before = build.weapons[card.id]?.stats;
      game.play(1, { pick });

      expect(text + drawback).not.toMatch(/NaN|undefined|\{/);
      if (card.kind === 'mutation') continue;
      if (card.kind === 'passive') {
        const scale = PASSIVES[card.id].unit === 'share' ? 100 : 1;
        expect(shows(lines[0].to, build.bonus(card.id) * scale), lines[0].to).toBe(true);
        continue;
      }
      const after = build.weapons[card.id].stats;
      const changed = STAT_NAMES.filter((name) => after[name] !== (card.level > 1 ? before[name] : 0));
      expect(lines.length).toBeGreaterThan(0);
      if (card.level > 1) expect(lines.length).toBe(changed.length);
      for (const [index, { from, to }] of lines.entries()) {
        const name = changed[index];
        expect(shows(to, after[name]) && (card.level === 1 || shows(from, before[name])), `${card.id} ${name}`).toBe(
          true,
        );
        expect(to, `${card.id} ${name}`).not.toBe(from);
      }
    }
    const passives = PASSIVE_IDS.filter((id) => build.holds(id));
    expect(passives.map((id) => build.passives[id])).toEqual(passives.map((id) => PASSIVES[id].levels));
    expect([ship.bankedPicks, passives.length]).toEqual([0, SLOTS.passives]);
    expect(build.weaponsHeld.map(({ level }) => level)).toEqual(Array(build.weaponSlots).fill(EVOLVED_LEVEL));
  });

  it('waits after a deal, and then deals all the picks that were banked with no play between them', () => {
    const game = withPicks(1);
    const { run, ship } = game;
    game.play(1, { pick: 0 });
    Object.assign(ship, { bankedPicks: 2, bankedMutations: 1 });
    expect(game.playUntil(() => ship.offer)).toBe(DEAL_GAP_TICKS);
    const { tick } = run;
    expect(ship.offer.map(({ kind }) => kind)).toEqual(Array(CARDS_OFFERED).fill('mutation'));
    expect([game.playUntil(() => !ship.offer, { pick: 0 }), run.tick]).toEqual([3, tick]);
  });

  it('holds no mutation that the run has not unlocked', () => {
    const [open, ...withheld] = MUTATION_IDS;
    const game = new Sandbox({ dagger: 1 }, { withheld });
    game.ship.bankedMutations = 5;
    game.playUntil(() => game.ship.bankedMutations === 0, { pick: 0 });
    expect(game.ship.build.mutationsHeld.map(({ id }) => id)).toEqual([open]);
  });

  it.each(FUSION_IDS)('holds the %s once both parts have evolved, which frees a slot and retires them', (id) => {
    const { parts } = FUSIONS[id];
    const [first, second] = parts;
    const early = withPicks(1, 1, { [first]: EVOLVED_LEVEL, [second]: EVOLVED_LEVEL - 1 }, FUSIONS_FROM_MINUTE);
    const tooSoon = withPicks(1, 1, { [first]: EVOLVED_LEVEL, [second]: EVOLVED_LEVEL }, FUSIONS_FROM_MINUTE - 1);
    expect([...early.ship.offer, ...tooSoon.ship.offer].map(({ kind }) => kind)).not.toContain('fusion');

    const others = WEAPON_IDS.filter((other) => !parts.includes(other)).slice(0, SLOTS.weapons - parts.length);
    const loadout = [...parts.map((part) => [part, EVOLVED_LEVEL]), ...others.map((other) => [other, 1])];
    const game = withPicks(1, 1, Object.fromEntries(loadout), FUSIONS_FROM_MINUTE);
    const { build } = game.ship;
    const newWeapons = () =>
      upgradeDeck(game.run, build).flatMap(({ card }) => (card.kind !== 'passive' && card.level === 1 ? card.id : []));
    expect(newWeapons()).toEqual([id]);
    game.play(1, { pick: game.ship.offer.findIndex((card) => card.id === id) });
    expect(build.weaponsHeld.map((weapon) => weapon.id)).toEqual([...others, id]);
    expect(newWeapons()).toEqual(WEAPON_IDS.filter((other) => ![...parts, ...others].includes(other)));
  });

  it('holds only the weapons that the run has unlocked', () => {
    const game = new Sandbox({}, { weapons: ['axe', 'well'] });
    game.ship.bankedPicks = MOST_PICKS;
    game.playUntil(() => game.ship.bankedPicks === 0, { pick: 0 });
    expect(WEAPON_IDS.filter((id) => game.ship.build.holds(id))).toEqual(['axe', 'well']);
  });

  it.each([1, 2, 3])('holds both evolutions when two weapons are ready, through a reroll (seed %i)', (seed) => {
    const game = withPicks(1, seed, { dagger: EVOLVED_LEVEL - 1, mines: EVOLVED_LEVEL - 1 });
    for (let round = 0; round < 2; round++) {
      expect(
        game.ship.offer
          .filter(isEvolution)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(['dagger', 'mines']);
      game.play(1, { reroll: true });
    }
  });

  it('is rerolled into other cards, a few times a run', () => {
    const game = withPicks(1);
    const { run } = game;
    for (let round = 0; round <= REROLLS; round++) {
      const before = run.ships[0].offer.map(({ id }) => id);
      game.play(1, { reroll: true });
      expect(run.ships[0].offer.filter(({ id }) => before.includes(id)).length).toBe(
        round < REROLLS ? 0 : CARDS_OFFERED,
      );
    }
    expect(run.ships[0]).toMatchObject({ rerolls: 0, bankedPicks: 1 });
  });

  it('costs no reroll when no other card could come', () => {
    const ready = Object.fromEntries(WEAPON_IDS.slice(0, CARDS_OFFERED).map((id) => [id, EVOLVED_LEVEL - 1]));
    const game = withPicks(1, 1, ready);
    game.play(1, { reroll: true });
    expect(game.ship.rerolls).toBe(REROLLS);
  });

  it('replaces a banished card, which never comes back, and takes nothing when no banish is left', () => {
    const game = withPicks(MOST_PICKS);
    const { run } = game;
    for (let round = 0; round < BANISHES; round++) {
      const [gone, ...kept] = run.ships[0].offer;
      game.play(1, { pick: 0, banish: true });
      expect([run.ships[0].banished.at(-1), run.ships[0].offer.length]).toEqual([gone.id, CARDS_OFFERED]);
      expect(run.ships[0].offer).toEqual(expect.arrayContaining(kept));
    }
    const { offer } = run.ships[0];
    game.play(1, { pick: 0, banish: true });
    expect(run.ships[0]).toMatchObject({ offer, banishes: 0, bankedPicks: MOST_PICKS });
    for (; run.ships[0].offer; game.play(1, { pick: 0 }))
      expect(run.ships[0].offer.filter(({ id }) => run.ships[0].banished.includes(id))).toEqual([]);
  });
});

describe.each(WEAPON_IDS)('the %s', (id) => {
  it('keeps every earlier pick through its evolution', () => {
    const build = new Build();
    for (let level = 2; level < EVOLVED_LEVEL; level++) {
      const [before, after] = [level - 1, level].map((at) => build.statsAt(id, at));
      for (const name of STAT_NAMES) {
        const gain = name === 'cooldown' ? before[name] - after[name] : after[name] - before[name];
        expect(gain, `${name} at level ${level}`).toBeGreaterThanOrEqual(0);
      }
    }
    const { add = {}, times = {} } = WEAPONS[id].evolution;
    const [last, evolved] = [EVOLVED_LEVEL - 1, EVOLVED_LEVEL].map((at) => build.statsAt(id, at));
    for (const name of STAT_NAMES) {
      expect(evolved[name], name).toBeCloseTo((last[name] + (add[name] ?? 0)) * (times[name] ?? 1));
      // An evolution may pay for its new ways with a slower reload, which its card shows, and with nothing else.
      if (name !== 'cooldown') expect(evolved[name], name).toBeGreaterThanOrEqual(last[name]);
    }
    const card = { kind: 'weapon', id, level: EVOLVED_LEVEL } as const;
    expect(describeCard(build, card).title).toBe(WEAPONS[id].evolution.name);
  });

  it.each([1, EVOLVED_LEVEL])('sends larger and faster shapes with those passives, at level %i', (level) => {
    const [plain, boosted] = [1, 3].map((passiveLevel) => {
      const game = new Sandbox({ [id]: level });
      const { orders } = game.run;
      const { build, projectiles } = game.ship;
      for (const passive of ['area', 'speed'] as const) build.setPassive(passive, passiveLevel);
      game.addDummy(100, 0);
      game.playUntil(() => game.run.stats.shapes > 0);
      const shapes = orders.shapes.items.slice(0, game.run.stats.shapes);
      // A ring starts from nothing, and grows to its reach.
      const radius = id === 'shockwave' ? projectiles.items[0].reach : Math.max(...shapes.map((shape) => shape.radius));
      return { radius, speed: projectiles.items[0].speed };
    });
    // From level 1, so that any synergy is on both sides.
    const gain = (passive: 'area' | 'speed') => (1 + 3 * PASSIVES[passive].step) / (1 + PASSIVES[passive].step);
    expect(boosted.radius).toBeCloseTo(plain.radius * gain('area'));
    expect(boosted.speed).toBeCloseTo(plain.speed * gain('speed'));
  });

  it('gains damage and rate from those passives', () => {
    const build = new Build();
    const plain = build.statsAt(id, 1);
    for (const passive of ['damage', 'rate'] as const) build.setPassive(passive, 2);
    expect(build.statsAt(id, 1).damage).toBeCloseTo(plain.damage * (1 + 2 * PASSIVES.damage.step));
    expect(build.statsAt(id, 1).cooldown).toBeCloseTo(plain.cooldown / (1 + 2 * PASSIVES.rate.step));
  });
});

it("raises the ship's speed, magnet and health with their passives, and gives the health at once", () => {
  const game = withPicks(3);
  const { run } = game;
  run.ships[0].health = 10;
  for (const id of ['speed', 'magnet', 'health'] as const) {
    run.ships[0].offer = [{ kind: 'passive', id, level: 1 }];
    game.play(1, { pick: 0 });
  }
  game.play(seconds(1), { moveX: 1 });
  expect(run.ships[0].x - PLAYER.startX).toBeCloseTo(PLAYER.speed * (1 + PASSIVES.speed.step));
  expect(run.ships[0].build.magnetRange).toBeCloseTo(PICKUPS.magnetRange * (1 + PASSIVES.magnet.step));
  expect([run.ships[0].health, run.ships[0].build.maxHealth]).toEqual(
    [10, PLAYER.health].map((n) => n + PASSIVES.health.step),
  );
});
