import { describe, expect, it } from 'vitest';
import { BOSS } from '../../../src/data/boss.ts';
import { CARDS_OFFERED, MAX_PASSIVE_LEVEL, PASSIVE_IDS, PASSIVES } from '../../../src/data/passives.ts';
import { GEMS, PICKUPS, PLAYER } from '../../../src/data/player.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, WEAPONS } from '../../../src/data/weapons.ts';
import { Build, STAT_NAMES } from '../../../src/game/build.ts';
import { describeCard } from '../../../src/game/card-text.ts';
import { drive } from '../../../src/game/drive.ts';
import { isEvolution } from '../../../src/game/upgrades.ts';
import { Sandbox, seconds } from '../../support/game.ts';

const EVERY_PICK = WEAPON_IDS.length * EVOLVED_LEVEL + PASSIVE_IDS.length * MAX_PASSIVE_LEVEL;

function withPicks(picks: number, seed = 1, loadout = {}) {
  const game = new Sandbox(loadout, { seed });
  game.run.bankedPicks = picks;
  game.play(1);
  return game;
}

/** Whether a card's text is a value, to the precision that it shows. */
function shows(text: string | undefined, value: number) {
  return Math.abs(Number.parseFloat(text ?? '') - value) <= (text?.endsWith(' s') ? 0.0051 : 0.5);
}

describe('an offer', () => {
  it('stops the world until one of its cards is taken', () => {
    const game = withPicks(2);
    const { run } = game;
    const { offer, tick } = run;
    for (const pick of [-1, CARDS_OFFERED, 0.5]) game.play(1, { pick, moveX: 1 });
    expect(run).toMatchObject({ offer, tick, bankedPicks: 2, player: { x: PLAYER.startX } });
    game.play(2, { pick: 0 });
    expect(run).toMatchObject({ offer: undefined, tick, bankedPicks: 0 });
  });

  it('is an error for a headless run whose pilot ignores it', async () => {
    await expect(drive(withPicks(1).run, 1, () => {})).rejects.toThrow('none of the cards');
  });

  it.each([1, 2, 3])('holds different cards that say truly what they do, until none is left (seed %i)', (seed) => {
    const game = withPicks(EVERY_PICK + 1, seed);
    const { run } = game;
    let taken = 0;
    for (; run.offer; taken++) {
      expect(new Set(run.offer.map(({ id }) => id)).size).toBe(run.offer.length);
      if (run.build.arsenal.some(({ level }) => level === EVOLVED_LEVEL - 1))
        expect(run.offer.some(isEvolution)).toBe(true);
      const pick = (taken * seed) % run.offer.length;
      const card = run.offer[pick];
      const { lines } = describeCard(run.build, card);
      const before = card.kind === 'weapon' ? run.build.weapons[card.id].stats : undefined;
      game.play(1, { pick });

      if (card.kind === 'passive') {
        const scale = PASSIVES[card.id].unit === 'share' ? 100 : 1;
        expect(shows(lines[0].to, run.build.bonus(card.id) * scale), lines[0].to).toBe(true);
        continue;
      }
      const after = run.build.weapons[card.id].stats;
      const changed = STAT_NAMES.filter((name) => after[name] !== before?.[name]);
      expect(lines.length).toBeGreaterThan(0);
      if (card.level > 1) expect(lines.length).toBe(changed.length);
      for (const [index, { from, to }] of lines.entries()) {
        const name = (card.level > 1 ? changed : STAT_NAMES)[index];
        expect(shows(to, after[name]) && (card.level === 1 || shows(from, before[name])), `${card.id} ${name}`).toBe(
          true,
        );
        expect(to, `${card.id} ${name}`).not.toBe(from);
      }
    }
    expect([taken, run.bankedPicks]).toEqual([EVERY_PICK, 0]);
    expect(game.events('evolve').length).toBe(WEAPON_IDS.length);
  });

  it('cannot come often enough for a run to take everything', () => {
    const mostGems = 1 + seconds(BOSS.arrivesAt) / GEMS.minGapTicks;
    expect(mostGems).toBeLessThan(EVERY_PICK - 1);
  });
});

describe.each(WEAPON_IDS)('the %s', (id) => {
  it('keeps every earlier pick through its evolution', () => {
    const build = new Build();
    for (let level = 2; level <= EVOLVED_LEVEL; level++) {
      const [before, after] = [level - 1, level].map((at) => build.statsAt(id, at));
      for (const name of STAT_NAMES) {
        const gain = name === 'cooldown' ? before[name] - after[name] : after[name] - before[name];
        expect(gain, `${name} at level ${level}`).toBeGreaterThanOrEqual(0);
      }
    }
    const card = { kind: 'weapon', id, level: EVOLVED_LEVEL, weight: 1 } as const;
    expect(describeCard(build, card).title).toBe(WEAPONS[id].evolution.name);
  });

  it.each([1, EVOLVED_LEVEL])('sends larger and faster shapes with those passives, at level %i', (level) => {
    const [plain, boosted] = [0, 2].map((passiveLevel) => {
      const game = new Sandbox({ [id]: level });
      const { build, orders, projectiles } = game.run;
      for (const passive of ['area', 'speed'] as const) build.setPassive(passive, passiveLevel);
      game.addDummy(100, 0);
      game.playUntil(() => game.run.stats.shapes > 0);
      return { radius: orders.shapes.items[0].radius, speed: projectiles.items[0].speed };
    });
    expect(boosted.radius).toBeCloseTo(plain.radius * (1 + 2 * PASSIVES.area.step));
    expect(boosted.speed).toBeCloseTo(plain.speed * (1 + 2 * PASSIVES.speed.step));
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
  run.player.health = 10;
  for (const id of ['speed', 'magnet', 'health'] as const) {
    run.offer = [{ kind: 'passive', id, level: 1, weight: 1 }];
    game.play(1, { pick: 0 });
  }
  game.play(seconds(1), { moveX: 1 });
  expect(run.player.x - PLAYER.startX).toBeCloseTo(PLAYER.speed * (1 + PASSIVES.speed.step));
  expect(run.build.magnetRange).toBeCloseTo(PICKUPS.magnetRange * (1 + PASSIVES.magnet.step));
  expect([run.player.health, run.build.maxHealth]).toEqual([10, PLAYER.health].map((n) => n + PASSIVES.health.step));
});
