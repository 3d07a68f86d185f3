import { describe, expect, it } from 'vitest';
import { HIT_ROLL } from '../../../src/data/enemies.ts';
import { recipesOf } from '../../../src/data/fusions.ts';
import { PASSIVES, type PassiveId, REGEN_SECONDS, SLOTS } from '../../../src/data/passives.ts';
import { PICKUPS, PLAYER, ULTIMATE } from '../../../src/data/player.ts';
import { SHIP_IDS, SHIPS, type ShipType } from '../../../src/data/ships.ts';
import { SYNERGIES } from '../../../src/data/synergies.ts';
import { WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { REPORT_DELAY } from '../../../src/data/world.ts';
import { Build } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { strikeShip } from '../../../src/game/ship.ts';
import { Sandbox, seconds } from '../../support/game.ts';
import { expectWithin } from '../../support/numbers.ts';
import { EVERYWHERE } from '../../support/rig.ts';

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
const percent = (share: number) => Math.round(Math.abs(100 * share));

function holding(id: PassiveId, loadout = {}) {
  const game = new Sandbox(loadout);
  game.ship.build.setPassive(id, 2);
  return { game, run: game.run, bonus: 2 * PASSIVES[id].step };
}

describe('the passive', () => {
  it('regen heals over time', () => {
    const { game, run, bonus } = holding('regen');
    run.ships[0].health = 1;
    game.play(seconds(REGEN_SECONDS / 5));
    expect(run.ships[0].health).toBeCloseTo(1 + bonus / 5);
  });

  it('armour turns a share aside, and never all', () => {
    const { run, bonus } = holding('armour');
    strikeShip(run, run.ships[0], 10);
    expect(PLAYER.health - run.ships[0].health).toBeCloseTo(10 * (1 - bonus));
    const thickest = Math.max(...SHIP_IDS.map((id) => new Build(id).bonus('armour')));
    expect(thickest + PASSIVES.armour.levels * PASSIVES.armour.step).toBeLessThan(1);
  });

  it('crit doubles more hits', () => {
    const { game, run, bonus } = holding('crit');
    game.addShape(1, {});
    expect(run.orders.shapes.items[0].critChance).toBeCloseTo(HIT_ROLL.critChance + bonus);
  });

  it('recharge brings the ultimate back sooner', () => {
    const { game, run, bonus } = holding('recharge');
    game.play(ULTIMATE.chargeTicks, { charge: true });
    expect(run.ships[0].ultimate.rechargeTicks).toBe(Math.round(ULTIMATE.rechargeTicks / (1 + bonus)));
  });

  it.each(WEAPON_IDS.filter((id) => 'count' in WEAPONS[id].base))('count gives the %s more shots', (id) => {
    const { game, bonus } = holding('count', { [id]: 1 });
    game.addFodder(300, 400, 0, 500);
    const shots = game.fireOnce().length;
    const [, first, ...jumps] = game.events('bolt');
    const bolts = first ? 1 + jumps.filter(({ x, y }) => x === first.x && y === first.y).length : 0;
    expect(shots + bolts).toBe(WEAPONS[id].base.count + bonus);
  });

  it.each(WEAPON_IDS.filter((id) => 'duration' in WEAPONS[id].base))('duration makes the %s last longer', (id) => {
    const { game, run, bonus } = holding('duration', { [id]: 1 });
    game.addDummy(300, 0);
    const [shot] = game.fireOnce();
    expectWithin(
      shot?.ticksLeft ?? run.ships[0].build.weapons[id].activeTicks,
      seconds(WEAPONS[id].base.duration * (1 + bonus)),
      0.04,
    );
  });
});

describe.each(SHIP_IDS)('the %s', (id) => {
  const type: ShipType = SHIPS[id];
  const { bonus, pace = 1, movingDamage = 0, stillRate = 0, leech = 0, weaponSlots = SLOTS.weapons } = type;

  it('starts with its weapon, health, reach and pace, and its text gives only true numbers', () => {
    const game = new Sandbox({}, { ship: id });
    const { ship } = game;
    const { build } = ship;
    expect(WEAPON_IDS.filter((weapon) => new Build(id).holds(weapon))).toEqual([type.weapon]);
    expect(ship.health).toBe(PLAYER.health + (bonus.health ?? 0));
    expect(build.magnetRange).toBeCloseTo(PICKUPS.magnetRange * (1 + (bonus.magnet ?? 0)));
    game.play(1, { moveX: 1 });
    expect(ship.vx).toBeCloseTo(PLAYER.speed * pace * (1 + (bonus.speed ?? 0)));
    const shares = [...Object.values(bonus), pace - 1, stillRate, (1 + (bonus.damage ?? 0)) * (1 + movingDamage) - 1];
    const truths = [Math.abs(bonus.health ?? 0), ...shares.map(percent)];
    expect(numbersIn(type.text).filter((number) => !truths.includes(number))).toEqual([]);
  });

  it('hits and reloads as it says, moving and still', () => {
    const [still, moving] = [0, 1].map((moveX) => {
      const game = new Sandbox({ axe: 1 }, { ship: id });
      const { axe } = game.ship.build.weapons;
      game.play(2, { moveX });
      return { damage: game.run.orders.shapes.items[0].damage, reloaded: seconds(1) * axe.stats.cooldown - axe.reload };
    });
    expect(still.damage).toBeCloseTo(WEAPONS.axe.base.damage * (1 + (bonus.damage ?? 0)));
    expect(moving.damage / still.damage).toBeCloseTo(1 + movingDamage);
    expect(still.reloaded / moving.reloaded).toBeCloseTo(1 + stillRate);
  });

  it('heals from kills and fills its slots as it says', () => {
    const game = new Sandbox({}, { ship: id, withheld: ['sixth'] });
    const { run } = game;
    run.ships[0].health = 1;
    game.addFodder(50, 600, 0, 200);
    game.addShape(1000, EVERYWHERE);
    game.play(REPORT_DELAY + 1);
    expect(run.ships[0].health).toBeCloseTo(1 + 50 * leech + ((bonus.regen ?? 0) * run.seconds) / REGEN_SECONDS);
    run.ships[0].bankedPicks = 200;
    game.playUntil(() => run.ships[0].bankedPicks === 0, { pick: 0 });
    expect(run.ships[0].build.weaponsHeld.length).toBe(weaponSlots);
  });
});

it.each(SYNERGIES)('$name is on both its cards, and holds only with both, or with their fusions', (synergy) => {
  const { id, name, weapon, partner, text } = synergy;
  const kind = partner in WEAPONS ? 'weapon' : 'passive';
  const build = new Build(SHIP_IDS.find((ship) => ![weapon, partner].includes(SHIPS[ship].weapon)));
  const lineOn = (card) => describeCard(build, { ...card, level: 1 }).synergies.find((line) => line.name === name);
  expect(lineOn({ kind: 'weapon', id: weapon })).toMatchObject({ completes: false });
  build.setWeapon(weapon, 1);
  expect(lineOn({ kind, id: partner })).toMatchObject({ completes: true, text: expect.stringContaining(text) });

  const perk = build.synergies.find((other) => other.id === id);
  expect(perk.held).toBe(false);
  if (kind === 'weapon') build.setWeapon(partner, 1);
  else build.setPassive(partner, 1);
  expect(perk).toMatchObject({ held: true, sourceSlot: build.weapons[weapon].sourceSlot });
  for (const part of kind === 'weapon' ? [weapon, partner] : [weapon])
    build.fuse((recipesOf(part).find(({ other }) => ![weapon, partner].includes(other)) ?? recipesOf(part)[0]).fusion);
  // A pair that has fused with each other is one weapon.
  if (kind === 'weapon' && build.wielderOf(weapon) === build.wielderOf(partner)) return expect(perk.held).toBe(false);
  expect(build.holds(weapon)).toBe(false);
  expect(perk).toMatchObject({ held: true, sourceSlot: build.wielderOf(weapon).sourceSlot });
});
